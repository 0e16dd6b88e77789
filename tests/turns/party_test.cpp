#include "support/content.hpp"
#include "turns/by_turns.hpp"

namespace {

class AParty : public ByTurns {
protected:
    AParty() { party.add(scout); }

    Sprite& scout = addCharacter({0, 2});
    Party& party = Party::of(playground);
};

TEST_F(AParty, FollowsItsLeaderAndTheKeysGoToWhoeverLeads) {
    world.hand().feed({.kind = EventKind::keyDown, .key = Key::right});
    runTicks(world, 180);
    EXPECT_NEAR(hero.place().x, 9, 0.3);
    EXPECT_LT(scout.place().distanceTo(hero.place()), 3);
    playground.post<LeadCommand>(scout, false);
    runTicks(world, 2);
    const Vec2 left = hero.place();
    runTicks(world, 180);
    EXPECT_EQ(playground.hero(), &scout);
    EXPECT_EQ(hero.place(), left);
    EXPECT_GT(scout.place().x, 14);
}

TEST_F(AParty, ThatIsApartWaitsForAnOrderForEach) {
    party.setTogether(false);
    playground.agency().install<SimultaneousTurns>();
    play(Order::moveTo(cellNear({2, 0}).site()));
    EXPECT_EQ(hero.place(), Vec2{});
    EXPECT_EQ(moth.place().x, 0);
    EXPECT_THAT(Timekeeper::awaitedIn(playground), ElementsAre(&scout));
    play(Order::moveTo(MoveGrid::of(scout).cellAt({-2, 2})->site()), &scout);
    EXPECT_GT(hero.place().x, 1);
    EXPECT_LT(scout.place().x, -1);
    EXPECT_THAT(Timekeeper::awaitedIn(playground), ElementsAre(&hero, &scout));
}

TEST_F(AParty, DoesNotShutItsLeaderInADeadEnd) {
    for (Sprite* each : {&hero, &scout}) each->agency().install<Solid>();
    for (const double side : {-1, 1}) addWall(playground, {side, 0}, {1, 12});
    addWall(playground, {0, -1}, {1, 1});
    playground.agency().install<InterruptedTime>();
    play(Order::travelTo({0, 9}));
    EXPECT_THAT(hero.place(), isNear({0, 9}, 0.2));
}

TEST_F(AParty, ThatIsTogetherNeedsOneOrderAndOutlivesItsLeader) {
    playground.agency().install<InterruptedTime>();
    play(Order::travelTo({15, 0}));
    EXPECT_GT(scout.place().x, 12);
    hero.remove();
    playOn();
    EXPECT_THAT(Timekeeper::awaitedIn(playground), ElementsAre(&scout));
}

TEST(ACompanion, InContentIsAMemberBeforeTheFirstTick) {
    Stocked playground(R"([{"Id": "Dog", "Components": [{"Companion": {}}]},
                           {"Id": "You", "Components": [{"Player": {}}]}])");
    Sprite& dog = playground.spawn("Dog", {9, 0});
    Sprite& you = playground.spawn("You", {});
    EXPECT_THAT(Party::membersIn(playground), ElementsAre(&you, &dog));
    runTicks(playground, 400);
    EXPECT_LT(dog.place().x, 3);
}

}  // namespace
