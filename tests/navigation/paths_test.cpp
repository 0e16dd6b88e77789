#include "navigation/oracle.hpp"

namespace {

class Paths : public testing::Test {
protected:
    void block(Vec2 min, Vec2 max) { put({.outline = oracle::box(min, max)}); }
    void put(NavPatch patch) { chart.set(count++, std::move(patch)); }
    void enclose(Vec2 min, Vec2 max) {
        block(min, {max.x, min.y + 1});
        block(min, {min.x + 1, max.y});
        block({min.x, max.y - 1}, max);
        block({max.x - 1, min.y}, max);
    }
    NavPath find(Vec2 from, Vec2 to, const NavProfile& profile = {}) {
        return chart.meshFor(profile).findPath(from, to);
    }

    NavChart chart;
    std::uint64_t count = 0;
};

TEST_F(Paths, ThroughAGapOfThreeMetresTheSmallPassAndTheLargeGoRound) {
    block({0, -20}, {1, -1.5});
    block({0, 1.5}, {1, 20});
    EXPECT_THAT(find({-5, 0}, {6, 0}, {.radius = 1}).points, ElementsAre(Vec2{-5, 0}, Vec2{6, 0}));
    const NavPath large = find({-5, 0}, {6, 0}, {.radius = 2});
    EXPECT_EQ(large.status, PathStatus::complete);
    EXPECT_NEAR(large.length(), 47, 1);
}

TEST_F(Paths, ToAGoalInAWallOrCutOffEndAtTheNearestPointAfterLittleWork) {
    block({10, -2}, {14, 2});
    enclose({40, -5}, {50, 5});
    for (const auto& [goal, nearest] :
         {std::pair(Vec2{13, 0}, Vec2{14.5, 0}), {Vec2{47, 1}, Vec2{50.5, 1}}}) {
        const NavPath path = find({}, goal, {.radius = 0.5});
        EXPECT_EQ(path.status, PathStatus::unreachable);
        EXPECT_THAT(path.points.back(), isNear(nearest, 0.03));
        EXPECT_LT(path.work, 1000);
    }
    const NavPath fromWithin = find({45, 0}, {45, 900});
    EXPECT_EQ(fromWithin.status, PathStatus::unreachable);
    EXPECT_THAT(fromWithin.points.back(), isNear({45, 4}, 1e-3));
}

TEST_F(Paths, ArePartialWhenTheWorkRunsOutAndLeadTheRightWay) {
    const NavPath path = chart.meshFor({}).findPath({}, {1e5, 10}, {.workLimit = 20});
    EXPECT_EQ(path.status, PathStatus::partial);
    EXPECT_GT(path.points.back().x, 100);
    EXPECT_LT(path.work, 40);
}

TEST_F(Paths, FromWithinAnObstacleFirstStepOut) {
    block({-1, -5}, {3, 5});
    const NavPath path = find({}, {-9, 3});
    EXPECT_EQ(path.status, PathStatus::complete);
    EXPECT_THAT(path.points, ElementsAre(Vec2{}, isNear({-1, 0}, 1e-3), Vec2{-9, 3}));
}

TEST_F(Paths, NeverPassBetweenObstaclesThatTouchEvenAtTheCornerOfATile) {
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{96, 7}, Vec2{203, 5}}) {
        block(corner - Vec2{4, 4}, corner);
        block(corner, corner + Vec2{4, 4});
        EXPECT_GT(find(corner + Vec2{-1, 1}, corner + Vec2{1, -1}).length(), 14) << corner.x;
    }
}

TEST_F(Paths, GoRoundSliversLinesAndPoints) {
    put({.outline = {{5, -10}, {5 + 1e-9, 0}, {5, 10}}});
    put({.outline = {{105, -10}, {105, 10}}});
    put({.outline = {{205, 0}}});
    EXPECT_NEAR(find({}, {10, 0}).length(), 2 * std::hypot(5, 10), 0.01);
    EXPECT_NEAR(find({100, 0}, {110, 0}).length(), 2 * std::hypot(5, 10), 0.01);
    EXPECT_GT(find({200, 0}, {210, 0}, {.radius = 2}).length(), 10.7);
}

