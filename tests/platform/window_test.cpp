#include "persistence/container.hpp"
#include "platform/desktop.hpp"
#include "support/content.hpp"

#include <errant/platform/window.hpp>

#include <nlohmann/json.hpp>

#include <csignal>

namespace {

constexpr Color gold = Color::hex(0xffd700);

class Clickable : public Sprite {
public:
    [[nodiscard]] bool wantsEvent(const Event& event) const override {
        return event.kind == EventKind::pointerDown;
    }
    void handleEvent(const Event& event) override {
        clicks += event.kind == EventKind::pointerDown ? 1 : 0;
    }

    int clicks = 0;
};

class ARealWindow : public testing::Test {
protected:
    ARealWindow() { hero.agency().install<Steered>(); }
    ~ARealWindow() override { run({"setxkbmap", "us"}); }

    void open() {
        window.emplace(world, "Errant test");
        id = takeWindow("Errant test");
    }
    bool playUntil(const std::function<bool()>& done) {
        return eventually([&] {
            window->pollEvents();
            world.tick();
            window->present(1);
            return done();
        });
    }

    World world{{640, 400}};
    Playground& playground = world.add<Playground>();
    Sprite& hero = addSprite(playground, {});
    std::optional<Window> window;
    std::string id;
};

TEST_F(ARealWindow, TheHeroStopsWhenTheFocusIsLostWithAKeyHeld) {
    open();
    xdotool({"keydown", "d"});
    ASSERT_TRUE(playUntil([&] { return hero.place().x > 0.2; }));
    World elsewhere({100, 100});
    const Window other(elsewhere, "Another");
    takeWindow("Another");
    xdotool({"keyup", "d"});
    ASSERT_TRUE(playUntil([&] { return !playground.controls().isHeld("right"); }));
    const Vec2 stopped = hero.place();
    runTicks(world, 30);
    EXPECT_EQ(hero.place(), stopped);
}

TEST_F(ARealWindow, OnAnAzertyKeyboardTheSamePlacesMoveAndPromptsNameTheirKeys) {
    ASSERT_EQ(run({"setxkbmap", "fr"}).status, 0);
    open();
    EXPECT_EQ(world.actions().prompt("up"), "Z");
    EXPECT_EQ(world.actions().prompt("left"), "Q");
    xdotool({"keydown", "25", "keydown", "38"});  // the codes of the places of W and A
    EXPECT_TRUE(playUntil([&] { return hero.place().x < -0.2 && hero.place().y < -0.2; }));
    xdotool({"keyup", "25", "keyup", "38"});
}

TEST_F(ARealWindow, OnAnAzertyKeyboardDigitsAndPlacesOfMarksCanBePressed) {
    ASSERT_EQ(run({"setxkbmap", "fr"}).status, 0);
    std::string pressed;
    const auto listen = [&](const char* action, KeyBinding binding) {
        world.actions().bind(action, {binding});
        world.actions().onPress(action, [&pressed, action] { pressed += action; });
    };
    listen("4", Key::num4);
    listen("5", Key::num5);
    listen("6", Key::num6);
    listen(".", KeyBinding::at(Key::period));
    open();
    xdotool({"key", "13", "key", "14", "key", "15", "key", "60"});
    EXPECT_TRUE(playUntil([&] { return pressed == "456."; })) << pressed;
}

TEST_F(ARealWindow, OpensForAWorldOfNoSize) {
    world.resize({});
    open();
    EXPECT_TRUE(playUntil([&] { return world.pixels() == Vec2{1, 1}; }));
}

TEST_F(ARealWindow, AfterAResizeAt150PercentAClickPicksTheSpriteDrawnUnderIt) {
    auto& bird = playground.add<Clickable>();
    bird.setPosition({7, -2});
    bird.setLook({LookSlice{.shape = ConvexPolygon::regular(4, 0.2), .height = 4, .color = gold}});
    int presses = 0;
    world.add<Pinned>(Vec2{1, 1}).add<Button>("Go", [&] { ++presses; });
    world.setUiScale(1.5);
    open();
    xdotool({"windowsize", id, "1000", "700"});
    ASSERT_TRUE(playUntil([&] { return world.pixels() == Vec2{1000, 700}; }));

    const Image shot = takeScreenshot(world);
    const auto tip = std::ranges::find(shot.pixels(), gold) - shot.pixels().begin();
    ASSERT_LT(tip, std::ssize(shot.pixels()));
    xdotool({"mousemove", std::to_string(tip % 1000), std::to_string(tip / 1000), "click", "1",
             "mousemove", "960", "660", "click", "1"});
    ASSERT_TRUE(playUntil([&] { return presses == 1; }));
    EXPECT_EQ(bird.clicks, 1);
}

TEST(Screenshots, OfAPanTenMillionMetresOutHaveTheSamePixelsAsAtTheOrigin) {
    const auto film = [](Vec2 origin) {
        World world({400, 300});
        auto& playground = world.add<Playground>();
        Random random(2);
        for (int i = 0; i < 30; ++i) {
            Sprite& block =
                addSprite(playground, origin + Vec2{random.between(-5, 8), random.between(-4, 5)});
            block.setHeading(Angle::turns(random.unit()));
            block.setHeight(random.between(0.5, 3));
        }
        playground.camera().setCenter(origin);
        playground.camera().panBy({3.3, 1.1});
        std::vector<Color> pixels;
        for (int frame = 0; frame < 8; ++frame) {
            runTicks(world, 3);
            const Image shot = takeScreenshot(world);
            pixels.insert(pixels.end(), shot.pixels().begin(), shot.pixels().end());
        }
        return pixels;
    };
    const std::vector<Color> near = film({});
    EXPECT_FALSE(std::equal(near.begin(), near.begin() + 120'000, near.end() - 120'000))
        << "it did not pan";
    EXPECT_TRUE(film({1e7, -1e7}) == near);
}

// As much of it as has been written, unpacked.
std::string textOfRecording(const std::string& path) {
    const std::string file = contentsOf(path);
    std::string all;
    errorOf([&] {
        for (FrameReader frames(file, FileKind::recording); !frames.atEnd();) all += frames.next();
    });
    return all;
}

nlohmann::json withoutCamera(const std::string& dump) {
    auto state = nlohmann::json::parse(contentsOf(dump))["root"];
    state.erase("camera");
    state.erase("outsideCommands");
    return state;
}

TEST(TheMeadow, PlayedWithRealKeysAndMouseReplaysHeadlessAndAtAnotherSize) {
    const Scratch scratch;
    const std::string recording = scratch / "run.recording";
    // Where the first mushroom that lies in clear view is drawn.
    ASSERT_EQ(run({example("meadow"), "--headless", "--seed=1", "--ticks=0", "--dump",
                   scratch / "start.json"})
                  .status,
              0);
    const auto start = nlohmann::json::parse(contentsOf(scratch / "start.json"));
    Vec2 nearest{99, 99};
    for (const auto& morph : start["root"]["submorphs"]) {
        const Vec2 place = Vec2{morph["position"][0], morph["position"][1]} - Vec2{0, 0.6};
        if (morph["class"] == "Mushroom" && place.length() < nearest.length()) nearest = place;
    }
    const Vec2 pixel = Vec2{320, 240} + nearest * 42;

    Process meadow({example("meadow"), "--seed=1", "--size=640x480", "--record", recording,
                    "--dump", scratch / "played.json"});
    takeWindow("The Meadow");
    const auto waitFor = [&](std::string_view word) {
        return eventually([&] { return textOfRecording(recording).contains(word); });
    };
    // On a busy machine, a drag in the window's first moments can miss.
    const auto isDropped = [&] {
        return textOfRecording(recording).contains("received");
    };
    for (int tries = 0; tries < 30 && !isDropped(); ++tries) {
        xdotool({"mousemove", std::to_string(std::lround(pixel.x)),
                 std::to_string(std::lround(pixel.y)), "mousedown", "1", "mousemove", "330", "300",
                 "mouseup", "1", "sleep", "0.3"});
    }
    EXPECT_TRUE(waitFor("received"));
    xdotool({"keydown", "d", "sleep", "0.5", "click", "4", "keyup", "d", "key", "space"});
    EXPECT_TRUE(waitFor("stamp"));
    meadow.signal(SIGINT);
    ASSERT_EQ(meadow.wait().status, 0);

    const Finished replayed = run({example("meadow"), "--headless", "--replay", recording, "--dump",
                                   scratch / "replayed.json"});
    ASSERT_EQ(replayed.status, 0) << replayed.err;
    EXPECT_TRUE(withoutCamera(scratch / "replayed.json") == withoutCamera(scratch / "played.json"));
    const std::string ticks = withoutCamera(scratch / "played.json")["tick"].dump();
    EXPECT_EQ(
        run({example("meadow"), "--size=200x320", "--replay", recording, "--ticks", ticks}).out,
        replayed.out);
}

TEST(TheMeadow, PlayedByTurnsAtNightReplaysHeadless) {
    const Scratch scratch;
    const std::string recording = scratch / "run.recording";
    Process meadow({example("meadow"), "--seed=1", "--size=640x480", "--record", recording,
                    "--dump", scratch / "played.json"});
    takeWindow("The Meadow");
    xdotool({"key", "2", "key", "n", "key", "Tab"});
    // A recording is written a second of play at a time, and only orders let time pass.
    EXPECT_TRUE(eventually([&] {
        xdotool({"key", "s", "sleep", "0.2", "key", "Return", "sleep", "0.2"});
        return textOfRecording(recording).contains("OrderCommand");
    }));
    meadow.signal(SIGINT);
    ASSERT_EQ(meadow.wait().status, 0);
    const Finished replayed = run({example("meadow"), "--headless", "--replay", recording, "--dump",
                                   scratch / "replayed.json"});
    ASSERT_EQ(replayed.status, 0) << replayed.err;
    const auto state = withoutCamera(scratch / "played.json");
    EXPECT_TRUE(withoutCamera(scratch / "replayed.json") == state);
    const auto& morphs = state["submorphs"];
    const auto hero = std::ranges::find_if(
        morphs, [&](const auto& morph) { return morph["id"] == state["hero"]; });
    ASSERT_TRUE(hero != morphs.end());
    EXPECT_EQ(hero->at("name"), "scout");
    EXPECT_THAT(hero->at("components").dump(), HasSubstr("OrganicGrid"));
}

TEST(TheMeadow, SavesOnExitAndKeepsTheAutosaveOfTheGameBefore) {
    const SaveSlots slots("The Meadow");
    const auto play = [&](const char* option) {
        slots.erase("quick");
        Process meadow({example("meadow"), "--size=320x240", option});
        takeWindow("The Meadow");
        xdotool({"key", "F5"});
        EXPECT_TRUE(eventually([&] { return slots.has("quick"); }));
        meadow.signal(SIGTERM);
        EXPECT_EQ(meadow.wait().status, 0);
    };
    const auto seedOf = [&](std::string_view slot) {
        const Finished dumped = run({example("meadow"), "--headless", "--ticks=0", "--load",
                                     slots.path(slot), "--dump", slots.path("dump")});
        return dumped.status == 0
                   ? nlohmann::json::parse(contentsOf(slots.path("dump")))["root"]["seed"]
                         .get<int>()
                   : -1;
    };
    for (const char* option : {"--seed=11", "--seed=12", "--continue"}) play(option);
    EXPECT_EQ(seedOf("autosave"), 12);
    EXPECT_EQ(seedOf("autosave before"), 11);

    run({example("meadow"), "--headless", "--seed=13", "--ticks=0", "--save", slots.path("quick")});
    Process meadow({example("meadow"), "--size=320x240", "--continue", "--log-level=debug"});
    takeWindow("The Meadow");
    xdotool({"key", "F9"});
    EXPECT_TRUE(eventually([&] { return meadow.errSoFar().contains("loaded"); }));
    xdotool({"sleep", "0.2"});
    meadow.signal(SIGTERM);
    EXPECT_EQ(meadow.wait().status, 0);
    EXPECT_EQ(seedOf("autosave"), 13);
    EXPECT_EQ(seedOf("autosave before"), 12);
}

TEST(TheDungeon, KeepsARunThatIsLeftAndErasesOneThatEnds) {
    const Scratch scratch;
    const SaveSlots slots("The Dungeon");
    const std::string doomed = writeFolder(scratch / "mod", {{"a.json", R"(
        {"Id": "Delver", "Patch": true, "Components": [{"HitPoints": 8}, {"Poisoned": 99}]})"}});
    const auto play = [&](const char* option, const std::function<bool(Process&)>& isDone) {
        Process dungeon({example("dungeon"), "--size=640x400", "--mods", doomed, option});
        takeWindow("The Dungeon");
        EXPECT_TRUE(eventually([&] {
            xdotool({"key", "period"});
            return isDone(dungeon);
        }));
        dungeon.signal(SIGTERM);
        EXPECT_EQ(dungeon.wait().status, 0);
    };
    play("--seed=1", [&](Process& /*dungeon*/) { return slots.has(Game::autosaveSlot); });
    EXPECT_TRUE(slots.has(Game::autosaveSlot));
    play("--continue",
         [](Process& dungeon) { return dungeon.errSoFar().contains("killed by poison"); });
    EXPECT_THAT(slots.names(), testing::IsEmpty());
}

TEST(AGameOfContent, TakesAnEditShowsABrokenOneAndStillReplays) {
    const Scratch scratch;
    const auto gameWith = [&](const std::string& color) {
        return writeFolder(scratch / "game", {{"all.json", R"([
            {"Id": "Game", "Components": [{"Manifest": {"title": "Edited", "map": "You"}}]},
            {"Id": "You", "Components": [{"Player": {}}, {"Wander": 0.2},
                {"Look": [{"slice": {"shape": {"radius": 2}, "color": )" +
                                                               color + "}}]}]}]"}});
    };
    const std::string folder = gameWith(R"("#ff0000")");
    Process game({example("errant"), "play", folder, "--size=640x600", "--record", scratch / "r",
                  "--screenshot", scratch / "s.png", "--ticks=100000"});
    const auto logs = [&](const char* words) {
        return eventually([&] { return game.errSoFar().contains(words); });
    };
    takeWindow("Edited");
    gameWith(R"("#00ff00")");
    EXPECT_TRUE(logs("content reloaded"));
    gameWith("oops");
    EXPECT_TRUE(logs("all.json:4: syntax error"));
    xdotool({"sleep", "0.2"});
    game.signal(SIGINT);
    const Finished played = game.wait();
    ASSERT_EQ(played.status, 0) << played.err;

    const Image shot = Image::load(scratch / "s.png");
    EXPECT_EQ(shot.at(320, 300), Color::hex(0x00ff00));
    EXPECT_GT(
        std::ranges::count_if(shot.pixels(), [](Color pixel) { return pixel.r > 2 * pixel.g; }),
        5000);
    EXPECT_EQ(run({example("errant"), "play", folder, "--headless", "--replay", scratch / "r"}).out,
              played.out);
}

TEST(TheMeadow, IsPlayedWithRealKeysAndWritesItsScreenshot) {
    const Scratch scratch;
    Process meadow({example("meadow"), "--seed=1", "--size=480x300", "--ticks=420", "--dump",
                    scratch / "d.json", "--screenshot", scratch / "s.png"});
    takeWindow("The Meadow");
    xdotool({"keydown", "s"});
    const Finished finished = meadow.wait();
    xdotool({"keyup", "s"});
    ASSERT_EQ(finished.status, 0) << finished.err;
    EXPECT_GT(nlohmann::json::parse(
                  contentsOf(scratch / "d.json"))["root"]["submorphs"][0]["position"][1],
              2);
    const Image shot = Image::load(scratch / "s.png");
    EXPECT_EQ(shot.width(), 480);
    EXPECT_GT(
        std::ranges::count_if(shot.pixels(),
                              [](Color pixel) { return pixel.g > pixel.r && pixel.g > pixel.b; }),
        480 * 300 / 3);
}

}  // namespace
