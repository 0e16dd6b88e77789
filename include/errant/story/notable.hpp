#pragma once

#include <errant/core/template_id.hpp>
#include <errant/playground/playground_component.hpp>
#include <errant/playground/sprite_component.hpp>
#include <errant/story/fact.hpp>

namespace errant {

/// Makes its sprite a place, a person or a thing that is worth knowing of. Those with `Intel` learn
/// where it is by seeing it, and a `Scenario` may give it a part.
class Notable : public Responsibility<Notable, SpriteComponent> {
public:
    struct Options {
        /// What its whereabouts are worth, in coins. With 0 they are not gossiped or sold.
        int value = 0;
        bool isSecret = false;
        Sentence text = "{subject} is {where}.";
    };

    Notable() = default;
    explicit Notable(Options options) : options_(std::move(options)) {}

    void attached() override { agency().listen<&Notable::onAdded>(*this); }
    void step(Seconds /*dt*/) override { onAdded({}); }
    void describe(Fields& fields) override;

private:
    void onAdded(const JustAdded& signal);

    Options options_;
    bool isListed_ = false;
};

/// The truth about each `Notable` of a playground, suspended or not. The first of them installs it.
class Almanac : public Responsibility<Almanac, PlaygroundComponent> {
public:
    /// The whereabouts of each that is not gone, oldest first: with a `kind`, of those whose
    /// template is or has that base.
    static std::vector<Fact> survey(const Playground& playground, std::string_view kind = {});
    /// Empty if it is gone, or was never notable.
    static std::optional<Fact> whereaboutsOf(const Playground& playground,
                                             const Handle<Sprite>& subject);
    /// True if the fact is the whereabouts of one of that kind, or has that very topic.
    static bool isAbout(const Playground& playground, const Fact& fact, std::string_view kind);

    void describe(Fields& fields) override;

private:
    friend Notable;

    [[nodiscard]] std::optional<Fact> asItStands(const Fact& entry) const;

    std::map<EntityId, Fact> entries_;
    std::size_t entriesAfterSweep_ = 0;
};

}  // namespace errant
