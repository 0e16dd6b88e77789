#pragma once

#include <errant/behavior/quest.hpp>
#include <errant/story/target.hpp>

namespace errant {

/// A goal that a journal can word and a `Scenario` can cast. Any `QuestGoal` can be in a journal,
/// where it shows as what it is `doing`.
class StoryGoal : public QuestGoal {
public:
    /// A line of a journal.
    struct Step {
        Sentence text;
        /// Where the agent believes that it should go next.
        std::optional<Vec2> place{};
        /// Towards `needed`, if that is above 1.
        int count = 0;
        int needed = 1;
        Outlook outlook = Outlook::open;
    };

    /// Those that have been met, and those that could be next.
    static std::vector<Step> stepsOf(const QuestGoal& goal, const Sprite& agent);
    /// Of a goal and all within it.
    static std::vector<Target*> targetsOf(QuestGoal& goal);
    /// Tells a goal and all within it that their quest has ended.
    static void windUp(QuestGoal& goal, Sprite& agent);

    /// In place of its own words, whose blanks it may use, and those of a storyline's roles.
    void setText(Sentence text) { text_ = std::move(text); }
    [[nodiscard]] virtual std::vector<Target*> targets() { return {}; }
    /// An override lists its own fields first, so that a bare value goes to one of them.
    void describe(Fields& fields) override { fields("text", text_); }

protected:
    /// By default, what it is `doing`.
    [[nodiscard]] virtual Step stepFor(const Sprite& /*agent*/) const { return {.text = doing()}; }
    virtual void questEnded(Sprite& /*agent*/) {}
    [[nodiscard]] virtual std::vector<Step> stepsFor(const Sprite& agent) const;
    /// A step whose blank {it} is the target, and whose place is where that is thought to be.
    static Step stepAbout(std::string text, const Target& target, const Sprite& agent);

private:
    Sentence text_;
};

/// Goals within a goal. In content it is a list of them.
class GoalGroup : public StoryGoal {
public:
    template <std::derived_from<QuestGoal> G, class... Args>
    G& add(Args&&... args) {
        goals_.push_back(create<G>(std::forward<Args>(args)...));
        return static_cast<G&>(*goals_.back());
    }

    void review(Sprite& agent) override;
    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    [[nodiscard]] std::vector<Target*> targets() override;
    void describe(Fields& fields) override;

protected:
    enum class Rule : std::uint8_t { inOrder, all, any };

    explicit GoalGroup(Rule rule) : rule_(rule) {}

private:
    [[nodiscard]] Step stepFor(const Sprite& agent) const override;
    [[nodiscard]] std::vector<Step> stepsFor(const Sprite& agent) const override;
    void questEnded(Sprite& agent) override;

    Rule rule_;
    std::vector<std::unique_ptr<QuestGoal>> goals_;
    /// In order, how many are behind it. Else, the one that it last pursued.
    std::size_t at_ = 0;
};

/// One after another. Each that is met stays so.
class GoalsInOrder : public GoalGroup {
public:
    GoalsInOrder() : GoalGroup(Rule::inOrder) {}
};

/// All at one time. An agent takes the nearest first.
class AllGoals : public GoalGroup {
public:
    AllGoals() : GoalGroup(Rule::all) {}
};

/// Any one of them.
class AnyGoal : public GoalGroup {
public:
    AnyGoal() : GoalGroup(Rule::any) {}
};

}  // namespace errant
