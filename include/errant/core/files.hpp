#pragma once

#include <string>
#include <string_view>

namespace errant {

/// The path of a game's image or other asset. An absolute `name` stands for itself. Any other is
/// looked for in `assets/` beside the program, `../share/errant/assets/` from the program,
/// `assets/` in the working folder, and the working folder. Throws, naming them, if none has it.
std::string findAsset(std::string_view name);

/// Throws as `writeFile` would if the folder is missing or forbidden, but writes nothing.
void requireWritable(const std::string& path);

/// Replaces the file in one step, so that a crash or a full disk leaves the old one whole.
/// Throws, naming the file and the cause.
void writeFile(const std::string& path, std::string_view bytes);

}  // namespace errant
