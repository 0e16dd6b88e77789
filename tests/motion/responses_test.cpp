#include "motion/in_the_open.hpp"

namespace {

using Responses = InTheOpen;

class Lookout : public Responsibility<Lookout, SpriteComponent> {
public:
    void attached() override {
        agency().listen<&Lookout::onEntry>(*this);
        agency().listen<&Lookout::onExit>(*this);
        agency().listen<&Lookout::onLanding>(*this);
    }

    std::vector<std::string> seen;
    double landingSpeed = 0;

private:
    void onEntry(const ZoneEntered& /*signal*/) { seen.emplace_back("entered"); }
    void onExit(const ZoneLeft& signal) {
        seen.emplace_back(signal.visitor != nullptr ? "left" : "gone");
    }
    void onLanding(const Landed& signal) {
        seen.emplace_back("landed");
        landingSpeed = signal.speed;
    }
};

TEST_F(Responses, ATriggerTellsBothOnceOfEachEntryAndExit) {
    Sprite& zone = addSprite(playground, {3, 0});
    zone.agency().install<TriggerZone>();
    const Lookout& atZone = zone.agency().install<Lookout>();
    const Lookout& atAgent = agency.install<Lookout>();
    travel(Vec2{6, 0});
    EXPECT_THAT(atAgent.seen, ElementsAre("entered", "left"));
    agent.setElevation(2);
    travel(Vec2{3, 0});
    agent.setElevation(0);
    runTicks(playground, 2);
    agent.remove();
    runTicks(playground, 2);
    EXPECT_THAT(atZone.seen, ElementsAre("entered", "left", "entered", "gone"));
}

TEST_F(Responses, ATriggerNoticesOneWhoCrossesItWithinATick) {
    Sprite& zone = addSprite(playground, {3, 0});
    zone.agency().install<TriggerZone>();
    const Lookout& atZone = zone.agency().install<Lookout>();
    agency.install<Speed>(6000.0);
    travel(Vec2{50, 0});
    runTicks(playground, 2);
    EXPECT_THAT(atZone.seen, ElementsAre("entered", "left"));
}

TEST_F(Responses, ACrateIsPushedUntilAWallStopsIt) {
    Sprite& crate = addWall(playground, {2, 0}, {1, 1});
    crate.agency().install<Pushable>();
    addWall(playground, {6, 0}, {1, 9});
    drive({1, 0}, 300);
    EXPECT_THAT(crate.place(), isNear({5, 0}, 0.03));
    EXPECT_THAT(agent.place(), isNear({4.1, 0}, 0.05));
}

TEST_F(Responses, ADoorOpensForATravellerShutsBehindItAndIsAWallWhenLocked) {
    addWallWithGap(1.5);
    Sprite& leaf = addSprite(playground, {5, -0.75});
    leaf.setShape(ConvexPolygon::rectangle({0.1, 1.5}).moved({0, 0.75}));
    auto& door = leaf.agency().install<SwingDoor>();
    EXPECT_LT(travel(Vec2{7, 0}), 7.1);
    EXPECT_TRUE(door.isOpen());
    EXPECT_EQ(leaf.heading(), Angle::degrees(90));
    runTicks(playground, 180);
    EXPECT_TRUE(leaf.isSolid());
    EXPECT_EQ(leaf.heading(), Angle());

    door.setLocked(true);
    EXPECT_GT(travel(Vec2{}), 20);
    EXPECT_FALSE(door.isOpen());
}

TEST_F(Responses, ADoorThatTheInspectorLocksIsMappedAsAWall) {
    auto& door = addWall(playground, {5, 0}, {1, 4}).agency().install<SwingDoor>();
    EXPECT_TRUE(cartographer.meshFor(agent).isFree({5, 0}));
    door.agency().reload(door, [&] { door.setLocked(true); });
    EXPECT_FALSE(cartographer.meshFor(agent).isFree({5, 0}));
}

TEST_F(Responses, APlatformCarriesWhoeverStepsOntoItAsItMovesAndTurns) {
    Sprite& raft = addSprite(playground, {3, 0});
    raft.setShape(ConvexPolygon::rectangle({4, 4}));
    raft.setHeight(0.3);
    raft.agency().install<StandingPlatform>();
    const Footing& footing = agency.install<Footing>();
    travel(Vec2{4, 0});
    EXPECT_EQ(footing.standingOn(), &raft);
    EXPECT_NEAR(agent.elevation(), 0.3, 1e-3);
    for (int i = 1; i <= 90; ++i) {
        raft.setPose({3, 0.1 * i}, Angle::degrees(i));
        playground.tick();
    }
    EXPECT_THAT(agent.place(), isNear({3, 10}, 0.07));
    travel(Vec2{20, 0});
    EXPECT_EQ(agent.elevation(), 0);
}

TEST_F(Responses, APlatformOverWaterIsABridgeThatJourneysTake) {
    Sprite& river = addWall(playground, {10, 0}, {4, 400});
    river.setHeight(0.1);
    Sprite& bridge = addSprite(playground, {10, 6});
    bridge.setShape(ConvexPolygon::rectangle({6, 2}));
    bridge.setHeight(0.3);
    bridge.agency().install<StandingPlatform>();
    agency.install<Footing>();
    for (const Vec2 goal : {Vec2{20, 0}, Vec2{}}) {
        EXPECT_NEAR(travel(goal), 23, 1);
        EXPECT_THAT(agent.place(), isNear(goal, 0.06));
        agency.install<PathFollower>();
    }
}

TEST_F(Responses, PlanksFromBankToBankAreABridgeTooAndNoOneStepsOffThemIntoTheWater) {
    addWall(playground, {10, 0}, {4, 400}).setHeight(0.05);
    for (const double x : {9, 11}) {
        Sprite& plank = addSprite(playground, {x, 6});
        plank.setShape(ConvexPolygon::rectangle({2, 2}));
        plank.setHeight(0.05);
        plank.agency().install<StandingPlatform>();
    }
    agency.install<Footing>();
    travel(Vec2{10, 6});
    drive({0, 1}, 60);
    EXPECT_THAT(agent.place(), isNear({10, 7}, 0.1));
    EXPECT_NEAR(travel(Vec2{14, 30}), 26, 0.5);
    EXPECT_EQ(agent.elevation(), 0);

    agency.remove<Footing>();
    EXPECT_GT(cartographer.meshFor(agent).findPath({}, {20, 0}).length(), 400);
}

TEST_F(Responses, AFlyerCrossesAWallLandsOnItAndFallsOffItsEdge) {
    Sprite& wall = addWall(playground, {5, 0}, {2, 30});
    wall.setHeight(2);
    auto& footing = agency.install<Footing>();
    const Lookout& lookout = agency.install<Lookout>();
    footing.takeOff(3);
    runTicks(playground, 70);
    EXPECT_NEAR(travel(Vec2{10, 0}), 10, 0.1);
    travel(Vec2{5, 0});
    footing.land();
    runTicks(playground, 60);
    EXPECT_EQ(footing.standingOn(), &wall);
    EXPECT_FALSE(footing.isFlying());

    travel(Vec2{});
    EXPECT_EQ(agent.elevation(), 0);
    EXPECT_THAT(lookout.seen, ElementsAre("landed", "landed"));
    EXPECT_NEAR(lookout.landingSpeed, std::sqrt(2 * Footing::gravity * 2), 0.2);
}

TEST_F(Responses, ALeapIsCutShortByACeiling) {
    addWall(playground, {}, {4, 4}).setElevation(1.5);
    agency.install<Footing>().leap(10);
    double highest = 0;
    runUntil(playground, [&] {
        highest = std::max(highest, agent.elevation());
        return !agency.get<Footing>().isFalling();
    });
    EXPECT_NEAR(highest, 0.5, 1e-3);
    EXPECT_EQ(agent.elevation(), 0);
}

TEST_F(Responses, AnAreaTakesTheCameraWhileTheHeroIsInIt) {
    Sprite& area = addWalker({5, 0}, 2);
    area.agency().install<CameraArea>(Vec2{0, 20});
    playground.setHero(agent);
    travel(Vec2{5, 0});
    for (int i = 0; i < 300; ++i) playground.camera().advance();
    EXPECT_THAT(playground.camera().center(), isNear({5, 20}, 0.1));
    travel(Vec2{});
    EXPECT_EQ(playground.camera().followed(), &agent);
}

}  // namespace
