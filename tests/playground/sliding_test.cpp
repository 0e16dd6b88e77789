#include "support/property.hpp"

namespace {

void push(Playground& playground, Sprite& sprite, Vec2 offset, int ticks = 1) {
    for (int i = 0; i < ticks; ++i) {
        sprite.agency().ensure<DeepLoop>().walk(offset);
        playground.tick();
    }
}

TEST(Sliding, GoesAlongAWallOfManyBlocksWithoutCatchingOnAJoint) {
    for (const Vec2 origin : {Vec2{}, Vec2{1e7, 1e7}}) {
        Playground playground;
        for (int i = 0; i < 20; ++i) addWall(playground, origin + Vec2{1.0 * i, 1.5}, {1, 1});
        Sprite& hero = addSprite(playground, origin);
        hero.setShape(ConvexPolygon::rectangle({0.6, 0.6}));
        push(playground, hero, {0.07, 0.07}, 200);
        EXPECT_THAT(hero.place() - origin,
                    isNear({14, 1 - 0.3 * std::sqrt(2) - sweepMargin}, 0.001));
    }
}

TEST(Sliding, StopsAtAThinWallAtAnySpeedUnlessItIsAboveOrAGhost) {
    Playground playground;
    const Sprite& wall = addWall(playground, {500, 0}, {0.01, 50});
    Sprite& runner = addSprite(playground, {});
    push(playground, runner, {1000, 0});
    EXPECT_NEAR(runner.place().x, 499.49, 0.01);
    EXPECT_EQ(runner.agency().get<DeepLoop>().lastMove().obstacle.get(), &wall);

    runner.setElevation(wall.height());
    push(playground, runner, {10, 0});
    EXPECT_GT(runner.place().x, 509);
    runner.setElevation(0);
    runner.agency().install<PassingThrough>();
    push(playground, runner, {-100, 0});
    EXPECT_LT(runner.place().x, 410);
}

TEST(Sliding, MeetsAnObstacleWhereItIsNowAndOnlyWhileItIsSolid) {
    Playground playground;
    Sprite& door = addWall(playground, {50, 0}, {1, 9});
    Sprite& runner = addSprite(playground, {});
    door.setPosition({3, 0});
    push(playground, runner, {5, 0});
    EXPECT_LT(runner.place().x, 2);
    door.agency().remove<Solid>();
    push(playground, runner, {5, 0});
    EXPECT_GT(runner.place().x, 6);
    door.agency().install<Solid>();
    EXPECT_THAT(playground.space().solidsAround(Rect::around({}, 99)), ElementsAre(&door));
    door.remove();
    EXPECT_THAT(playground.space().solidsAround(Rect::around({}, 99)), IsEmpty());
}

TEST(Sliding, NeverEndsInsideAnObstacle) {
    forAllSeeds(60, [](Random& random) {
        Playground playground;
        for (int i = 0; i < 40; ++i) {
            Sprite& rock =
                addWall(playground,
                        Vec2::polar(Angle::turns(random.unit()), random.between(4.5, 9)), {1, 1});
            rock.setShape(anyPolygon(random, 1.5));
            rock.setHeading(Angle::turns(random.unit()));
        }
        Sprite& hero = addSprite(playground, {});
        hero.setShape(random.chance(0.5) ? ConvexPolygon::regular(16, 0.4)
                                         : ConvexPolygon::rectangle({1, 0.4}));
        for (int leg = 0; leg < 30; ++leg) {
            const Vec2 stride = anyPoint(random, 0.15);
            for (int tick = 0; tick < 30; ++tick) {
                push(playground, hero, stride);
                for (const Sprite* rock : playground.space().overlapping(hero))
                    RC_ASSERT(wayOut(hero.placedShape(), rock->placedShape()).length() < 0.001);
            }
        }
    });
}

}  // namespace
