#pragma once

#include <errant/regions/floor_plan.hpp>

namespace errant {

/// A convex piece of a level's rock, in squares.
struct RockPiece {
    std::vector<Vec2> outline;
    /// Bit i is set if the side from point i meets more rock.
    std::uint64_t hiddenSides = 0;
};

/// All that touch `area`, and some more. A piece is the same whatever the area.
std::vector<RockPiece> rockIn(const FloorPlan& floor, const Rect& area, bool isRough);

}  // namespace errant
