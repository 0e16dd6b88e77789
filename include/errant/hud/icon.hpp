#pragma once

#include <errant/playground/sprite.hpp>

namespace errant {

/// Draws a sprite's look from straight above, to fit within `radius` of the canvas's origin.
void drawIcon(const Canvas& canvas, const Sprite& thing, double radius);

}  // namespace errant
