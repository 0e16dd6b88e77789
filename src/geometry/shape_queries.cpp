#include "geometry/outline_internals.hpp"

#include <errant/core/error.hpp>
#include <errant/geometry/shape_queries.hpp>

#include <box2d/b2_distance.h>
#include <box2d/b2_polygon_shape.h>

#include <limits>

namespace errant {
namespace {

b2Vec2 toBox2d(Vec2 point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }
Vec2 fromBox2d(b2Vec2 point) { return {double{point.x}, double{point.y}}; }

// A shape's vertices as floats, measured from a point near them.
class Outline {
public:
    Outline(const PlacedShape& shape, Vec2 from) {
        const Transform near{shape.transform.origin - from, shape.transform.axis};
        for (const Vec2 vertex : shape.polygon.vertices()) {
            points_[count_++] = toBox2d(near.apply(vertex));
        }
    }
    explicit Outline(std::span<const Vec2> points, Vec2 from = {}) {
        for (const Vec2 point : points) points_[count_++] = toBox2d(point - from);
    }

    [[nodiscard]] std::span<const b2Vec2> points() const { return {points_.data(), count_}; }

private:
    std::array<b2Vec2, ConvexPolygon::maxVertices> points_;
    std::size_t count_ = 0;
};

Vec2 anchorOf(const PlacedShape& shape) {
    return shape.transform.apply(shape.polygon.vertices()[0]);
}

// Between parallel sides, rounding can make Box2D's search go round in circles. It then gives up
// with a vertex unsolved, and says that the shapes touch. Its last vertices are as near as any.
Vec2 gapWithin(const b2SimplexCache& simplex, const Outline& first, const Outline& second) {
    PointList corners;
    for (std::size_t i = 0; i < simplex.count; ++i)
        corners.push_back(fromBox2d(first.points()[simplex.indexA[i]]) -
                          fromBox2d(second.points()[simplex.indexB[i]]));
    int turns = 0;
    for (Vec2 last = corners.back(); const Vec2 corner : corners)
        turns += std::exchange(last, corner).cross(corner) > 0 ? 1 : -1;
    const bool surroundsOrigin = std::abs(turns) == 3 && signedArea(corners) != 0;
    return surroundsOrigin ? Vec2{} : nearestOnOutline(corners, {});
}

// The shortest line from `second` to `first`. A distance proxy, unlike a b2PolygonShape, takes any
// number of vertices and asserts nothing about them.
Vec2 gapBetween(const Outline& first, const Outline& second) {
    b2DistanceInput input;
    input.proxyA.Set(first.points().data(), static_cast<int32>(first.points().size()), 0);
    input.proxyB.Set(second.points().data(), static_cast<int32>(second.points().size()), 0);
    input.transformA.SetIdentity();
    input.transformB.SetIdentity();
    input.useRadii = false;
    b2SimplexCache cache{};
    b2DistanceOutput output;
    b2Distance(&output, &cache, &input);
    constexpr int32 mostIterations = 20;
    if (output.iterations == mostIterations) return gapWithin(cache, first, second);
    return fromBox2d(output.pointA - output.pointB);
}

// From the shape's origin.
Vec2 farthestAlong(const PlacedShape& shape, Vec2 direction) {
    const Vec2 local{shape.transform.axis.dot(direction), shape.transform.axis.cross(direction)};
    const std::span<const Vec2> vertices = shape.polygon.vertices();
    std::size_t best = 0;
    double most = vertices[0].dot(local);
    for (std::size_t i = 1; i < vertices.size(); ++i) {
        const double along = vertices[i].dot(local);
        best += (i - best) * std::size_t{along > most};  // A branch would be mispredicted.
        most = std::max(most, along);
    }
    return shape.transform.turn(vertices[best]);
}

// Calls `visit(gap, normal)` for each edge of `outer`: how far outside it `inner` lies.
template <class Visit>
void forEachEdge(const PlacedShape& outer, const PlacedShape& inner, const Visit& visit) {
    const Transform seen = inner.transform.within(outer.transform);
    const double scale = outer.transform.scale();
    Vec2 previous = outer.polygon.vertices().back();
    for (const Vec2 vertex : outer.polygon.vertices()) {
        const Vec2 normal = (previous - vertex).perpendicular().normalized();
        double gap = std::numeric_limits<double>::infinity();
        for (const Vec2 point : inner.polygon.vertices()) {
            gap = std::min(gap, normal.dot(seen.apply(point) - vertex));
        }
        visit(gap * scale, outer.transform.turn(normal) / scale);
        previous = vertex;
    }
}

// The same for the edges of both shapes, with each normal pointing towards `mover`.
template <class Visit>
void forEachAxis(const PlacedShape& mover, const PlacedShape& obstacle, const Visit& visit) {
    forEachEdge(obstacle, mover, visit);
    forEachEdge(mover, obstacle, [&](double gap, Vec2 normal) { visit(gap, -normal); });
}

// Box2D casts against at most eight vertices, so a polygon is taken as a fan of such pieces. The
// fields are filled directly, since b2PolygonShape::Set aborts on outlines that are valid here.
b2PolygonShape fanPiece(std::span<const b2Vec2> points, std::size_t first) {
    b2PolygonShape piece;
    const std::size_t count =
        std::min<std::size_t>(b2_maxPolygonVertices, points.size() - first + 1);
    piece.m_count = static_cast<int32>(count);
    piece.m_vertices[0] = points[0];
    std::ranges::copy(points.subspan(first, count - 1), &piece.m_vertices[1]);
    for (std::size_t i = 0; i < count; ++i) {
        piece.m_normals[i] = b2Cross(piece.m_vertices[(i + 1) % count] - piece.m_vertices[i], 1.0F);
    }
    return piece;
}

// Box2D takes a piece for the half-planes of its edges, so one with no area has no ends, and stops
// rays all along its line.
bool isFlat(const b2PolygonShape& piece) {
    float twiceArea = 0;
    float longestSquared = 0;
    b2Vec2 previous{0, 0};
    for (int32 i = 1; i < piece.m_count; ++i) {
        const b2Vec2 spoke = piece.m_vertices[i] - piece.m_vertices[0];
        twiceArea += b2Cross(previous, spoke);
        longestSquared = std::max(longestSquared, spoke.LengthSquared());
        previous = spoke;
    }
    return twiceArea <= 1e-5F * longestSquared;
}

}  // namespace

bool shapesOverlap(const PlacedShape& first, const PlacedShape& second) {
    // The circles around and within the shapes settle most cases.
    const double apart = first.transform.origin.distanceTo(second.transform.origin);
    const double firstScale = first.transform.scale();
    const double secondScale = second.transform.scale();
    const double firstInner = first.polygon.innerRadius() * firstScale;
    const double secondInner = second.polygon.innerRadius() * secondScale;
    if (apart > first.polygon.outerRadius() * firstScale +
                    second.polygon.outerRadius() * secondScale + touchingDistance) {
        return false;
    }
    if (firstInner >= 0 && secondInner >= 0 && apart <= firstInner + secondInner) return true;

    // Most of the rest are settled by each shape's vertex that lies farthest towards the other.
    const Vec2 between = second.transform.origin - first.transform.origin;
    const Vec2 firstTip = farthestAlong(first, between);
    const Vec2 secondTip = farthestAlong(second, -between);
    if ((between + secondTip - firstTip).dot(between) > touchingDistance * apart) return false;
    return first.polygon.contains(first.transform.unturn(between + secondTip)) ||
           second.polygon.contains(second.transform.unturn(firstTip - between)) ||
           shapeDistance(first, second) <= touchingDistance;
}

double shapeDistance(const PlacedShape& first, const PlacedShape& second) {
    const Vec2 anchor = anchorOf(first);
    return gapBetween({first, anchor}, {second, anchor}).length();
}

double shapeDistance(const PlacedShape& shape, Vec2 point) {
    return gapBetween({shape, point}, Outline(std::array{Vec2{}})).length();
}

double shapeDistance(const PlacedShape& shape, const Rect& area) {
    return gapBetween({shape, area.min}, Outline(Rect{{}, area.size()}.corners())).length();
}

double shapeDistanceToHull(const PlacedShape& shape, std::span<const Vec2> points) {
    if (points.empty() || points.size() > ConvexPolygon::maxVertices)
        throw Error("a distance can be found to from 1 to 64 points");
    return gapBetween({shape, points[0]}, Outline(points, points[0])).length();
}

bool shapeIsWithin(const PlacedShape& shape, Vec2 center, double radius) {
    const double beyond =
        (shape.transform.origin.distanceTo(center) - radius) / shape.transform.scale();
    if (beyond > shape.polygon.outerRadius()) return false;
    if (shape.polygon.innerRadius() >= 0 && beyond <= shape.polygon.innerRadius()) return true;
    return shapeDistance(shape, center) <= radius;
}

std::optional<ShapeHit> castRay(const PlacedShape& shape, Vec2 from, Vec2 to) {
    const Vec2 ray = to - from;
    // Box2D misses from inside.
    if (shape.polygon.contains(shape.transform.unapply(from)))
        return ShapeHit{0, -ray.normalized()};
    const double length = ray.length();
    if (length == 0) return std::nullopt;

    // Only the stretch that passes the shape goes to Box2D, so a long ray loses no precision.
    const Rect bounds = shape.bounds();
    const double middle = (bounds.center() - from).dot(ray) / (length * length);
    const double half = (bounds.size().length() / 2 + 0.01) / length;
    const double start = std::max(0.0, middle - half);
    const double end = std::min(1.0, middle + half);
    if (start >= end) return std::nullopt;

    const Outline outline(shape, from + ray * start);
    b2RayCastInput input{.p1 = {0, 0}, .p2 = toBox2d(ray * (end - start)), .maxFraction = 1};
    const b2Transform identity({0, 0}, b2Rot(0));
    std::optional<ShapeHit> hit;
    for (std::size_t first = 1; first + 1 < outline.points().size();
         first += b2_maxPolygonVertices - 2) {
        const b2PolygonShape piece = fanPiece(outline.points(), first);
        if (outline.points().size() > b2_maxPolygonVertices && isFlat(piece)) continue;
        // A start that is a hair outside may be inside once it is rounded.
        if (start == 0 && piece.TestPoint(identity, input.p1) &&
            shape.polygon.contains(
                shape.transform.unapply(from + ray * (touchingDistance / length))))
            return ShapeHit{0, -ray / length};
        b2RayCastOutput output;
        if (!piece.RayCast(&output, input, identity, 0)) continue;
        input.maxFraction = output.fraction;
        hit = {start + (end - start) * double{output.fraction},
               fromBox2d(output.normal).normalized()};
    }
    return hit;
}

// By separating axes: the shapes meet once the gap has closed on every axis. b2ShapeCast will not
// do for sliding, since near contact it reports a hit even when moving away or alongside.
std::optional<ShapeHit> sweep(const PlacedShape& mover, Vec2 motion, const PlacedShape& obstacle) {
    double meet = -std::numeric_limits<double>::infinity();
    double part = std::numeric_limits<double>::infinity();
    std::optional<ShapeHit> hit;
    forEachAxis(mover, obstacle, [&](double gap, Vec2 normal) {
        const double closing = -motion.dot(normal);
        const bool isApart = gap >= -touchingDistance;
        if (closing > 1e-9) {
            if (!isApart || gap / closing <= meet) return;
            meet = gap / closing;
            hit = {std::max(0.0, gap - sweepMargin) / closing, normal};
        } else if (isApart) {
            part = -std::numeric_limits<double>::infinity();
        } else if (closing < 0) {
            part = std::min(part, gap / closing);
        }
    });
    return hit && meet < part && hit->fraction < 1 ? hit : std::nullopt;
}

// Box2D's manifolds would give this too, but not beyond eight vertices.
Vec2 wayOut(const PlacedShape& mover, const PlacedShape& obstacle) {
    double widest = -std::numeric_limits<double>::infinity();
    Vec2 way;
    forEachAxis(mover, obstacle, [&](double gap, Vec2 normal) {
        if (gap <= widest) return;
        widest = gap;
        way = normal * std::max(0.0, -gap);
    });
    return way;
}

}  // namespace errant
