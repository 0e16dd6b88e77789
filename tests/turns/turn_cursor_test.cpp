#include "turns/by_turns.hpp"

namespace {

class TheTurnCursor : public ByTurns {
protected:
    TheTurnCursor() {
        playground.agency().install<InterruptedTime>();
        world.tick();
    }

    Vec2 pointAt(Vec2 ground) {
        const Vec2 pixel = playground.transformTo(world).apply(ground);
        world.hand().feed({.kind = EventKind::pointerMove, .position = pixel});
        world.tick();
        return pixel;
    }
    void press(Key key) {
        tap(world, key);
        world.tick();
    }

    TurnCursor& cursor = world.add<TurnCursor>(world, playground);
};

TEST_F(TheTurnCursor, ShowsTheWayAndItsDurationAndAClickTakesIt) {
    const GridCell cell = cellNear({6, 0});
    const Vec2 pixel = pointAt(cell.site());
    ASSERT_NE(cursor.picked(), nullptr);
    EXPECT_EQ(cursor.picked()->route, cell.route);
    EXPECT_THAT(cursor.caption(), testing::MatchesRegex("Run  ·  1\\.[0-9] s"));
    click(world, pixel);
    playOn();
    EXPECT_THAT(hero.place(), isNear(cell.site(), 0.01));
}

TEST_F(TheTurnCursor, IsMovedAndChosenByKeysAndByAGamepad) {
    for (const auto& [direction, choose] : {std::pair(Key::right, Key::enter),
                                            {Key::padRight, Key::padA},
                                            {Key::leftStickRight, Key::padA}}) {
        const Vec2 start = hero.place();
        press(direction);
        press(direction);
        const Vec2 site = cursor.picked()->site();
        EXPECT_GT(site.x, start.x + 1.5);
        press(choose);
        playOn();
        world.tick();
        EXPECT_THAT(hero.place(), isNear(site, 0.01));
    }
}

TEST_F(TheTurnCursor, TakesAnOfferWithTheLeftButtonAndOnlyMovesWithTheRight) {
    Sprite& coin = addSprite(playground, {3, 0}, "coin");
    coin.agency().install<PickUpOffer>();
    play(Order::wait());
    const Vec2 pixel = pointAt(coin.place());
    EXPECT_THAT(cursor.caption(), testing::StartsWith("Pick up the coin"));
    for (const EventKind kind : {EventKind::pointerDown, EventKind::pointerUp})
        world.hand().feed({.kind = kind, .position = pixel, .key = Key::mouseRight});
    playOn();
    EXPECT_EQ(coin.carrier(), nullptr);
    runTicks(world, 100);
    click(world, pointAt(coin.place()));
    playOn();
    EXPECT_EQ(coin.carrier(), &hero);
}

TEST_F(TheTurnCursor, AFarClickTravelsAndAnotherHalts) {
    const Vec2 pixel = pointAt({12, 0});
    EXPECT_THAT(cursor.caption(), testing::StartsWith("Travel"));
    click(world, pixel);
    runTicks(world, 90);
    click(world, pixel);
    playOn();
    EXPECT_NEAR(hero.place().x, 6.6, 0.1);
    EXPECT_EQ(hero.agency().get<Orders>().whyStopped(), "you called a halt");
    world.tick();
    EXPECT_TRUE(boundsOfColor(frameOf(world), theme::accent)) << "it does not say why";
}

TEST_F(TheTurnCursor, GoesToTheNextMemberAndIsGoneInRealTime) {
    Sprite& scout = addCharacter({0, 2});
    Party::of(playground).add(scout);
    press(Key::tab);
    world.tick();
    EXPECT_EQ(cursor.subject(), &scout);
    press(Key::f);
    EXPECT_EQ(Timekeeper::awaitedIn(playground).size(), 2);
    playground.post<InstallCommand>(playground, create<RealTime>());
    runTicks(world, 2);
    EXPECT_EQ(cursor.subject(), nullptr);
    EXPECT_EQ(cursor.caption(), "");
}

}  // namespace
