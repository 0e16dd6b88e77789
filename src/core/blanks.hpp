#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace errant {

/// Replaces each "{name}" in `pattern` by `fill("name")`. The whole, and each filling that begins a
/// sentence, gets a capital letter.
std::string fillBlanks(std::string_view pattern,
                       const std::function<std::string(std::string_view name)>& fill);

}  // namespace errant
