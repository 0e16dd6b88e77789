#include "app/at_play.hpp"

namespace {

using APlayersSettings = AtPlay;

TEST_F(APlayersSettings, AreNotWrittenUntilOneIsChanged) {
    start();
    tick(60);
    EXPECT_EQ(quit(), 0);
    EXPECT_TRUE(std::filesystem::is_empty(config / ""));
}

TEST_F(APlayersSettings, HoldOnlyWhatWasChangedAndComeBackOnTheNextRun) {
    start();
    press({Key::f6});
    EXPECT_EQ(contentsOf(settingsPath), "{\n  \"masterVolume\": 70\n}\n");
    world->actions().rebindToNextKey("jump");
    press({Key::j, Key::f8});
    start();
    EXPECT_EQ(contentsOf(settingsPath), R"({
  "masterVolume": 70,
  "music": false,
  "keys": {
    "jump": ["J", "Pad A"]
  }
}
)");
    EXPECT_EQ(game->volumes().master, 0.7);
    EXPECT_EQ(game->volumes().music, 0);
    EXPECT_THAT(keysOf("jump"), ElementsAre(Key::j, Key::padA));
    press({Key::f8});
    EXPECT_EQ(game->volumes().music, 0.6);
}

TEST_F(APlayersSettings, AreLaidOverTheGamesOwnEachTimeTheInterfaceIsBuilt) {
    writeSettings(R"({"uiScale": 150, "effectsVolume": 20, "keys": {"jump": ["J"]}})");
    addMore = [this] {
        world->setUiScale(1.25);
        game->volumes().effects = 0.9;
    };
    start();
    game->startAnew();
    tick();
    EXPECT_EQ(world->uiScale(), 1.5);
    EXPECT_EQ(game->volumes().effects, 0.2);
    press({Key::space, Key::j});
    EXPECT_EQ(jumps, 1);
}

TEST_F(APlayersSettings, MayBeTypedWithAByteOrderMarkCarriageReturnsAndComments) {
    writeSettings(
        "\xEF\xBB\xBF// mine\r\n{\"musicVolume\": 25, /* left hand */\r\n"
        "\"keys\": {\"duck\": \"pageup\", \"jump\": [\"at Q\", \"mouse Right\"]}}\r\n");
    start();
    EXPECT_EQ(game->volumes().music, 0.25);
    EXPECT_THAT(keysOf("duck"), ElementsAre(Key::pageUp));
    EXPECT_THAT(world->actions().bindingsOf("jump"),
                ElementsAre(KeyBinding::at(Key::q), Key::mouseRight));
}

TEST_F(APlayersSettings, CanNameEveryKey) {
    Settings settings;
    for (Key key = Key::a; key <= Key::rightStickDown; key = keyAfter(key, 1))
        settings.keys["say \"é\""].emplace_back(key);
    EXPECT_EQ(parseSettings(printSettings(settings), "file"), settings);
}

TEST_F(APlayersSettings, KeepTheKeysOfUnknownActionsAndAnEditMadeDuringPlay) {
    writeSettings(R"({"keys": {"fly": ["F"]}})");
    start();
    EXPECT_FALSE(world->actions().isBound(Key::f));
    writeSettings(R"({"uiScale": 80, "keys": {"fly": ["F"]}})");
    press({Key::f6});
    EXPECT_THAT(contentsOf(settingsPath),
                testing::AllOf(HasSubstr(R"("fly": ["F"])"), HasSubstr(R"("uiScale": 80)"),
                               HasSubstr(R"("masterVolume": 70)")));
}

TEST_F(APlayersSettings, AreCopiedAsideBeforeTheirCommentsWouldBeLost) {
    const std::string typed = "// for the small screen\n{\"uiScale\": 80}";
    writeSettings(typed);
    start();
    press({Key::f6});
    EXPECT_THAT(contentsOf(settingsPath), HasSubstr(R"("masterVolume": 70)"));
    EXPECT_EQ(contentsOf(config / "Barrow/settings.commented.json"), typed);
}