TEST_F(Paths, DependOnHeightSoThatAGnomeTakesTheArchAndAFlyerTheWater) {
    put({.outline = oracle::box({4, -10}, {5, 10}), .bottom = 1.2, .top = 2});
    put({.outline = oracle::box({4, 90}, {5, 110}), .bottom = -1, .top = 0.1});
    EXPECT_EQ(find({}, {9, 0}, {.top = 0.8}).length(), 9);
    EXPECT_GT(find({}, {9, 0}, {.top = 2.5}).length(), 20);
    EXPECT_GT(find({0, 100}, {9, 100}, {.top = 0.8}).length(), 20);
    EXPECT_EQ(find({0, 100}, {9, 100}, {.bottom = 3, .top = 3.5}).length(), 9);
}

TEST_F(Paths, AreDrawnToRoadsAndKeepOutOfMarshUnlessThatIsTheOnlyWay) {
    put({.outline = oracle::box({-5, 4}, {65, 6}), .cost = 0.4});
    const NavPath byRoad = find({0, 1}, {60, 1});
    EXPECT_THAT(byRoad.points,
                ElementsAre(Vec2{0, 1}, isNear({1.3, 4}, 1), isNear({58.7, 4}, 1), Vec2{60, 1}));

    const oracle::Outline marsh = oracle::box({10, 197}, {20, 204});
    put({.outline = marsh, .cost = 5});
    EXPECT_TRUE(oracle::isLegal({&marsh, 1}, find({0, 200}, {30, 200}).points, 0));
    enclose({-5, 196}, {35, 205});
    EXPECT_NEAR(find({0, 200}, {30, 200}).length(), 30, 0.5);
}

TEST_F(Paths, CrossAnyDistanceAndBuildOnlyTheTilesOnTheWay) {
    block({2000, -30}, {2001, 20});
    const NavPath path = find({}, {5000, 0});
    EXPECT_THAT(path.points, ElementsAre(Vec2{}, Vec2{2000, 20}, Vec2{2001, 20}, Vec2{5000, 0}));
    EXPECT_LT(chart.meshFor({}).tileCount(), 1500);
}

TEST_F(Paths, AreTheSameTenMillionMetresOut) {
    const Vec2 far{1e7, -1e7};
    Random random(5);
    for (int i = 0; i < 20; ++i) {
        oracle::Outline outline = oracle::anyObstacle(random, false);
        put({.outline = outline});
        for (Vec2& point : outline) point += far;
        put({.outline = outline});
    }
    const NavPath near = find({-25, -20}, {25, 22}, {.radius = 0.4});
    ASSERT_GT(near.points.size(), 3);
    EXPECT_NEAR(find(far + Vec2{-25, -20}, far + Vec2{25, 22}, {.radius = 0.4}).length(),
                near.length(), 1e-3);
}

TEST_F(Paths, AChangeDropsOnlyTheTilesThatItTouches) {
    chart.meshFor({}).prepare({{1, 1}, {300, 300}});
    const std::size_t before = chart.meshFor({}).tileCount();
    block({100, 100}, {102, 102});
    EXPECT_EQ(chart.meshFor({}).tileCount(), before - 1);
    EXPECT_FALSE(chart.meshFor({}).isFree({101, 101}));
    chart.erase(0);
    EXPECT_TRUE(chart.meshFor({}).isFree({101, 101}));
}

TEST_F(Paths, BadArgumentsAreRefusedByName) {
    EXPECT_THAT(errorOf([&] { find({}, {std::nan(""), 0}); }), HasSubstr("the goal"));
    EXPECT_THAT(errorOf([&] { find({}, {}, {.radius = -1}); }), HasSubstr("radius"));
    EXPECT_THAT(errorOf([&] { put({}); }), HasSubstr("outline"));
    EXPECT_THAT(errorOf([&] { put({.outline = {{}}, .cost = 0}); }), HasSubstr("cost"));
}

}  // namespace
