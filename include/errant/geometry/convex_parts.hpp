#pragma once

#include <errant/geometry/convex_polygon.hpp>

#include <vector>

namespace errant {

inline constexpr std::size_t mostOutlineCorners = 256;

/// Cuts a closed outline, in either winding, into few convex parts that cover it exactly and have
/// no corners but its own. One that is convex stays whole. Throws, naming the cause, if it crosses
/// or touches itself, has no area, is not finite, or has more than `mostOutlineCorners`.
std::vector<ConvexPolygon> convexPartsOf(std::span<const Vec2> outline);

}  // namespace errant
