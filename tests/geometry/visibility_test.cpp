#include "support/property.hpp"

#include <errant/geometry/voronoi.hpp>

namespace {

using Outline = PointList;

Outline outlineOf(const ConvexPolygon& polygon) {
    return {polygon.vertices().begin(), polygon.vertices().end()};
}

// How far the segment passes from the outline, or minus how deep a corner of it is cut.
double clearance(std::span<const Vec2> outline, Vec2 from, Vec2 to) {
    const Vec2 across = (to - from).perpendicular().normalized();
    double widest = -std::numeric_limits<double>::infinity();
    const auto tryAxis = [&](Vec2 axis) {
        double farthest = -std::numeric_limits<double>::infinity();
        for (const Vec2 corner : outline) farthest = std::max(farthest, corner.dot(axis));
        widest = std::max(widest, std::min(from.dot(axis), to.dot(axis)) - farthest);
    };
    tryAxis(across);
    tryAxis(-across);
    for (Vec2 last = outline.back(); const Vec2 corner : outline) {
        const Vec2 edge = std::exchange(last, corner) - corner;
        if (edge.length() > 1e-9) tryAxis(edge.perpendicular().normalized());
    }
    return widest;
}

TEST(VisibilityPolygons, AgreeWithARayToEachPoint) {
    int seen = 0;
    int hidden = 0;
    forAllSeeds(60, [&](Random& random) {
        const Vec2 eye = random.chance(0.2) ? Vec2{1e6, -1e6} : anyPoint(random, 3);
        std::vector<Outline> occluders;
        for (int i = random.integer(0, 25); i > 0; --i)
            occluders.push_back(outlineOf(anyPolygon(random, 2).moved(eye + anyPoint(random, 11))));
        const VisibilityPolygon::Options options{
            .range = 10,
            .heading = Angle::turns(random.unit()),
            .cone = Angle::turns(random.chance(0.5) ? 1 : random.unit())};
        const VisibilityPolygon view(eye, occluders, options);
        for (int i = 0; i < 200; ++i) {
            const Vec2 way = anyPoint(random, 10);
            // Below 0 it is hidden, by an occluder, the range or the cone.
            double margin = 10 - way.length();
            if (options.cone < Angle::turns(1))
                margin = std::min(margin, way.normalized().dot(Vec2::polar(options.heading)) -
                                              (options.cone * 0.5).cos());
            for (const Outline& each : occluders)
                margin = std::min(margin, clearance(each, eye, eye + way));
            if (std::abs(margin) < 1e-3 || std::abs(way.length() - 10) < 0.03) continue;
            RC_ASSERT(view.contains(eye + way) == (margin > 0));
            ++(margin > 0 ? seen : hidden);
        }
    });
    EXPECT_GT(std::min(seen, hidden), 1500);
}

TEST(VisibilityPolygons, TouchAnOutlineThatHasAPointInViewAndNoneThatIsWellHidden) {
    forAllSeeds(60, [](Random& random) {
        std::vector<Outline> occluders(15);
        for (Outline& each : occluders)
            each = outlineOf(anyPolygon(random, 2).moved(anyPoint(random, 9)));
        const VisibilityPolygon view({}, occluders,
                                     {.range = 8, .cone = Angle::turns(random.unit())});
        const ConvexPolygon thing = anyPolygon(random, 3).moved(anyPoint(random, 8));
        bool isSeen = false;
        for (int i = 0; i < 300; ++i) {
            const Vec2 point = thing.bounds().center() + anyPoint(random, 3);
            isSeen = isSeen || (thing.contains(point) && view.contains(point));
        }
        RC_ASSERT(!isSeen || view.touches(thing.vertices()));
    });
    const std::vector<Outline> wall{outlineOf(ConvexPolygon::rectangle({1, 4}).moved({3, 0}))};
    const VisibilityPolygon view({}, wall, {});
    EXPECT_TRUE(view.touches(wall[0]));
    EXPECT_FALSE(view.touches(ConvexPolygon::rectangle({1, 4}).moved({5, 0}).vertices()));
}

TEST(VisibilityPolygons, ShowNothingFromWithinAnOccluderAndRefuseNonsense) {
    const std::vector<Outline> block{outlineOf(ConvexPolygon::rectangle({2, 2}))};
    EXPECT_THAT(VisibilityPolygon({}, block, {}).corners(), IsEmpty());
    EXPECT_THAT(errorOf([] { VisibilityPolygon({}, {}, {.range = -1}); }), HasSubstr("range"));
    EXPECT_THAT(errorOf([] { VisibilityPolygon({}, {}, {.cone = Angle::turns(2)}); }),
                HasSubstr("cone"));
}

TEST(VoronoiCells, HoldJustWhatIsNearestForDuplicateCollinearAndCocircularSites) {
    forAllSeeds(40, [](Random& random) {
        std::vector<Vec2> sites;
        const int pattern = random.integer(0, 3);
        for (int i = 0; i < 16; ++i) {
            const std::array choices{
                anyPoint(random, 2), Vec2{0.25 * i - 2, 0.125 * i},
                Vec2::polar(Angle::turns(i / 16.0), 2),
                Vec2{1.0 * random.integer(-1, 1), 1.0 * random.integer(-1, 1)}};
            sites.push_back(choices.at(static_cast<std::size_t>(pattern)));
        }
        const auto cells = voronoiCells(sites, 20);
        for (int i = 0; i < 50; ++i) {
            const Vec2 point = anyPoint(random, 3);
            const auto nearest = std::ranges::min_element(
                sites, {}, [&](Vec2 site) { return site.distanceTo(point); });
            for (std::size_t j = 0; j < sites.size(); ++j)
                RC_ASSERT((!cells[j].empty() && clearance(cells[j], point, point + Vec2{1e-9, 0}) <
                                                    0) == (&sites[j] == &*nearest));
        }
    });
}

}  // namespace
