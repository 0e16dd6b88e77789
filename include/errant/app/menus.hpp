#pragma once

#include <errant/app/game.hpp>

#include <string>
#include <vector>

namespace errant {

struct MenuOptions {
    /// Under the game's title, on the title screen.
    std::string subtitle{};
    /// Those that the player may rebind, in order. By default they are the four directions, and
    /// whichever of the game's others are bound.
    std::vector<std::string> actions{};
    /// False for a game that goes straight into play.
    bool hasTitleScreen = true;
};

/// The action that opens the pause menu. It is on Escape and the gamepad's Start, unless the game
/// binds it or those.
inline constexpr std::string_view menuAction = "menu";

/// Adds a title screen, a pause menu and a settings page. Call it last from the function given to
/// `Game::setInterface`. Throws if the game is not running.
void addMenus(Game& game, World& world, Playground& playground, const MenuOptions& options = {});

/// While one is, the playground is paused and no key reaches the game.
[[nodiscard]] bool isMenuShowing(const World& world);

}  // namespace errant
