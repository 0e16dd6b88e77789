#include "support/content.hpp"
#include "turns/by_turns.hpp"

namespace {

using TimeModes = ByTurns;

TEST_F(TimeModes, InterruptedTimeWaitsAndThenRunsForAsLongAsTheOrderLasts) {
    playground.agency().install<InterruptedTime>();
    runTicks(world, 100);
    EXPECT_EQ(playground.now(), 0);
    const GridCell cell = cellNear({3, 0});
    EXPECT_EQ(play(Order::moveTo(cell.site())), toTicks(cell.duration));
    EXPECT_THAT(hero.place(), isNear(cell.site(), 0.01));
    EXPECT_NEAR(moth.place().x, 3 * cell.duration.count(), 0.2);
}

TEST_F(TimeModes, AnOrderCannotBeTakenBackNotEvenByChangingTheMode) {
    playground.agency().install<InterruptedTime>();
    const Vec2 site = cellNear({4, 0}).site();
    playground.post<OrderCommand>(hero, Order::moveTo(site));
    runTicks(world, 10);
    EXPECT_FALSE(Orders::give(hero, Order::wait()));
    playground.post<InstallCommand>(playground, create<RealTime>());
    runTicks(world, 120);
    EXPECT_THAT(hero.place(), isNear(site, 0.01));
    world.hand().feed({.kind = EventKind::keyDown, .key = Key::down});
    runTicks(world, 60);
    EXPECT_NEAR(hero.place().y, site.y + 3, 0.2);
}

TEST_F(TimeModes, KeysRefusedOrdersAndOtherCommandsLetNoOneMoveWhileItWaits) {
    playground.agency().install<InterruptedTime>();
    world.hand().feed({.kind = EventKind::keyDown, .key = Key::down});
    runTicks(world, 10);
    play(Order::moveTo({50, 0}));
    playground.post<InstallCommand>(hero, create<HexGrid>());
    runTicks(world, 10);
    EXPECT_NE(hero.agency().find<HexGrid>(), nullptr);
    EXPECT_EQ(hero.place(), Vec2{});
    EXPECT_EQ(moth.place(), (Vec2{0, -9}));
}

TEST_F(TimeModes, SimultaneousTurnsAllLastTheSame) {
    const auto& turns = playground.agency().install<SimultaneousTurns>(1.5s);
    EXPECT_EQ(play(Order::moveTo(cellNear({1, 0}).site())), 90);
    EXPECT_EQ(play(Order::moveTo(cellNear({9, 0}).site())), 90);
    EXPECT_EQ(play(Order::wait()), 90);
    EXPECT_EQ(turns.turnNumber(), 4);
    EXPECT_NEAR(moth.place().x, 13.5, 0.2);
}

TEST_F(TimeModes, InAlternatingTurnsTheTwoSidesNeverMoveTogether) {
    playground.agency().install<AlternatingTurns>();
    for (int turn = 0; turn < 3; ++turn) {
        playground.post<OrderCommand>(hero,
                                      Order::moveTo(cellNear(hero.place() + Vec2{2, 0}).site()));
        while (!playground.isWaiting()) {
            const std::pair before(hero.place(), moth.place());
            world.tick();
            ASSERT_TRUE(hero.place() == before.first || moth.place() == before.second);
        }
    }
    EXPECT_GT(hero.place().x, 4);
    EXPECT_NEAR(moth.place().x, 9, 0.2);
}

TEST_F(TimeModes, PlayersOnABoardTakeTurnsWhileOthersCrossItInRealTime) {
    Sprite& rival = addCharacter({0, 2});
    rival.agency().install<Patrol>(std::vector<Vec2>{{1000, 2}});
    Sprite& board = addSprite(playground, {});
    board.setShape(ConvexPolygon::rectangle({20, 20}));
    board.agency().install<AlternatingTurns>().setPlayers({hero, rival});
    runTicks(world, 60);
    const Vec2 waiting = rival.place();
    EXPECT_LT(waiting.x, 0.1);
    EXPECT_NEAR(moth.place().x, 3, 0.2);
    EXPECT_THAT(Timekeeper::awaitedIn(playground), ElementsAre(&hero));

    playground.post<OrderCommand>(hero, Order::moveTo(cellNear({0, -2}).site()));
    runTicks(world, 300);
    EXPECT_LT(hero.place().y, -1);
    EXPECT_NEAR(rival.place().x, waiting.x + 3, 0.2);
    EXPECT_NEAR(moth.place().x, 18, 0.2);

    board.remove();
    runTicks(world, 60);
    EXPECT_NEAR(rival.place().x, waiting.x + 6, 0.2);
}

TEST_F(TimeModes, AWorldThatWaitsAlsoWaitsForAPlayerOnABoard) {
    playground.agency().install<InterruptedTime>();
    addSprite(playground, {}).agency().install<SimultaneousTurns>().setPlayers({hero});
    runTicks(world, 60);
    EXPECT_EQ(playground.now(), 0);
    EXPECT_EQ(play(Order::wait()), 60);
}

TEST_F(TimeModes, WithNoPlayerToWaitForTimeGoesOn) {
    playground.agency().install<SimultaneousTurns>();
    playground.setWaitsForPlayer(false);
    runTicks(world, 120);
    EXPECT_EQ(hero.place(), Vec2{});
    playground.setWaitsForPlayer(true);
    hero.remove();
    runTicks(world, 120);
    EXPECT_NEAR(moth.place().x, 12, 0.2);
}

// A party of two at night, among rocks and a wolf, that is given an order whenever one is due.
class Outing {
public:
    explicit Outing(int mode) {
        Random random(4);
        for (int i = 0; i < 12; ++i)
            addWall(playground, Vec2::polar(Angle::turns(i / 12.0), random.between(3, 8)), {1, 1})
                .setHeight(2);
        Sprite& hero = addSprite(playground, {});
        playground.setHero(hero);
        hero.agency().install<Sight>(Sight::Options{.range = 8});
        hero.agency().install<LightSource>();
        hero.agency().install<Footsteps>();
        hero.agency().install<Stunned>(1s);
        Sprite& friendly = addSprite(playground, {1, 1});
        friendly.agency().install<HexGrid>(3.0);
        Party::of(playground).add(friendly);
        Party::of(playground).setTogether(false);
        Sprite& wolf = addSprite(playground, {-2, 1});
        wolf.agency().install<Sight>();
        wolf.agency().install<Hearing>();
        wolf.agency().install<Follow>(hero);
        Agency& rules = playground.agency();
        rules.install<Daylight>(0.1);
        rules.install<PlayerView>();
        if (mode == 0) rules.install<RealTime>();
        if (mode == 1) rules.install<InterruptedTime>();
        if (mode == 2) rules.install<SimultaneousTurns>();
        if (mode == 3) rules.install<AlternatingTurns>(0.5s);
        if (mode == 4)
            addSprite(playground, {})
                .agency()
                .install<AlternatingTurns>(0.5s)
                .setPlayers({hero, wolf});
    }

