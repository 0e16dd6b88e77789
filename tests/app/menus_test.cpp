#include "app/at_play.hpp"
#include "app/menu_page.hpp"
#include "support/content.hpp"

#include <errant/persistence/history.hpp>

namespace {

class AGamesMenus : public AtPlay {
protected:
    AGamesMenus() {
        menuOptions.emplace();
        autosaveInterval = 1s;
    }

    template <class T>
    [[nodiscard]] T& shown() const {
        T* found = nullptr;
        world->forEachWithin([&](Morph& each) {
            if (auto* kind = dynamic_cast<T*>(&each); kind && each.isVisible()) found = kind;
        });
        if (found == nullptr) throw Error("none is showing");
        return *found;
    }
    [[nodiscard]] menus::Page& page() const { return shown<menus::Page>(); }
    [[nodiscard]] std::vector<std::string> rows() const {
        std::vector<std::string> names;
        for (const Morph* each : page().submorphs()) names.push_back(each->name());
        return names;
    }
    /// Walks there by the keyboard.
    menus::Row& select(const std::string& name) {
        for (std::size_t left = rows().size(); page().selected()->name() != name; --left) {
            if (left == 0) throw Error("there is no row called " + name);
            press({Key::down});
        }
        return *page().selected();
    }
    void choose(const std::string& name) {
        select(name);
        press({Key::enter});
    }
    [[nodiscard]] Vec2 pixelOf(const std::string& name, double share = 0.5) const {
        frameOf(*world);
        for (const Morph* row : page().submorphs()) {
            if (row->name() == name)
                return row->transformTo(*world).apply({row->size().x * share, row->size().y / 2}) *
                       world->uiScale();
        }
        throw Error("there is no row called " + name);
    }
    void mouse(EventKind kind, Vec2 pixel) {
        world->hand().feed({.kind = kind, .position = pixel, .key = Key::mouseLeft});
    }
    void play() {
        menuOptions->hasTitleScreen = false;
        start();
        tick();
    }
    void openSettings() {
        play();
        press({Key::escape});
        choose("Settings");
    }
    /// Returns its bytes.
    std::string leaveAnAutosave() {
        play();
        tick(4);
        quit();
        menuOptions->hasTitleScreen = true;
        return contentsOf(autosavePath);
    }

