#pragma once

#include "app/settings_file.hpp"

#include <errant/morphic/world.hpp>
#include <errant/sound/volumes.hpp>

namespace errant {

/// Lays the player's settings over a running game's own, and keeps them in their file.
class PlayerSettings {
public:
    /// `forced` is what the command line sets, in per cent. Each comes first until the player
    /// changes that dial, and is never written.
    PlayerSettings(World& world, SoundVolumes& volumes, const ByDial<std::optional<int>>& forced)
        : world_(world), volumes_(volumes), forced_(forced) {}

    /// Reads the file, and from now on writes changes to it. Without this they last for the run.
    void keepIn(SettingsFile file);
    /// Tells the player if the file was damaged.
    void tellOfDamage() const;
    /// Sets the volumes and the UI scale. Whatever the game has set since becomes its default.
    void apply();

    /// What is in force, in per cent.
    [[nodiscard]] int percent(Dial dial) const;
    /// It is kept within the dial's range.
    void setPercent(Dial dial, int percent);
    /// Silences the music or brings back its volume, and returns true if it is now on.
    bool toggleMusic();
    [[nodiscard]] bool isFullScreen() const { return chosen_.isFullScreen.value_or(false); }
    void setFullScreen(bool isFull);
    /// Forgets all but the bindings of actions that this run does not have.
    void reset();

    /// After each tick. It writes what has changed, twice a second at most.
    void step();
    /// Writes it now. A failure is logged and shown, and the game goes on.
    void flush();

private:
    [[nodiscard]] double factor(Dial dial) const;
    [[nodiscard]] double& volume(Dial dial) const;
    void apply(Dial dial);

    World& world_;
    SoundVolumes& volumes_;
    ByDial<std::optional<int>> forced_;
    /// The command line's volume for the music, while the player has that turned off.
    std::optional<int> resumed_;
    ByDial<double> defaults_;
    /// What `apply` left, by which a later change of the game's is told from it.
    ByDial<std::optional<double>> applied_;
    std::optional<SettingsFile> file_;
    std::string damage_;
    Settings chosen_;
    Settings written_;
    /// As at the last try at writing, so that a failure is told once.
    Settings tried_;
    Tick nextWrite_ = 0;
};

}  // namespace errant
