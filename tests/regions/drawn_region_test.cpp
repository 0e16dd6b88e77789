#include "regions/land.hpp"

#include <errant/persistence/snapshot.hpp>
#include <errant/regions/drawn_region.hpp>

namespace {

constexpr const char* groveTemplates = R"(
  {"Id": "Grove", "Class": "DrawnRegion", "Components": [{"Turf": "#204020"},
    {"Biome": {"name": "grove", "spawners": {"trees": {"spawn": "Tree", "density": 400}}}}]},
  {"Id": "Park", "Components": [{"PredefinedMap": {"place": [
    {"entity": "Grove", "at": [100, 0], "polygon": [[10, 10], [70, 10], [10, 70]]}]}}]},
  {"Id": "World", "BaseTemplates": "Land", "Components": [
    {"Biome": {"name": "fields", "spawners": {"gems": {"spawn": "Gem", "density": 50}}}}]})";

class DrawnRegions : public testing::Test {
protected:
    DrawnRegions() { playground.setContent(contentOf(landWith(groveTemplates))); }
    ~DrawnRegions() override { EXPECT_EQ(playground.faultCount(), 0); }

    // It has 900 square metres, and so room for about 36 trees.
    DrawnRegion& addGrove(Vec2 place) {
        auto& grove = playground.add<DrawnRegion>();
        grove.setPosition(place);
        grove.setShape(ConvexPolygon::rectangle({60, 15}));
        grove.agency().install<Biome>("grove").set("trees", {.spawn = "Tree", .density = 400});
        return grove;
    }
    std::size_t treeCount() { return spritesOf(playground, "Tree").size(); }
    void expectAllTreesWithin(const ConvexPolygon& area) {
        EXPECT_NEAR(static_cast<double>(treeCount()), area.area() * 0.04, area.area() * 0.01);
        for (const Sprite* tree : spritesOf(playground, "Tree"))
            EXPECT_TRUE(area.contains(tree->place())) << testing::PrintToString(tree->place());
    }
    std::string biomeNameAt(Vec2 place) {
        const Biome* biome = Geography::find<Biome>(playground, place);
        return biome != nullptr ? biome->name() : "none";
    }

    Land playground;
    ConvexPolygon strip = ConvexPolygon::rectangle({60, 15});
};

TEST_F(DrawnRegions, GrowTheirBiomeWithinTheirShapeWithNoHeroAbout) {
    const DrawnRegion& grove = addGrove({200, 50});
    playground.tick();
    expectAllTreesWithin(strip.moved({200, 50}));
    EXPECT_THAT(grove.natives(), testing::UnorderedElementsAreArray(spritesOf(playground, "Tree")));
    EXPECT_EQ(biomeNameAt({225, 55}), "grove");
    EXPECT_EQ(biomeNameAt({225, 60}), "none");
}

TEST_F(DrawnRegions, GrowWhenTheyArePopulatedAsAfterTheSetUpOfAGame) {
    addGrove({200, 50}).populate();
    expectAllTreesWithin(strip.moved({200, 50}));
}

TEST_F(DrawnRegions, TakeTheirShapeFromThePolygonOfAMap) {
    playground.spawn("Park", {});
    playground.tick();
    expectAllTreesWithin({{110, 10}, {170, 10}, {110, 70}});
    EXPECT_EQ(biomeNameAt({115, 15}), "grove");
    EXPECT_EQ(biomeNameAt({160, 60}), "none");
}

