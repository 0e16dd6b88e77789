#pragma once

#include <errant/errant.hpp>

/// The panels, the card that explains whoever is under the pointer, and the keys.
void buildHud(errant::Game& game, errant::World& world, errant::Playground& playground);
