#pragma once

// Slow and obvious answers about ways among convex obstacles.

#include "support/property.hpp"

#include <errant/navigation/nav_chart.hpp>

namespace oracle {

/// Each is a convex hull, in order of growing angle.
using Outline = std::vector<Vec2>;

inline Outline box(Vec2 min, Vec2 max) { return {min, {max.x, min.y}, max, {min.x, max.y}}; }

/// True if some of the segment is more than `depth` inside.
inline bool enters(const Outline& outline, Vec2 from, Vec2 to, double depth) {
    double low = 0;
    double high = outline.size() > 2 ? 1 : -1;
    for (Vec2 last = outline.back(); const Vec2 corner : outline) {
        const Vec2 inwards = (corner - std::exchange(last, corner)).perpendicular().normalized();
        const double start = inwards.dot(from - corner) - depth;
        const double rate = inwards.dot(to - from);
        if (rate == 0 && start <= 0) return false;
        if (rate > 0) low = std::max(low, -start / rate);
        if (rate < 0) high = std::min(high, -start / rate);
    }
    return low < high;
}

/// True if a circle can go straight from one point to the other, to within a millimetre.
inline bool isClear(std::span<const Outline> obstacles, Vec2 from, Vec2 to, double radius) {
    constexpr double slack = 1e-3;
    const auto isNearer = [&](Vec2 a, Vec2 b, Vec2 point) {
        return nearestOnSegment(a, b, point).distanceTo(point) < radius - slack;
    };
    const Rect swept = Rect{from, from}.joined(to).grown(radius);
    return std::ranges::all_of(obstacles, [&](const Outline& outline) {
        if (!Transform{}.bounds(outline).touches(swept)) return true;
        for (Vec2 last = outline.back(); const Vec2 corner : outline) {
            const auto sideOf = [&](Vec2 point) {
                return (corner - last).cross(point - last);
            };
            const bool crosses =
                sideOf(from) * sideOf(to) < 0 &&
                (to - from).cross(last - from) * (to - from).cross(corner - from) < 0;
            if ((crosses && radius > slack) || isNearer(from, to, corner) ||
                isNearer(last, corner, from) || isNearer(last, corner, to))
                return false;
            last = corner;
        }
        return !enters(outline, from, to, slack);
    });
}

inline bool isLegal(std::span<const Outline> obstacles, std::span<const Vec2> path, double radius) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (!isClear(obstacles, path[i - 1], path[i], radius)) return false;
    }
    return true;
}

/// The length of the shortest way for a circle that turns only at two points beside each corner.
/// Infinite if there is none.
inline double shortestWay(std::span<const Outline> obstacles, Vec2 from, Vec2 to, double radius) {
    std::vector<Vec2> nodes{from, to};
    for (const Outline& outline : obstacles) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 corner = outline[(i + 1) % outline.size()];
            const Vec2 in = (corner - outline[i]).normalized();
            const Vec2 out = (outline[(i + 2) % outline.size()] - corner).normalized();
            for (const Vec2 normal : {-in.perpendicular(), -out.perpendicular()}) {
                const Vec2 aside = (normal + (in - out).normalized()).normalized();
                nodes.push_back(corner + aside * (radius / aside.dot(normal)));
            }
        }
    }
    constexpr double never = std::numeric_limits<double>::infinity();
    std::vector<double> spent(nodes.size(), never);
    std::vector<double> open(nodes.size(), never);
    spent[0] = open[0] = 0;
    for (std::size_t at = 0; open[at] < never && at != 1;
         at = static_cast<std::size_t>(std::ranges::min_element(open) - open.begin())) {
        open[at] = never;
        for (std::size_t next = 1; next < nodes.size(); ++next) {
            const double length = spent[at] + nodes[at].distanceTo(nodes[next]);
            if (length >= spent[next] || !isClear(obstacles, nodes[at], nodes[next], radius))
                continue;
            spent[next] = length;
            open[next] = length + nodes[next].distanceTo(to);
        }
    }
    return spent[1];
}

/// About the corner where four tiles meet. On a lattice, obstacles touch, overlap and share lines.
inline Outline anyObstacle(Random& random, bool isOnLattice) {
    if (isOnLattice) {
        std::vector<Vec2> points(4);
        const Vec2 middle = Vec2{1.0 * random.integer(-6, 6), 1.0 * random.integer(-6, 6)} * 2;
        for (Vec2& point : points)
            point = middle + Vec2{1.0 * random.integer(-2, 2), 1.0 * random.integer(-2, 2)} * 2;
        return convexHull(random.chance(0.5) ? points : box(points[0], points[1]));
    }
    const double thinness = random.chance(0.3) ? 0.01 : random.between(0.1, 0.6);
    const ConvexPolygon shape =
        ConvexPolygon::ellipse(Vec2{1, thinness} * random.between(2, 12), random.integer(3, 6))
            .transformed(Transform::of(anyPoint(random, 14), Angle::turns(random.unit())));
    return {shape.vertices().begin(), shape.vertices().end()};
}

inline void addAll(NavChart& chart, std::span<const Outline> obstacles) {
    for (std::uint64_t id = 0; const Outline& outline : obstacles)
        chart.set(id++, {.outline = outline});
}

}  // namespace oracle
