#include "support/property.hpp"

#include <errant/geometry/convex_parts.hpp>

namespace {

bool isWithinByCrossings(std::span<const Vec2> outline, Vec2 point) {
    bool isWithin = false;
    for (Vec2 from = outline.back(); const Vec2 to : outline) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x))
            isWithin = !isWithin;
        from = to;
    }
    return isWithin;
}

double areaByShoelace(std::span<const Vec2> outline) {
    double twice = 0;
    for (Vec2 from = outline.back(); const Vec2 to : outline)
        twice += (std::exchange(from, to) - outline[0]).cross(to - outline[0]);
    return std::abs(twice) / 2;
}

std::vector<Vec2> anyStarOutline(Random& random) {
    std::vector<Vec2> corners;
    const int count = random.integer(4, 30);
    corners.reserve(static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        const Angle bearing = Angle::turns((i + random.between(0, 0.9)) / count);
        corners.push_back(Vec2::polar(bearing, random.between(0.5, 10)));
    }
    return corners;
}

// On a grid, so that corners are repeated, or lie in line with edges and diagonals.
std::vector<Vec2> anySkylineOutline(Random& random) {
    std::vector<Vec2> corners;
    const int columns = random.integer(1, 8);
    for (const double side : {1, -1}) {
        for (int i = 0; i < columns; ++i) {
            const double height = random.integer(1, 4);
            for (const int edge : {i, i + 1})
                corners.push_back(Vec2{edge - columns / 2.0, height} * side);
        }
    }
    return corners;
}

TEST(ConvexParts, CoverAnyOutlineExactlyOnceWithNoCornersButItsOwn) {
    forAllSeeds(300, [](Random& random) {
        std::vector<Vec2> outline =
            random.chance(0.5) ? anyStarOutline(random) : anySkylineOutline(random);
        if (random.chance(0.5)) std::ranges::reverse(outline);
        std::ranges::rotate(outline, outline.begin() + random.integer(0, 3));
        const Angle turn = Angle::turns(random.chance(0.5) ? random.unit() : 0);
        const Vec2 middle = anyPoint(random, 1000);
        for (Vec2& corner : outline) corner = corner.rotated(turn) + middle;

        const std::vector<ConvexPolygon> parts = convexPartsOf(outline);
        double area = 0;
        for (const ConvexPolygon& part : parts) {
            area += part.area();
            for (const Vec2 vertex : part.vertices())
                RC_ASSERT(std::ranges::count(outline, vertex) > 0);
        }
        RC_ASSERT(std::abs(area - areaByShoelace(outline)) < 1e-6);
        for (int i = 0; i < 40; ++i) {
            const Vec2 point = middle + anyPoint(random, 7);
            const auto holders = std::ranges::count_if(
                parts, [&](const ConvexPolygon& part) { return part.contains(point); });
            RC_ASSERT(holders == (isWithinByCrossings(outline, point) ? 1 : 0));
        }
    });
}

TEST(ConvexParts, OfAConvexOutlineAreThatAlone) {
    forAllSeeds(100, [](Random& random) {
        const ConvexPolygon whole = anyPolygon(random, 10);
        const std::vector<ConvexPolygon> parts = convexPartsOf(whole.vertices());
        RC_ASSERT(parts.size() == 1U);
        RC_ASSERT(std::ranges::is_permutation(parts[0].vertices(), whole.vertices()));
    });
}

TEST(ConvexParts, AreFewAndEachWithinThePolygonsLimit) {
    const std::vector<Vec2> ell{{0, 0}, {4, 0}, {4, 1}, {1, 1}, {1, 4}, {0, 4}};
    EXPECT_EQ(convexPartsOf(ell).size(), 2U);

    std::vector<Vec2> circle;
    circle.reserve(mostOutlineCorners);
    for (std::size_t i = 0; i < mostOutlineCorners; ++i)
        circle.push_back(Vec2::polar(Angle::turns(static_cast<double>(i) / mostOutlineCorners), 9));
    const std::vector<ConvexPolygon> parts = convexPartsOf(circle);
    EXPECT_LE(parts.size(), 10U);
    double area = 0;
    for (const ConvexPolygon& part : parts) area += part.area();
    EXPECT_NEAR(area, areaByShoelace(circle), 1e-6);
}

TEST(ConvexParts, AreRefusedWithTheCauseForABadOutline) {
    const auto refusalOf = [](const std::vector<Vec2>& outline) {
        return errorOf([&] { convexPartsOf(outline); });
    };
    EXPECT_THAT(refusalOf({}), HasSubstr("no area"));
    EXPECT_THAT(refusalOf({{1, 1}, {1, 1}, {1, 1}}), HasSubstr("no area"));
    EXPECT_THAT(refusalOf({{0, 0}, {1, 1}, {3, 3}, {2, 2}}), HasSubstr("no area"));
    EXPECT_THAT(refusalOf({{0, 0}, {2, 2}, {2, 0}, {0, 2}}), HasSubstr("crosses"));
    // A corner on an edge, and a spike with no width.
    EXPECT_THAT(refusalOf({{0, 0}, {4, 0}, {4, 3}, {2, 0}, {0, 3}}), HasSubstr("itself"));
    EXPECT_THAT(refusalOf({{0, 0}, {2, 0}, {2, 2}, {5, 5}, {2, 2}, {0, 2}}), HasSubstr("itself"));
    EXPECT_THAT(refusalOf({{0, 0}, {1, 0}, {0, std::nan("")}}), HasSubstr("a corner"));
    EXPECT_THAT(refusalOf(std::vector<Vec2>(mostOutlineCorners + 1)), HasSubstr("256 corners"));
}

}  // namespace
