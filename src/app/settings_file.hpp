#pragma once

#include "app/settings.hpp"

#include <filesystem>

namespace errant {

/// A game's `settings.json`, in the player's folder for configuration.
class SettingsFile {
public:
    static constexpr std::size_t mostBytes = std::size_t{256} * 1024;

    /// In `$XDG_CONFIG_HOME/folderName`, where that is by default `~/.config`.
    explicit SettingsFile(const std::string& folderName);

    /// Nothing is changed if there is no file. Throws, naming the file and the cause, if it is
    /// damaged, too large or unreadable.
    [[nodiscard]] Settings read() const;
    /// Renames a file for which `read` throws to a name that is not taken, and returns that path.
    /// Throws if it cannot.
    [[nodiscard]] std::optional<std::string> setAsideIfDamaged() const;
    /// Writes the changes from `before` to `after`, and keeps any others that the file has had
    /// meanwhile. Throws if it cannot, as for a damaged file.
    void update(const Settings& before, const Settings& after) const;

private:
    [[nodiscard]] std::string text() const;
    /// As "settings.KIND.json", with a number if that is taken.
    [[nodiscard]] std::filesystem::path freeNameBeside(std::string_view kind) const;

    [[nodiscard]] bool exists() const;

    /// Empty if the player has no such folder.
    std::filesystem::path path_;
};

}  // namespace errant
