#include "geometry/outline_internals.hpp"

#include <errant/geometry/outline.hpp>

#include <algorithm>
#include <limits>
#include <utility>

namespace errant {

// Andrew's monotone chain.
std::vector<Vec2> convexHull(std::span<const Vec2> points) {
    for (const Vec2 point : points) requireInRange(point, "a polygon's vertex");
    std::vector<Vec2> sorted(points.begin(), points.end());
    std::ranges::sort(sorted, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    std::vector<Vec2> outline;
    for (int side = 0; side < 2 && !sorted.empty(); ++side) {
        const std::size_t start = outline.size();
        for (const Vec2 point : sorted) {
            while (outline.size() >= start + 2 &&
                   (outline.back() - outline.end()[-2]).cross(point - outline.back()) <= 0) {
                outline.pop_back();
            }
            outline.push_back(point);
        }
        outline.pop_back();
        std::ranges::reverse(sorted);
    }
    if (!sorted.empty() && sorted.front() == sorted.back()) return {sorted.front()};
    return outline;
}

Vec2 nearestOnOutline(std::span<const Vec2> outline, Vec2 point) {
    Vec2 best = outline.front();
    for (Vec2 last = outline.back(); const Vec2 corner : outline) {
        const Vec2 foot = nearestOnSegment(std::exchange(last, corner), corner, point);
        if ((foot - point).lengthSquared() < (best - point).lengthSquared()) best = foot;
    }
    return best;
}

std::vector<Vec2> clipOutline(std::span<const Vec2> outline, Vec2 origin, Vec2 outwards) {
    return clipOutlineAs<std::vector<Vec2>>(outline, origin, outwards);
}

std::vector<Vec2> cutOutline(std::span<const Vec2> outline, std::span<const Vec2> border,
                             double margin) {
    std::vector<Vec2> left(outline.begin(), outline.end());
    for (std::size_t i = 0; i < border.size() && !left.empty(); ++i) {
        const Vec2 side = border[i] - border[(i + 1) % border.size()];
        // The direction of a side that rounding alone has made is no guide.
        if (side.lengthSquared() < 1e-12) continue;
        const Vec2 outwards = side.perpendicular().normalized();
        left = clipOutline(left, border[i] - outwards * margin, outwards);
    }
    return left;
}

std::vector<Vec2> insetOutline(std::span<const Vec2> outline, double margin) {
    return cutOutline(outline, outline, margin);
}

std::vector<std::vector<Vec2>> subtractOutline(std::vector<Vec2> outline,
                                               std::span<const Vec2> hole, double margin) {
    std::vector<std::vector<Vec2>> pieces;
    for (Vec2 last = hole.back(); const Vec2 corner : hole) {
        const Vec2 outwards = (std::exchange(last, corner) - corner).perpendicular().normalized();
        const Vec2 origin = corner + outwards * margin;
        if (const std::vector<Vec2> part = clipOutline(outline, origin, -outwards); !part.empty())
            pieces.push_back(convexHull(part));
        outline = clipOutline(outline, origin, outwards);
    }
    return pieces;
}

double distanceToOutline(std::span<const Vec2> outline, Vec2 point) {
    bool isWithin = outline.size() > 2;
    for (Vec2 from = outline.back(); const Vec2 to : outline) {
        isWithin = isWithin &&
                   ((to - from).cross(point - from) >= 0 || (to - from).lengthSquared() < 1e-12);
        from = to;
    }
    return isWithin ? 0 : nearestOnOutline(outline, point).distanceTo(point);
}

std::optional<std::size_t> nextPointTowards(std::span<const Vec2> points, Vec2 from,
                                            Vec2 direction) {
    std::optional<std::size_t> best;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 way = points[i] - from;
        const double along = way.dot(direction);
        const double cost = along + 1.5 * std::abs(way.cross(direction));
        if (along <= 0.4 * way.length() || cost >= least) continue;
        best = i;
        least = cost;
    }
    return best;
}

double outlineArea(std::span<const Vec2> outline) { return std::abs(signedArea(outline)); }

Vec2 outlineCentroid(std::span<const Vec2> outline) {
    double weights = 0;
    Vec2 sum;
    for (std::size_t i = 2; i < outline.size(); ++i) {
        const Vec2 first = outline[i - 1] - outline[0];
        const Vec2 second = outline[i] - outline[0];
        weights += first.cross(second);
        sum += (first + second) * first.cross(second);
    }
    return outline[0] + (weights != 0 ? sum / (3 * weights) : Vec2{});
}

PointList::operator std::vector<Vec2>() const { return {begin(), end()}; }

double lengthAlong(std::span<const Vec2> points) {
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i) sum += points[i - 1].distanceTo(points[i]);
    return sum;
}

}  // namespace errant
