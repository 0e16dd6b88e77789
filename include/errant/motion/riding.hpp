#pragma once

#include <errant/behavior/activity.hpp>
#include <errant/playground/components.hpp>

namespace errant {

/// The collision engine of a rider, who is a submorph of its mount. Its moves become the mount's,
/// with the mount's size, engine and speed. If the mount is removed, so is the rider.
class Riding : public CollisionEngine {
public:
    /// Puts `rider` on top of `mount`, whose own activity waits. Throws if either is riding or
    /// being ridden already, or they are not loose in one playground.
    static void mount(Sprite& rider, Sprite& mount);
    /// Puts the rider down beside its mount, with its own engine and speed. Returns false if it is
    /// not riding, or there is no room.
    static bool dismount(Sprite& rider);
    /// Null if it has none.
    static Sprite* mountOf(const Sprite& rider);
    static Sprite* riderOf(const Sprite& mount);
    /// Puts `replacement`, which may be null, in place of whatever has the responsibility of that
    /// name, and returns that. For one who is riding, its speed and its engine are those that it
    /// has on foot.
    static std::unique_ptr<Component> exchange(Sprite& sprite, const std::string& responsibility,
                                               std::unique_ptr<Component> replacement);

    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override;
    void describe(Fields& fields) override;

private:
    [[nodiscard]] Sprite* movedInstead() const override;

    Handle<Sprite> mount_;
    /// Those that the rider had on foot.
    std::unique_ptr<CollisionEngine> ownEngine_;
    std::unique_ptr<Speed> ownSpeed_;
};

/// What a mount does for as long as it has a rider.
class BearingRider : public Activity {
public:
    explicit BearingRider(Handle<Sprite> rider = {}) : rider_(rider) {}

    [[nodiscard]] std::string doing() const override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> rider_;
};

}  // namespace errant
