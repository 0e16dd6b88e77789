#include "app/settings_file.hpp"

#include <errant/content/content_error.hpp>
#include <errant/core/files.hpp>

#include <fmt/core.h>

#include <cstdlib>
#include <fstream>

namespace errant {
namespace {

std::filesystem::path configurationFolder() {
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
        return std::filesystem::path(value != nullptr ? value : "");
    };
    const std::filesystem::path named = variable("XDG_CONFIG_HOME");
    return named.is_absolute() ? named : variable("HOME") / ".config";
}

}  // namespace

SettingsFile::SettingsFile(const std::string& folderName) {
    if (const std::filesystem::path folder = configurationFolder(); folder.is_absolute())
        path_ = folder / folderName / "settings.json";
}

bool SettingsFile::exists() const {
    std::error_code ignored;
    return std::filesystem::exists(path_, ignored);
}

std::string SettingsFile::text() const {
    const auto refusal = [this](const std::string& cause) {
        return Error(fmt::format("{}: {}", path_.string(), cause));
    };
    if (std::error_code ignored; !is_regular_file(path_, ignored))
        throw refusal("it is not a file");
    std::ifstream file(path_, std::ios::binary);
    std::string text(mostBytes + 1, '\0');
    file.read(text.data(), std::ssize(text));
    if (!file.is_open() || file.bad()) throw refusal(std::generic_category().message(errno));
    text.resize(static_cast<std::size_t>(file.gcount()));
    if (text.size() > mostBytes)
        throw refusal(fmt::format("it is too large: the limit is {} KiB", mostBytes / 1024));
    return text;
}

Settings SettingsFile::read() const {
    if (!exists()) return {};
    try {
        return parseSettings(text(), path_);
    } catch (const ContentError& error) {
        const std::size_t more = error.faults().size() - 1;
        throw Error(error.faults().front().text() +
                    (more > 0 ? fmt::format(" (and {} more)", more) : ""));
    }
}

std::filesystem::path SettingsFile::freeNameBeside(std::string_view kind) const {
    std::filesystem::path name = path_.parent_path() / fmt::format("settings.{}.json", kind);
    for (int number = 2; std::filesystem::exists(symlink_status(name)); ++number)
        name.replace_filename(fmt::format("settings.{}-{}.json", kind, number));
    return name;
}

std::optional<std::string> SettingsFile::setAsideIfDamaged() const {
    try {
        static_cast<void>(read());
        return std::nullopt;
    } catch (const Error&) {
        return inContext(fmt::format("cannot move {} aside", path_.string()), [this] {
            const std::filesystem::path aside = freeNameBeside("damaged");
            std::filesystem::rename(path_, aside);
            return aside.string();
        });
    }
}

void SettingsFile::update(const Settings& before, const Settings& after) const {
    if (path_.empty())
        throw Error("there is no folder for them, since neither XDG_CONFIG_HOME nor HOME is set");
    Settings settings = exists() ? read() : before;
    settings.change(before, after);
    const std::string printed = printSettings(settings);
    if (printed.size() > mostBytes)
        throw Error(fmt::format("they would pass the limit of {} KiB", mostBytes / 1024));
    if (std::error_code error; !create_directories(path_.parent_path(), error) && error)
        throw Error(
            fmt::format("cannot make {}: {}", path_.parent_path().string(), error.message()));
    if (const std::string typed = exists() ? text() : "";
        typed.contains("//") || typed.contains("/*"))
        writeFile(freeNameBeside("commented"), typed);
    writeFile(path_, printed);
}

}  // namespace errant
