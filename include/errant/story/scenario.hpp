#pragma once

#include <errant/playground/playground_component.hpp>
#include <errant/story/journal.hpp>
#include <errant/story/target.hpp>

#include <map>

namespace errant {

/// The pattern of a quest, whose roles a `Scenario` fills from what the world holds. Each role is a
/// blank in its texts, and in the pitch "{prize.where}" says where one is.
///
/// Two roles have a meaning. The "giver" offers it, if it is an errand. The "rival" sets out on a
/// goal of its own, and if that is met first, an errand is lost.
struct Storyline {
    struct Role {
        /// It is played by a `Notable` whose template is or has this base, or that has this name.
        TemplateId kind{};
        /// If that one is gone, another steps in.
        bool isRecast = false;

        void describe(Fields& fields);
    };

    Errand errand{};
    std::map<std::string, Role> cast{};
    /// What is said to offer or reveal it, and for a victory, what the ending says.
    Sentence pitch{};
    Sentence epilogue{};
    std::unique_ptr<QuestGoal> rivalGoal{};
    /// From its being woven to the rival's setting out.
    Seconds rivalWaits{60};
    /// How likely it is to be chosen, beside the others.
    double weight = 1;

    void describe(Fields& fields);
};

/// Weaves quests from storylines and the notables that are really there, each storyline once at
/// most, and revises them as events unfold. The classes of their goals must be defined.
class Scenario : public Responsibility<Scenario, PlaygroundComponent> {
public:
    struct Options {
        /// One is what wins the game. If it becomes impossible another takes its place, and with
        /// none left the game is lost.
        std::vector<Storyline> victories{};
        std::vector<Storyline> errands{};
        /// How many errands are on offer or under way at a time, at most.
        int offered = 3;
        /// If there is one, the victory is hidden until the hero knows a fact of this topic.
        std::string secret{};
    };

    /// A storyline that has been woven.
    struct Thread {
        /// The storyline's.
        std::string name{};
        bool isVictory = false;
        std::map<std::string, Target> cast{};
        /// Who has it in a journal; empty while it is on offer or hidden.
        Handle<Sprite> taker{};
        Tick wovenAt = 0;
        bool hasRivalSetOut = false;
        /// The roles that the taker has been told are in the rival's hands.
        std::vector<std::string> seized{};
        bool isOver = false;

        void describe(Fields& fields);
    };

    Scenario() = default;
    /// Throws if a goal names a role that is not in its cast.
    explicit Scenario(Options options);

    /// Oldest first, with those that are over.
    [[nodiscard]] const std::deque<Thread>& threads() const { return threads_; }
    /// These two may be null. The victory stays once it is won.
    [[nodiscard]] const Thread* victory() const;
    [[nodiscard]] const Thread* offerOf(const Sprite& giver) const;
    /// In the player's language; nothing for null.
    [[nodiscard]] std::string pitchOf(const Thread* thread) const;
    /// Its quest, with the cast in their roles.
    [[nodiscard]] Errand errandOf(const Thread& thread) const;

    /// Puts the giver's offer in the taker's journal, and tells it where the cast are.
    void accept(const Sprite& giver, Sprite& taker);
    /// Does at once what it does each second: weaves what is wanting, and revises the rest.
    void revise();

    void attached() override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

private:
    // Weaving: scenario_weaving.cpp
    [[nodiscard]] const Storyline& storylineOf(const Thread& thread) const;
    static Sentence withCast(Sentence words, const Thread& thread);
    static void bind(QuestGoal& goal, const Thread& thread);
    bool fill(Thread& thread, const std::string& role, const TemplateId& kind);
    bool weave(bool isVictory);

    // Revising: scenario.cpp
    void hand(Thread& thread, Sprite& taker) const;
    void keepUp(Thread& thread);
    void keepRivalGoing(Thread& thread, Sprite& rival);
    bool recast(Thread& thread);
    static void close(Thread& thread);
    void onDoubt(const ErrandInDoubt& doubt);
    void onEnd(const ErrandEnded& end);
    [[nodiscard]] Thread* threadNamed(std::string_view name);

    Options options_;
    std::deque<Thread> threads_;
};

}  // namespace errant
