#include <errant/core/error.hpp>
#include <errant/persistence/save_slots.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace errant {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view saveExtension = ".save";

// A name that a player typed must stay one file's name, so the bytes that could do more are
// written as in a URL.
std::string asFileName(std::string_view name) {
    std::string escaped;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        const bool isPlain =
            code >= 0x20 && byte != '/' && byte != '%' && (byte != '.' || !escaped.empty());
        escaped += isPlain ? std::string(1, byte) : fmt::format("%{:02X}", code);
    }
    return escaped;
}

std::string fromFileName(std::string_view escaped) {
    std::string name;
    while (!escaped.empty()) {
        auto code = static_cast<unsigned char>(escaped.front());
        const bool isEscape = code == '%' && escaped.size() >= 3;
        if (isEscape) std::from_chars(&escaped[1], &escaped[1] + 2, code, 16);
        name += static_cast<char>(code);
        escaped.remove_prefix(isEscape ? 3 : 1);
    }
    return name;
}

fs::path fromEnvironment(const char* variable) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe)
    return value != nullptr ? value : "";
}

}  // namespace

std::string SaveSlots::folderName() const { return asFileName(game_.empty() ? "Errant" : game_); }

std::string SaveSlots::folder() const {
    fs::path data = fromEnvironment("XDG_DATA_HOME");
    if (!data.is_absolute()) data = fromEnvironment("HOME") / ".local/share";
    if (!data.is_absolute())
        throw Error("there is no folder for saves, since neither XDG_DATA_HOME nor HOME is set");
    return data / folderName() / "saves";
}

std::string SaveSlots::file(std::string_view slot) const {
    if (slot.empty() || slot.size() > 60)
        throw Error(fmt::format("the name of a save must be 1 to 60 bytes long, not \"{}\"", slot));
    return fmt::format("{}/{}{}", folder(), asFileName(slot), saveExtension);
}

std::string SaveSlots::path(std::string_view slot) const {
    std::string path = file(slot);
    inContext("cannot make " + folder(), [&] { fs::create_directories(folder()); });
    return path;
}

bool SaveSlots::has(std::string_view slot) const {
    std::error_code unreadable;
    return fs::exists(file(slot), unreadable);
}

std::vector<std::string> SaveSlots::names() const {
    std::vector<std::pair<fs::file_time_type, std::string>> found;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder(), missing)) {
        if (entry.path().extension() == saveExtension)
            found.emplace_back(entry.last_write_time(missing),
                               fromFileName(entry.path().stem().string()));
    }
    std::ranges::sort(found, std::greater<>());
    std::vector<std::string> names(found.size());
    std::ranges::transform(found, names.begin(), [](const auto& each) { return each.second; });
    return names;
}

void SaveSlots::erase(std::string_view slot) const {
    inContext("cannot erase a save", [&] { fs::remove(file(slot)); });
}

void SaveSlots::rename(std::string_view slot, std::string_view newSlot) const {
    if (has(slot))
        inContext("cannot rename a save", [&] { fs::rename(file(slot), file(newSlot)); });
}

}  // namespace errant
