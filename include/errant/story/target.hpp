#pragma once

#include <errant/core/template_id.hpp>
#include <errant/story/fact.hpp>

namespace errant {

/// Whom or what a goal is about: one sprite, or any of a kind. In content it is the Id of a
/// template, or in a `Storyline` one of the cast, as `{"role": "giver"}`.
class Target {
public:
    /// Where an agent believes that it is. The sprite is null unless the agent sees it now.
    struct Lead {
        Vec2 place;
        Sprite* sprite = nullptr;
    };

    Target() = default;
    /// Any whose template is or has that base, or that has that name.
    Target(TemplateId kind) : kind_(std::move(kind)) {}
    Target(const char* kind) : kind_(kind) {}
    Target(Sprite& sprite);
    static Target inRole(std::string role);

    [[nodiscard]] bool empty() const { return kind_.empty() && role_.empty() && subjectId_ == 0; }
    [[nodiscard]] const TemplateId& kind() const { return kind_; }
    [[nodiscard]] const std::string& role() const { return role_; }
    /// True if it is one sprite, and not a kind.
    [[nodiscard]] bool isOne() const { return subjectId_ != 0; }
    [[nodiscard]] bool isGone() const { return isOne() && sprite_.isGone(); }
    [[nodiscard]] const Handle<Sprite>& sprite() const { return sprite_; }
    /// A key for `Playground::text`.
    [[nodiscard]] const std::string& label() const {
        return label_.empty() ? kind_.text() : label_;
    }
    /// For `doing`: "the wolf", "Odo".
    [[nodiscard]] std::string inWords() const;

    [[nodiscard]] bool fits(const Sprite& sprite) const;
    [[nodiscard]] bool fits(const Playground& playground, const Fact& whereabouts) const;
    /// The nearest that the agent sees, or else knows of, bar those that it holds, and of a kind
    /// those that `accepts` does not. One with no `Intel` knows where each `Notable` is.
    [[nodiscard]] std::optional<Lead> leadFor(const Sprite& agent,
                                              const SpriteFilter& accepts = {}) const;

    /// Makes it the one that a whereabouts is of.
    void cast(const Fact& whereabouts);

    void describe(Fields& fields);

private:
    TemplateId kind_;
    std::string role_;
    Handle<Sprite> sprite_;
    EntityId subjectId_ = 0;
    std::string label_;
};

}  // namespace errant
