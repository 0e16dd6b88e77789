#include "geometry/typed_polygon.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/geometry/convex_polygon.hpp>

#include <fmt/core.h>

#include <limits>
#include <utility>
#include <vector>

namespace errant {
namespace {

double signedArea(std::span<const Vec2> points) {
    double twice = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        twice += (points[i - 1] - points[0]).cross(points[i] - points[0]);
    }
    return twice / 2;
}

void requireVertexCount(long long count) {
    if (count < 3 || std::cmp_greater(count, ConvexPolygon::maxVertices)) {
        throw Error(fmt::format("a polygon needs 3 to {} vertices, not {}",
                                ConvexPolygon::maxVertices, count));
    }
}

void requirePositive(double size, const char* what) {
    if (!(size > 0)) throw Error(fmt::format("a polygon's {} must be above 0, not {}", what, size));
}

// Returns the winding: 1 or -1.
double requireConvex(std::span<const Vec2> points) {
    const std::size_t count = points.size();
    requireVertexCount(static_cast<long long>(count));
    const auto refuse = [&](const char* fault, std::size_t index) {
        throw Error(fmt::format("the polygon {} at vertex {} ({}, {})", fault, index,
                                points[index].x, points[index].y));
    };
    const auto edgeFrom = [&](std::size_t i) {
        return points[(i + 1) % count] - points[i % count];
    };
    for (std::size_t i = 0; i < count; ++i) requireInRange(points[i], "a polygon's vertex");
    for (std::size_t i = 0; i < count; ++i) {
        if (edgeFrom(i).lengthSquared() < 1e-18) refuse("is degenerate: it repeats a point", i);
    }

    const double area = signedArea(points);
    const double winding = area < 0 ? -1 : 1;
    const auto pointsDown = [](Vec2 edge) {
        return edge.y > 0 || (edge.y == 0 && edge.x > 0);
    };
    int laps = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 before = edgeFrom(i + count - 1);
        const Vec2 after = edgeFrom(i);
        const double slack = 1e-9 * std::sqrt(before.lengthSquared() * after.lengthSquared());
        if (before.cross(after) * winding < -slack) refuse("is concave", i);
        if (!pointsDown(before) && pointsDown(after) && ++laps > 1) refuse("crosses itself", i);
    }
    if (std::abs(area) <= 1e-9 * Transform{}.bounds(points).size().lengthSquared()) {
        throw Error("the polygon is degenerate: its vertices lie on one line");
    }
    return winding;
}

const ConvexPolygon& octagon() {
    static const ConvexPolygon shape = ConvexPolygon::regular(8, 0.5);
    return shape;
}

}  // namespace

ConvexPolygon::ConvexPolygon() : ConvexPolygon(octagon()) {}

ConvexPolygon::ConvexPolygon(std::span<const Vec2> vertices)
    : count_(vertices.size()), innerRadius_(std::numeric_limits<double>::infinity()) {
    const double winding = requireConvex(vertices);
    auto kept = std::make_shared<Vec2[]>(count_);  // NOLINT(modernize-avoid-c-arrays)
    const std::span ordered(kept.get(), count_);
    std::ranges::copy(vertices, ordered.begin());
    if (winding < 0) std::ranges::reverse(ordered);
    for (Vec2 previous = ordered.back(); const Vec2 vertex : ordered) {
        outerRadius_ = std::max(outerRadius_, vertex.length());
        innerRadius_ = std::min(innerRadius_, vertex.cross((vertex - previous).normalized()));
        previous = vertex;
    }
    vertices_ = std::move(kept);
}

ConvexPolygon ConvexPolygon::regular(int sides, double radius) {
    return ellipse({radius, radius}, sides);
}

ConvexPolygon ConvexPolygon::ellipse(Vec2 radii, int sides) {
    requireVertexCount(sides);
    requirePositive(radii.x, "radius");
    requirePositive(radii.y, "radius");
    std::array<Vec2, maxVertices> points;
    const std::span used(points.data(), static_cast<std::size_t>(sides));
    for (double i = 0; Vec2& point : used) {
        const Vec2 unit = Vec2::polar(Angle::turns(i++ / sides));
        point = {unit.x * radii.x, unit.y * radii.y};
    }
    return ConvexPolygon(used);
}

ConvexPolygon ConvexPolygon::rectangle(Vec2 size) {
    requirePositive(size.x, "width");
    requirePositive(size.y, "height");
    return ConvexPolygon(Rect{size / -2, size / 2}.corners());
}

ConvexPolygon ConvexPolygon::hull(std::span<const Vec2> points) {
    return ConvexPolygon(convexHull(points));
}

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

double ConvexPolygon::area() const { return signedArea(vertices()); }

bool ConvexPolygon::contains(Vec2 point) const {
    std::size_t edgesPassed = 0;
    for (Vec2 previous = vertices().back(); const Vec2 vertex : vertices()) {
        edgesPassed += std::size_t{(vertex - previous).cross(point - previous) >= 0};
        previous = vertex;
    }
    return edgesPassed == count_;
}

ConvexPolygon ConvexPolygon::transformed(const Transform& transform) const {
    std::array<Vec2, maxVertices> points;
    std::ranges::transform(vertices(), points.begin(),
                           [&](Vec2 vertex) { return transform.apply(vertex); });
    return ConvexPolygon(std::span(points.data(), count_));
}

bool ConvexPolygon::operator==(const ConvexPolygon& other) const {
    return std::ranges::equal(vertices(), other.vertices());
}

void ConvexPolygon::describeValue(Fields& fields) {
    if (fields.inContent()) return describeTypedPolygon(fields, *this);
    const std::size_t count = fields.format().beginList(count_);
    requireVertexCount(static_cast<long long>(count));
    std::array<Vec2, maxVertices> points;
    const std::span used(points.data(), count);
    if (!fields.loading()) std::ranges::copy(vertices(), used.begin());
    for (Vec2& point : used) fields.value(point);
    fields.format().endList();
    // Keeping an equal polygon keeps it shared with those that a constructor gave it to.
    if (fields.loading() && !std::ranges::equal(std::as_bytes(used), std::as_bytes(vertices())))
        *this = ConvexPolygon(used);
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
    std::vector<Vec2> part;
    part.reserve(outline.size() + 1);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 next = outline[i + 1 < outline.size() ? i + 1 : 0];
        const double here = outwards.dot(outline[i] - origin);
        const double there = outwards.dot(next - origin);
        if (here < 0) part.push_back(outline[i]);
        if ((here < 0) != (there < 0))
            part.push_back(lerp(outline[i], next, here / (here - there)));
    }
    return part;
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

}  // namespace errant
