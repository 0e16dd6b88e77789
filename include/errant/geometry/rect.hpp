#pragma once

#include <errant/geometry/vec2.hpp>

#include <algorithm>
#include <array>

namespace errant {

/// An upright rectangle, edges included.
struct Rect {
    Vec2 min{};
    Vec2 max{};

    static constexpr Rect around(Vec2 center, double reach) {
        return Rect{center, center}.grown(reach);
    }
    static constexpr Rect sized(Vec2 corner, Vec2 size) { return {corner, corner + size}; }

    [[nodiscard]] constexpr Vec2 size() const { return max - min; }
    [[nodiscard]] constexpr Vec2 center() const { return (min + max) * 0.5; }
    [[nodiscard]] constexpr std::array<Vec2, 4> corners() const {
        return {min, Vec2{max.x, min.y}, max, Vec2{min.x, max.y}};
    }

    [[nodiscard]] constexpr bool contains(Vec2 point) const { return touches({point, point}); }
    [[nodiscard]] constexpr bool touches(const Rect& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
               other.min.y <= max.y;
    }
    [[nodiscard]] constexpr Vec2 nearestTo(Vec2 point) const {
        return {std::clamp(point.x, min.x, max.x), std::clamp(point.y, min.y, max.y)};
    }

    [[nodiscard]] constexpr Rect grown(double margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }
    [[nodiscard]] constexpr Rect moved(Vec2 offset) const { return {min + offset, max + offset}; }
    /// The smallest rectangle that holds both.
    [[nodiscard]] constexpr Rect joined(const Rect& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    [[nodiscard]] constexpr Rect joined(Vec2 point) const { return joined(Rect{point, point}); }
    /// The part in both. Its size is negative if they do not touch.
    [[nodiscard]] constexpr Rect cut(const Rect& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }

    constexpr bool operator==(const Rect&) const = default;

    void describe(Fields& fields);
};

}  // namespace errant
