#include "support/content.hpp"
#include "support/process.hpp"

#include <errant/story.hpp>

namespace {

std::shared_ptr<const Content> tavernContent() {
    std::vector<ContentFolder> folders;
    for (const std::string name : {"meadow", "wilds", "dungeon", "tavern"})
        folders.push_back({ERRANT_SOURCE_DIR "/assets/" + name});
    return Content::load(folders, contentTypes());
}

/// Those of one batch of eight, which are 200 in all in a long run.
std::vector<int> tavernSeeds(int batch, [[maybe_unused]] int ifShort) {
#ifdef __SANITIZE_ADDRESS__
    const int count = batch == 0 ? 1 : 0;
#else
    const int inShortRun = batch == 0 ? ifShort : 0;
    const int count = areTestsLong() ? 25 : inShortRun;
#endif
    std::vector<int> seeds(static_cast<std::size_t>(count));
    std::ranges::iota(seeds, 25 * batch + 1);
    return seeds;
}

/// With all the ground between the two awake, and by the stairs if they are on different levels.
bool canWalk(Sprite& walker, Vec2 from, Vec2 to) {
    Playground& playground = walker.playground();
    const Vec2 turning = LevelPortal::wayTowards(playground, from, to);
    RegionMap& map = *RegionMap::at(playground, from);
    const Rect area = Rect{from, from}.joined(turning).grown(60);
    for (int row = 0; 40 * row <= area.size().y; ++row) {
        for (int column = 0; 40 * column <= area.size().x; ++column)
            map.populateAround(area.min + Vec2{40.0 * column, 40.0 * row});
    }
    const NavPath path = Cartographer::of(playground).meshFor(walker).findPath(from, turning);
    if (path.points.empty() || path.points.back().distanceTo(turning) > 1.4 ||
        !std::ranges::all_of(path.points, [&](Vec2 corner) { return map.isAwakeAt(corner); }))
        return false;
    if (turning == to) return true;
    auto& probe = playground.add<Sprite>();
    const Sprite* stairs = playground.space().nearest(turning, 1, [](const Sprite& each) {
        return each.agency().find<LevelPortal>() != nullptr;
    });
    if (stairs == nullptr || !stairs->agency().get<LevelPortal>().send(probe)) return false;
    return canWalk(walker, probe.place(), to);
}

class TheTavernsSeeds : public testing::TestWithParam<int> {};

// Any notable may be cast later on, so there must be a way to each, and not only to those of now.
TEST_P(TheTavernsSeeds, EachHaveAScenarioThatCanBeCompletedOnFoot) {
    const std::vector<int> seeds = tavernSeeds(GetParam(), 20);
    if (seeds.empty()) GTEST_SKIP() << "This is left to ./run test --long";
    const std::shared_ptr<const Content> content = tavernContent();
    std::set<std::string> victories;
    for (const int seed : seeds) {
        Playground playground(static_cast<std::uint64_t>(seed));
        playground.setTypes(contentTypes());
        playground.setContent(content);
        playground.spawn("Valley", {});
        playground.tick();
        Sprite& hero = *playground.hero();
        const auto& scenario = playground.agency().get<Scenario>();
        ASSERT_NE(scenario.victory(), nullptr) << seed;
        victories.insert(scenario.victory()->name);
        EXPECT_GE(scenario.threads().size(), 4) << seed;
        for (const Scenario::Thread& thread : scenario.threads())
            EXPECT_EQ(scenario.errandOf(thread).goal->outlook(hero), QuestGoal::Outlook::open)
                << seed << thread.name;
        EXPECT_EQ(Almanac::survey(playground, "Oracle").size(), 1) << seed;
        for (const Fact& notable : Almanac::survey(playground))
            EXPECT_TRUE(canWalk(hero, hero.place(), *notable.place))
                << seed << ": " << notable.topic;
        EXPECT_EQ(playground.faultCount(), 0) << seed;
    }
    EXPECT_GE(victories.size(), std::min(seeds.size(), 3UZ));
}

// A won run takes about 45,000 ticks, so one that has not ended after 150,000 is stuck.
TEST_P(TheTavernsSeeds, EachEndInAWinOrADeathWhenAutoplayed) {
    const std::vector<int> seeds = tavernSeeds(GetParam(), 6);
    if (seeds.size() < 2) GTEST_SKIP() << "This is left to ./run test --long";
    std::size_t wins = 0;
    for (const int seed : seeds) {
        const Finished played = run({example("tavern"), "--headless", "--autoplay",
                                     "--ticks=150000", "--seed", std::to_string(seed)});
        EXPECT_EQ(played.status, 0) << seed << ": " << played.err;
        EXPECT_THAT(played.err,
                    testing::AnyOf(HasSubstr("the game is won"), HasSubstr("You have died")))
            << seed;
        wins += played.err.contains("the game is won") ? 1U : 0U;
    }
    EXPECT_GT(wins, 0);
    // Only one run in twelve ends in death, so a later batch may have none.
    if (GetParam() == 0) {
        EXPECT_LT(wins, seeds.size());
    }
}

INSTANTIATE_TEST_SUITE_P(InBatches, TheTavernsSeeds, testing::Range(0, 8));

TEST(TheTavern, HasRegularsWhoStandEachOtherDrinksInPeace) {
    const Scratch scratch;
    run({example("tavern"), "--headless", "--seed=8", "--ticks=3600", "--dump", scratch / "dump"});
    const std::string dump = contentsOf(scratch / "dump");
    EXPECT_TRUE(dump.contains("{hand|hands} over"));
    EXPECT_FALSE(dump.contains("{hit|hits}"));
}

TEST(StoredRecordings, OfAWonTavernAndOfTheFinishedGraveyardReplayToTheirEndings) {
    const std::string stored = ERRANT_SOURCE_DIR "/tests/persistence/version2/";
    const std::string graveyard = ERRANT_SOURCE_DIR "/examples/graveyard";
    EXPECT_EQ(run({example("errant"), "check", graveyard}).status, 0);
    const Finished delivered = run({example("errant"), "play", graveyard, "--headless", "--replay",
                                    stored + "graveyard.recording"});
    EXPECT_EQ(delivered.status, 0) << delivered.err;
    EXPECT_THAT(delivered.err, HasSubstr("the game is won: By Hand"));

    std::vector<std::string> command{example("tavern"), "--headless", "--replay",
                                     stored + "tavern.recording"};
#ifdef __SANITIZE_ADDRESS__
    command.emplace_back("--seek=28800");
#endif
    const Finished won = run(command);
    EXPECT_EQ(won.status, 0) << won.err;
    EXPECT_THAT(won.err, HasSubstr("the game is won"));
}

}  // namespace
