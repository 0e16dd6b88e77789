#pragma once

#include <errant/errant.hpp>

/// The lawn, the pond and the clearings, which paint themselves.
void layGround(errant::Playground& playground);
/// Trees, bushes and rocks, wherever there is room for them.
void growWoods(errant::Playground& playground);
