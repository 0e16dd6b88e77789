#pragma once

#include <span>

namespace errant::detail {

// The build writes their definitions from the font files that it finds.
std::span<const unsigned char> regularFontFile();
std::span<const unsigned char> boldFontFile();

}  // namespace errant::detail
