#include "support/property.hpp"

namespace {

TEST(ConvexPolygon, RefusesABadOutlineAndSaysWhy) {
    const auto fault = [](std::vector<Vec2> points) {
        return errorOf([&] { const ConvexPolygon refused(points); });
    };
    EXPECT_THAT(fault({{0, 0}, {1, 0}}), HasSubstr("3 to 64 vertices, not 2"));
    EXPECT_THAT(fault({{0, 0}, {1, 1}, {2, 2}}), HasSubstr("degenerate"));
    EXPECT_THAT(fault({{0, 0}, {1, 0}, {1, 0}, {0, 1}}), HasSubstr("repeats a point at vertex 1"));
    EXPECT_THAT(fault({{0, 0}, {4, 0}, {1, 1}, {0, 4}}), HasSubstr("concave at vertex 2 (1, 1)"));
    EXPECT_THAT(fault({{0, 0}, {std::nan(""), 0}, {0, 1}}), HasSubstr("NaN"));
    EXPECT_THAT(fault({{0, 3}, {2, -3}, {-3, 1}, {3, 1}, {-2, -3}}), HasSubstr("crosses itself"));
    EXPECT_THAT(errorOf([] { ConvexPolygon::regular(6, 0); }), HasSubstr("radius must be above 0"));
    EXPECT_THAT(errorOf([] { ConvexPolygon::regular(-1, 1); }), HasSubstr("not -1"));
}

TEST(ConvexPolygon, TakesEitherWindingAndPointsAlongAnEdge) {
    EXPECT_EQ((ConvexPolygon{{0, 0}, {1, 0}, {2, 0}, {2, 2}, {0, 2}}).area(), 4);
    EXPECT_EQ((ConvexPolygon{{0, 2}, {2, 2}, {2, 0}, {0, 0}}).area(), 4);
}

TEST(ConvexPolygon, AHullHoldsAllItsPoints) {
    forAllSeeds(100, [](Random& random) {
        std::vector<Vec2> points(30);
        for (Vec2& point : points) point = {1.0 * random.integer(0, 6), 1.0 * random.integer(0, 6)};
        const ConvexPolygon hull = ConvexPolygon::hull(points);
        for (const Vec2 point : points) RC_ASSERT(hull.contains(point));
        for (const Vec2 vertex : hull.vertices()) RC_ASSERT(std::ranges::count(points, vertex) > 0);
    });
}

TEST(Trigonometry, AgreesWithTheCLibrary) {
    forAllSeeds(2000, [](Random& random) {
        const double radians = random.between(-1, 1) * random.pick(std::array{0.001, 7.0, 1e5});
        const Vec2 unit = Vec2::polar(Angle::radians(radians));
        RC_ASSERT(unit.distanceTo({std::cos(radians), std::sin(radians)}) < 1e-15);
        RC_ASSERT(std::abs((unit * 3).angle().inRadians() - std::atan2(unit.y, unit.x)) < 2e-15);
    });
}

}  // namespace
