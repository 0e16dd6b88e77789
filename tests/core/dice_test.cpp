#include "support/common.hpp"

#include <map>

namespace {

TEST(Dice, RollEveryResultBetweenTheirBoundsAsOftenAsTheyShould) {
    const Dice dice(" 2 D6 - d2+3");
    EXPECT_EQ(dice.text(), "2d6-1d2+3");
    EXPECT_EQ(Dice(dice.text()), dice);
    Random random(1);
    std::map<int, int> seen;
    for (int i = 0; i < 72'000; ++i) ++seen[dice.roll(random)];
    EXPECT_EQ(std::pair(dice.least(), dice.most()), std::pair(3, 14));
    EXPECT_EQ(std::pair(seen.begin()->first, seen.rbegin()->first), std::pair(3, 14));
    EXPECT_NEAR(seen[3], 1000, 150);
    EXPECT_NEAR(seen[8], 11'000, 400);
    EXPECT_EQ(dice.mean(), 8.5);
}

TEST(Dice, AConstantDrawsNothing) {
    Random used(1);
    EXPECT_EQ(Dice("-7").roll(used), -7);
    EXPECT_EQ(used.bits(), Random(1).bits());
}

TEST(Dice, RefuseWhatIsMalformedOrAbsurd) {
    for (const char* text :
         {"", "d", "1d", "1d6+", "1d6 2", "2x6", "1.5d6", "1d-6", "--1", "1d6*2"})
        EXPECT_THAT(errorOf([&] { Dice{text}; }), HasSubstr("as in 1d6+2")) << text;
    for (const auto& [text, cause] :
         std::map<std::string, std::string>{{"0d6", "1 to 1000 dice"},
                                            {"1001d6", "1 to 1000 dice"},
                                            {"1d0", "sides"},
                                            {"1d99999999999999999999", "too large"},
                                            {"d2+d2+d2+d2+d2", "4 throws"},
                                            {"1000d1000000+1", "beyond"},
                                            {"999999999+999999999", "beyond"}})
        EXPECT_THAT(errorOf([&typed = text] { Dice{typed}; }), HasSubstr(cause)) << text;
}

}  // namespace
