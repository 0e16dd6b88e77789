#pragma once

#include <errant/regions/plot.hpp>

namespace errant {

/// Lays a deck of planks on a quadrilateral. Its corners run from the left to the right of one end,
/// and then from the right to the left of the other.
void layPlanks(Plot& plot, std::span<const Vec2> corners, Color color, bool hasRails);

}  // namespace errant
