#include "navigation/oracle.hpp"

namespace {

std::vector<oracle::Outline> anyScene(Random& random) {
    const bool isOnLattice = random.chance(0.4);
    std::vector<oracle::Outline> obstacles(random.index(16) + 1);
    for (oracle::Outline& outline : obstacles) outline = oracle::anyObstacle(random, isOnLattice);
    return obstacles;
}

double anyRadius(Random& random) { return std::array{0.0, 0.3, 1.0, 1.7}.at(random.index(4)); }

// A mesh may keep this much clear.
double withMargin(double radius) { return radius * 1.04 + 0.01; }

std::vector<Vec2> cornersOf(NavMesh& mesh) {
    std::vector<Vec2> all;
    mesh.forEachPolygon(Rect::around({}, 40), [&](std::span<const Vec2> corners, double cost) {
        all.insert(all.end(), corners.begin(), corners.end());
        all.push_back({cost, cost});
    });
    return all;
}

TEST(RandomScenes, HavePathsThatKeepClearAndAreFoundWheneverTheOracleFindsOne) {
    int unreachable = 0;
    int bent = 0;
    forAllSeeds(120, [&](Random& random) {
        const std::vector<oracle::Outline> obstacles = anyScene(random);
        const double radius = anyRadius(random);
        NavChart chart;
        oracle::addAll(chart, obstacles);
        NavMesh& mesh = chart.meshFor({.radius = radius});
        for (int query = 0; query < 4; ++query) {
            const Vec2 from = anyPoint(random, 16);
            const Vec2 to = anyPoint(random, 16);
            if (!oracle::isClear(obstacles, from, from, withMargin(radius))) continue;
            const NavPath path = mesh.findPath(from, to);
            RC_ASSERT(path.points.front() == from);
            RC_ASSERT(oracle::isLegal(obstacles, path.points, radius));
            RC_ASSERT(path.status != PathStatus::partial);
            RC_ASSERT((path.status == PathStatus::complete) == (path.points.back() == to));

            const double known = oracle::shortestWay(obstacles, from, to, withMargin(radius));
            RC_ASSERT(path.status == PathStatus::complete || std::isinf(known));
            RC_ASSERT(path.length() <= known * 1.1 + 0.01);
            unreachable += path.status == PathStatus::unreachable ? 1 : 0;
            bent += path.points.size() > 2 ? 1 : 0;
        }
    });
    EXPECT_GT(unreachable, 20);
    EXPECT_GT(bent, 100);
}

// In each of these, a way into the goal's cell ends another and is then ruled out itself.
TEST(RandomScenes, OfRoadsAloneHaveAWayBetweenAnyTwoPoints) {
    for (const std::uint64_t seed : {59U, 101U, 249U, 275U, 433U}) {
        Random random(seed);
        const auto anyPlace = [&] {
            return Vec2{random.between(8, 24), random.between(8, 24)};
        };
        NavChart chart;
        for (std::uint64_t id = 0; id < 8; ++id) {
            const Vec2 place = anyPlace();
            const double radius = random.between(1, 5);
            const ConvexPolygon road =
                ConvexPolygon::regular(random.integer(3, 9), radius).moved(place);
            chart.set(id,
                      {.outline = {road.vertices().begin(), road.vertices().end()}, .cost = 0.7});
        }
        for (int i = 0; i < 20; ++i) {
            const Vec2 from = anyPlace();
            const Vec2 to = from + Vec2{random.between(-3, 3), random.between(-3, 3)};
            EXPECT_EQ(chart.meshFor({0.3, 0, 1}).findPath(from, to, {.workLimit = 3000}).status,
                      PathStatus::complete);
        }
    }
}

TEST(RandomScenes, HaveMeshesThatAreFreeExactlyWhereACircleFits) {
    forAllSeeds(100, [](Random& random) {
        const std::vector<oracle::Outline> obstacles = anyScene(random);
        const double radius = anyRadius(random);
        NavChart chart;
        oracle::addAll(chart, obstacles);
        NavMesh& mesh = chart.meshFor({.radius = radius});
        for (int i = 0; i < 60; ++i) {
            const Vec2 point = anyPoint(random, 18);
            const std::optional<MeshMove> move = mesh.slide(point, point + anyPoint(random, 3));
            if (move) {
                RC_ASSERT(oracle::isClear(obstacles, point, point, radius));
                RC_ASSERT(oracle::isClear(obstacles, move->end, move->end, radius));
                const Vec2 end = mesh.walk(point, anyPoint(random, 18))->end;
                RC_ASSERT(oracle::isClear(obstacles, point, end, radius));
            } else {
                RC_ASSERT(!oracle::isClear(obstacles, point, point, withMargin(radius)));
            }
        }
    });
}

TEST(RandomScenes, ChangedPieceByPieceHaveTheMeshAndPathsOfFreshOnes) {
    forAllSeeds(40, [](Random& random) {
        const NavProfile profile{.radius = anyRadius(random)};
        NavChart kept;
        std::map<std::uint64_t, NavPatch> patches;
        for (int change = 0; change < 25; ++change) {
            const std::uint64_t id = random.index(12);
            if (random.chance(0.25)) {
                patches.erase(id);
                kept.erase(id);
            } else {
                patches[id] = {
                    .outline = oracle::anyObstacle(random, random.chance(0.3)),
                    .cost = random.chance(0.2) ? random.between(0.5, 4) : NavPatch::blocked};
                kept.set(id, patches[id]);
            }
            static_cast<void>(
                kept.meshFor(profile).findPath(anyPoint(random, 30), anyPoint(random, 30)));
        }
        NavChart fresh;
        for (const auto& [id, patch] : patches) fresh.set(1000 - id, patch);
        const Vec2 from = anyPoint(random, 20);
        const Vec2 to = anyPoint(random, 20);
        const NavPath path = fresh.meshFor(profile).findPath(from, to);
        RC_ASSERT(kept.meshFor(profile).findPath(from, to).points == path.points);
        RC_ASSERT(kept.meshFor(profile).findPath(from, to).work == path.work);
        RC_ASSERT(cornersOf(kept.meshFor(profile)) == cornersOf(fresh.meshFor(profile)));
    });
}

}  // namespace