    std::string autosavePath = data / "Barrow/saves/autosave.save";
};

TEST_F(AGamesMenus, OpenOnATitleThatPausesTheGameAndHidesItsInterface) {
    start();
    const Label& health = *dynamic_cast<Label*>(playground->nextSibling());
    tick(3);
    EXPECT_TRUE(isMenuShowing(*world));
    EXPECT_EQ(page().name(), "Barrow");
    EXPECT_THAT(rows(), ElementsAre("New game", "Settings", "Quit"));
    EXPECT_FALSE(health.isVisible());
    press({Key::escape});
    EXPECT_EQ(playground->now(), 0);
    press({Key::space});
    EXPECT_FALSE(isMenuShowing(*world));
    EXPECT_TRUE(health.isVisible());
    EXPECT_EQ(playground->now(), 1);
    EXPECT_EQ(jumps, 0);
    game->startAnew();
    tick();
    EXPECT_FALSE(isMenuShowing(*world));
}

TEST_F(AGamesMenus, HaveNoTitleUnlessAPlayerStartsANewGame) {
    std::array<Options, 7> all;
    all[0].headless = true;
    all[0].save = all[1].load = data / "run.save";
    all[0].record = all[2].replay = data / "run.recording";
    all[3].resume = true;
    all[4].autoplay = true;
    all[5].ticks = 10;
    all[6].tools = true;
    for (const Options& options : all) {
        start(options);
        EXPECT_FALSE(isMenuShowing(*world)) << runs;
        tick();
    }
}

TEST_F(AGamesMenus, LeaveTheAutosaveAloneWhileTheTitleShowsAndOnQuittingFromIt) {
    const std::string before = leaveAnAutosave();
    start();
    tick(130);
    choose("New game");
    EXPECT_EQ(page().name(), "Start a new game?");
    press({Key::enter});
    choose("Quit");
    EXPECT_EQ(finish(), 0);
    EXPECT_EQ(contentsOf(autosavePath), before);
    EXPECT_THAT(game->slots().names(), ElementsAre("autosave"));
}

TEST_F(AGamesMenus, ContinueTheAutosaveOrStartAnewOnceThePlayerAgrees) {
    leaveAnAutosave();
    start();
    choose("Continue");
    EXPECT_FALSE(isMenuShowing(*world));
    EXPECT_EQ(playground->seed(), 1);
    start();
    choose("New game");
    press({Key::right, Key::enter});
    EXPECT_FALSE(isMenuShowing(*world));
    EXPECT_EQ(playground->seed(), 3);
}

TEST_F(AGamesMenus, StayAtTheTitleIfTheAutosaveCannotBeLoaded) {
    leaveAnAutosave();
    writeFile(autosavePath, "spoilt");
    start();
    choose("Continue");
    EXPECT_TRUE(isMenuShowing(*world));
    EXPECT_THAT(labels(), HasSubstr("autosave.save"));
    quit();
    EXPECT_EQ(contentsOf(autosavePath), "spoilt");
}

TEST_F(AGamesMenus, PauseTheGameAndKeepEveryKeyFromIt) {
    play();
    world->hand().feed({.kind = EventKind::keyDown, .key = Key::d});
    press({Key::escape});
    EXPECT_THAT(rows(), ElementsAre("Resume", "Settings", "Save and quit"));
    EXPECT_FALSE(world->actions().isHeld("right"));
    click(*world, {5, 5});
    world->hand().feed({.kind = EventKind::keyDown, .key = Key::c});
    EXPECT_FALSE(world->actions().isHeld("duck"));
    EXPECT_EQ(playground->now(), 1);
    press({Key::escape});
    EXPECT_EQ(playground->now(), 2);

    playground->setPaused(true);
    press({Key::padStart, Key::padA});
    EXPECT_FALSE(isMenuShowing(*world));
    EXPECT_TRUE(playground->isPaused());
    EXPECT_EQ(jumps, 0);
}

TEST_F(AGamesMenus, LeaveEscapeToAFocusedWidgetAndToTheTools) {
    addMore = [this] {
        world->add<Button>("Rest");
    };
    play();
    press({Key::tab, Key::escape});
    EXPECT_FALSE(isMenuShowing(*world));
    press({Key::f12, Key::padStart, Key::escape});
    EXPECT_FALSE(isMenuShowing(*world));
}

TEST_F(AGamesMenus, SaveBeforeQuittingAndAskIfThatFails) {
    play();
    press({Key::escape});
    choose("Save and quit");
    EXPECT_TRUE(game->slots().has("autosave"));
    EXPECT_EQ(finish(), 0);

    std::filesystem::remove_all(data / "Barrow");
    writeFile(data / "Barrow", "in the way");
    play();
    press({Key::escape});
    choose("Save and quit");
    EXPECT_THAT(rows(), ElementsAre("Cancel", "Quit anyway"));

    autosaveInterval = 0s;
    play();
    press({Key::escape});
    EXPECT_EQ(rows().back(), "Quit");
}

TEST_F(AGamesMenus, ListTheDirectionsAndTheGamesOwnActionsUnlessToldWhich) {
    play();
    game->startAnew();
    tick();
    press({Key::escape});
    choose("Settings");
    EXPECT_THAT(rows(), ElementsAre("Sound", "Master volume", "Music", "Effects", "Display",
                                    "Interface size", "Full screen", "Controls", "Up", "Down",
                                    "Left", "Right", "Jump", "Duck", "Reset to defaults", "Back"));
    menuOptions->actions = {"duck"};
    openSettings();
    EXPECT_THAT(rows(), testing::AllOf(testing::Contains("Duck"), testing::SizeIs(11)));
}

TEST_F(AGamesMenus, AreWorkedByAGamepadWhoseStickMovesOneRowAtAPush) {
    play();
    press({Key::padStart});
    for (const double strength : {0.2, 0.6, 0.45, 0.9, 1.0})
        world->hand().feed(
            {.kind = EventKind::keyDown, .key = Key::leftStickDown, .strength = strength});
    world->hand().feed({.kind = EventKind::keyUp, .key = Key::leftStickDown});
    press({Key::padA, Key::padLeft, Key::padLeft});
    EXPECT_EQ(game->volumes().master, 0.9);
    select("Jump");
    press({Key::padA, Key::padStart, Key::padA, Key::padB});
    EXPECT_THAT(keysOf("jump"), ElementsAre(Key::space, Key::padB));
    press({Key::padB, Key::padB});
    EXPECT_FALSE(isMenuShowing(*world));
}

TEST_F(AGamesMenus, AreWorkedByTheMouseAndRescaleOnlyWhenTheSliderIsLetGo) {
    start();
    click(*world, pixelOf("Settings"));
    click(*world, pixelOf("Music", 0.42));
    EXPECT_EQ(game->volumes().music, 0);
    click(*world, pixelOf("Duck"));
    world->hand().feed(
        {.kind = EventKind::pointerDown, .position = pixelOf("Duck"), .key = Key::mouseRight});
    EXPECT_THAT(keysOf("duck"), ElementsAre(Key::mouseRight));
    mouse(EventKind::pointerUp, {});
    mouse(EventKind::pointerDown, pixelOf("Interface size"));
    mouse(EventKind::pointerMove, {1270, 0});
    EXPECT_EQ(world->uiScale(), 1);
    mouse(EventKind::pointerUp, {1270, 0});
    EXPECT_EQ(world->uiScale(), 2);
    click(*world, pixelOf("Back"));
    EXPECT_EQ(page().name(), "Barrow");
}

TEST_F(AGamesMenus, KeepTheSelectedRowInViewAtTheLargestScale) {
    writeSettings(R"({"uiScale": 200})");
    openSettings();
    EXPECT_EQ(page().scale(), 1);
    for (const Vec2 pixels : {Vec2{1280, 720}, Vec2{400, 300}}) {
        world->resize(pixels);
        for (std::size_t step = 0; step < rows().size(); ++step) {
            press({Key::down});
            const menus::Row* row = page().selected();
            const Vec2 pixel = pixelOf(row->name());
            EXPECT_TRUE((Rect{{}, pixels}.contains(pixel))) << row->name();
            press({Key::down});
            press({Key::up});
            mouse(EventKind::pointerMove, pixelOf(row->name()));
            EXPECT_EQ(page().selected(), row) << row->name();
        }
    }
}

TEST_F(AGamesMenus, SwapAKeyThatAnotherActionHasAndSaySo) {
    openSettings();
    choose("Jump");
    press({Key::w});
    EXPECT_EQ(page().message(), "Swapped: Up is now on Space");
    EXPECT_THAT(keysOf("jump"), ElementsAre(Key::w, Key::padA));
    EXPECT_EQ(keysOf("up").front(), Key::space);
    press({Key::enter, Key::f6});
    EXPECT_EQ(page().message(), "F6 is kept for Sound quieter");
    press({Key::enter, Key::escape});
    EXPECT_EQ(keysOf("jump").front(), Key::w);
    press({Key::enter, Key::space});
    EXPECT_THAT(world->actions().rebindings(), IsEmpty());
    choose("Duck");
    press({Key::padA});
    EXPECT_EQ(page().message(), "Jump no longer has Pad A");
}

TEST_F(AGamesMenus, ResetToTheGamesDefaultsAndKeepTheKeysOfUnknownActions) {
    writeSettings(R"({"musicVolume": 5, "uiScale": 75, "fullScreen": true,
                      "keys": {"fly": ["F"], "jump": ["J"]}})");
    openSettings();
    choose("Reset to defaults");
    choose("Reset");
    EXPECT_EQ(game->volumes().music, 0.6);
    EXPECT_EQ(world->uiScale(), 1);
    EXPECT_EQ(keysOf("jump").front(), Key::space);
    quit();
    EXPECT_EQ(contentsOf(settingsPath), "{\n  \"keys\": {\n    \"fly\": [\"F\"]\n  }\n}\n");
}

