#pragma once

#include <errant/core/time.hpp>
#include <errant/geometry/vec2.hpp>
#include <errant/graphics/color.hpp>

#include <string>
#include <vector>

namespace errant {

class Described;

/// How a tween spreads its change over its time. `overshoot` passes the target and comes back.
enum class Easing : std::uint8_t { linear, in, out, inOut, overshoot };

/// The share of the change that is done at `progress`, both from 0 to 1.
double ease(Easing easing, double progress);

/// Where a tween ends.
class TweenTarget {
public:
    TweenTarget(double number) : numbers_{number} {}
    /// One from -180° to 180° is reached the short way round. Any other is taken as it is, for a
    /// spin.
    TweenTarget(Angle angle)
        : numbers_{angle.inRadians()}, isDirection_(angle == angle.wrapped()) {}
    TweenTarget(Vec2 point) : numbers_{point.x, point.y} {}
    /// To or from an invisible colour, only the alpha is seen to change.
    TweenTarget(Color color)
        : numbers_{1.0 * color.r, 1.0 * color.g, 1.0 * color.b, 1.0 * color.a} {}

private:
    friend class Tween;

    std::vector<double> numbers_;
    bool isDirection_ = false;
};

/// The gradual change of one described field. It is data, so it is saved with its morph.
class Tween {
public:
    Tween() = default;
    /// Throws if `object` describes no such field, or one of another type than the target.
    Tween(Described& object, std::string field, const TweenTarget& target, Seconds duration,
          Easing easing);

    [[nodiscard]] const std::string& field() const { return field_; }
    [[nodiscard]] bool isDone() const { return elapsed_ >= duration_; }
    /// Moves on by one tick, and sets the field.
    void advance(Described& object);

    void describe(Fields& fields);

private:
    std::string field_;
    /// Which field of that name, since a subclass may reuse one of its base's.
    int occurrence_ = 0;
    std::vector<double> from_;
    std::vector<double> to_;
    Tick elapsed_ = 0;
    Tick duration_ = 0;
    Easing easing_ = Easing::linear;
};

}  // namespace errant
