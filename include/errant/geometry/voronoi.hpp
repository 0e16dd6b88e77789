#pragma once

#include <errant/geometry/outline.hpp>

#include <span>
#include <vector>

namespace errant {

/// For each site, the convex outline of all that is nearer to it than to any other, cut off at
/// about `reach` from it. Sites may lie in any pattern; of several at one point, only the first
/// has a cell. Throws if a site is out of range.
std::vector<std::vector<Vec2>> voronoiCells(std::span<const Vec2> sites, double reach);

}  // namespace errant
