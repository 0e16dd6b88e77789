#include "support/property.hpp"

namespace {

// The oracle: every vertex against every edge, in doubles, near the origin.

double toSegment(Vec2 point, Vec2 from, Vec2 to) {
    return point.distanceTo(
        lerp(from, to,
             std::clamp((point - from).dot(to - from) / (to - from).lengthSquared(), 0.0, 1.0)));
}

std::optional<double> firstCrossing(const ConvexPolygon& polygon, Vec2 from, Vec2 to) {
    if (polygon.contains(from)) return 0;
    std::optional<double> first;
    for (Vec2 start = polygon.vertices().back(); const Vec2 end : polygon.vertices()) {
        const double across = (to - from).cross(end - start);
        const double onRay = (start - from).cross(end - start) / across;
        const double onEdge = (start - from).cross(to - from) / across;
        if (onRay >= 0 && onRay <= 1 && onEdge >= 0 && onEdge <= 1)
            first = std::min(first.value_or(1), onRay);
        start = end;
    }
    return first;
}

double slowDistance(const ConvexPolygon& first, const ConvexPolygon& second) {
    double least = 1e9;
    for (const auto& [a, b] : {std::pair(first, second), std::pair(second, first)}) {
        for (Vec2 start = a.vertices().back(); const Vec2 end : a.vertices()) {
            if (firstCrossing(b, start, end)) return 0;
            for (const Vec2 point : b.vertices())
                least = std::min(least, toSegment(point, start, end));
            start = end;
        }
    }
    return least;
}

struct AnyShape {
    explicit AnyShape(Random& random)
        : polygon(anyPolygon(random, 2)),
          transform(Transform::of(anyPoint(random, 2.5), Angle::turns(random.unit()),
                                  random.between(0.5, 2))) {}

    [[nodiscard]] PlacedShape at(Vec2 offset) const {
        return {polygon, Transform{.origin = offset} * transform};
    }
    [[nodiscard]] ConvexPolygon outline(Vec2 offset = {}) const {
        return polygon.transformed(transform).moved(offset);
    }

    ConvexPolygon polygon;
    Transform transform;
};

Vec2 nearOrFar(Random& random) { return random.chance(0.5) ? Vec2{} : Vec2{1e7, -1e7}; }

TEST(ShapeQueries, DistanceAndOverlapAgreeWithTheOracleNearAndFar) {
    forAllSeeds(1500, [](Random& random) {
        const AnyShape a(random);
        const AnyShape b(random);
        const Vec2 offset = nearOrFar(random);
        const double truth = slowDistance(a.outline(), b.outline());
        RC_ASSERT(std::abs(shapeDistance(a.at(offset), b.at(offset)) - truth) < 1e-4);
        if (truth == 0 || truth > 2 * touchingDistance)
            RC_ASSERT(shapesOverlap(a.at(offset), b.at(offset)) == (truth == 0));
    });
}

TEST(ShapeQueries, ParallelSidesOnWhichBox2dGivesUpAreStillApart) {
    const auto first = ConvexPolygon::rectangle({1.9, 0.2});
    const auto second = ConvexPolygon::rectangle({1.4, 0.5});
    const Angle heading = Angle::degrees(58);
    EXPECT_NEAR(shapeDistance({first, Transform::of({}, heading, 1)},
                              {second, Transform::of({-0.75, -0.34}, heading, 1)}),
                0.105864, 1e-5);
}

TEST(ShapeQueries, RaysAgreeWithTheOracleHoweverLong) {
    forAllSeeds(1500, [](Random& random) {
        const AnyShape shape(random);
        const Vec2 offset = nearOrFar(random);
        const Vec2 to = anyPoint(random, 4);
        const Vec2 from = to + anyPoint(random, random.pick(std::array{5.0, 1e6}));
        const std::optional<double> truth = firstCrossing(shape.outline(), from, to);
        const std::optional<ShapeHit> hit = castRay(shape.at(offset), from + offset, to + offset);
        RC_ASSERT(hit.has_value() == truth.has_value());
        if (!hit) return;
        RC_ASSERT(std::abs(hit->fraction - *truth) * from.distanceTo(to) < 1e-3);
        RC_ASSERT(hit->normal.dot(to - from) < 0);
    });
}

TEST(ShapeQueries, ARayPassesBeyondTheEndOfASideThatHasManyVertices) {
    std::vector<Vec2> corners;
    for (int i = 0; i <= 8; ++i) corners.push_back({1.0 * i, 0});
    corners.push_back({4, 8});
    const ConvexPolygon wedge(corners);
    EXPECT_FALSE(castRay({wedge, {}}, {9, -1}, {9, 1}));
    EXPECT_NEAR(castRay({wedge, {}}, {3, -1}, {3, 1}).value().fraction, 0.5, 1e-6);
}

TEST(ShapeQueries, ARayFromAHairOutsideHitsOnlyIfItGoesIn) {
    forAllSeeds(500, [](Random& random) {
        const AnyShape shape(random);
        const ConvexPolygon outline = shape.outline();
        const std::size_t side = random.index(outline.vertices().size() - 1);
        const Vec2 start = outline.vertices()[side];
        const Vec2 end = outline.vertices()[side + 1];
        const Vec2 outwards = (start - end).perpendicular().normalized();
        const Vec2 from = lerp(start, end, random.between(0.2, 0.8)) + outwards * 1e-10;
        RC_ASSERT(castRay(shape.at({}), from, from - outwards).value_or(ShapeHit{1, {}}).fraction <
                  1e-4);
        RC_ASSERT(!castRay(shape.at({}), from, from + outwards));
    });
}

TEST(ShapeQueries, ASweepStopsJustShortAndNeverPassesThrough) {
    forAllSeeds(500, [](Random& random) {
        const AnyShape mover(random);
        const AnyShape obstacle(random);
        const Vec2 motion = anyPoint(random, 12);
        if (slowDistance(mover.outline(), obstacle.outline()) < 0.001) return;
        const std::optional<ShapeHit> hit = sweep(mover.at({}), motion, obstacle.at({}));
        const Vec2 moved = motion * (hit ? hit->fraction : 1);
        std::vector<Vec2> passed;
        for (const ConvexPolygon& end : {mover.outline(), mover.outline(moved)})
            passed.insert(passed.end(), end.vertices().begin(), end.vertices().end());
        if (moved != Vec2{})
            RC_ASSERT(slowDistance(ConvexPolygon::hull(passed), obstacle.outline()) > 0);
        if (hit)
            RC_ASSERT(slowDistance(mover.outline(moved + motion * (1.01 * sweepMargin /
                                                                   -motion.dot(hit->normal))),
                                   obstacle.outline()) < 2 * sweepMargin);
    });
}

TEST(ShapeQueries, TheWayOutLeavesTheShapesJustTouching) {
    forAllSeeds(500, [](Random& random) {
        const AnyShape mover(random);
        const AnyShape obstacle(random);
        const Vec2 way = wayOut(mover.at({}), obstacle.at({}));
        RC_ASSERT((way == Vec2{}) == (slowDistance(mover.outline(), obstacle.outline()) > 0));
        if (way == Vec2{}) return;
        RC_ASSERT(slowDistance(mover.outline(way * 1.001), obstacle.outline()) > 0);
        RC_ASSERT(slowDistance(mover.outline(way * 0.999), obstacle.outline()) == 0);
    });
}

}  // namespace
