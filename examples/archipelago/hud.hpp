#pragma once

#include <errant/errant.hpp>

void buildHud(errant::Game& game, errant::World& world, errant::Playground& playground);
