#include "regions/land.hpp"

namespace {

const std::string levels = worldOf("") + R"(,
  {"Id": "Up", "Components": [{"Portal": {}}]},
  {"Id": "Down", "Components": [{"Portal": "Crypt"}]},
  {"Id": "Deeper", "Components": [{"Portal": "Cave"}]},
  {"Id": "Monster", "Abstract": true},
  {"Id": "Rat", "BaseTemplates": "Monster"},
  {"Id": "Troll", "BaseTemplates": "Monster", "Components": [{"MinimumLevel": 3}]},
  {"Id": "AnyMonster", "Components": [{"SpawnTable": {"from": "Monster"}}]},
  {"Id": "Shrine", "Components": [{"PredefinedMap": {"at": [-1.5, -1.5], "map": ["#.#", ".*.", "#.#"], "tileMapping": {"#": "Tree", ".": [], "*": "Gem"}}}]},
  {"Id": "Crypt", "Class": "RegionMap", "Components": [{"Near": 100}, {"Far": 120},
    {"Dungeon": {"rooms": 8, "width": 36, "height": 28, "entrance": "Up", "exit": "Deeper", "vaults": "Shrine",
                 "stock": {"monsters": {"table": {"AnyMonster": 1}, "least": 2, "most": 4}}}}]},
  {"Id": "Cave", "Class": "RegionMap", "Components": [{"Near": 100}, {"Far": 120},
    {"Cavern": {"width": 30, "height": 22, "entrance": "Up", "exit": "Down"}},
    {"Biome": {"spawners": {"rats": {"spawn": "Rat", "density": 300}}}}]}
)";

// Steps off whatever it is on, and onto the nearest of these.
void take(Playground& playground, const std::string& stairs) {
    Sprite& hero = *playground.hero();
    const Vec2 place =
        playground.space()
            .nearest(hero.place(), 200, [&](const Sprite& each) { return each.isA(stairs); })
            ->place();
    hero.teleport(place + Vec2{0.9, 0});
    runTicks(playground, 2);
    visit(playground, place);
}

int depthOf(const Playground& playground) {
    return LevelPortal::depthAt(playground, playground.hero()->place());
}

TEST(Levels, AreLinkedByStairsAndKeepTheirState) {
    Land land(levels);
    land.spawn("Down", {5, 5});
    const Handle<Sprite> squire = addSprite(land, {2, 2});
    Party::of(land).add(*squire);
    take(land, "Down");
    EXPECT_EQ(depthOf(land), 1);
    EXPECT_EQ(land.hero()->place(), spritesOf(land, "Up").at(0)->place());
    EXPECT_LT(squire->place().distanceTo(land.hero()->place()), 2);
    const Vec2 landing = land.hero()->place();
    spritesOf(land, "Rat").at(0)->remove();
    land.spawn("Gem", landing + Vec2{1, 1});
    const std::vector<std::string> crypt = sceneryAround(land, landing, 100);

    take(land, "Deeper");
    EXPECT_EQ(depthOf(land), 2);
    EXPECT_THAT(sceneryAround(land, landing, 100), IsEmpty());
    const std::unique_ptr<Playground> loaded = reloaded(land);
    take(*loaded, "Up");
    EXPECT_EQ(loaded->hero()->place(), spritesOf(*loaded, "Deeper").at(0)->place());
    EXPECT_EQ(sceneryAround(*loaded, landing, 100), crypt);
    take(*loaded, "Up");
    EXPECT_EQ(loaded->hero()->place(), (Vec2{5, 5}));
    take(*loaded, "Down");
    EXPECT_EQ(sceneryAround(*loaded, landing, 100), crypt);
}

TEST(Levels, DifferByPortalButNotByTheOrderInWhichThoseAreTaken) {
    std::map<double, std::vector<std::string>> first;
    for (const std::array<double, 2> order : {std::array{5.0, -5.0}, {-5.0, 5.0}}) {
        Land land(levels);
        for (const double x : order) {
            land.hero()->teleport(land.spawn("Down", {x, 0}).place());
            take(land, "Down");
            const std::vector<std::string> seen = sceneryAround(land, land.hero()->place(), 40);
            EXPECT_EQ(seen, first.try_emplace(x, seen).first->second);
            take(land, "Up");
        }
    }
    EXPECT_NE(first[5], first[-5]);
}

TEST(Levels, GiveTheirDepthToSpawnTables) {
    Land land(levels);
    land.spawn("Down", {5, 5});
    take(land, "Down");
    EXPECT_THAT(spritesOf(land, "Troll"), IsEmpty());
    take(land, "Deeper");
    take(land, "Down");
    EXPECT_THAT(spritesOf(land, "Troll"), testing::Not(IsEmpty()));
}

TEST(Levels, CanBeWalkedFromEntranceToExitWithNothingInAWall) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Stocked playground(landWith(levels), seed);
        const bool isCave = seed % 2 == 0;
        auto& map = playground.spawn<RegionMap>(isCave ? "Cave" : "Crypt", {});
        map.populateAround(map.entrance());
        NavMesh& mesh = Cartographer::of(playground).meshFor({0.5, 0, 1});
        EXPECT_EQ(mesh.findPath(map.entrance(),
                                spritesOf(playground, isCave ? "Down" : "Deeper").at(0)->place())
                      .status,
                  PathStatus::complete)
            << seed;
        EXPECT_EQ(mesh.findPath(map.entrance(), {-200, 0}).status, PathStatus::unreachable) << seed;
        EXPECT_GT(spritesOf(playground, "Monster").size(), 5) << seed;
        for (const Sprite* monster : spritesOf(playground, "Monster")) {
            for (const Sprite* other : playground.space().overlapping(*monster))
                EXPECT_FALSE(other->isSolid() || other->isA("Monster")) << seed;
        }
        EXPECT_LE(spritesOf(playground, "Gem").size(), isCave ? 0 : 1);
        EXPECT_EQ(spritesOf(playground, "Tree").size(), 4 * spritesOf(playground, "Gem").size());
    }
}

