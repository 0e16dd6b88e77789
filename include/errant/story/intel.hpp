#pragma once

#include <errant/core/template_id.hpp>
#include <errant/playground/sprite_component.hpp>
#include <errant/story/fact.hpp>

#include <unordered_map>

namespace errant {

/// The signal that an agent's agency gets when it comes to know something new.
struct Learnt {
    const Fact& fact;
};

/// What an agent knows. Twice a second it notes where each `Notable` that it sees is, and which are
/// no longer where it thought. Its goals then go by that, and not by the truth.
class Intel : public Responsibility<Intel, SpriteComponent> {
public:
    /// How far one who gossips is heard by its listener, and overheard by the hero, in metres.
    static constexpr double gossipRange = 3;
    static constexpr double earshot = 6;

    struct Options {
        std::vector<Fact> facts{};
        /// From its first step, it knows where each notable of these kinds is.
        std::vector<TemplateId> knowsOf{};
        /// The mean time between its passing on a fact to someone near; 0 for never.
        Seconds gossipsEvery{};
    };

    Intel() = default;
    explicit Intel(Options options) : options_(std::move(options)) {}

    /// The sprite's, which is installed if it has none.
    static Intel& of(Sprite& agent) { return agent.agency().ensure<Intel>(); }

    /// In the order learnt.
    [[nodiscard]] const std::vector<Fact>& facts() const { return options_.facts; }
    /// The first of that topic, or the whereabouts of one of that kind; or null.
    [[nodiscard]] const Fact* find(std::string_view topic) const;
    [[nodiscard]] const Fact* about(const Handle<Sprite>& subject) const;
    /// True if it lacks the fact, or the place that this gives.
    [[nodiscard]] bool wouldLearn(const Fact& fact) const;
    /// One that it would pass on for nothing, and that the other would learn; or null.
    [[nodiscard]] const Fact* rumourFor(const Sprite& other) const;
    /// The last that it was told or came upon, even if it knew; or null.
    [[nodiscard]] const Fact* latest() const;

    /// Of two whereabouts of one thing, the newer is kept. Returns what `wouldLearn` did.
    bool learn(Fact fact);
    /// Where that truly is now, if it is notable.
    void learnOf(const Handle<Sprite>& subject);

    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void describe(Fields& fields) override;

private:
    /// The count of its facts, if it has none that is the same.
    [[nodiscard]] std::size_t indexOf(const Fact& like) const;
    void lookAbout();
    void gossip();

    Options options_;
    std::size_t latest_ = 0;
    /// Where the first `indexed_` facts are. Facts are only ever added.
    mutable std::unordered_map<EntityId, std::size_t> bySubject_;
    mutable std::size_t indexed_ = 0;
};

}  // namespace errant
