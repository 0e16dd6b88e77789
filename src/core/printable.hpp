#pragma once

#include <string>
#include <string_view>

namespace errant {

/// With control characters escaped, so that a name from a game's data cannot start a forged line or
/// steer the terminal.
std::string printable(std::string_view message);

}  // namespace errant