TEST_F(AGamesMenus, SpeakThePlayersLanguage) {
    folders = {{writeFolder(data / "content", {{"fr.json", R"({"Id": "French", "Components": [
        {"Strings": {"language": "fr", "text": {"Barrow": "Tertre", "Quit": "Quitter"}}}]})"}})}};
    Options options;
    options.language = "fr";
    start(options);
    EXPECT_EQ(page().name(), "Tertre");
    EXPECT_EQ(rows().back(), "Quitter");
}

using APlayersRun = AGamesMenus;

TEST_F(APlayersRun, SaysWhyItNeitherSavesNorLoadsWhileThePastIsReplaying) {
    play();
    tick(30);
    press({Key::f12});
    shown<Tools>().history().seek(5);
    while (shown<Tools>().history().sought()) tick();
    EXPECT_FALSE(isMenuShowing(*world));
    playground->setPaused(false);
    game->save("mine");
    tick();
    EXPECT_THAT(labels(), HasSubstr("Not saved: the past is replaying"));
    game->load("mine");
    tick();
    EXPECT_THAT(labels(), HasSubstr("Not loaded: the past is replaying"));
    EXPECT_FALSE(game->slots().has("mine"));
}

TEST_F(APlayersRun, RefusesToolsThatWereLeftOutBeforeItReplacesARecording) {
    const std::string recording = data / "run.recording";
    writeFile(recording, "precious");
    Game shipped("Barrow");
    shipped.leaveOutTools();
    const std::array arguments{"barrow",  "--headless", "--ticks=1",
                               "--tools", "--record",   recording.c_str()};
    EXPECT_EQ(shipped.run(static_cast<int>(arguments.size()), arguments.data(), setUp), 1);
    EXPECT_EQ(contentsOf(recording), "precious");
}

}  // namespace
