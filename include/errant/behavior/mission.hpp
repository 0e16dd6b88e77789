#pragma once

#include <errant/behavior/activities.hpp>

namespace errant {

/// What a sprite's behaviour is about. It gives the sprite one activity after another. When it
/// ends it leaves an idle activity, which finds the next mission.
class Mission : public Responsibility<Mission, Task> {
protected:
    /// Called in the tick after it is installed, and whenever its activity has ended. Call `start`,
    /// `succeed` or `fail`; if it calls none, it is asked again on the next tick.
    virtual void next() = 0;
    /// Called before `next`. By default the mission fails for the same reason.
    virtual void activityFailed(const Activity& activity) { fail(activity.failure()); }

    /// Gives the sprite an activity, in place of any that this gave before.
    template <std::derived_from<Activity> A, class... Args>
    void start(Args&&... args) {
        give(create<A>(std::forward<Args>(args)...));
    }
    /// Starts it on its way, as the playground's `Guide` says: in a game, by a `Journey`.
    void travel(const Destination& destination, GoTo::Options options = {});

private:
    friend Activity;
    friend class Idle;

    void give(std::unique_ptr<Activity> activity);

    [[nodiscard]] Level level() const final { return Level::mission; }
    void begin() final;
    void endGiven() final { dropActivity(agency()); }
    void handOver() final;
};

}  // namespace errant
