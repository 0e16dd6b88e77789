#pragma once

#include "support/common.hpp"

/// A world whose playground has a hero, and a moth that shows whether time passes.
class ByTurns : public testing::Test {
protected:
    ByTurns() {
        playground.setHero(hero);
        hero.agency().install<Steered>();
        moth.agency().install<Patrol>(std::vector<Vec2>{{1000, -9}});
    }
    ~ByTurns() override { EXPECT_EQ(playground.faultCount(), 0); }

    Sprite& addCharacter(Vec2 place) {
        Sprite& character = addSprite(playground, place);
        character.setShape(ConvexPolygon::regular(8, 0.3));
        character.agency().install<Speed>(3.0);
        return character;
    }
    /// Lets the world run until the playground waits, and returns how many ticks that took it.
    Tick playOn() {
        const Tick start = playground.now();
        world.tick();
        EXPECT_TRUE(runUntil(world, [&] { return playground.isWaiting(); }));
        return playground.now() - start;
    }
    Tick play(const Order& order, Sprite* character = nullptr) {
        playground.post<OrderCommand>(character != nullptr ? *character : hero, order);
        return playOn();
    }
    /// The cell of the hero's grid whose site is nearest.
    GridCell cellNear(Vec2 point) {
        const TurnGrid grid = MoveGrid::of(hero);
        return *std::ranges::min_element(
            grid.cells, {}, [&](const GridCell& cell) { return cell.site().distanceTo(point); });
    }

    World world;
    Playground& playground = world.add<Playground>(3U);
    Sprite& hero = addCharacter({});
    Sprite& moth = addCharacter({0, -9});
};
