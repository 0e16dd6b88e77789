#include "support/common.hpp"
#include "support/process.hpp"

#include <set>
#include <thread>

namespace {

TEST(Random, IntegersCoverTheirRangeEvenly) {
    Random random(3);
    std::array<int, 6> counts{};
    for (int i = 0; i < 60'000; ++i)
        ++counts.at(static_cast<std::size_t>(random.integer(1, 6) - 1));
    for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
    EXPECT_THAT(errorOf([&] { random.integer(2, 1); }), HasSubstr("from 2 to 1"));
}

TEST(Random, EachPurposeAndPlaceHasAStreamOfItsOwn) {
    const std::set firsts{Random(1, "a").bits(),  Random(1, "b").bits(),  Random(2, "a").bits(),
                          Random(1, 0, 1).bits(), Random(1, 1, 0).bits(), Random(2, 0, 1).bits()};
    EXPECT_EQ(firsts.size(), 6);
    EXPECT_EQ(Random(1, -4, 9).bits(), Random(1, -4, 9).bits());
}

TEST(Handle, StaysNullWhenItsRowIsUsedAgainAndAfterItsWorldEnds) {
    Handle<Sprite> old;
    Handle<Sprite> survivor;
    {
        Playground playground;
        old = addSprite(playground, {});
        old->remove();
        playground.tick();
        for (int i = 0; i < 600; ++i)
            (survivor = addSprite(playground, {}))->agency().install<Solid>();
        EXPECT_EQ(old.get(), nullptr);
        EXPECT_EQ(old.find<Solid>(), nullptr);
        EXPECT_NE(survivor.find<Solid>(), nullptr);
    }
    EXPECT_EQ(survivor.get(), nullptr);
    EXPECT_THAT(errorOf([&] { survivor->remove(); }), HasSubstr("is gone"));
}

TEST(Worlds, OnSeveralThreadsDoNotDisturbEachOther) {
    const auto play = [] {
        auto playground = std::make_unique<Playground>(5);
        for (int i = 0; i < 300; ++i)
            addSprite(*playground, {1.0 * i, 0}).agency().install<Wander>(3.0);
        runTicks(*playground, 100);
        return playground;
    };
    std::array<std::unique_ptr<Playground>, 4> played;
    {
        std::vector<std::jthread> threads;
        threads.reserve(played.size());
        for (auto& each : played) threads.emplace_back([&] { each = play(); });
    }
    // They are also hashed and destroyed here, after the threads that made them have ended.
    const TypeRegistry types = standardTypes();
    const std::uint64_t alone = stateHash(*play(), types);
    for (const auto& each : played) EXPECT_EQ(stateHash(*each, types), alone);
}

TEST(TypeRegistry, KeepsTheNameOfABuiltInClassWhenItsFormerNameIsAskedFor) {
    TypeRegistry types;
    types.defineYielding<Comrade>("Comrade");
    types.rename("Mate", "Comrade");
    EXPECT_THAT(errorOf([&] { types.define<Solid>("Mate"); }), HasSubstr("has that name"));
    EXPECT_THAT(errorOf([&] { types.rename("Mate", "Comrade"); }), HasSubstr("not the old"));
    EXPECT_EQ(types.nameOf(Comrade()), "Comrade");
    EXPECT_EQ(types.find("Mate"), types.find("Comrade"));
}

TEST(Log, KeepsAMessageToOneHarmlessLine) {
    testing::internal::CaptureStderr();
    logError("a {} b\nerror: forged\x1b[2J\xff é");
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                testing::EndsWith("a {} b\\x0aerror: forged\\x1b[2J\uFFFD é\n"));
}

TEST(Files, AreWrittenThroughLinksAndAFailureNamesItsCause) {
    const Scratch scratch;
    writeFile(scratch / "real", "old");
    std::filesystem::create_symlink(scratch / "real", scratch / "link");
    writeFile(scratch / "link", "new");
    EXPECT_EQ(contentsOf(scratch / "real"), "new");
    EXPECT_THAT(errorOf([&] { writeFile(scratch / "no/file", ""); }),
                HasSubstr("no/file: No such file or directory"));
    EXPECT_THAT(errorOf([&] { writeFile("/dev/full", "x"); }), HasSubstr("No space left"));
}

}  // namespace
