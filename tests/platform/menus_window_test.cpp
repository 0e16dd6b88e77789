#include "platform/desktop.hpp"
#include "support/content.hpp"

#include <csignal>

namespace {

TEST(TheMenusInAWindow, KeepFullScreenForTheNextRunAndNeverLoseADamagedFile) {
    const OwnFolder config("XDG_CONFIG_HOME");
    const OwnFolder data("XDG_DATA_HOME");
    const std::string folder = writeFolder(data / "game", {{"game.json", R"([
        {"Id": "Game", "Components": [{"Manifest": {"title": "Fen", "subtitle": "Wet", "map": "Pool"}}]},
        {"Id": "Pool", "Components": []}])"}});
    writeFolder(config / "Fen", {{"settings.json", "{\n oops"}});
    const std::vector<std::string> command{example("errant"), "play",           folder,
                                           "--mute",          "--size=320x200", "--screenshot",
                                           data / "last.png"};
    const auto fillsTheDisplay = [](const std::string& window) {
        std::string size = xdotool({"getdisplaygeometry"});
        std::ranges::replace(size, ' ', 'x');
        return run({"xdotool", "getwindowgeometry", window}).out.contains(size);
    };

    Process first(command);
    takeWindow("^Fen$");
    xdotool({"key", "Down", "Return", "Down", "Down", "Down", "Down", "Return"});
    ASSERT_TRUE(eventually(
        [&] { return contentsOf(config / "Fen/settings.json").contains("fullScreen"); }));
    first.signal(SIGTERM);
    EXPECT_THAT(first.wait().err, HasSubstr("settings.json:2: syntax error"));
    EXPECT_EQ(contentsOf(config / "Fen/settings.damaged.json"), "{\n oops");

    Process second(command);
    const std::string window = takeWindow("^Fen$");
    EXPECT_TRUE(eventually([&] { return fillsTheDisplay(window); }));
    xdotool({"key", "Up", "Return"});
    EXPECT_EQ(second.wait().status, 0);
    EXPECT_THAT(xdotool({"getdisplaygeometry"}),
                testing::StartsWith(std::to_string(Image::load(data / "last.png").width()) + " "));
}

}  // namespace
