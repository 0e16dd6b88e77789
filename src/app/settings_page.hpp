#pragma once

#include "app/menu_screen.hpp"

namespace errant::menus {

/// Pushes the page of volumes, the UI scale, full screen and keys.
void showSettings(Screen& screen);

}  // namespace errant::menus
