#include "support/property.hpp"

#include <errant/geometry/voronoi.hpp>

namespace {

TEST(Tessellation, CellsAreConvexAndCoverThePlaneOnce) {
    forAllSeeds(120, [](Random& random) {
        const double size = random.between(1, 200);
        const Tessellation cells({.shape = static_cast<CellShape>(random.integer(0, 2)),
                                  .size = size,
                                  .origin = anyPoint(random, 100),
                                  .seed = random.bits()});
        const Rect window =
            Rect::around(anyPoint(random, random.chance(0.5) ? 1e7 : 100), 1.5 * size);
        double covered = 0;
        for (const CellIndex cell : cells.cellsAround(window))
            covered += outlineArea(cutOutline(cells.outlineOf(cell), window.corners()));
        RC_ASSERT(std::abs(covered / (9 * size * size) - 1) < 1e-6);
        for (int i = 0; i < 30; ++i) {
            const Vec2 point = window.center() + anyPoint(random, size);
            const std::vector<Vec2> outline = cells.outlineOf(cells.cellAt(point));
            RC_ASSERT(distanceToOutline(outline, point) < 1e-6);
            RC_ASSERT(std::abs(outlineArea(convexHull(outline)) / outlineArea(outline) - 1) < 1e-6);
        }
    });
}

TEST(PoissonScatter, KeepsItsSpacingAndItsMarginAndLeavesNoLargeGap) {
    forAllSeeds(40, [](Random& random) {
        const ConvexPolygon area =
            ConvexPolygon::regular(random.integer(3, 9), 14).moved(anyPoint(random, 1e6));
        const double spacing = random.between(1.5, 3);
        const std::vector<Vec2> points =
            poissonScatter(area.vertices(), {.spacing = spacing, .margin = 1}, random);
        for (const Vec2& point : points) {
            RC_ASSERT(area.contains(point) &&
                      nearestOnOutline(area.vertices(), point).distanceTo(point) > 0.999);
            for (const Vec2& other : points)
                RC_ASSERT(&other == &point || other.distanceTo(point) >= spacing);
        }
        RC_ASSERT(static_cast<double>(points.size()) >
                  0.5 * outlineArea(insetOutline(area.vertices(), 1)) / (spacing * spacing));
    });
}

TEST(PoissonScatter, GivesTheCountThatIsAskedForOrSaysWhyNot) {
    const std::array square = Rect{{}, {10, 10}}.corners();
    Random random(1);
    EXPECT_EQ(poissonScatter(square, {.spacing = 1, .count = 40}, random).size(), 40);
    for (const std::size_t count : {100U, 4'000'000'000U}) {
        EXPECT_THAT(
            errorOf([&] { poissonScatter(square, {.spacing = 1, .count = count}, random); }),
            HasSubstr("a count of " + std::to_string(count) + " points with a spacing of 1"));
    }
    EXPECT_THAT(errorOf([&] { poissonScatter(square, {.spacing = 0}, random); }),
                HasSubstr("the limit"));
}

}  // namespace
