#include "geometry/outline_internals.hpp"
#include "geometry/typed_polygon.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/pool.hpp>
#include <errant/geometry/convex_polygon.hpp>

#include <fmt/core.h>

#include <limits>
#include <utility>
#include <vector>

namespace errant {
namespace {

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
    // NOLINTNEXTLINE(modernize-avoid-c-arrays)
    auto kept = std::allocate_shared<Vec2[]>(detail::PoolAllocator<Vec2>(), count_);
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

}  // namespace errant
