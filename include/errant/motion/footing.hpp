#pragma once

#include <errant/playground/components.hpp>

namespace errant {

/// The signal that a sprite with `Footing` has come down.
struct Landed {
    /// In metres a second.
    double speed;
    /// Null for the ground.
    Sprite* on;
};

/// Gives a sprite weight. It stands on the ground, a solid or a platform, falls when there is none
/// under it, and can fly. A solid no higher than a step is water: it does not step off a platform
/// into that, and is put ashore if it lands there. Without this, a sprite keeps its elevation.
class Footing : public Responsibility<Footing, SpriteComponent> {
public:
    static constexpr double gravity = 9.8;
    /// The highest platform that it can step onto, and the deepest drop that is no fall.
    static constexpr double stepHeight = 0.5;

    /// Climbs or sinks to `altitude` above the ground, at its climbing speed, and stays there.
    void takeOff(double altitude);
    /// Sinks gently onto whatever is under it.
    void land();
    /// Ends any flight, and falls from this upward speed.
    void leap(double speed);

    [[nodiscard]] bool isFlying() const { return altitude_.has_value(); }
    [[nodiscard]] bool isFalling() const { return isFalling_; }
    /// Null on the ground and in the air.
    [[nodiscard]] Sprite* standingOn() const { return support_.get(); }

    void installed() override;
    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::act; }
    void describe(Fields& fields) override;

private:
    /// The nearest surfaces under and over a sprite.
    struct Headroom {
        double floor = 0;
        double ceiling = 1e6;
        Sprite* support = nullptr;
    };

    [[nodiscard]] Headroom headroom() const;
    void rideSupport() const;
    void keepOutOfWater() const;
    void settleOn(const Headroom& room, double speed);

    std::optional<double> altitude_;
    double climbingSpeed_ = 3;
    bool isFalling_ = false;
    double upwardSpeed_ = 0;
    Handle<Sprite> support_;
    /// Where that was a tick ago.
    Vec2 supportOrigin_;
    Vec2 supportAxis_{1, 0};
};

}  // namespace errant
