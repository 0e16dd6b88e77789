#pragma once

#include <errant/core/field_range.hpp>
#include <errant/geometry/angle.hpp>

#include <cmath>

namespace errant {

/// A point or a displacement: metres in a playground, points in the interface. +y is down.
struct Vec2 {
    double x = 0;
    double y = 0;

    static Vec2 polar(Angle direction, double length = 1);

    [[nodiscard]] constexpr double dot(Vec2 other) const { return x * other.x + y * other.y; }
    [[nodiscard]] constexpr double cross(Vec2 other) const { return x * other.y - y * other.x; }
    [[nodiscard]] constexpr double lengthSquared() const { return dot(*this); }
    [[nodiscard]] double length() const { return std::sqrt(lengthSquared()); }
    [[nodiscard]] double distanceTo(Vec2 other) const { return (other - *this).length(); }
    /// Of length 1; the zero vector stays zero.
    [[nodiscard]] Vec2 normalized() const {
        const double size = length();
        return size > 0 ? *this / size : Vec2{};
    }
    /// Shortened to `limit`, if it is longer.
    [[nodiscard]] Vec2 limited(double limit) const {
        return lengthSquared() > limit * limit ? *this * (limit / length()) : *this;
    }
    /// A quarter turn on, from +x towards +y.
    [[nodiscard]] constexpr Vec2 perpendicular() const { return {-y, x}; }
    [[nodiscard]] Vec2 rotated(Angle turn) const;
    /// From -180° to 180°; 0 for the zero vector.
    [[nodiscard]] Angle angle() const;

    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(double factor) { return *this = *this * factor; }
    constexpr bool operator==(const Vec2&) const = default;

    void describeValue(Fields& fields);
};

constexpr Vec2 operator*(double factor, Vec2 vector) { return vector * factor; }

/// `from` at 0, `to` at 1.
constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction) { return from + (to - from) * fraction; }

/// `from` if the two ends are the same.
constexpr Vec2 nearestOnSegment(Vec2 from, Vec2 to, Vec2 point) {
    const double along = (point - from).dot(to - from);
    if (along <= 0) return from;
    return along >= (to - from).lengthSquared()
               ? to
               : lerp(from, to, along / (to - from).lengthSquared());
}

/// How far from the origin, along each axis, anything may be.
inline constexpr double maxCoordinate = 1e9;

/// For a field that is a distance.
inline constexpr FieldRange distanceRange{.least = 0, .most = maxCoordinate};

/// False for NaN too.
inline bool isInRange(Vec2 point) {
    return std::abs(point.x) <= maxCoordinate && std::abs(point.y) <= maxCoordinate;
}

/// Returns `metres`, or throws unless it is from 0 to `maxCoordinate`. `what` begins the message.
double checkedDistance(double metres, const char* what);

namespace detail {
[[noreturn]] void refusePoint(Vec2 point, const char* what);
}

/// Throws unless `isInRange(point)`. `what` begins the message, as in "the centre".
inline void requireInRange(Vec2 point, const char* what) {
    if (!isInRange(point)) detail::refusePoint(point, what);
}

}  // namespace errant
