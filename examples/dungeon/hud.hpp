#pragma once

#include <errant/combat.hpp>

void buildHud(errant::Game& game, errant::World& world, errant::Playground& playground);
