#pragma once

#include <span>
#include <string>
#include <string_view>

namespace errant {

struct StarterFile {
    std::string_view path;
    std::string_view text;
};

/// The files of `src/app/starter`, which the build puts in the program.
std::span<const StarterFile> starterFiles();

/// Writes a game that builds, named after its folder, and returns what to do next. Throws if the
/// folder has anything in it.
std::string writeStarter(const std::string& folder);

}  // namespace errant
