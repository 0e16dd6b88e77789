#pragma once

#include "navigation/lattice.hpp"

#include <errant/navigation/nav_chart.hpp>

namespace errant::nav {

/// The free ground of one square, as convex polygons on its lattice.
struct Polygons {
    /// In place of a polygon's index: the edge is against an obstacle, or on the square's border.
    static constexpr std::uint32_t wall = UINT32_MAX;
    static constexpr std::uint32_t border = UINT32_MAX - 1;

    struct Corner {
        Point point;
        /// What lies beyond the edge from here to the next corner.
        std::uint32_t beyond;
    };
    struct Polygon {
        std::uint32_t first;
        std::uint32_t count;
        double cost;
    };

    std::vector<Corner> corners;
    std::vector<Polygon> polygons;
};

struct Square {
    Vec2 origin;
    double side;

    [[nodiscard]] double step() const { return side / latticeSide; }
    [[nodiscard]] Vec2 placeOf(Point point) const {
        return origin + Vec2{1.0 * point.x, 1.0 * point.y} * step();
    }
};

/// How far beyond its outline an obstacle may reach once it is grown by `radius`.
double reachOf(double radius);

Polygons meshSquare(const Square& square, std::span<const NavPatch* const> patches, double radius,
                    std::uint32_t mostCorners = UINT32_MAX);

}  // namespace errant::nav
