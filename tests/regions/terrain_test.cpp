#include "regions/land.hpp"

namespace {

// One river runs east along y = 20.
std::string riverWith(const std::string& more, const std::string& others = "") {
    return worldOf(
        R"({"Near": 90}, {"Far": 120}, {"Rivers": {"heading": 0, "meander": 0, "spacing": 1000, "offset": 0.02)" +
        more + "}}" + others);
}

Sprite* namedAt(Playground& playground, Vec2 place, std::string_view name, double range = 1e-3) {
    return playground.space().nearest(place, range,
                                      [&](const Sprite& each) { return each.name() == name; });
}

NavPath wayOf(Land& land, Vec2 from, Vec2 to, double elevation = 0) {
    return Cartographer::of(land).meshFor({0.35, elevation, elevation + 1}).findPath(from, to);
}

// Where a path crosses the middle of the river.
Vec2 crossingOf(const NavPath& path) {
    const auto after = std::ranges::find_if(path.points, [](Vec2 point) { return point.y > 20; });
    return lerp(after[-1], *after, (20 - after[-1].y) / (after->y - after[-1].y));
}

TEST(Rivers, RunOnWithoutABreakAcrossRegionsInWhateverOrderThoseAreMade) {
    Land land(worldOf(R"({"Subdivision": {"size": 23, "cells": "voronoi"}},
                         {"Rivers": {"heading": 0, "meander": 12, "spacing": 1000, "offset": 0.02, "fordSpacing": 0}})"));
    for (const double x : {80, -40, 40, -80, 0}) land.map->populateAround({x, 20});
    for (int step = -900; step < 900; ++step) {
        const double x = step / 10.0;
        ASSERT_TRUE(land.space().castRay({x, 0}, {x + 0.01, 40}, [](const Sprite& each) {
            return each.isSolid();
        })) << x;
    }
}

TEST(Rivers, AreTheSameHoweverVastTheRegionsThatTheyCross) {
    const Land plain(riverWith(""));
    const Land vast(
        riverWith("") +
        R"(, {"Id": "World", "Patch": true, "Components": [{"Subdivision": {"size": 1e6, "zones": "Realm"}}]},
                                           {"Id": "Realm", "Components": [{"Subdivision": 45}]})");
    const auto bankOf = [](const Land& land, double x) {
        return land.space()
            .castRay({x, 0}, {x, 40},
                     [](const Sprite& each) {
                         return each.name() == "shallows" || each.name() == "ford";
                     })
            .value()
            .point;
    };
    for (const double x : {-31.0, 3.0, 47.0})
        EXPECT_THAT(bankOf(vast, x), isNear(bankOf(plain, x), 1e-3));
}

TEST(Rivers, AreCrossedAtFordsWhichSlowAWalkerButNotAFlyer) {
    Land land(riverWith(R"(, "fordSpacing": 60)"));
    const Vec2 ford = namedAt(land, {0, 20}, "ford", 40)->place();
    const NavPath walked = wayOf(land, {ford.x + 15, 5}, {ford.x + 15, 35});
    EXPECT_NE(namedAt(land, crossingOf(walked), "ford"), nullptr);
    EXPECT_NEAR(wayOf(land, {ford.x + 15, 5}, {ford.x + 15, 35}, 3).length(), 30, 1e-6);

    for (const double elevation : {0, 3}) {
        Sprite& wader = addSprite(land, {crossingOf(walked).x, 19});
        wader.setShape(ConvexPolygon::regular(8, 0.2));
        wader.setElevation(elevation);
        wader.agency().install<GoTo>(wader.place() + Vec2{0, 9});
        runTicks(land, 60);
        EXPECT_NEAR(wader.place().y - 19, Speed::usual * (elevation > 0 ? 1 : 0.6), 0.05);
    }
}

TEST(Roads, BridgeRiversAndDrawPathsOntoThem) {
    Land land(riverWith(R"(, "fordSpacing": 0)",
                        R"(, {"Roads": {"loops": 1, "meander": 0, "spacing": 400}})"));
    const Vec2 bridge = namedAt(land, {0, 20}, "bridge", 20)->place();
    const NavPath path = wayOf(land, {bridge.x + 20, 8}, {bridge.x + 20, 35});
    EXPECT_EQ(path.status, PathStatus::complete);
    EXPECT_NE(namedAt(land, crossingOf(path), "bridge"), nullptr);
    land.hero()->teleport({bridge.x + 20, 8});
    land.hero()->agency().install<Journey>(Vec2{bridge.x + 20, 35});
    EXPECT_TRUE(
        runUntil(land, [&] { return land.hero()->place().distanceTo({bridge.x + 20, 35}) < 0.1; }));

    // Beside the road to the east, and along it.
    const Vec2 along = namedAt(land, {70, 0}, "road", 30)->place().normalized();
    const Vec2 aside = along.perpendicular() * -4;
    const NavPath beside = wayOf(land, along * 10 + aside, along * 75 + aside);
    EXPECT_GT(beside.length(), 65.5);
    EXPECT_NE(namedAt(land, beside.points.at(beside.points.size() / 2), "road", 0.1), nullptr);
}

TEST(Roads, LeadFromTheEntranceAcrossManyRegionsWithoutABreak) {
    Land land(worldOf(R"({"Roads": {"spacing": 60, "meander": 6, "loops": 0}})"));
    Sprite* piece = namedAt(land, land.hero()->place(), "road");
    for (int steps = 0; piece != nullptr && piece->place().dot({1, 1}) < 400; ++steps) {
        ASSERT_LT(steps, 400);
        land.hero()->teleport(piece->place());
        land.map->populate();
        std::vector<Sprite*> reached{piece};
        for (std::size_t i = 0; i < reached.size() && i < 12; ++i) {
            for (Sprite* other : land.space().overlapping(*reached[i])) {
                if (other->name() == "road" && std::ranges::count(reached, other) == 0)
                    reached.push_back(other);
            }
        }
        Sprite* best = std::ranges::max(
            reached, {}, [](const Sprite* each) { return each->place().dot({1, 1}); });
        piece = best != piece ? best : nullptr;
    }
    EXPECT_NE(piece, nullptr);
}

TEST(Villages, StandAtJunctionsClearOfRoadsAndTrees) {
    Land land(
        worldOf(
            R"({"Roads": {}}, {"Village": {"house": "House", "houses": 9, "center": "Gem", "folk": "Deer"}},
                         {"Biome": {"spawners": {"trees": {"spawn": "Tree", "density": 900}}}})") +
        R"(, {"Id": "House", "Components": [{"Solid": {}}, {"Shape": {"radius": 3.9}}]})");
    const std::vector<Sprite*> houses = spritesOf(land, "House");
    EXPECT_THAT(houses.size(), testing::AllOf(testing::Ge(3), testing::Lt(9)));
    EXPECT_EQ(spritesOf(land, "Deer").size(), houses.size());
    EXPECT_EQ(spritesOf(land, "Gem").at(0)->place(), Vec2{});
    for (const Sprite* house : houses) {
        EXPECT_THAT(house->place() + house->placement().axis * 15, isNear({}));
        for (const Sprite* other : land.space().overlapping(*house))
            EXPECT_TRUE(detail::isKindOf<LocalPower>(*other)) << other->name();
    }
    for (const Sprite* tree : spritesOf(land, "Tree"))
        EXPECT_EQ(namedAt(land, tree->place(), "road", 0.4), nullptr);
}

std::string poolOf(const std::string& coat) {
    return worldOf(R"({"Near": 60}, {"Far": 80}, {"Subdivision": {"size": 60, "core": "Pond"}})") +
           R"(, {"Id": "Pond", "Components": [{"Pool": {"chance": 1, "radius": [6, 6], "coats": {"name": "pool", )" +
           coat + "}}}]}";
}

TEST(Pools, AreGoneRoundByWalkersAndOverByFlyers) {
    for (const char* coat :
         {R"("solid": true)", R"("hazard": "burns")", R"("hazard": "swallows")"}) {
        Land land(poolOf(coat));
        const Vec2 pool = namedAt(land, {}, "pool", 99)->place();
        EXPECT_GT(wayOf(land, pool - Vec2{12, 0}, pool + Vec2{12, 0}).length(), 24.5) << coat;
        EXPECT_NEAR(wayOf(land, pool - Vec2{12, 0}, pool + Vec2{12, 0}, 2).length(), 24, 1e-6)
            << coat;
    }
}

TEST(Hazards, AreNeverSteppedIntoOnTheWayToAGoalAtTheirEdge) {
    Land land(worldOf(""));
    Sprite& pit = addSprite(land, {10, 0});
    pit.setShape(ConvexPolygon::rectangle({4, 4}));
    pit.agency().install<Hazard>(Peril::swallows);
    land.hero()->agency().install<Journey>(Vec2{8.1, 0}, GoTo::Options{.within = 0.05});
    runTicks(land, 600);
    ASSERT_NE(land.hero(), nullptr);
    EXPECT_THAT(land.hero()->place().x, testing::AllOf(testing::Gt(7), testing::Lt(8)));
}

class Lucky : public Responsibility<Lucky, SpriteComponent> {
public:
    void attached() override { agency().listen<&Lucky::onPeril>(*this); }

private:
    void onPeril(const Perishing& /*signal*/) { sprite().teleport({-9, -9}); }
};

TEST(Hazards, DestroyThoseWhoStayInLavaOrFallInAPitButNotFlyers) {
    for (const bool isPit : {false, true}) {
        Land land(poolOf(isPit ? R"("hazard": "swallows")" : R"("hazard": "burns")"));
        const Vec2 pool = namedAt(land, {}, "pool", 99)->place();
        const Handle<Sprite> idler = addSprite(land, pool);
        const Handle<Sprite> flyer = addSprite(land, pool);
        flyer->setElevation(2);
        const Handle<Sprite> lucky = addSprite(land, pool);
        lucky->agency().install<Lucky>();
        const Handle<Sprite> runner = addSprite(land, pool);
        runner->agency().install<Speed>(12.0);
        runner->agency().install<GoTo>(pool + Vec2{20, 0});
        runTicks(land, 115);
        EXPECT_FALSE(idler);
        EXPECT_TRUE(flyer);
        EXPECT_EQ(runner.isGone(), isPit);
        EXPECT_EQ(lucky->place(), (Vec2{-9, -9}));
        EXPECT_EQ(std::pair(lucky->scale(), lucky->tint().a), std::pair(1.0, std::uint8_t{0}));
    }
}

}  // namespace
