#pragma once

#include <errant/behavior/activity.hpp>

namespace errant {

/// For a projectile. It follows a line, at any speed, to the nearest solid surface at its height,
/// and stops there. Its target need not be solid, and is hit if the projectile's shape only grazes
/// it.
class SweptLine : public CollisionEngine {
public:
    /// It passes through `shooter`, its mount, and all that is part of those.
    explicit SweptLine(Handle<Sprite> target = {}, Handle<Sprite> shooter = {})
        : target_(target), shooter_(shooter) {}

    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override;
    [[nodiscard]] bool isRound() const override { return true; }

    void describe(Fields& fields) override;

protected:
    /// Whether the line ends at this sprite's shape.
    [[nodiscard]] virtual bool isStoppedBy(const Sprite& other, const Sprite& mover) const;
    [[nodiscard]] const Handle<Sprite>& shooter() const { return shooter_; }

private:
    Handle<Sprite> target_;
    Handle<Sprite> shooter_;
};

/// Goes on along the sprite's heading at its `Speed`. It succeeds when it hits something, which
/// both hear of by one `Bumped`, and fails after `range` metres.
class FlyStraight : public Activity {
public:
    explicit FlyStraight(double range = 100)
        : rangeLeft_(checkedDistance(range, "the range of FlyStraight")) {}

    [[nodiscard]] std::string doing() const override { return "flying"; }
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    double rangeLeft_;
    bool hasMoved_ = false;
};

}  // namespace errant
