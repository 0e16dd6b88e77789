#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace errant {

/// All of an ordinary file. Throws the cause, and leaves naming the file to the caller.
std::string readFile(const std::filesystem::path& path, std::uintmax_t mostBytes);

}  // namespace errant
