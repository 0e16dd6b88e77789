#include "app/program/starter.hpp"

#include "core/printable.hpp"

#include <errant/app/game.hpp>
#include <errant/core/files.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <filesystem>

namespace errant {
namespace {

namespace fs = std::filesystem;

// The folder's name goes only into JSON as it is. CMake and the shell get plain letters.
std::string programName(std::string_view title) {
    std::string name;
    for (const char letter : title) {
        const auto byte = static_cast<unsigned char>(letter);
        if (std::isalnum(byte) != 0) {
            name += static_cast<char>(std::tolower(byte));
        } else if (!name.empty() && name.back() != '_') {
            name += '_';
        }
    }
    if (name.ends_with('_')) name.pop_back();
    return name.empty() || name == "assets" ? "game" : name;
}

std::string titleAsJson(std::string title) {
    // A few bytes short of a title's limit, for a letter that is cut in two and replaced.
    title.resize(std::min<std::size_t>(title.size(), 56));
    const bool isPlain = printable(title) == title && !title.empty();
    return nlohmann::json(isPlain ? title : programName(title)).dump();
}

std::string filledIn(std::string_view text, const std::string& title) {
    std::string result;
    for (std::size_t at = text.find('@'); at != std::string_view::npos; at = text.find('@')) {
        result += text.substr(0, at);
        text.remove_prefix(at);
        std::size_t length = 1;
        if (constexpr std::string_view name = "@program@"; text.starts_with(name)) {
            result += programName(title);
            length = name.size();
        } else if (constexpr std::string_view quoted = "@title@"; text.starts_with(quoted)) {
            const std::string json = titleAsJson(title);
            result += json.substr(1, json.size() - 2);
            length = quoted.size();
        } else {
            result += '@';
        }
        text.remove_prefix(length);
    }
    return result += text;
}

}  // namespace

std::string writeStarter(const std::string& folder) {
    return inContext("cannot make a game in " + folder, [&] {
        const fs::path root = (fs::absolute(folder) / "").lexically_normal().parent_path();
        if (fs::exists(root) && !(fs::is_directory(root) && fs::is_empty(root)))
            throw Error("it is not an empty folder, and nothing in it was changed");
        const auto write = [&](const fs::path& path, std::string_view text) {
            fs::create_directories((root / path).parent_path());
            writeFile(root / path, text);
        };
        const std::string title = root.filename();
        for (const StarterFile& file : starterFiles()) write(file.path, filledIn(file.text, title));
        write(".vscode/content.schema.json", contentSchema(standardTypes()));
        return fmt::format(
            "Wrote a game to {}. In that folder:\n"
            "  errant play assets                       plays it at once\n"
            "  cmake -B build && cmake --build build    builds it, as build/{}\n",
            printable(folder), programName(title));
    });
}

}  // namespace errant
