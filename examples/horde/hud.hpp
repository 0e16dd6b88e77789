#pragma once

#include <errant/combat.hpp>

void buildHud(errant::World& world, errant::Playground& playground);
