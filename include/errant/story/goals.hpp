#pragma once

#include <errant/story/requirement.hpp>
#include <errant/story/story_goal.hpp>

namespace errant {

// The goals of stories. See also `ReachGoal`, for a point, and `GoalGroup`.

/// To come within a few steps of a place, a person or a thing.
class VisitGoal : public StoryGoal {
public:
    explicit VisitGoal(Target target = {}) : target_(std::move(target)) {}

    void review(Sprite& agent) override;
    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;
    [[nodiscard]] std::vector<Target*> targets() override { return {&target_}; }

private:
    [[nodiscard]] Step stepFor(const Sprite& agent) const override;

    Target target_;
    bool isMet_ = false;
};

/// To hold a thing, or that many of a kind.
class FetchGoal : public StoryGoal {
public:
    explicit FetchGoal(Target item = {}, int count = 1) : item_(std::move(item)), count_(count) {}

    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;
    [[nodiscard]] std::vector<Target*> targets() override { return {&item_}; }

private:
    [[nodiscard]] Step stepFor(const Sprite& agent) const override;

    Target item_;
    int count_;
};

/// To get a thing and bring it to someone. It is handed over when the two meet.
class DeliverGoal : public StoryGoal {
public:
    explicit DeliverGoal(Target item = {}, Target to = {})
        : item_(std::move(item)), to_(std::move(to)) {}

    void review(Sprite& agent) override;
    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;
    [[nodiscard]] std::vector<Target*> targets() override { return {&item_, &to_}; }

private:
    [[nodiscard]] Step stepFor(const Sprite& agent) const override;

    Target item_;
    Target to_;
    bool isMet_ = false;
};

/// That one be dead, by anyone's hand; or to kill that many of a kind from now on.
class DefeatGoal : public StoryGoal {
public:
    explicit DefeatGoal(Target foe = {}, int count = 1) : foe_(std::move(foe)), count_(count) {}

    void review(Sprite& agent) override;
    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;
    [[nodiscard]] std::vector<Target*> targets() override { return {&foe_}; }

private:
    [[nodiscard]] Step stepFor(const Sprite& agent) const override;

    [[nodiscard]] int slainBy(const Sprite& agent) const;
    Target foe_;
    int count_;
    std::optional<int> slainBefore_;
};

/// To find a ward, which then follows, and keep it alive: until it is with `to`, or with none for
/// that long.
class ProtectGoal : public StoryGoal {
public:
    explicit ProtectGoal(Target ward = {}, Target to = {}, Seconds duration = Seconds(60))
        : ward_(std::move(ward)), to_(std::move(to)), duration_(duration) {}

    void review(Sprite& agent) override;
    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;
    [[nodiscard]] std::vector<Target*> targets() override { return {&ward_, &to_}; }

private:
    [[nodiscard]] Step stepFor(const Sprite& agent) const override;
    void questEnded(Sprite& agent) override;

    Target ward_;
    Target to_;
    Seconds duration_;
    std::optional<Tick> joinedAt_;
    /// The ward follows for this goal alone, and was no companion before.
    bool isEscorting_ = false;
    bool isMet_ = false;
};

/// To know a fact, or where one of a kind is. An agent goes to `from` if there is one, and else
/// asks about.
class LearnGoal : public StoryGoal {
public:
    explicit LearnGoal(std::string topic = {}, Target from = {})
        : topic_(std::move(topic)), from_(std::move(from)) {}

    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;
    [[nodiscard]] std::vector<Target*> targets() override { return {&from_}; }

private:
    [[nodiscard]] Step stepFor(const Sprite& agent) const override;

    std::string topic_;
    Target from_;
};

/// That some conditions hold of the agent. It is for the hero, as one who pursues it only waits.
class UntilGoal : public StoryGoal {
public:
    explicit UntilGoal(Requirements conditions = {}) : conditions_(std::move(conditions)) {}

    void review(Sprite& agent) override;
    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;

private:
    [[nodiscard]] Step stepFor(const Sprite& agent) const override;

    Requirements conditions_;
    bool isMet_ = false;
};

}  // namespace errant
