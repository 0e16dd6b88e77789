#include "core/printable.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <cstdint>

namespace errant {

std::string printable(std::string_view message) {
    std::string line;
    for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(std::string(message)))) {
        if (letter < 0x20 || (letter >= 0x7f && letter < 0xa0)) {
            line += fmt::format("\\x{:02x}", static_cast<std::uint32_t>(letter));
        } else {
            utf8::append(letter, line);
        }
    }
    return line;
}

}  // namespace errant
