#include "support/common.hpp"
#include "support/process.hpp"

#include <nlohmann/json.hpp>

#include <csignal>
#include <thread>

namespace {

Finished runWithoutDisplay(std::string_view name, std::initializer_list<std::string> options) {
    std::vector<std::string> arguments = quickExample(name, options);
    arguments.insert(arguments.begin(), {"env", "-u", "DISPLAY"});
    return run(arguments);
}

TEST(EveryExample, GivesTheSameHashForOneSeedAtAnySizeAndAnotherForAnother) {
    for (const std::string& name : examples()) {
        const Finished first =
            runWithoutDisplay(name, {"--headless", "--ticks", "600", "--seed", "7"});
        EXPECT_EQ(first.status, 0) << first.err;
        EXPECT_THAT(first.out, testing::MatchesRegex(
                                   R"(\{"tick":600,"morphs":[0-9]+,"hash":"[0-9a-f]{16}"\}.)"));
        EXPECT_EQ(
            runWithoutDisplay(name, {"--headless", "--ticks=600", "--seed=7", "--size=300x900"})
                .out,
            first.out);
        EXPECT_NE(runWithoutDisplay(name, {"--headless", "--ticks=600", "--seed=8"}).out,
                  first.out);
    }
}

TEST(CommandLine, ARandomSeedIsLoggedUnlessTheLevelForbids) {
    const Finished first = runWithoutDisplay("hello", {"--headless", "--ticks", "60"});
    const std::string seed = first.err.substr(first.err.find("seed ") + 5);
    EXPECT_EQ(runWithoutDisplay("hello", {"--headless", "--ticks", "60", "--seed",
                                          seed.substr(0, seed.find('\n'))})
                  .out,
              first.out);
    EXPECT_THAT(
        runWithoutDisplay("hello", {"--headless", "--ticks", "1", "--log-level", "warn"}).err,
        IsEmpty());
}

TEST(CommandLine, WithNoDisplayItSuggestsHeadlessAndFails) {
    for (const Finished& finished :
         {runWithoutDisplay("hello", {}), run({"env", "DISPLAY=:4711", example("hello")}),
          runWithoutDisplay("hello", {"--headless", "--ticks=1", "--screenshot=/dev/null"})}) {
        EXPECT_EQ(finished.status, 1);
        EXPECT_THAT(finished.err, HasSubstr("--headless"));
    }
}

TEST(CommandLine, BadUsageNamesTheOptionAndExits2) {
    for (const std::string option : {"--seed=-1", "--seed=1.5", "--ticks=ten", "--size=0x0",
                                     "--size=800", "--log-level=loud", "--nonsense"}) {
        const Finished finished = runWithoutDisplay("hello", {"--headless", option});
        EXPECT_EQ(finished.status, 2) << option;
        EXPECT_THAT(finished.err, HasSubstr(option.substr(0, option.find('='))));
    }
    EXPECT_THAT(runWithoutDisplay("hello", {"--help"}).out, HasSubstr("--ticks"));
}

TEST(CommandLine, TheDumpShowsWhatTheMeadowsGnomesHaveDoneAndWhy) {
    const Scratch scratch;
    ASSERT_EQ(runWithoutDisplay("meadow", {"--headless", "--seed=1", "--ticks=1800", "--dump",
                                           scratch / "d.json"})
                  .status,
              0);
    const std::string text = contentsOf(scratch / "d.json");
    EXPECT_THAT(text, HasSubstr("because winter is coming"));
    const auto larder = nlohmann::json::parse(text)["root"]["submorphs"][1];
    EXPECT_EQ(larder["class"], "Larder");
    EXPECT_GE(larder["submorphs"].size(), 4);
}

TEST(CommandLine, AFileThatCannotBeWrittenFailsTheRun) {
    const Finished finished =
        runWithoutDisplay("hello", {"--headless", "--ticks=1", "--dump=/no/such/folder.json"});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("/no/such/folder.json"));
}

TEST(CommandLine, BeingToldToStopStillWritesTheDump) {
    const Scratch scratch;
    Process game({example("hello"), "--headless", "--dump", scratch / "d.json"});
    while (!game.errSoFar().contains("until interrupted")) std::this_thread::sleep_for(10ms);
    game.signal(SIGTERM);
    EXPECT_EQ(game.wait().status, 0);
    EXPECT_THAT(contentsOf(scratch / "d.json"), HasSubstr("\"age\""));
}

int runHeadless(const Game::SetUp& setUp, const char* option = "--seed=1") {
    const std::array arguments{"game", "--headless", "--ticks=300", option};
    return Game("Test").run(static_cast<int>(arguments.size()), arguments.data(), setUp);
}

TEST(Game, AHeadlessRunGoesOnPastAMorphThatThrowsButExits1) {
    int steps = 0;
    EXPECT_EQ(runHeadless([&](Playground& playground) {
                  playground.add<Stepper>().onStep = [] {
                      throw Error("oops");
                  };
                  playground.add<Stepper>().onStep = [&] {
                      ++steps;
                  };
              }),
              1);
    EXPECT_EQ(steps, 300);
    EXPECT_EQ(runHeadless([](Playground& /*playground*/) { Image::load("missing.png"); }), 1);
}

TEST(Game, TheHeroWaitsUnlessAutoplayIsOn) {
    Vec2 reached;
    const auto setUp = [&](Playground& playground) {
        auto& hero = playground.add<Stepper>();
        hero.agency().install<Steered>();
        hero.onStep = [&] {
            reached = hero.place();
        };
        playground.setHero(hero);
    };
    EXPECT_EQ(runHeadless(setUp), 0);
    EXPECT_EQ(reached, Vec2{});
    EXPECT_EQ(runHeadless(setUp, "--autoplay"), 0);
    EXPECT_NE(reached, Vec2{});
}

TEST(Game, AutoplayWithAQuestTakesTheHeroFromThePlayer) {
    struct GoEast : QuestGoal {
        [[nodiscard]] std::string doing() const override { return "going east"; }
        [[nodiscard]] Outlook outlook(const Sprite& /*agent*/) const override {
            return Outlook::open;
        }
        void pursue(Quest& quest) override { quest.give<Patrol>(std::vector<Vec2>{{9, 0}}); }
    };
    Game game("Test");
    game.define<Stepper>("Stepper");
    game.define<GoEast>("GoEast");
    game.setAutoplay([](Sprite& hero) { hero.agency().install<Quest>().addGoal<GoEast>(); });
    Vec2 reached;
    const std::array arguments{"test", "--headless", "--autoplay", "--ticks=60"};
    EXPECT_EQ(game.run(static_cast<int>(arguments.size()), arguments.data(),
                       [&](Playground& playground) {
                           auto& hero = playground.add<Stepper>();
                           hero.agency().install<Steered>();
                           hero.onStep = [&] {
                               reached = hero.place();
                           };
                           playground.setHero(hero);
                       }),
              0);
    EXPECT_GT(reached.x, 1);
}

}  // namespace
