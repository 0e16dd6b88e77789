#pragma once

#include "content/faults.hpp"

#include <errant/content/content.hpp>

#include <filesystem>
#include <functional>
#include <map>

namespace errant::content {

/// The bytes of one folder of content, by their paths within it.
struct SourceFolder {
    std::string name{};
    bool isMod = false;
    std::map<std::string, std::string> json{};
    /// Images and the like. Only those that the JSON names are here.
    std::map<std::string, std::string> assets{};
    /// As it was given, and as it really is. Both are empty if it came from a recording.
    std::filesystem::path label{};
    std::filesystem::path root{};

    /// The bytes of an asset, by its path from a JSON file. Throws if that leaves the folder.
    const std::string& asset(const std::string& fromFile, const std::string& typedPath);

    void describe(Fields& fields);
};

struct Sources {
    std::vector<SourceFolder> folders{};
    /// Those that could not be read.
    Faults faults{};
};

Sources readSources(const std::vector<ContentFolder>& folders);

/// Calls `visit` on `root` and on each file and folder within it that may be content: not hidden
/// ones, and not those of a CMake build. It passes the error of a folder that cannot be listed.
void walkContent(
    const std::filesystem::path& root,
    const std::function<void(const std::filesystem::directory_entry&, std::error_code)>& visit);

}  // namespace errant::content
