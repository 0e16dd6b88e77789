#include "core/replacement.hpp"

#include <errant/core/error.hpp>
#include <errant/core/files.hpp>

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <filesystem>

namespace errant {

namespace fs = std::filesystem;

std::string findAsset(std::string_view name) {
    std::error_code ignored;
    if (fs::path(name).is_absolute()) {
        if (fs::exists(name, ignored)) return std::string(name);
        throw Error(fmt::format("{}: no such file", name));
    }
    const fs::path program = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    const fs::path here = fs::current_path(ignored);
    std::string tried;
    for (const fs::path& folder :
         {program / "assets", program.parent_path() / "share/errant/assets", here / "assets",
          here}) {
        if (fs::exists(folder / name, ignored)) return folder / name;
        tried += (tried.empty() ? "" : ", ") + folder.string();
    }
    throw Error(fmt::format("{}: no such file in {}", name, tried));
}

void requireWritable(const std::string& path) {
    std::error_code ignored;
    const fs::path target = fs::weakly_canonical(fs::absolute(path), ignored);
    const bool isDevice = fs::exists(path, ignored) && !fs::is_regular_file(path, ignored);
    if (fs::is_directory(path, ignored))
        throw Error(fmt::format("cannot write {}: it is a folder", path));
    if (!isDevice && ::access(target.parent_path().c_str(), W_OK | X_OK) != 0) {
        throw Error(
            fmt::format("cannot write {}: {}", path, std::generic_category().message(errno)));
    }
}

void writeFile(const std::string& path, std::string_view bytes) {
    try {
        Replacement replacement(path);
        replacement.file().write(bytes);
        replacement.commit();
    } catch (const std::system_error& error) {
        throw Error(fmt::format("cannot write {}: {}", path, error.code().message()));
    }
}

}  // namespace errant
