#include "support/common.hpp"
#include "support/process.hpp"

#include <csignal>
#include <thread>

namespace {

Finished headless(std::string_view name, std::initializer_list<std::string> options) {
    std::vector<std::string> arguments = quickExample(name, options);
    arguments.emplace_back("--headless");
    return run(arguments);
}

TEST(EveryExample, ReachesTheSameHashIfItIsSavedAndLoadedInANewProcessOnTheWay) {
    const Scratch scratch;
    const std::string save = scratch / "run.save";
    const int ticks = areTestsBrief() ? 400 : 1500;
    for (const std::string& name : examples()) {
        const Finished whole =
            headless(name, {"--autoplay", "--seed=3", "--ticks", std::to_string(ticks)});
        ASSERT_EQ(whole.status, 0) << whole.err;
        for (const int first : areTestsBrief() ? std::vector{177} : std::vector{0, 1, 777}) {
            ASSERT_EQ(headless(name, {"--autoplay", "--seed=3", "--ticks", std::to_string(first),
                                      "--save", save})
                          .status,
                      0);
            const Finished rest = headless(name, {"--autoplay", "--load", save, "--save", save,
                                                  "--ticks", std::to_string(ticks - first)});
            EXPECT_EQ(rest.out, whole.out) << name << ", saved at " << first << ": " << rest.err;
        }
    }
}

TEST(EveryExample, PassesVerifySavesAndReplaysToTheSameLine) {
    const Scratch scratch;
    const std::string recording = scratch / "run.recording";
    const int seek = areTestsBrief() ? 30 : 200;
    for (const std::string& name : examples()) {
        const Finished played =
            headless(name, {"--autoplay", "--seed=4", "--ticks", std::to_string(seek + 50),
                            "--verify-saves", "--record", recording});
        ASSERT_EQ(played.status, 0) << played.err;
        EXPECT_EQ(headless(name, {"--replay", recording}).out, played.out);
        EXPECT_EQ(
            headless(name, {"--replay", recording, "--seek", std::to_string(seek), "--ticks=50"})
                .out,
            played.out);
    }
}

TEST(CommandLine, ASaveThatCannotBeLoadedIsNeverOverwritten) {
    const Scratch scratch;
    const std::string save = scratch / "run.save";
    ASSERT_EQ(headless("hello", {"--ticks=5", "--save", save}).status, 0);
    const std::string before = contentsOf(save);
    const Finished finished = headless("meadow", {"--ticks=5", "--load", save, "--save", save});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, testing::AllOf(HasSubstr(save), HasSubstr("Firefly")));
    EXPECT_EQ(headless("hello", {"--ticks=5", "--load", save, "--record", save}).status, 2);
    EXPECT_EQ(contentsOf(save), before);
}

TEST(CommandLine, AFullDiskLeavesTheLastSaveWholeAndNothingBesideIt) {
    const Scratch scratch;
    const std::string save = scratch / "run.save";
    ASSERT_EQ(headless("meadow", {"--ticks=5", "--save", save}).status, 0);
    const std::string before = contentsOf(save);
    const Finished finished = run(
        {"prlimit", "--fsize=4096", example("meadow"), "--headless", "--ticks=5", "--save", save});
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, HasSubstr("File too large"));
    EXPECT_EQ(contentsOf(save), before);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / ""), {}), 1);
}

TEST(CommandLine, ARecordingSurvivesAKillAndAFullDisk) {
    const Scratch scratch;
    const std::string recording = scratch / "run.recording";
    const auto replaysAsPlayed = [&] {
        const Finished replayed = headless("hello", {"--replay", recording});
        ASSERT_EQ(replayed.status, 0) << replayed.err;
        const int ticks = std::stoi(replayed.out.substr(8));
        EXPECT_GE(ticks, 600);
        EXPECT_EQ(headless("hello", {"--seed=1", "--ticks", std::to_string(ticks)}).out,
                  replayed.out);
    };
    {
        const Process killed({example("hello"), "--headless", "--seed=1", "--record", recording});
        while (contentsOf(recording).size() < 4000) std::this_thread::sleep_for(1ms);
    }
    replaysAsPlayed();

    const Finished full = run({"prlimit", "--fsize=4096", example("hello"), "--headless",
                               "--seed=1", "--ticks=9000", "--record", recording});
    EXPECT_EQ(full.status, 1);
    EXPECT_THAT(full.out, HasSubstr("\"tick\":9000"));
    replaysAsPlayed();
}

class GameSlots : public testing::Test {
protected:
    // NOLINTBEGIN(concurrency-mt-unsafe)
    GameSlots() { setenv("XDG_DATA_HOME", (scratch / "data").c_str(), 1); }
    ~GameSlots() override { unsetenv("XDG_DATA_HOME"); }
    // NOLINTEND(concurrency-mt-unsafe)

    Scratch scratch;
};

TEST_F(GameSlots, KeepAnyNameWithinTheGamesFolder) {
    const SaveSlots slots("../AC/DC");
    EXPECT_THAT(slots.names(), IsEmpty());
    for (const char* name : {"../../escape", "50%", "Zoë's run"}) {
        EXPECT_EQ(std::filesystem::path(slots.path(name)).parent_path(),
                  scratch / "data/%2E.%2FAC%2FDC/saves");
        writeFile(slots.path(name), "");
    }
    slots.erase("50%");
    EXPECT_THAT(slots.names(), testing::UnorderedElementsAre("../../escape", "Zoë's run"));
    EXPECT_THAT(errorOf([&] { static_cast<void>(slots.path("")); }), HasSubstr("1 to 60 bytes"));
}

TEST_F(GameSlots, ALoadInPlayRebuildsTheInterfaceAndAFailedOneChangesNothing) {
    Game game("GameSlots");
    std::vector<Tick> seen;
    int built = 0;
    game.setInterface([&](World& world, Playground& playground) {
        ++built;
        world.add<Stepper>().onStep = [&] {
            seen.push_back(playground.now());
            if (seen.size() == 2) game.save("quick");
            if (seen.size() == 3) game.load("missing");
            if (seen.size() == 5) game.load("quick");
        };
    });
    const std::array arguments{"game", "--headless", "--ticks=7"};
    EXPECT_EQ(game.run(3, arguments.data(), {}), 1);
    EXPECT_THAT(seen, ElementsAre(0, 1, 2, 3, 4, 2, 3));
    EXPECT_EQ(built, 2);
}

}  // namespace
