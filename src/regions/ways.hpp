#pragma once

#include "regions/census.hpp"

namespace errant {

/// Makes one tile of a mesh that the hero or a wanderer will soon need. On new ground, searches
/// would otherwise make several in one tick. It changes no state.
void prepareWays(Playground& playground, Census& census, double near);

}  // namespace errant
