#pragma once

#include <errant/geometry/vec2.hpp>
#include <errant/morphic/key.hpp>

namespace errant {

/// Of all the monitors together, in pixels.
Vec2 desktopSize();

/// Returns false if no window manager is running that could make it so. `window` is X's id.
bool askManagerForFullScreen(unsigned long window, bool isFull);

struct KeyMaps {
    KeyboardLayout places;
    /// From SFML's names for keys to ours. It calls the 4 of a French keyboard a quote.
    KeyboardLayout names;
};

/// Of the keyboard now. SFML before 2.6 knows nothing of where keys are.
KeyMaps readKeyMaps();

}  // namespace errant