TEST(Levels, AreRememberedByThePlayersViewWhenTheyComeBack) {
    Land land(levels);
    const auto& view = land.agency().install<PlayerView>();
    land.spawn("Down", {5, 5});
    take(land, "Down");
    const Vec2 landing = land.hero()->place();
    const Vec2 wall = land.space()
                          .nearest(landing, 99, [](const Sprite& each) { return each.isSolid(); })
                          ->place();
    take(land, "Deeper");
    take(land, "Up");
    EXPECT_TRUE(view.shows(
        *land.space().nearest(wall, 0, [](const Sprite& each) { return each.isSolid(); })));
}

TEST(Portals, LeadToPredefinedMapsToSharedLevelsAndToPlaces) {
    Land land(levels + R"(,
      {"Id": "Attic", "Components": [{"PredefinedMap": {"map": ["*..<"], "tileMapping": {"*": "Gem", ".": [], "<": "Up"}}}]},
      {"Id": "Ladder", "Components": [{"Portal": {"to": "Attic", "shared": true}}]},
      {"Id": "Gate", "Components": [{"Portal": {"at": [900, 0]}}]})");
    for (const double x : {5, -5}) {
        land.hero()->teleport(land.spawn("Ladder", {x, 0}).place());
        take(land, "Ladder");
        ASSERT_EQ(spritesOf(land, "Gem").size(), 1);
        EXPECT_EQ(land.hero()->place() - spritesOf(land, "Gem")[0]->place(), (Vec2{3, 0}));
        take(land, "Up");
        EXPECT_EQ(land.hero()->place(), (Vec2{x, 0}));
    }
    land.spawn("Gate", {0, 9});
    take(land, "Gate");
    EXPECT_EQ(land.hero()->place(), (Vec2{900, 0}));
}

TEST(Portals, KeepTheirLevelWhenMovedAndAlwaysLeadBackUp) {
    Land land(levels + R"(,
      {"Id": "ToA", "Components": [{"Portal": {"to": "A", "shared": true}}]},
      {"Id": "ToB", "Components": [{"Portal": {"to": "B", "shared": true}}]},
      {"Id": "A", "Components": [{"PredefinedMap": {"place": [{"entity": "Up"}, {"entity": "ToB", "at": [5, 0]}]}}]},
      {"Id": "B", "Components": [{"PredefinedMap": {"place": [{"entity": "Up"}, {"entity": "ToA", "at": [5, 0]}]}}]})");
    const Handle<Sprite> stairs = land.spawn("Down", {5, 5});
    take(land, "Down");
    const Vec2 landing = land.hero()->place();
    take(land, "Up");
    stairs->moveBy({3, 0});
    take(land, "Down");
    EXPECT_EQ(land.hero()->place(), landing);
    take(land, "Up");

    land.spawn("ToA", {-5, 0});
    for (const char* each : {"ToA", "ToB", "ToA", "Up"}) take(land, each);
    EXPECT_EQ(depthOf(land), 0);
}

TEST(Portals, AreOfferedByTurns) {
    for (const char* portal : {"{}", R"({"automatic": false})"}) {
        Land land(levels + R"(, {"Id": "Down", "Patch": true, "Components": [{"Portal": )" +
                  portal + "}]}");
        land.agency().install<InterruptedTime>();
        Sprite& hero = *land.hero();
        ASSERT_TRUE(Orders::give(hero, Order::use(land.spawn("Down", hero.place() + Vec2{2, 1}))));
        ASSERT_TRUE(runUntil(land, [&] { return land.isWaiting(); }));
        EXPECT_LT(hero.place().distanceTo(spritesOf(land, "Up").at(0)->place()), 0.2);
    }
}

TEST(TheSea, CanBeSailedAlongEachRouteAndHasItsRolesAndDocks) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        Land land(worldOf(R"({"Near": 500}, {"Far": 600}, {"Subdivision": 100},
          {"Archipelago": {"islands": 8, "rings": 5, "dock": "Gem", "roles": {"last": "Tree"}}})"),
                  seed);
        const auto& sea = land.map->agency().get<IslandSea>();
        const IslandSea::Chart chart = sea.chart(land.map->groundworkFor(sea));
        land.map->populateAround(chart.islands.back().center);
        EXPECT_EQ(spritesOf(land, "Gem").size(), 8);
        EXPECT_EQ(spritesOf(land, "Tree").at(0)->place(), chart.islands.back().center);
        NavMesh& mesh = Cartographer::of(land).meshFor({3, 0, 1});
        for (const SeaRoute& route : chart.routes) {
            const Island& to = chart.islands[route.to];
            EXPECT_EQ(mesh.findPath(sea.berthOf(chart.islands[route.from]), sea.berthOf(to)).status,
                      PathStatus::complete);
            EXPECT_FALSE(mesh.isFree(to.center));
        }
    }
}

}  // namespace
