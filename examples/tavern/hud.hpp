#pragma once

#include <errant/story.hpp>

void buildHud(errant::Game& game, errant::World& world, errant::Playground& playground);
