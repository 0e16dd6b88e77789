#pragma once

#include <errant/playground/sprite_component.hpp>

#include <string>
#include <vector>

namespace errant {

class Task;

enum class TaskStatus : std::uint8_t { running, interrupted, succeeded, failed, discarded };

/// The signal that a sprite's agency gets when an activity, a mission or a quest of its own ends.
/// `Idle` ends without one.
struct TaskEnded {
    const Task& task;
};

/// What activities, missions and quests have in common. Each runs until it succeeds, fails or is
/// discarded, and then removes itself. Replacing or removing one discards it.
class Task : public SpriteComponent {
public:
    /// How many interruptions may be under way at one level.
    static constexpr int maxInterruptions = 32;

    /// In words that follow "it is": "fetching a mushroom".
    [[nodiscard]] virtual std::string doing() const = 0;
    /// In words that follow "because": what `setReason` gave, or else what this serves.
    [[nodiscard]] std::string why() const;
    /// Both, as a sentence.
    [[nodiscard]] std::string explain() const;
    void setReason(std::string reason);
    [[nodiscard]] bool hasReason() const { return !extras().reason.empty(); }

    /// True if the mission or the quest above it gave it.
    [[nodiscard]] bool isGiven() const { return given_; }
    [[nodiscard]] TaskStatus status() const { return status_; }
    /// Why it failed; else empty.
    [[nodiscard]] const std::string& failure() const { return extras().failure; }
    /// The tasks that this one interrupted, which resume when it ends. The highest level is first.
    [[nodiscard]] std::vector<Task*> suspended() const;

    /// These three do nothing unless it is installed and running.
    void succeed() { finish(TaskStatus::succeeded); }
    void fail(std::string reason);
    void discard() { finish(TaskStatus::discarded); }

    /// Installs `task` and sets aside the one at its level, with those below, until it ends.
    static void interruptWith(Agency& agency, std::unique_ptr<Task> task);

    void installed() final;
    void uninstalled(Component* successor) final;
    void describe(Fields& fields) override;

    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

protected:
    virtual void interrupted() {}
    virtual void resumed() {}
    /// Called once, however it ends, and even while it is set aside; see `status`. It is not called
    /// when the sprite itself is removed.
    virtual void ended() {}

private:
    friend class Activity;
    friend class Mission;
    friend class Quest;

    enum class Level : std::uint8_t { activity, mission, quest };

    struct Extras {
        std::string reason;
        std::string failure;
        std::vector<std::unique_ptr<Task>> suspended;
    };

    [[nodiscard]] const Extras& extras() const;
    Extras& writableExtras();
    std::vector<std::unique_ptr<Task>> takeSuspended();
    static Task* heldAt(const Agency& agency, Level level);
    static std::unique_ptr<Task> takeAt(Agency& agency, Level level);
    /// Discards the activity, and any that it interrupted, with nothing in their place.
    static void dropActivity(Agency& agency);
    static void ensureActivity(Agency& agency);

    [[nodiscard]] virtual Level level() const = 0;
    /// Called on being installed for the first time.
    virtual void begin() {}
    /// Ends the tasks at lower levels that this one gave.
    virtual void endGiven() {}
    /// Called after it has ended, if nothing has taken its place.
    virtual void handOver() {}

    [[nodiscard]] Task* suspendedPeer() const;
    [[nodiscard]] const Task* giver() const;
    void finish(TaskStatus status);
    void resumeSuspended();
    void dropSuspended();

    TaskStatus status_ = TaskStatus::running;
    /// Whether the task one level up gave this one.
    bool given_ = false;
    /// Whether that one has since ended.
    bool orphaned_ = false;
    /// Most have none.
    std::unique_ptr<Extras> extras_;
};

/// Makes the sprite do this first: `interrupt<Flee>(gnome, hero)`. When it ends, the sprite goes
/// on exactly where it left off.
template <std::derived_from<Task> T, class... Args>
T& interrupt(Sprite& sprite, Args&&... args) {
    std::unique_ptr<T> made = create<T>(std::forward<Args>(args)...);
    T& task = *made;
    Task::interruptWith(sprite.agency(), std::move(made));
    return task;
}

}  // namespace errant
