#pragma once

#include <errant/geometry/rect.hpp>

#include <bit>
#include <span>

namespace errant {

/// A turn and a uniform scale, then a shift.
struct Transform {
    /// Where (0, 0) goes.
    Vec2 origin{};
    /// Where the direction (1, 0) goes.
    Vec2 axis{1, 0};

    static Transform of(Vec2 origin, Angle heading = {}, double scale = 1) {
        return {origin, Vec2::polar(heading, scale)};
    }

    [[nodiscard]] constexpr Vec2 turn(Vec2 direction) const {
        return axis * direction.x + axis.perpendicular() * direction.y;
    }
    [[nodiscard]] constexpr Vec2 apply(Vec2 point) const { return origin + turn(point); }
    /// The inverse of `turn`.
    [[nodiscard]] constexpr Vec2 unturn(Vec2 direction) const {
        return Vec2{axis.dot(direction), axis.cross(direction)} / axis.lengthSquared();
    }
    /// The inverse of `apply`.
    [[nodiscard]] constexpr Vec2 unapply(Vec2 point) const { return unturn(point - origin); }
    [[nodiscard]] double scale() const { return axis.length(); }

    /// The upright bounds of the points, of which there is at least one, once transformed.
    [[nodiscard]] Rect bounds(std::span<const Vec2> points) const {
        // Every move of a sprite comes here, so x and y are worked on together.
        using Both = double __attribute__((vector_size(16)));
        const Both along{axis.x, axis.y};
        const Both across{-axis.y, axis.x};
        Both least = along * points[0].x + across * points[0].y;
        Both most = least;
        for (const Vec2& point : points.subspan(1)) {
            const Both turned = along * point.x + across * point.y;
            least = turned < least ? turned : least;
            most = turned > most ? turned : most;
        }
        const Both shift{origin.x, origin.y};
        return {std::bit_cast<Vec2>(least + shift), std::bit_cast<Vec2>(most + shift)};
    }

    /// First `inner`, then this.
    constexpr Transform operator*(const Transform& inner) const {
        return {apply(inner.origin), turn(inner.axis)};
    }
    /// This transform as seen from `frame`: `frame * within(frame)` is this again.
    [[nodiscard]] constexpr Transform within(const Transform& frame) const {
        return {frame.unapply(origin), frame.unturn(axis)};
    }
};

}  // namespace errant
