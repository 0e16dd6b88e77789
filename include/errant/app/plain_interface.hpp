#pragma once

#include <errant/app/game.hpp>

namespace errant {

/// The interface of `errant play`: the title, a card for the thing under the pointer, the panels of
/// combat, and keys to zoom, pause, save and load. Call it from `Game::setInterface`. Where there
/// is a `RegionMap`, it leaves the top right corner free for your `Minimap`.
void addPlainInterface(Game& game, World& world, Playground& playground);

}  // namespace errant