TEST_F(DrawnRegions, LieOverAnOlderMapAndStayAwakeHoweverFarTheHeroGoes) {
    playground.spawn<RegionMap>("World", {}).populate();
    const DrawnRegion& grove = addGrove({0, 20});
    playground.tick();
    EXPECT_EQ(biomeNameAt({0, 20}), "grove");
    EXPECT_EQ(biomeNameAt({0, 0}), "fields");
    const std::vector<std::string> before = sceneryAround(playground, {0, 20}, 5);
    for (const Vec2 place : {Vec2{300, 0}, Vec2{50'000, 0}}) {
        visit(playground, place);
        EXPECT_TRUE(grove.isAwakeAt({0, 20}));
        expectAllTreesWithin(strip.moved({0, 20}));
    }
    visit(playground, {0, 0});
    EXPECT_EQ(sceneryAround(playground, {0, 20}, 5), before);
}

TEST_F(DrawnRegions, LieOverAnOlderMapThatIsPopulatedAfterThem) {
    DrawnRegion& older = addGrove({});
    older.agency().install<Biome>("older");
    addGrove({}).replant();
    older.replant();
    EXPECT_EQ(biomeNameAt({1, 1}), "grove");
}

TEST_F(DrawnRegions, AreReplantedAsTheyNowAreAndLie) {
    DrawnRegion& grove = addGrove({});
    grove.replant();
    const std::vector<std::string> first = sceneryAround(playground, {}, 40);
    grove.natives().front()->remove();
    grove.replant();
    EXPECT_EQ(sceneryAround(playground, {}, 40), first);

    grove.setPose({500, 0}, Angle::degrees(90));
    grove.setScale(2);
    grove.replant();
    expectAllTreesWithin(ConvexPolygon::rectangle({30, 120}).moved({500, 0}));
    EXPECT_EQ(biomeNameAt({}), "none");
    EXPECT_EQ(biomeNameAt({500, 55}), "grove");

    grove.agency().install<Biome>("waste");
    grove.replant();
    EXPECT_EQ(treeCount(), 0U);
}

TEST_F(DrawnRegions, ThatAreTooWideAreRefusedAndKeepWhatTheyHad) {
    DrawnRegion& grove = addGrove({});
    grove.replant();
    grove.setShape(ConvexPolygon::rectangle({401, 5}));
    EXPECT_THAT(errorOf([&] { grove.replant(); }), HasSubstr("400 m across"));
    expectAllTreesWithin(strip);
}

TEST_F(DrawnRegions, ThatAreRemovedTakeWhatTheyGrewAndNothingElse) {
    playground.spawn("Tree", {});
    const std::size_t before = playground.morphCount();
    DrawnRegion& grove = addGrove({});
    playground.tick();
    ASSERT_GT(treeCount(), 1U);
    grove.remove();
    playground.tick();
    EXPECT_EQ(playground.morphCount(), before);
    EXPECT_EQ(treeCount(), 1U);
    EXPECT_EQ(biomeNameAt({}), "none");
}

TEST_F(DrawnRegions, ThatAreCopiedOrPutBackGrowTreesOfTheirOwn) {
    DrawnRegion& grove = addGrove({});
    playground.tick();
    const std::size_t each = treeCount();
    duplicate(grove, contentTypes()).remove();
    EXPECT_EQ(treeCount(), each);
    duplicate(grove, contentTypes()).moveBy({0, 100});
    playground.tick();
    EXPECT_EQ(treeCount(), 2 * each);
    EXPECT_EQ(biomeNameAt({0, 100}), "grove");

    const std::string kept = takeSubtree(grove, contentTypes());
    grove.remove();
    playground.tick();
    restoreSubtree(kept, playground, contentTypes(), RestoreAs::original);
    playground.tick();
    EXPECT_EQ(treeCount(), 2 * each);
    EXPECT_EQ(biomeNameAt({}), "grove");
}

TEST_F(DrawnRegions, GoOnAlikeAfterASaveWhetherOrNotTheyHadGrown) {
    playground.spawn<RegionMap>("World", {}).populate();
    const EntityId id = addGrove({0, 20}).id();
    for (int round = 0; round < 2; ++round) {
        const auto loaded = reloaded(playground);
        for (Playground* each : {static_cast<Playground*>(&playground), loaded.get()}) {
            runTicks(*each, 5);
            dynamic_cast<DrawnRegion&>(*each->morphWithId(id)).replant();
        }
        EXPECT_EQ(stateHash(*loaded, loaded->types()), stateHash(playground, loaded->types()));
    }
}

TEST_F(DrawnRegions, AndAnyOtherMapAreClearedOfTheirNativesButGiveBackWhatTheyKept) {
    auto& map = playground.spawn<RegionMap>("World", {});
    map.populate();
    const std::vector<std::string> first = sceneryAround(playground, {}, 25);
    for (Morph* native : map.natives()) native->remove();
    playground.spawn("Tree", {3, 3});
    visit(playground, farAway);
    ASSERT_EQ(treeCount(), 0U);
    ASSERT_FALSE(map.natives().empty());

    map.clear();
    EXPECT_THAT(spritesOf(playground, "Gem"), IsEmpty());
    EXPECT_EQ(map.tally().storedBytes, 0U);
    ASSERT_EQ(treeCount(), 1U);
    spritesOf(playground, "Tree").front()->remove();
    visit(playground, {});
    EXPECT_EQ(sceneryAround(playground, {}, 25), first);
}

}  // namespace
