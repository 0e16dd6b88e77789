#pragma once

#include <compare>
#include <numbers>

namespace errant {

class Fields;

/// A heading or a turn. 0 points along +x, and angles grow towards +y: clockwise on screen.
class Angle {
public:
    constexpr Angle() = default;
    static constexpr Angle radians(double value) { return Angle(value); }
    static constexpr Angle degrees(double value) { return Angle(value * std::numbers::pi / 180); }
    static constexpr Angle turns(double value) { return Angle(value * 2 * std::numbers::pi); }

    [[nodiscard]] constexpr double inRadians() const { return radians_; }
    [[nodiscard]] constexpr double inDegrees() const { return radians_ * 180 / std::numbers::pi; }
    /// The same direction, from -180° to 180°.
    [[nodiscard]] Angle wrapped() const;
    /// Unlike the C library's, these give the same bits on every platform.
    [[nodiscard]] double sin() const;
    [[nodiscard]] double cos() const;

    constexpr Angle operator-() const { return Angle(-radians_); }
    constexpr Angle operator+(Angle other) const { return Angle(radians_ + other.radians_); }
    constexpr Angle operator-(Angle other) const { return Angle(radians_ - other.radians_); }
    constexpr Angle operator*(double factor) const { return Angle(radians_ * factor); }
    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }
    constexpr auto operator<=>(const Angle&) const = default;

    /// In radians, but in content in degrees.
    void describeValue(Fields& fields);

private:
    explicit constexpr Angle(double radians) : radians_(radians) {}

    double radians_ = 0;
};

}  // namespace errant
