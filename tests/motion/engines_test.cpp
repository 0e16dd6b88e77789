#include "motion/in_the_open.hpp"

namespace {

using Engines = InTheOpen;

TEST_F(Engines, AnUnsweptBodyStopsAtAWallSlidesAlongItAndPassesUnderABeam) {
    agent.setShape(ConvexPolygon::rectangle({3, 2}));
    auto& engine = agency.install<Unswept>();
    Sprite& wall = addWall(playground, {5, 0}, {0.02, 40});
    const MoveResult result = engine.resolve(agent, {10, 2});
    EXPECT_THAT(result.offset, isNear({3.49, 2}, 0.03));
    EXPECT_EQ(result.obstacle.get(), &wall);
    wall.setElevation(1.5);
    EXPECT_EQ(engine.resolve(agent, {10, 2}).offset, (Vec2{10, 2}));
}

TEST_F(Engines, AProjectileAtAThousandMetresATickHitsTheNearestThinWallOnce) {
    addWall(playground, {1700, 0}, {0.01, 10});
    Sprite& wall = addWall(playground, {1500, 0}, {0.01, 10});
    const Diary& struck = wall.agency().install<Diary>();
    addWall(playground, {900, 0}, {1, 10}).setElevation(2);
    agency.install<Speed>(1000.0 * ticksPerSecond);
    agency.install<SweptLine>();
    agency.install<FlyStraight>(5000.0);
    runTicks(playground, 10);
    EXPECT_THAT(agent.place(), isNear({1499.99, 0}, 0.005));
    EXPECT_EQ(diary.bumps, 1);
    EXPECT_EQ(struck.bumps, 1);
    EXPECT_EQ(diary.failure, "");
}

TEST_F(Engines, AProjectileLeavesItsShooterGrazesItsTargetAndFallsShortOfOthers) {
    Sprite& shooter = addWall(playground, {}, {1, 1});
    Sprite& target = addWalker({8, 0.6});
    addWalker({4, 0});
    agency.install<Speed>(300.0);
    agency.install<SweptLine>(target, shooter);
    agency.install<FlyStraight>(20.0);
    runTicks(playground, 20);
    EXPECT_NEAR(agent.place().x, 7.5, 0.2);

    target.remove();
    agency.install<FlyStraight>(20.0);
    runTicks(playground, 20);
    EXPECT_EQ(diary.failure, "it hit nothing");
}

TEST_F(Engines, APathFollowerIsStoppedByTheMeshAndByLooseSolids) {
    agency.install<PathFollower>();
    addWall(playground, {3, 0}, {1, 20});
    drive({1, 0}, 80);
    EXPECT_NEAR(agent.place().x, 2.08, 0.03);
    EXPECT_EQ(diary.bumps, 0) << "the wall itself was tested";

    addWall(playground, {0, 0}, {1, 20}).agency().install<DeepLoop>();
    drive({-1, 0}, 80);
    EXPECT_NEAR(agent.place().x, 0.9, 0.03);
    EXPECT_GT(diary.bumps, 0);
}

TEST_F(Engines, AssistedDrivingSlipsThroughANarrowGapWithNoJump) {
    addWallWithGap(1);
    agent.teleport({3, 0.6});
    drive({1, 0}, 100);
    ASSERT_LT(agent.place().x, 5) << "it would have got through unaided";

    agency.install<AssistedDriving>();
    for (int tick = 0; tick < 60; ++tick) {
        const Vec2 before = agent.place();
        drive({1, 0}, 1);
        EXPECT_LT(agent.place().distanceTo(before), 0.056);
    }
    EXPECT_GT(agent.place().x, 6);

    agent.teleport({3, 4});
    drive({1, 0}, 100);
    EXPECT_THAT(agent.place(), isNear({4.35, 4}, 0.03)) << "a plain wall is still a wall";
}

TEST_F(Engines, ARiderGoesWithItsMountsSizeAndSpeedAndGetsItsOwnBack) {
    addWallWithGap(1.2);
    Sprite& horse = addWalker({0, 1}, 0.9);
    horse.agency().install<Speed>(9.0);
    horse.agency().install<Wander>(3.0);
    agency.install<PathFollower>();
    runTicks(playground, 2);
    Riding::mount(agent, horse);
    EXPECT_EQ(Riding::mountOf(agent), &horse);
    EXPECT_EQ(agent.heightRange().bottom, horse.heightRange().top);
    EXPECT_THAT(errorOf([&] { Riding::mount(addWalker({}), horse); }), HasSubstr("ridden"));

    EXPECT_GT(travel(Vec2{10, 0}), 22);
    EXPECT_LT(playground.now(), 220);
    EXPECT_THAT(horse.place(), isNear({10, 0}, 0.06));

    ASSERT_TRUE(Riding::dismount(agent));
    EXPECT_FALSE(shapesOverlap(agent.placedShape(), horse.placedShape()));
    EXPECT_EQ(agent.heightRange().bottom, 0);
    EXPECT_EQ(Speed::of(agent), 3);
    EXPECT_NE(agency.find<PathFollower>(), nullptr);
    EXPECT_LT(travel(Vec2{}), 13);
    EXPECT_GT(horse.place().distanceTo({10, 0}), 1) << "it did not take up its wandering again";
}

TEST_F(Engines, ARiderStaysUpWhereThereIsNoRoomToGetDown) {
    Riding::mount(agent, addWalker({}, 0.9));
    addPen({}, 2.6);
    EXPECT_FALSE(Riding::dismount(agent));
    EXPECT_NE(Riding::mountOf(agent), nullptr);
}

}  // namespace
