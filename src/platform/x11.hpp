#pragma once

#include <errant/morphic/key.hpp>

namespace errant {

/// The layout of the keyboard now. SFML before 2.6 knows nothing of where keys are.
KeyboardLayout readKeyboardLayout();

}  // namespace errant
