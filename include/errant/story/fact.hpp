#pragma once

#include <errant/story/sentence.hpp>

namespace errant {

/// Something that can be known: either what an author wrote, or where a `Notable` thing is.
struct Fact {
    /// What dialogues and goals know it by. For a whereabouts, the Id of its subject's template.
    std::string topic{};
    /// With none it is only a flag, which is neither shown, sold nor gossiped.
    Sentence text{};
    /// In coins.
    int value = 0;
    /// It is not passed on for nothing.
    bool isSecret = false;

    /// These are for a whereabouts. The id outlasts the subject, and the place is empty once that
    /// has been looked for there in vain.
    Handle<Sprite> subject{};
    EntityId subjectId = 0;
    std::optional<Vec2> place{};
    /// When it was last seen to hold.
    Tick at = 0;

    [[nodiscard]] bool isWhereabouts() const { return subjectId != 0; }
    [[nodiscard]] bool isSameAs(const Fact& other) const {
        return subjectId == other.subjectId && (isWhereabouts() || topic == other.topic);
    }
    [[nodiscard]] std::string inWords(const Playground& playground) const;
    /// What it is about, without giving it away, for one who might buy it.
    [[nodiscard]] std::string heading(const Playground& playground) const;

    void describe(Fields& fields);
};

}  // namespace errant
