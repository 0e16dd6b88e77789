#pragma once

#include <errant/morphic/world.hpp>

namespace errant {

/// Shows a line to the player for a moment, in place of any that is showing.
void showNotice(World& world, const std::string& text, Seconds duration);

}  // namespace errant
