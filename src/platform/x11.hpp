#pragma once

#include <errant/geometry/vec2.hpp>
#include <errant/morphic/key.hpp>

namespace errant {

/// Of all the monitors together, in pixels.
Vec2 desktopSize();

/// The layout of the keyboard now. SFML before 2.6 knows nothing of where keys are.
KeyboardLayout readKeyboardLayout();

}  // namespace errant
