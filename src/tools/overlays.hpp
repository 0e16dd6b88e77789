#pragma once

#include "tools/workshop.hpp"

namespace errant::tools {

/// Those that are on, bar the meshes, on a canvas in the playground's coordinates.
void drawOverlays(const Canvas& ground, const Workshop& workshop);

}  // namespace errant::tools
