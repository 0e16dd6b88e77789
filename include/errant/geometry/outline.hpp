#pragma once

// An outline is a plain list of corners, which unlike a `ConvexPolygon` may be thin or empty.

#include <errant/core/pool.hpp>
#include <errant/geometry/vec2.hpp>

#include <optional>
#include <span>
#include <vector>

namespace errant {

/// A vector of points that is quick to make and drop.
struct PointList : detail::PooledVector<Vec2> {
    using detail::PooledVector<Vec2>::vector;

    operator std::vector<Vec2>() const;
};

/// Of a line through them in order.
double lengthAlong(std::span<const Vec2> points);

/// In order of growing angle, with no three on a line. It has two points if all lie on one line,
/// and one if they are all the same.
std::vector<Vec2> convexHull(std::span<const Vec2> points);

/// The index of the point that lies most nearly that way from `from`, and is nearest, as for moving
/// a cursor by keys. Empty if none lies that way.
std::optional<std::size_t> nextPointTowards(std::span<const Vec2> points, Vec2 from,
                                            Vec2 direction);

/// The nearest point on the edges of a closed outline, which must not be empty.
Vec2 nearestOnOutline(std::span<const Vec2> outline, Vec2 point);

/// The part of a convex outline that is not beyond the line through `origin`, where `outwards`
/// points beyond it. It may be empty.
std::vector<Vec2> clipOutline(std::span<const Vec2> outline, Vec2 origin, Vec2 outwards);

// These take convex outlines in order of growing angle.

/// The part of `outline` that is at least `margin` within `border`. It may be empty.
std::vector<Vec2> cutOutline(std::span<const Vec2> outline, std::span<const Vec2> border,
                             double margin = 0);
std::vector<Vec2> insetOutline(std::span<const Vec2> outline, double margin);
/// What is left of `outline` farther than `margin` outside `hole`, as convex pieces.
std::vector<std::vector<Vec2>> subtractOutline(std::vector<Vec2> outline,
                                               std::span<const Vec2> hole, double margin = 0);
/// 0 within it. It must not be empty.
double distanceToOutline(std::span<const Vec2> outline, Vec2 point);
/// 0 if it has fewer than three corners.
double outlineArea(std::span<const Vec2> outline);
/// Its centre of mass, or its first corner if it has no area. It must not be empty.
Vec2 outlineCentroid(std::span<const Vec2> outline);

}  // namespace errant
