#include "platform/desktop.hpp"
#include "tools/workbench.hpp"

#include <nlohmann/json.hpp>

#include <deque>

namespace {

/// Plays the person at a running game: it does each deed once the last has had its effect.
class Director : public Morph {
public:
    struct Deed {
        std::string name;
        std::function<void(Tools& tools, const ToolFinder& find)> act;
        std::function<bool(Tools& tools)> isDone = {};
    };
    struct Script {
        std::deque<Deed> deeds;
        int waited = -1;
    };

    Director(Game& game, Script& script) : game_(game), script_(script) {}

    void step(Seconds /*dt*/) override {
        Tools* tools = nullptr;
        for (Morph* each : owner()->submorphs())
            tools = tools != nullptr ? tools : dynamic_cast<Tools*>(each);
        if (script_.deeds.empty() || tools == nullptr) return;
        const Deed& deed = script_.deeds.front();
        try {
            if (++script_.waited == 0) deed.act(*tools, ToolFinder(*tools));
            if (script_.waited > 3600) throw Error("it had no effect");
            if (script_.waited < 20 || (deed.isDone && !deed.isDone(*tools))) return;
            script_.deeds.pop_front();
            script_.waited = -1;
        } catch (const std::exception& error) {
            ADD_FAILURE() << deed.name << ": " << error.what();
            script_.deeds.clear();
            tools->editor().markSaved();
            game_.quit();
        }
    }

private:
    Game& game_;
    Script& script_;
};

void clickPixel(Vec2 pixel) {
    xdotool({"mousemove", std::to_string(std::lround(pixel.x)),
             std::to_string(std::lround(pixel.y)), "click", "1"});
}

void enterText(const std::string& text) {
    xdotool({"type", text});
    xdotool({"key", "Return"});
}

Sprite& guardOf(Tools& tools) { return *spritesOf(tools.playground(), "Goblin").at(1); }

bool showsMenu(Tools& tools) { return shownWithin<Menu>(tools) != nullptr; }

TEST(TheLiveTools, ChangeAGoblinRewindAndSaveAWallThatErrantPlayThenOpens) {
    const Scratch scratch;
    const std::string folder = scratch / "cellar";
    std::filesystem::copy(ERRANT_SOURCE_DIR "/assets/cellar", folder);
    Game game = Game::ofContent();
    Tick editedAt = 0;
    Tick pausedAt = 0;
    using Find = const ToolFinder&;
    Director::Script script{{
        {"open", [](Tools&, Find) { takeWindow("The Cellar"), xdotool({"key", "F12"}); },
         &Tools::isOpen},
        {"pause", [](Tools&, Find) { xdotool({"key", "space"}); },
         [](Tools& tools) { return tools.playground().isPaused(); }},
        {"halo",
         [](Tools& tools, Find find) {
             clickPixel(find.pointAt(guardOf(tools).place()) - Vec2{0, 12});
         },
         [](Tools& tools) { return tools.selected() == &guardOf(tools); }},
        {"open its speed", [](Tools&, Find find) { clickPixel(find.row("Inspector", "Speed")); }},
        {"type",
         [](Tools&, Find find) { clickPixel(find.row("Inspector", "value")), enterText("3.5"); },
         [](Tools& tools) { return Speed::of(guardOf(tools)) == 3.5; }},
        {"pick its mission",
         [](Tools&, Find find) { clickPixel(find.row("Inspector", "Mission")); }},
        {"swap", [](Tools&, Find find) { clickPixel(find.button("Swap")); }, showsMenu},
        {"choose",
         [&](Tools& tools, Find) { editedAt = tools.playground().now(), enterText("guard"); },
         [](Tools& tools) {
             return !showsMenu(tools) && guardOf(tools).agency().find<Wander>() == nullptr;
         }},
        {"play", [](Tools&, Find find) { clickPixel(find.button("Play")); },
         [&](Tools& tools) { return tools.playground().now() > 2 * editedAt + 60; }},
        {"rewind",
         [&](Tools& tools, Find find) {
             pausedAt = tools.playground().now();
             const auto& slider = find.widgetOf<Slider>("Timeline");
             clickPixel(find.middleOf(slider) + Vec2{slider.size().x / 8, 0});
         },
         [&](Tools& tools) {
             return tools.playground().now() < pausedAt && tools.history().isReplaying();
         }},
        {"take the wall brush", [](Tools&, Find find) { clickPixel(find.button("Wall")); },
         showsMenu},
        {"draw",
         [](Tools&, Find find) {
             xdotool({"key", "Return"});
             for (const Vec2 corner :
                  {Vec2{10, 11}, {13, 11}, {13, 12}, {11, 12}, {11, 14}, {10, 14}, {10, 11}})
                 clickPixel(find.pointAt(corner));
         },
         [](Tools& tools) { return tools.editor().undoName() == "draw a wall"; }},
        {"leave", [&](Tools&, Find) { game.quit(); }, showsMenu},
        {"agree to save", [](Tools&, Find) { xdotool({"key", "Return"}); },
         [](Tools& tools) {
             return shownWithin<Panel>(
                        tools, [](Panel& each) { return each.name() == "File prompt"; }) != nullptr;
         }},
        {"save", [](Tools&, Find) { xdotool({"key", "Return"}); }, [](Tools&) { return false; }},
    }};
    game.setInterface([&](World& world, Playground& playground) {
        addPlainInterface(game, world, playground);
        world.add<Director>(game, script);
    });
    const std::string recording = scratch / "edits.rec";
    const std::string played = scratch / "played.json";
    const std::array arguments{"errant", folder.c_str(),   "--seed",   "1",
                               "--mute", "--verify-saves", "--record", recording.c_str(),
                               "--dump", played.c_str()};
    ASSERT_EQ(game.run(arguments.size(), arguments.data()), 0);
    ASSERT_EQ(script.deeds.size(), 1);

    const std::string errant = ERRANT_BIN_DIR "/errant";
    const Finished replayed = run({errant, "play", folder, "--headless", "--replay", recording});
    EXPECT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_EQ(nlohmann::json::parse(replayed.out)["tick"],
              nlohmann::json::parse(contentsOf(played))["root"]["tick"]);

    const Finished reopened =
        run({errant, "play", folder, "--ticks", "1", "--mute", "--save", scratch / "map.sav"});
    ASSERT_EQ(reopened.status, 0) << reopened.err;
    const auto opened =
        loadGame(scratch / "map.sav", game.types(), Content::load({{folder, false}}, game.types()));
    const auto isWall = [&](Vec2 place) {
        return std::ranges::any_of(opened->space().inRadius(place, 0), &Sprite::isSolid);
    };
    EXPECT_TRUE(isWall({12.5, 11.5}) && isWall({10.5, 13.5}));
    EXPECT_FALSE(isWall({12, 13}));
    const Sprite& guard = *spritesOf(*opened, "Goblin").at(1);
    EXPECT_EQ(Speed::of(guard), 3.5);
    EXPECT_THAT(guard.agency().get<Mission>().doing(), HasSubstr("guard"));
}

TEST(TheLiveTools, CanBeLeftOutOfAGame) {
    const Scratch scratch;
    const auto play = [&](const std::string& tools, const std::string& option) {
        const std::string folder = writeFolder(
            scratch / "mod",
            {{"a.json",
              R"({"Id": "CellarGame", "Patch": true, "Components": [{"Manifest": {"tools": )" +
                  tools + "}}]}"}});
        const std::string errant = ERRANT_BIN_DIR "/errant";
        const std::string cellar = ERRANT_SOURCE_DIR "/assets/cellar";
        return run({errant, "play", cellar, "--mods", folder, "--seed", "1", "--ticks", "30",
                    "--dump", scratch / "dump.json", option});
    };
    const Finished with = play("true", "--tools");
    EXPECT_THAT(contentsOf(scratch / "dump.json"), HasSubstr("wander began"));
    EXPECT_EQ(play("false", "--mute").out, with.out);
    EXPECT_THAT(contentsOf(scratch / "dump.json"), testing::Not(HasSubstr("diary")));
    EXPECT_THAT(play("false", "--tools").err, HasSubstr("leaves its tools out"));
}

}  // namespace
