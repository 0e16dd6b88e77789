#pragma once

#include "persistence/container.hpp"

#include <errant/errant.hpp>
#include <errant/graphics/display_list.hpp>

namespace fuzzing {

// Checksums would turn away nearly every input. So one that does not begin as a file does is taken
// as the contents of its frames, with this between them, and is packed first.
inline constexpr std::string_view separator = "~~~~";

inline std::string asFile(errant::FileKind kind, const std::uint8_t* data, std::size_t size) {
    std::string_view input(reinterpret_cast<const char*>(data), size);
    if (input.starts_with("Err")) return std::string(input);
    std::string frames;
    while (!input.empty()) {
        const std::size_t end = std::min(input.find(separator), input.size());
        frames += errant::packFrame(input.substr(0, end));
        input.remove_prefix(std::min(end + separator.size(), input.size()));
    }
    return makeHeader(kind, frames.size()) + frames;
}

inline const errant::TypeRegistry& types() {
    static const errant::TypeRegistry standard = errant::standardTypes();
    errant::setLogLevel(errant::LogLevel::off);
    return standard;
}

}  // namespace fuzzing
