#include "support/content.hpp"
#include "support/process.hpp"

#include <errant/combat.hpp>

namespace {

// A short run has one batch, as a few seeds might well hold no win or no death.
int seedsInBatch(int batch) {
#ifdef __SANITIZE_ADDRESS__
    return batch == 0 || areTestsLong() ? 1 : 0;
#else
    if (areTestsLong()) return 50;
    return batch == 0 ? 24 : 0;
#endif
}

class AutoplayedDungeon : public testing::TestWithParam<int> {};

// A whole run takes about 25,000 ticks, so one that has not ended after 100,000 is stuck.
TEST_P(AutoplayedDungeon, EndsInAWinOrADeathOnEachSeed) {
    const int seeds = seedsInBatch(GetParam());
    if (seeds == 0) GTEST_SKIP() << "This is left to ./run test --long";
    int wins = 0;
    for (int i = 1; i <= seeds; ++i) {
        const std::string seed = std::to_string(50 * GetParam() + i);
        const Finished played =
            run({example("dungeon"), "--headless", "--autoplay", "--ticks=100000", "--seed", seed});
        EXPECT_EQ(played.status, 0) << seed << ": " << played.err;
        EXPECT_THAT(played.err, HasSubstr("the run is over")) << seed;
        wins += played.err.contains("won the crown") ? 1 : 0;
    }
    if (seeds == 1) return;
    EXPECT_GT(wins, 0);
    EXPECT_LT(wins, seeds);
}

INSTANTIATE_TEST_SUITE_P(Seeds, AutoplayedDungeon, testing::Range(0, 4));

TEST(TheDungeon, HasFourGoblinsToAHobgoblin) {
    const auto content = Content::load({{ERRANT_SOURCE_DIR "/assets/dungeon"}}, contentTypes());
    std::map<std::string, double> counts;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Playground playground(seed);
        playground.setTypes(contentTypes());
        playground.setContent(content);
        const auto& map = playground.spawn<RegionMap>("Depth4", {});
        const auto& level = map.agency().get<Excavation>();
        for (const StockedThing& each : level.layout(map.groundworkFor(level)).things)
            ++counts[each.id.text()];
    }
    EXPECT_NEAR(counts["CaveGoblin"] / counts["Hobgoblin"], 4, 0.9);
}

TEST(TheHorde, Fights) {
    const Scratch scratch;
    const Finished played = run(quickExample(
        "horde", {"--headless", "--seed=1", "--ticks=1200", "--dump", scratch / "dump"}));
    EXPECT_EQ(played.status, 0) << played.err;
    EXPECT_THAT(contentsOf(scratch / "dump"), HasSubstr(R"("class": "Corpse")"));
}

}  // namespace
