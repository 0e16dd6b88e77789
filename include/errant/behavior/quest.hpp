#pragma once

#include <errant/behavior/mission.hpp>

namespace errant {

class Quest;

/// One thing that a quest is to bring about.
class QuestGoal : public Described {
public:
    enum class Outlook : std::uint8_t { open, met, impossible };

    /// Called before `outlook`, for a goal that keeps track of how far it has got.
    virtual void review(Sprite& /*agent*/) {}
    [[nodiscard]] virtual Outlook outlook(const Sprite& agent) const = 0;
    /// Calls `quest.give` with a mission that brings it nearer.
    virtual void pursue(Quest& quest) = 0;
    /// By default nothing is done, and `pursue` is called again.
    virtual void missionFailed(Quest& /*quest*/, const Mission& /*mission*/) {}
    /// In words that follow "it is": "stocking the larder (3 of 12)".
    [[nodiscard]] virtual std::string doing() const = 0;
};

/// Why a sprite does what it does. It takes its goals in order, and gives missions for each until
/// that is met. It succeeds after the last, and fails at one that is impossible. Installing it
/// discards the mission under way, unless that is an interruption.
class Quest : public Responsibility<Quest, Task> {
public:
    Quest() = default;
    /// `reason` follows "because": "winter is coming".
    explicit Quest(std::string reason) { setReason(std::move(reason)); }

    template <std::derived_from<QuestGoal> G, class... Args>
    Quest& addGoal(Args&&... args) {
        goals_.push_back(create<G>(std::forward<Args>(args)...));
        return *this;
    }
    /// Null when all are met.
    [[nodiscard]] QuestGoal* currentGoal() const {
        return met_ < goals_.size() ? goals_[met_].get() : nullptr;
    }

    /// Gives the sprite a mission, which is discarded if this quest ends first.
    template <std::derived_from<Mission> M, class... Args>
    void give(Args&&... args) {
        giveMission(create<M>(std::forward<Args>(args)...));
    }

    [[nodiscard]] std::string doing() const override;
    void describe(Fields& fields) override;

protected:
    /// Called whenever the sprite is idle with no mission. Override it for a quest that is more
    /// than a list.
    virtual void next();

private:
    friend class Idle;

    void giveMission(std::unique_ptr<Mission> mission);

    [[nodiscard]] Level level() const final { return Level::quest; }
    void begin() final;
    void endGiven() final;

    std::vector<std::unique_ptr<QuestGoal>> goals_;
    std::size_t met_ = 0;
};

}  // namespace errant
