#pragma once

#include <errant/content/content_error.hpp>
#include <errant/morphic/world.hpp>

namespace errant {

/// Shows a line to the player for a moment, in place of any that is showing.
void showNotice(World& world, const std::string& text, Seconds duration);

/// Shows them until it is called again; with none, it shows nothing.
void showFaults(World& world, std::span<const ContentFault> faults);

}  // namespace errant
