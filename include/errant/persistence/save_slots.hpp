#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace errant {

/// A game's named saves, in the player's data folder: `$XDG_DATA_HOME/GAME/saves`, where that is by
/// default `~/.local/share`. A name may be any text of 1 to 60 bytes; others throw.
class SaveSlots {
public:
    explicit SaveSlots(std::string game) : game_(std::move(game)) {}

    /// For `saveGame` and `loadGame`. It makes the folder, and throws if it cannot.
    [[nodiscard]] std::string path(std::string_view slot) const;
    [[nodiscard]] bool has(std::string_view slot) const;
    /// The most recently saved first.
    [[nodiscard]] std::vector<std::string> names() const;
    /// As for a permanent death. It does nothing if there is no such save.
    void erase(std::string_view slot) const;
    /// Moves a save, if there is one, over another.
    void rename(std::string_view slot, std::string_view newSlot) const;
    /// GAME above: the game's name, made safe as that of a folder.
    [[nodiscard]] std::string folderName() const;

private:
    [[nodiscard]] std::string folder() const;
    [[nodiscard]] std::string file(std::string_view slot) const;

    std::string game_;
};

}  // namespace errant
