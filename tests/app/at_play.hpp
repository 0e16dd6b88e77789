#pragma once

#include "app/run.hpp"
#include "support/common.hpp"
#include "support/own_folder.hpp"

#include <errant/app/menus.hpp>

/// A player's run of a small game, with no window, and with folders of its own.
class AtPlay : public testing::Test {
protected:
    ~AtPlay() override {
        if (running) quit();
    }

    /// Starts the program anew, having quit any that was running.
    void start(Options options = {}) {
        if (running) quit();
        game.emplace("Barrow");
        game->setAutosave(autosaveInterval);
        game->volumes().music = 0.6;
        game->setInterface([this](World& shown, Playground& played) {
            world = &shown;
            playground = &played;
            shown.actions().bind("jump", {Key::space, Key::padA});
            shown.actions().bind("duck", {Key::c});
            shown.actions().onPress("jump", [this] { ++jumps; });
            shown.add<Label>("Health");
            if (addMore) addMore();
            if (menuOptions) addMenus(*game, shown, played, *menuOptions);
        });
        options.opensWindow = false;
        options.mute = true;
        options.seed =
            options.load.empty() && !options.resume ? std::optional(++runs) : std::nullopt;
        running.emplace(*game, std::move(options), folders, setUp);
    }
    /// Returns the exit status.
    int quit() {
        game->quit();
        return finish();
    }
    int finish() {
        EXPECT_EQ(world->faultCount(), 0);
        const int status = running->play();
        running.reset();
        return status;
    }

    void tick(int count = 1) {
        while (count-- > 0) running->tick();
    }
    void press(std::initializer_list<Key> keys) {
        for (const Key key : keys) {
            tap(*world, key);
            tick();
        }
    }

    /// The text of all labels, a line for each.
    [[nodiscard]] std::string labels() const {
        std::string all;
        world->forEachWithin([&](const Morph& each) {
            if (const auto* label = dynamic_cast<const Label*>(&each)) all += label->text() + "\n";
        });
        return all;
    }
    [[nodiscard]] std::vector<Key> keysOf(std::string_view action) const {
        return world->actions().keysOf(action);
    }
    void writeSettings(std::string_view text) const {
        std::filesystem::create_directories(config / "Barrow");
        writeFile(settingsPath, text);
    }

    OwnFolder config{"XDG_CONFIG_HOME"};
    OwnFolder data{"XDG_DATA_HOME"};
    std::string settingsPath = config / "Barrow/settings.json";
    Seconds autosaveInterval{};
    std::optional<MenuOptions> menuOptions;
    std::vector<ContentFolder> folders;
    std::function<void()> addMore;
    Game::SetUp setUp;
    std::optional<Game> game;
    std::optional<GameRun> running;
    World* world = nullptr;
    Playground* playground = nullptr;
    std::uint64_t runs = 0;
    int jumps = 0;
};
