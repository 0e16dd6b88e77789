#include "motion/in_the_open.hpp"

namespace {

using Journeys = InTheOpen;

TEST_F(Journeys, OfAMissionLeadOutOfATrapThatGoingStraightWouldStayIn) {
    addWall(playground, {5, 0}, {1, 20});
    for (const double y : {-10, 10}) addWall(playground, {-5, y}, {21, 1});
    agency.install<Patrol>(std::vector<Vec2>{{10, 0}}, Patrol::Options{.laps = 1});
    ASSERT_TRUE(runUntil(playground, [&] { return agency.find<Journey>() != nullptr; }));
    EXPECT_NEAR(finishJourney(), 54.5, 1.5);
    EXPECT_THAT(agent.place(), isNear({10, 0}, 0.06));
}

TEST_F(Journeys, WithStridesLongerThanTheirLegsArriveWithNoOvershootOrShaking) {
    for (int i = 0; i < 6; ++i)
        addWall(playground, {2.0 + 2 * i, i % 2 == 0 ? -19.0 : 19.0}, {0.2, 40});
    for (const double speed : {3.0, 200.0, 1e4}) {
        agent.teleport({});
        agency.install<Speed>(speed);
        const double planned = cartographer.meshFor(agent).findPath({}, {14, 0}).length();
        EXPECT_LT(travel(Vec2{14, 0}), planned + 0.5) << speed;
        EXPECT_THAT(agent.place(), isNear({14, 0}, 0.051)) << speed;
        EXPECT_EQ(diary.failure, "") << speed;
    }
}

TEST_F(Journeys, ToAFarGoalArePlannedInStages) {
    agency.install<Journey>(Vec2{1e8, 0});
    runTicks(playground, 60);
    EXPECT_TRUE(isTravelling(agent));
    EXPECT_GT(agent.place().x, 0.5);
    EXPECT_LT(cartographer.meshFor(agent).tileCount(), 3000);
}

TEST_F(Journeys, EndAtTheEdgeOfAnAreaAndCatchAMovingTargetBehindAWall) {
    travel(Destination(ConvexPolygon::rectangle({4, 4}).moved({-10, 0})));
    EXPECT_THAT(agent.place(), isNear({-8, 0}, 0.11));

    addWall(playground, {5, 0}, {1, 12});
    Sprite& quarry = addWalker({8, -4});
    quarry.agency().install<Speed>(1.0);
    quarry.agency().install<Journey>(Vec2{8, 60});
    travel(quarry);
    EXPECT_LT(Destination(quarry).distanceFrom(agent), 0.1);
    EXPECT_TRUE(isTravelling(quarry));
}

TEST_F(Journeys, GoAnotherWayWhenADoorShutsAndTheShortWayWhenAWallHasFallen) {
    addWallWithGap(2);
    agency.install<Journey>(Vec2{10, 0});
    runTicks(playground, 20);
    Sprite& door = addWall(playground, {5, 0}, {0.5, 2});
    EXPECT_GT(finishJourney(), 20);
    EXPECT_THAT(agent.place(), isNear({10, 0}, 0.06));
    door.remove();
    EXPECT_NEAR(travel(Vec2{}), 10, 0.1);
}

TEST_F(Journeys, ToWhereThereIsNoWayGoAsNearAsTheyCanAndSayWhy) {
    addPen({20, 0}, 6);
    travel(Vec2{19, 0});
    EXPECT_THAT(agent.place(), isNear({16.3, 0}, 0.1));
    EXPECT_EQ(diary.failure, "it found no way to (19, 0)");
    EXPECT_LT(playground.now(), 600);
}

TEST_F(Journeys, StepRoundALooseSolidAndNameOneThatBarsTheOnlyWay) {
    Sprite& ox = addWall(playground, {2.5, 0}, {1, 2.5});
    ox.setName("ox");
    ox.agency().install<DeepLoop>();
    travel(Vec2{4, 0});
    EXPECT_THAT(agent.place(), isNear({4, 0}, 0.06));

    addWallWithGap(1.5);
    ox.setPosition({5.8, 0});
    travel(Vec2{10, 0});
    EXPECT_EQ(diary.failure, "the ox is in the way");
}

TEST_F(Journeys, OfTwoSolidsWhoMeetHeadOnBothEnd) {
    Sprite& other = addWalker({10, 0});
    for (Sprite* each : {&agent, &other}) each->agency().install<Solid>();
    other.agency().install<Journey>(Vec2{});
    travel(Vec2{10, 0});
    ASSERT_TRUE(runUntil(playground, [&] { return !isTravelling(other); }));
    EXPECT_THAT(agent.place(), isNear({10, 0}, 0.06));
    EXPECT_THAT(other.place(), isNear({}, 0.06));
}

TEST_F(Journeys, HeedADestinationAMonitorAndACartographerThatAreSwappedOnTheWay) {
    class Timid : public JourneyMonitor {
        JourneyRemedy remedyFor(const Sprite& /*traveller*/,
                                const JourneyTrouble& trouble) override {
            return {.kind = JourneyRemedy::Kind::giveUp,
                    .reason = trouble.destination + " scares it"};
        }
    };
    class Roundabout : public Cartographer {
        std::optional<NavPath> route(const Sprite& traveller, Vec2 goal,
                                     std::int64_t /*workLimit*/) override {
            return NavPath{PathStatus::complete, {traveller.place(), {0, 60}, goal}};
        }
    };
    agency.install<Journey>(Vec2{50, 0});
    runTicks(playground, 10);
    agency.install<CurrentDestination>(Vec2{0, 5});
    finishJourney();
    EXPECT_THAT(agent.place(), isNear({0, 5}, 0.06));

    playground.agency().install<Roundabout>();
    EXPECT_GT(travel(Vec2{3, 5}), 80);

    playground.agency().install<Cartographer>();
    agency.install<Timid>();
    addPen({20, 0}, 6);
    travel(Vec2{20, 0});
    EXPECT_EQ(diary.failure, "(20, 0) scares it");
}

TEST_F(Journeys, CanBeTurnedElsewhereBeforeTheirFirstStep) {
    agency.install<Journey>(Vec2{-9, 0});
    agency.install<Journey>(Vec2{9, 0});
    agency.install<CurrentDestination>(Vec2{0, 5});
    finishJourney();
    EXPECT_THAT(agent.place(), isNear({0, 5}, 0.06));
    EXPECT_EQ(agency.find<CurrentDestination>(), nullptr);
}

TEST_F(Journeys, ThatAreInterruptedGoOnToTheSamePlace) {
    addWall(playground, {5, 0}, {1, 6});
    agency.install<Journey>(Vec2{10, 0});
    runTicks(playground, 40);
    interrupt<Journey>(agent, Vec2{-3, 0});
    EXPECT_GT(finishJourney(), 19);
    EXPECT_THAT(agent.place(), isNear({10, 0}, 0.06));
}

TEST_F(Journeys, ShareABudgetOfWorkAndAllArriveInTheEnd) {
    playground.agency().install<Cartographer>(Cartographer::Budget{.eachTick = 30});
    addWall(playground, {5, 0}, {1, 12});
    std::vector<Sprite*> walkers(40);
    for (Sprite*& walker : walkers) {
        walker = &addWalker({});
        walker->agency().install<Journey>(Vec2{10, 0});
    }
    runTicks(playground, 2);
    const auto planned = std::ranges::count_if(walkers, [](const Sprite* each) {
        return !each->agency().find<Journey>()->waypoints().empty();
    });
    EXPECT_THAT(planned, testing::AllOf(testing::Gt(0), testing::Lt(12)));
    runTicks(playground, 600);
    for (const Sprite* walker : walkers) EXPECT_THAT(walker->place(), isNear({10, 0}, 0.06));
}

TEST_F(Journeys, GoToTheNearestPartOfAnAreaOrASolidThatCanBeReached) {
    addWall(playground, {0, 3}, {60, 1});
    agency.install<Journey>(Destination(ConvexPolygon({{1, -1}, {9, -1}, {9, 12}, {1, 12}})));
    EXPECT_TRUE(runUntil(playground, [&] { return !isTravelling(agent); }, 30));

    // Its origin is against the wall, and nearer to the far side than to its own front.
    Sprite& chest = addWall(playground, {12, 2.5}, {1, 1});
    chest.setShape(ConvexPolygon({{-2, -2.2}, {2, -2.2}, {2, 0}, {-2, 0}}));
    agency.install<PathFollower>();
    agency.install<Journey>(chest);
    EXPECT_TRUE(runUntil(playground, [&] { return !isTravelling(agent); }, 300));
    EXPECT_LT(agent.place().y, 2.5);
    EXPECT_LT(Destination(chest).distanceFrom(agent), 0.2);
    EXPECT_EQ(diary.failure, "");
}

TEST_F(Journeys, TakeAShortCutThatOpensOnTheWay) {
    addWallWithGap(2, 80);
    Sprite& plug = addWall(playground, {5, 0}, {1, 2});
    agency.install<Journey>(Vec2{10, 0});
    runTicks(playground, 30);
    plug.remove();
    EXPECT_TRUE(runUntil(playground, [&] { return !isTravelling(agent); }, 600));
    EXPECT_THAT(agent.place(), isNear({10, 0}, 0.06));
}

TEST_F(Journeys, OfOneCrowdMemberToAnotherEnd) {
    Sprite& other = addWalker({10, 1}, 0.5);
    for (Sprite* each : {&agent, &other}) each->agency().install<CrowdMember>();
    agency.install<Journey>(other);
    EXPECT_TRUE(runUntil(playground, [&] { return !isTravelling(agent); }, 300));
    EXPECT_LT(agent.place().distanceTo(other.place()), 1.4);
}

TEST_F(Journeys, OfARiderGoRoundALintelThatOnlyItsMountFitsUnder) {
    addWall(playground, {5, 0}, {1, 6}).setElevation(1.3);
    Sprite& zone = addSprite(playground, {10, 0});
    zone.setHeight(0.1);
    const auto& trigger = zone.agency().install<TriggerZone>(true);
    playground.setHero(agent);
    Riding::mount(agent, addWalker({}));
    agency.install<Journey>(Vec2{10, 0});
    ASSERT_TRUE(runUntil(playground, [&] { return agent.place().x > 5; }));
    EXPECT_GT(std::abs(agent.place().y), 3);
    EXPECT_TRUE(runUntil(playground, [&] { return !trigger.visitors().empty(); }, 300));
}

TEST_F(Journeys, DoNotGoOnOverWaterThatWasLeaptInto) {
    addWall(playground, {15.5, 0}, {30, 100}).setHeight(0.1);
    agency.install<Footing>().leap(3);
    agency.install<GoTo>(Vec2{20, 0});
    runTicks(playground, 120);
    EXPECT_LT(agent.place().x, 0.5);
}

TEST_F(Journeys, KeepToRoadsAndPassUnderWhatIsHighEnough) {
    Sprite& road = addSprite(playground, {15, 5});
    road.setShape(ConvexPolygon::rectangle({40, 2}));
    road.setHeight(0);
    road.agency().install<TerrainCost>(0.3);
    agency.install<Journey>(Vec2{30, 0});
    ASSERT_TRUE(runUntil(playground, [&] { return agent.place().x > 15; }));
    EXPECT_GT(agent.place().y, 3.9);
    road.remove();

    addWall(playground, {5, 0}, {1, 12}).setElevation(1.5);
    agent.teleport({});
    EXPECT_NEAR(travel(Vec2{10, 0}), 10, 0.1);
    agent.setHeight(2);
    EXPECT_GT(travel(Vec2{}), 15);
}

TEST_F(Journeys, SavedOnTheWayGoOnWithTheSameThousandHashes) {
    const TypeRegistry types = standardTypes();
    agency.remove<Diary>();
    addWallWithGap(2);
    addWall(playground, {5, 0}, {0.2, 2}).agency().install<SwingDoor>();
    addSprite(playground, {8, 0}).agency().install<Pushable>();
    addSprite(playground, {2, 0}).agency().install<TriggerZone>();
    for (int i = 0; i < 12; ++i) {
        Sprite& walker = addWalker({-2.0 - i, 0.5 * i - 3});
        if (i > 2) walker.agency().install<CrowdMember>();
        if (i == 1) walker.agency().install<Unswept>();
        if (i == 2) Riding::mount(agent, walker);
        walker.agency().install<Footing>().leap(i);
        (i == 2 ? agency : walker.agency())
            .install<Patrol>(std::vector<Vec2>{{12, 1.0 * i - 6}, walker.place()});
    }
    for (const Tick lead : {1, 150}) {
        runTicks(playground, lead);
        const auto loaded = restoreSnapshot(takeSnapshot(playground, types), types);
        for (int tick = 0; tick < 1000; ++tick) {
            playground.tick();
            loaded->tick();
            ASSERT_EQ(firstDifference(playground, *loaded, types), "")
                << "at tick " << loaded->now();
        }
    }
}

}  // namespace
