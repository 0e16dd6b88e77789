#pragma once

#include <errant/playground/sprite.hpp>

namespace errant {

/// Gives it the aura by which its `LightSource` and its `Opacity` are found.
void refreshAura(Sprite& sprite);

}  // namespace errant
