#pragma once

#include <errant/playground/sprite.hpp>

namespace errant::combat {

/// A place at random just beside a sprite, on its side of any wall.
Vec2 spotBeside(const Sprite& sprite);

/// Before a mount is removed.
void unseatRider(Sprite& mount);

/// All that follows a death, but for the removal.
void leaveRemains(Sprite& creature, Sprite* killer);

}  // namespace errant::combat