TEST_F(APlayersSettings, GiveWayToTheCommandLineWhichIsNotWrittenBack) {
    writeSettings(R"({"musicVolume": 80, "effectsVolume": 80})");
    Options options;
    options.musicVolume = options.effectsVolume = 10;
    start(options);
    game->startAnew();
    press({Key::f6, Key::f8, Key::f8});
    EXPECT_EQ(game->volumes().music, 0.1);
    EXPECT_EQ(game->volumes().effects, 0.1);
    start();
    EXPECT_EQ(game->volumes().music, 0.8);
    EXPECT_EQ(game->volumes().effects, 0.8);
}

TEST_F(APlayersSettings, AreNeitherReadNorWrittenByARunThatIsNoPlayers) {
    const std::string text = R"({"masterVolume": 10})";
    writeSettings(text);
    std::array<Options, 4> all;
    all[0].headless = true;
    all[0].record = all[3].replay = data / "run.recording";
    all[1].ticks = 100;
    all[2].autoplay = true;
    for (const Options& options : all) {
        start(options);
        EXPECT_EQ(game->volumes().master, 1);
        press({Key::f6});
        EXPECT_EQ(quit(), 0);
        EXPECT_EQ(contentsOf(settingsPath), text);
    }
}

TEST_F(APlayersSettings, IfDamagedGiveTheLineTheCauseAndTheDefaultsAndAreLeftAlone) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\n\"masterVolume\": 10,\n\"uiSca", ":3: syntax error"},
        {"", ":1: syntax error"},
        {"[]", ":1: the settings: expected an object"},
        {"{\"masterVolume\": 10,\n\"uiScale\": 1.5}",
         ":2: uiScale: expected a whole percentage from 75 to 200, not 1.5"},
        {R"({"masterVolume": 101})", ":1: masterVolume: expected a whole percentage from 0 to 100"},
        {R"({"fullscreen": true})",
         R"(:1: unknown setting "fullscreen"; did you mean "fullScreen"?)"},
        {R"({"music": 0})", ":1: music: expected true or false"},
        {"{\"keys\": {\n\n\"jump\": [\"Spcae\"]}}",
         R"(:3: unknown key "Spcae"; did you mean "Space"?)"},
        {std::string(300'000, ' ') + "{}", ": it is too large: the limit is 256 KiB"}};
    for (const auto& [text, cause] : cases) {
        writeSettings(text);
        start();
        tick();
        EXPECT_THAT(labels(), HasSubstr(settingsPath + cause));
        EXPECT_EQ(game->volumes().master, 1);
        EXPECT_EQ(quit(), 0);
        EXPECT_EQ(contentsOf(settingsPath), text);
    }
}

TEST_F(APlayersSettings, IfDamagedAreMovedToAFreeNameBeforeAChangeIsWritten) {
    for (const std::string name : {"settings.damaged.json", "settings.damaged-2.json"}) {
        writeSettings("{" + name);
        start();
        press({Key::f6});
        EXPECT_THAT(labels(), HasSubstr("kept as " + config / "Barrow/" + name));
        EXPECT_EQ(contentsOf(config / "Barrow/" + name), "{" + name);
        EXPECT_THAT(contentsOf(settingsPath), HasSubstr("70"));
    }
    EXPECT_EQ(contentsOf(config / "Barrow/settings.damaged.json"), "{settings.damaged.json");
}

TEST_F(APlayersSettings, ThatCannotBeWrittenAreToldOfAndLastForTheRun) {
    writeFile(config / "Barrow", "in the way");
    start();
    press({Key::f6});
    EXPECT_THAT(labels(), HasSubstr("The settings cannot be saved"));
    EXPECT_EQ(game->volumes().master, 0.7);
    EXPECT_EQ(quit(), 0);
}

}  // namespace
