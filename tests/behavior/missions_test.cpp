#include "support/common.hpp"

namespace {

class Missions : public testing::Test {
protected:
    ~Missions() override { EXPECT_EQ(playground.faultCount(), 0); }

    bool runToTheEnd() {
        return runUntil(
            playground,
            [&] { return agency.find<Mission>() == nullptr && agency.find<Quest>() == nullptr; },
            20'000);
    }

    Playground playground{1};
    Stepper& agent = playground.add<Stepper>();
    Agency& agency = agent.agency();
};

TEST_F(Missions, WanderRoamsItsWholeRangeAndNoFarther) {
    agent.setPosition({100, 50});
    agency.install<Wander>(8.0);
    Rect covered = Rect::around(agent.place(), 0);
    agent.onStep = [&] {
        EXPECT_LE(agent.place().distanceTo({100, 50}), 8);
        covered = covered.joined(agent.place());
    };
    runTicks(playground, 20'000);
    EXPECT_GT(std::min(covered.size().x, covered.size().y), 12);
}

TEST_F(Missions, PatrolTakesItsStopsInOrderAtTheSpritesSpeed) {
    agency.install<Speed>(6.0);
    agency.install<Patrol>(std::vector<Vec2>{{6, 0}, {6, 6}},
                           Patrol::Options{.pause = 1s, .laps = 2});
    for (const Vec2 stop : {Vec2{6, 0}, Vec2{6, 6}, Vec2{6, 0}, Vec2{6, 6}}) {
        runTicks(playground, 90);
        EXPECT_THAT(agent.place(), isNear(stop, 0.06));
        runTicks(playground, 31);
    }
    EXPECT_TRUE(runToTheEnd());
}

TEST_F(Missions, GoToRoundsAWallMetHeadOnAndGivesUpWhenBoxedIn) {
    addWall(playground, {3, 0}, {1, 6});
    agency.install<GoTo>(Vec2{6, 0});
    EXPECT_TRUE(runUntil(playground, [&] { return agent.place().distanceTo({6, 0}) < 0.1; }, 900));

    addWall(playground, {8, 0}, {1, 6});
    addWall(playground, {5.5, 3}, {6, 1});
    addWall(playground, {5.5, -3}, {6, 1});
    agency.install<Patrol>(std::vector<Vec2>{{20, 0}});
    EXPECT_TRUE(runToTheEnd());
    EXPECT_LT(agent.place().x, 8);
}

TEST_F(Missions, FetchCarriesAnItemToAPoint) {
    Sprite& acorn = addSprite(playground, {5, 0});
    agency.install<Fetch>(acorn, Vec2{-4, 2});
    ASSERT_TRUE(runUntil(playground, [&] { return acorn.carrier() == &agent; }));
    EXPECT_EQ(acorn.heightRange().bottom, agent.height());
    ASSERT_TRUE(runToTheEnd());
    EXPECT_EQ(acorn.owner(), &playground);
    EXPECT_THAT(acorn.place(), isNear({-4, 2}));
}

TEST_F(Missions, FetchLeavesItsItemOnTheGroundIfDiscardedAndFailsIfAnotherTakesIt) {
    Sprite& acorn = addSprite(playground, {2, 0});
    agency.install<Fetch>(acorn, Vec2{-40, 0});
    ASSERT_TRUE(runUntil(playground, [&] { return acorn.carrier() == &agent; }));
    agency.install<Fetch>(acorn, Vec2{-40, 0});
    EXPECT_EQ(acorn.heightRange().bottom, 0);
    addSprite(playground, {}).adopt(acorn);
    ASSERT_TRUE(runToTheEnd());
    EXPECT_GT(agent.place().x, -1);
}

TEST_F(Missions, FollowKeepsUpAndEndsWithItsLeader) {
    Sprite& leader = addSprite(playground, {3, 0});
    leader.agency().install<Patrol>(std::vector<Vec2>{{15, 0}, {15, 15}},
                                    Patrol::Options{.laps = 1});
    agency.install<Follow>(leader, 2.0);
    runTicks(playground, 1500);
    EXPECT_NEAR(agent.place().distanceTo({15, 15}), 2.5, 0.6);
    leader.remove();
    EXPECT_TRUE(runToTheEnd());
}

TEST_F(Missions, FleeFindsAWayAlongAWall) {
    addWall(playground, {-1.2, 0}, {1, 40});
    agency.install<Flee>(addSprite(playground, {2, 0}), 9.0);
    ASSERT_TRUE(runToTheEnd());
    EXPECT_GE(agent.place().distanceTo({2, 0}), 9);
    EXPECT_LT(playground.now(), 400);
}

TEST_F(Missions, AGathererWhoIsScaredOffAgainAndAgainStillFillsTheLarder) {
    Sprite& larder = addWall(playground, {0, -4}, {2, 2});
    for (int i = 0; i < 5; ++i)
        addSprite(playground, {3.0 * i - 6, 5}, "acorn").setShape(ConvexPolygon::regular(5, 0.1));
    Sprite& ogre = addSprite(playground, {99, 99});
    agency.install<Wariness>(ogre, 2.0);
    agency.install<Quest>().addGoal<GatherGoal>("acorn", 4, larder);
    int flights = 0;
    agent.onStep = [&] {
        ogre.setPosition(playground.now() % 347 == 0 || agency.find<Flee>() != nullptr
                             ? ogre.position()
                             : Vec2{99, 99});
        if (playground.now() % 347 != 0) return;
        ogre.setPosition(agent.place() + Vec2{1, 0});
        ++flights;
    };
    ASSERT_TRUE(runToTheEnd());
    EXPECT_EQ(larder.submorphs().size(), 4);
    EXPECT_GT(flights, 5);
}

TEST_F(Missions, AQuestFailsWhenItsGoalBecomesImpossible) {
    Sprite& larder = addSprite(playground, {0, 3});
    const Quest& quest = agency.install<Quest>().addGoal<GatherGoal>("acorn", 1, larder);
    runTicks(playground, 50);
    larder.remove();
    const Deferral keepToLookAt;
    ASSERT_TRUE(runToTheEnd());
    EXPECT_THAT(quest.failure(), HasSubstr("impossible"));
}

}  // namespace
