#pragma once

#include <compare>
#include <cstdint>

namespace errant::nav {

/// A tile is meshed on a lattice of this many steps a side, where every test is exact.
inline constexpr std::int32_t latticeSide = 1 << 19;

__extension__ using Wide = __int128;

struct Point {
    std::int32_t x = 0;
    std::int32_t y = 0;

    auto operator<=>(const Point&) const = default;
};

/// Above 0 if a, b and c go round as angles grow. Then c is on the inner side of a to b.
constexpr std::int64_t turn(Point a, Point b, Point c) {
    return std::int64_t{b.x - a.x} * (c.y - a.y) - std::int64_t{b.y - a.y} * (c.x - a.x);
}

/// True if two turns are to different sides, and neither is 0.
constexpr bool areOpposite(std::int64_t a, std::int64_t b) {
    return (a < 0 && b > 0) || (a > 0 && b < 0);
}

/// The dot product of a to b with a to c.
constexpr std::int64_t along(Point a, Point b, Point c) {
    return std::int64_t{b.x - a.x} * (c.x - a.x) + std::int64_t{b.y - a.y} * (c.y - a.y);
}

/// A piece of the outlines of one layer: the obstacles, or the terrain of one cost.
struct Segment {
    Point from;
    Point to;
    std::int32_t layer = 0;
    /// How many more outlines hold its inner side than its outer.
    std::int32_t winding = 1;

    auto operator<=>(const Segment&) const = default;
};

}  // namespace errant::nav
