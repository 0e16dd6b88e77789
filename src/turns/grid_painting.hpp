#pragma once

#include <errant/graphics/canvas.hpp>
#include <errant/turns/move_grid.hpp>

namespace errant::turns {

/// It spreads out from the character over its first moments.
void paintGrid(const Canvas& ground, const TurnGrid& grid, const GridCell* picked, Seconds age);
/// As a line of dots that ends in a ring.
void paintWay(const Canvas& ground, std::span<const Vec2> way, Color color);
/// Only a trace of the cells, and the one that is picked.
void paintGhost(const Canvas& over, const TurnGrid& grid, const GridCell* picked);

}  // namespace errant::turns
