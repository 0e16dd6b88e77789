#pragma once

#include "navigation/lattice.hpp"

#include <vector>

namespace errant::nav {

/// Cuts segments where they meet, so that none crosses another, and joins those that coincide. None
/// moves by as much as a step, and the result does not depend on their order. Throws past a limit.
std::vector<Segment> snapRound(std::vector<Segment> segments);

}  // namespace errant::nav
