#include "app/menu_screen.hpp"
#include "app/settings_page.hpp"

#include <errant/app/menus.hpp>

namespace errant {
namespace menus {
namespace {

bool hasAutosaveToContinue(const Game& game) {
    try {
        return game.slots().has(Game::autosaveSlot);
    } catch (const Error&) {
        // There is no folder for saves, which the first autosave will say.
        return false;
    }
}

// The new game is the one behind the screen, so starting it takes only closing that.
void showTitlePage(Screen& screen) {
    Game& game = screen.host().game;
    Page& page = screen.push({.kind = Page::Kind::title,
                              .heading = screen.text(game.title()),
                              .text = screen.text(screen.options().subtitle)});
    if (hasAutosaveToContinue(game)) {
        page.addRow<ChoiceRow>(screen.text("Continue"),
                               [&game] { game.load(std::string(Game::autosaveSlot)); });
    }
    page.addRow<ChoiceRow>(screen.text("New game"), [&screen, &game] {
        if (!hasAutosaveToContinue(game)) return screen.close();
        screen.ask("Start a new game?", "It takes the place of the one you left unfinished.",
                   "New game", [&screen] { screen.close(); });
    });
    page.addRow<ChoiceRow>(screen.text("Settings"), [&screen] { showSettings(screen); });
    page.addRow<ChoiceRow>(screen.text("Quit"), [&game] { game.quit(); });
}

void showPausePage(Screen& screen) {
    MenuHost& host = screen.host();
    Page& page = screen.push({.heading = screen.text("Paused")});
    page.addRow<ChoiceRow>(screen.text("Resume"), [&screen] { screen.close(); });
    page.addRow<ChoiceRow>(screen.text("Settings"), [&screen] { showSettings(screen); });
    const bool saves = host.autosaves();
    page.addRow<ChoiceRow>(screen.text(saves ? "Save and quit" : "Quit"), [&screen, &host, saves] {
        if (!saves || host.autosaveNow()) return host.game.quit();
        screen.ask("The game was not saved", "What you did since the last save would be lost.",
                   "Quit anyway", [&host] { host.game.quit(); });
    });
}

}  // namespace
}  // namespace menus

void addMenus(Game& game, World& world, Playground& playground, const MenuOptions& options) {
    using menus::Screen;
    MenuHost* host = MenuHost::of(game);
    if (host == nullptr) throw Error("call addMenus from the function given to Game::setInterface");
    world.actions().bindIfFree(menuAction, {Key::escape, Key::padStart});
    world.actions().onPress(menuAction, [host, &world, ground = Handle(playground), options] {
        if (!ground || isMenuShowing(world) || menus::areToolsOpen(world)) return;
        menus::showPausePage(
            world.add<Screen>(Screen::Kind::pause, *host, world, *ground, options));
    });
    if (options.hasTitleScreen && std::exchange(host->wantsTitle, false))
        menus::showTitlePage(
            world.add<Screen>(Screen::Kind::title, *host, world, playground, options));
}

bool isMenuShowing(const World& world) {
    return std::ranges::any_of(world.submorphs(), [](const Morph* each) {
        return dynamic_cast<const menus::Screen*>(each) != nullptr;
    });
}

}  // namespace errant
