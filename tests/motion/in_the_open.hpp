#pragma once

#include "support/common.hpp"

/// A playground with a cartographer, and an agent in it.
class InTheOpen : public testing::Test {
protected:
    /// Keeps why the last activity of its sprite failed.
    class Diary : public Responsibility<Diary, SpriteComponent> {
    public:
        void attached() override {
            agency().listen<&Diary::onEnd>(*this);
            agency().listen<&Diary::onBump>(*this);
        }

        std::string failure;
        int bumps = 0;

    private:
        void onEnd(const TaskEnded& signal) {
            if (failure.empty()) failure = signal.task.failure();
        }
        void onBump(const Bumped& /*bump*/) { ++bumps; }
    };

    ~InTheOpen() override { EXPECT_EQ(playground.faultCount(), 0); }

    Sprite& addWalker(Vec2 place, double radius = 0.4) {
        Sprite& walker = addSprite(playground, place);
        walker.setShape(ConvexPolygon::regular(8, radius));
        walker.agency().install<Speed>(3.0);
        return walker;
    }
    /// From top to bottom at x = 5, with a gap about y = 0.
    void addWallWithGap(double gap, double length = 10) {
        for (const double side : {-1, 1})
            addWall(playground, {5, side * (gap + length) / 2}, {0.5, length});
    }
    void addPen(Vec2 center, double side) {
        for (const double sign : {-1, 1}) {
            addWall(playground, center + Vec2{sign * side / 2, 0}, {0.5, side});
            addWall(playground, center + Vec2{0, sign * side / 2}, {side, 0.5});
        }
    }
    [[nodiscard]] static bool isTravelling(const Sprite& sprite) {
        return sprite.agency().find<GoTo>() != nullptr;
    }
    /// Runs until the agent's journey has ended, and returns how far it went.
    double finishJourney() {
        double length = 0;
        Vec2 last = agent.place();
        EXPECT_TRUE(runUntil(playground, [&] {
            length += std::exchange(last, agent.place()).distanceTo(agent.place());
            return !isTravelling(agent);
        }));
        return length;
    }
    double travel(const Destination& destination) {
        agency.install<Journey>(destination);
        return finishJourney();
    }
    [[nodiscard]] bool isInAWall(const Sprite& sprite) const {
        return std::ranges::any_of(
            playground.space().solidsAround(sprite.placedShape().bounds()),
            [&](const Sprite* wall) {
                return wall != &sprite &&
                       wayOut(sprite.placedShape(), wall->placedShape()).length() > 0.01;
            });
    }
    /// Pushes the agent along for that many ticks, at 3 m/s.
    void drive(Vec2 direction, int ticks) {
        for (; ticks > 0; --ticks) {
            agency.ensure<DeepLoop>().walk(direction * 0.05);
            playground.tick();
        }
    }

    Playground playground{1};
    Cartographer& cartographer = Cartographer::of(playground);
    Sprite& agent = addWalker({});
    Agency& agency = agent.agency();
    Diary& diary = agency.install<Diary>();
};