    void giveOrders() {
        SpriteList awaited = Timekeeper::awaitedIn(playground);
        if (playground.now() == 0) awaited = {playground.hero()};
        if (awaited.empty() || std::exchange(orderedAt_, playground.now()) == playground.now())
            return;
        const TurnGrid grid = MoveGrid::of(*awaited[0]);
        const Vec2 site = grid.cells[choices_.index(grid.cells.size())].site();
        playground.post<OrderCommand>(
            *awaited[0], ++orders_ == 5 ? Order::travelTo({9, 9}) : Order::moveTo(site));
    }

    World world;
    Playground& playground = world.add<Playground>(9U);

private:
    Random choices_{1};
    Tick orderedAt_ = -1;
    int orders_ = 0;
};

class EachTimeMode : public testing::TestWithParam<int> {
protected:
    TypeRegistry types = standardTypes();
};

TEST_P(EachTimeMode, SavesAtAnyTickAndReplays) {
    const Scratch scratch;
    Outing outing(GetParam());
    Recorder recorder(outing.playground, scratch / "r", types);
    const SaveVerifier verifier(outing.playground, types);
    for (int i = 0; i < 500; ++i) {
        outing.giveOrders();
        outing.world.tick();
    }
    ASSERT_TRUE(recorder.finish());
    EXPECT_EQ(outing.playground.faultCount(), 0);
    EXPECT_EQ(outing.playground.now(), 500);
    EXPECT_GT(outing.playground.hero()->place().length(), 0.5);
    const Recording recording = Recording::load(scratch / "r", types);
    EXPECT_EQ(stateHash(*recording.stateAt(500), types), stateHash(outing.playground, types));
}

TEST_P(EachTimeMode, EndsTheSamePausedSlowOrFast) {
    const auto outcomeAt = [&](double pace, bool pauses) {
        Outing outing(GetParam());
        outing.playground.setPace(pace);
        for (int i = 0; outing.playground.now() < 300; ++i) {
            outing.playground.setPaused(pauses && i % 7 < 3);
            // The last ticks are taken singly, to stop at the same one.
            if (outing.playground.now() > 280) outing.playground.setPace(1);
            outing.giveOrders();
            outing.world.tick();
        }
        return stateHash(outing.playground, types);
    };
    const std::uint64_t usual = outcomeAt(1, false);
    EXPECT_EQ(outcomeAt(1, true), usual);
    EXPECT_EQ(outcomeAt(0.3, false), usual);
    // On a board the world goes on while the player thinks, so orders would come at other ticks.
    if (GetParam() == 4) return;
    EXPECT_EQ(outcomeAt(8, true), usual);
}

INSTANTIATE_TEST_SUITE_P(From, EachTimeMode, testing::Range(0, 5));

}  // namespace
