#pragma once

#include <errant/app/game.hpp>

namespace errant {

/// Once the playground's `Ending` has a verdict, this erases the autosave, logs the verdict, and
/// shows it with the time, the hero's deeds and the seed. It offers a new game, and one that plays
/// itself quits. Call it from the function given to `Game::setInterface`.
void addEndingScreen(Game& game, World& world, Playground& playground);

}  // namespace errant
