#pragma once

#include "turns/known_ground.hpp"

#include <errant/turns/move_grid.hpp>

namespace errant::turns {

/// In metres a second. One that is slower goes nowhere.
constexpr double leastSpeed = 0.05;

/// How far a travel goes in a turn: well short of a run.
inline double legOfTravel(const GridShape& shape) { return 0.6 * shape.runLength; }

/// Makes a cell of each site that the character knows a short enough way to, and gives out the
/// offers that it sees.
TurnGrid layOutGrid(Sprite& character, const KnownGround& ground, const GridShape& shape,
                    std::vector<Vec2> sites, bool isRelaxed);

/// In whole ticks.
Seconds timeToWalk(const Sprite& character, double length, double pace);

}  // namespace errant::turns
