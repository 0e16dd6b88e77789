#pragma once

#include <errant/errant.hpp>

void buildHud(errant::World& world, errant::Playground& playground);
