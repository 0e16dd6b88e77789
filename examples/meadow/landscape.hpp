#pragma once

#include <errant/errant.hpp>

/// The ground, the pond, the ruin, the gnomes' houses and the woods all round.
void buildLandscape(errant::Playground& playground);
