#include "motion/in_the_open.hpp"
#include "support/property.hpp"

namespace {

using Crowds = InTheOpen;

TEST_F(Crowds, OfTwoHundredEachSwapSidesThroughOneDoorAndAllArrive) {
    for (const double door : {1.2, 3.0}) {
        for (Morph* each : playground.submorphs()) each->remove();
        addWallWithGap(door, 200);
        std::vector<std::pair<Sprite*, Vec2>> walkers;
        for (int i = 0; i < 400; ++i) {
            const Vec2 offset{(i % 2 == 0 ? 1 : -1) * (4 + std::floor(i / 40.0)), i / 2 % 20 - 9.5};
            const Vec2 goal{5 - offset.x, offset.y};
            Sprite& walker = addWalker(Vec2{5, 0} + offset);
            walker.agency().install<CrowdMember>();
            walker.agency().install<Journey>(goal, GoTo::Options{.within = 0.5});
            walkers.emplace_back(&walker, goal);
        }
        runUntil(
            playground,
            [&] {
                std::erase_if(walkers, [](const auto& each) {
                    return each.first->place().distanceTo(each.second) < 0.51;
                });
                return walkers.empty();
            },
            240 * ticksPerSecond);
        EXPECT_EQ(walkers.size(), 0) << "through " << door << " m";
    }
}

TEST_F(Crowds, PassEachOtherAndMoveTheIdleAsideWithLittleOverlap) {
    Sprite& other = addWalker({10, 0});
    Sprite& idler = addWalker({7, 0.1});
    for (Sprite* each : {&agent, &other, &idler}) each->agency().install<CrowdMember>();
    other.agency().install<Journey>(Vec2{});
    agency.install<Journey>(Vec2{10, 0});
    double nearest = 9;
    ASSERT_TRUE(runUntil(
        playground,
        [&] {
            nearest = std::min({nearest, agent.place().distanceTo(other.place()),
                                other.place().distanceTo(idler.place())});
            return !isTravelling(agent) && !isTravelling(other);
        },
        300));
    EXPECT_GT(nearest, 0.7);
    EXPECT_THAT(agent.place(), isNear({10, 0}, 0.06));
}

TEST_F(Crowds, ThatStartOnOneSpotSpreadOutButIgnoreThoseOverhead) {
    std::vector<Sprite*> heap(12);
    for (Sprite*& each : heap) each = &addWalker({});
    agent.setElevation(3);
    agency.install<CrowdMember>();
    for (Sprite* each : heap) each->agency().install<CrowdMember>();
    runTicks(playground, 240);
    EXPECT_EQ(agent.place(), Vec2{});
    for (std::size_t i = 0; i < heap.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            EXPECT_GT(heap[i]->place().distanceTo(heap[j]->place()), 0.75);
    }
}

TEST_F(Crowds, AndEveryOtherKindOfWalkerStayOutOfWallsInALongRun) {
    Random random(7);
    addPen({}, 30);
    const auto addRock = [&]() -> Sprite& {
        Sprite& rock = addWall(playground, anyPoint(random, 13), {1, 1});
        rock.setShape(anyPolygon(random, 2));
        rock.setHeading(Angle::turns(random.unit()));
        return rock;
    };
    for (int i = 0; i < 25; ++i) addRock();
    std::vector<Sprite*> walkers;
    while (walkers.size() < 80) {
        Sprite& walker = addWalker({}, random.between(0.2, 0.6));
        walker.teleport(*cartographer.meshFor(walker).nearestFree(anyPoint(random, 13), 9));
        walker.agency().install<Speed>(random.between(1, 9));
        if (walkers.size() % 8 == 0) walker.agency().install<Unswept>();
        if (walkers.size() % 8 == 1) walker.agency().install<PathFollower>();
        if (walkers.size() % 8 == 2) walker.agency().install<AssistedDriving>();
        if (walkers.size() % 8 > 3) walker.agency().install<CrowdMember>();
        walker.agency().install<Patrol>(
            std::vector{walker.place(), anyPoint(random, 14), anyPoint(random, 14)});
        walkers.push_back(&walker);
    }
    Sprite* boulder = &addRock();
    for (int round = 0; round < 300; ++round) {
        if (round % 10 == 0) std::exchange(boulder, &addRock())->remove();
        runTicks(playground, 30);
        for (const Sprite* walker : walkers) {
            ASSERT_FALSE(round % 10 > 1 && isInAWall(*walker))
                << walker->id() << " at tick " << playground.now();
        }
    }
}

}  // namespace
