#pragma once

#include "app/player_settings.hpp"

#include <errant/app/game.hpp>

namespace errant {

/// What the menus need of the run under way. While one exists, `of` finds it from its game.
struct MenuHost {
    MenuHost(Game& hosted, PlayerSettings& playerSettings)
        : game(hosted), settings(playerSettings) {
        game.menuHost_ = this;
    }
    MenuHost(const MenuHost&) = delete;
    MenuHost& operator=(const MenuHost&) = delete;
    ~MenuHost() { game.menuHost_ = nullptr; }

    /// Null if the game is not running.
    static MenuHost* of(const Game& game) { return game.menuHost_; }

    Game& game;
    PlayerSettings& settings;
    /// True while the first interface of a player's new game is being built.
    bool wantsTitle = false;
    /// True until the player has chosen a game there. Meanwhile nothing is autosaved.
    bool isAtTitle = false;
    /// False in a run that never waits for the player.
    bool canPause = true;
    std::function<bool()> autosaves;
    /// Returns false, having told the player why, if that fails.
    std::function<bool()> autosaveNow;
};

}  // namespace errant
