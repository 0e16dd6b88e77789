#pragma once

#include <errant/geometry/convex_polygon.hpp>

#include <optional>

namespace errant {

/// A polygon at a place. It refers to the polygon, so do not keep it.
struct PlacedShape {
    const ConvexPolygon& polygon;
    Transform transform;

    [[nodiscard]] Rect bounds() const { return transform.bounds(polygon.vertices()); }
    [[nodiscard]] PointList corners() const {
        PointList placed(polygon.vertices().begin(), polygon.vertices().end());
        for (Vec2& corner : placed) corner = transform.apply(corner);
        return placed;
    }
};

/// Where a ray or a moving shape first meets a surface.
struct ShapeHit {
    /// How much of the way was free, from 0 to 1.
    double fraction = 0;
    /// Of length 1, pointing out of the surface that was met.
    Vec2 normal;
};

/// Shapes closer than this, in metres, count as touching.
inline constexpr double touchingDistance = 1e-4;
/// How far short of a surface `sweep` stops, in metres.
inline constexpr double sweepMargin = 0.005;

// All of these work relative to one of the shapes, so they are as exact far from the origin as
// near it.

/// True if the shapes overlap or touch.
bool shapesOverlap(const PlacedShape& first, const PlacedShape& second);
/// 0 if they overlap.
double shapeDistance(const PlacedShape& first, const PlacedShape& second);
double shapeDistance(const PlacedShape& shape, Vec2 point);
double shapeDistance(const PlacedShape& shape, const Rect& area);
/// To the hull of from 1 to 64 points, in any order.
double shapeDistanceToHull(const PlacedShape& shape, std::span<const Vec2> points);
/// True if some of the shape is in the circle.
bool shapeIsWithin(const PlacedShape& shape, Vec2 center, double radius);

/// A ray that starts inside hits at once, with the normal against its direction.
std::optional<ShapeHit> castRay(const PlacedShape& shape, Vec2 from, Vec2 to);

/// Slides `mover` by `motion`, however long, until it nears `obstacle`. Nothing is hit while it
/// moves away or alongside, or if the two already overlap.
std::optional<ShapeHit> sweep(const PlacedShape& mover, Vec2 motion, const PlacedShape& obstacle);

/// The shortest move that takes `mover` out of `obstacle`; zero if they do not overlap.
Vec2 wayOut(const PlacedShape& mover, const PlacedShape& obstacle);

}  // namespace errant
