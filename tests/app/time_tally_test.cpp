#include "app/time_tally.hpp"

#include "support/common.hpp"

namespace {

TEST(ATimeTally, GivesTheMedianTheTailAndTheWorst) {
    TimeTally tally;
    for (int i = 1; i <= 1000; ++i) tally.add(i < 1000 ? Seconds(i * 1e-5) : 250ms);
    EXPECT_THAT(tally.inWords(),
                testing::MatchesRegex(R"(1000, median (4\.[89]|5\.[01])[0-9]* ms, )"
                                      R"(99% within (9\.[6-9]|10)[0-9.]* ms, worst 250 ms)"));
}

}  // namespace
