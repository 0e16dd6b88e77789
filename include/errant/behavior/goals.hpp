#pragma once

#include <errant/behavior/destination.hpp>
#include <errant/behavior/quest.hpp>

namespace errant {

/// To be at a point, within half a metre. The quest fails if no way there is found.
class ReachGoal : public QuestGoal {
public:
    explicit ReachGoal(Vec2 point = {}) : point_(point) {
        requireInRange(point, "the point to reach");
    }

    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    void missionFailed(Quest& quest, const Mission& mission) override {
        quest.fail(mission.failure());
    }
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;

private:
    Vec2 point_;
};

/// To have `count` sprites named `kind` in a store, as its submorphs. The agent fetches those that
/// lie loose within `range` metres of the store, and wanders while there are none. It is impossible
/// once the store is gone.
class GatherGoal : public QuestGoal {
public:
    static constexpr double usualRange = 30;

    GatherGoal() = default;
    GatherGoal(std::string kind, int count, Sprite& store, double range = usualRange)
        : kind_(std::move(kind)),
          count_(count),
          store_(store),
          range_(checkedDistance(range, "the range of a GatherGoal")) {
        checkedDistance(count, "the count of a GatherGoal");
    }

    [[nodiscard]] int gathered() const;

    [[nodiscard]] Outlook outlook(const Sprite& agent) const override;
    void pursue(Quest& quest) override;
    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;

private:
    std::string kind_;
    int count_ = 0;
    Handle<Sprite> store_;
    double range_ = usualRange;
};

}  // namespace errant
