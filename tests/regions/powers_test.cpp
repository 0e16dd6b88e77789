#include "regions/land.hpp"
#include "regions/map_trial.hpp"

#include <errant/geometry/voronoi.hpp>

namespace {

const std::string countries = R"(
  {"Id": "World", "BaseTemplates": "Land", "Components": [
    {"Turf": "#204060"}, {"Darkness": 0.1},
    {"Subdivision": {"size": 90, "cells": "hexagonal", "zones": ["Fields", "Forest"], "core": "Woodland"}}]},
  {"Id": "Fields", "Components": [{"Biome": "fields"}, {"Turf": "#c0c000"}]},
  {"Id": "Forest", "Components": [{"Turf": "#004000"}, {"Darkness": 0.5},
    {"Biome": {"name": "forest", "spawners": {"trees": {"spawn": "Tree", "density": 100, "spacing": 3}, "gems": {"spawn": "Gem", "density": 50}}}}]},
  {"Id": "Core", "BaseTemplates": "Forest", "Components": [{"Biome": {"name": "core", "spawners": {"trees": {"density": 500}}}}]},
  {"Id": "Woodland", "BaseTemplates": "Forest", "Components": [{"Subdivision": {"size": 30, "cells": "voronoi", "core": "Thicket"}}]},
  {"Id": "Thicket", "Components": [{"Biome": {"name": "thicket", "spawners": {"gems": {"spawn": ""}}}}, {"Subdivision": {"size": 8, "cells": "square"}}]}
)";

double areaOfLeaves(const Region& region) {
    double area = region.isLeaf() ? outlineArea(region.outline()) : 0;
    for (const Region* part : region.partsIn(region.bounds())) area += areaOfLeaves(*part);
    return area;
}

TEST(Regions, AreSubdividedToAnyDepthWithNoGapOrOverlap) {
    Land land(countries);
    const Region& leaf = *land.map->regionAt({});
    const Region& top = *leaf.parent()->parent();
    EXPECT_THAT((std::array{leaf.size(), leaf.parent()->size(), top.size()}),
                ElementsAre(8, 30, 90));
    EXPECT_EQ(top.parent(), &land.map->whole());
    EXPECT_EQ(top.outline().size(), 6);
    EXPECT_NEAR(areaOfLeaves(top), outlineArea(top.outline()), 1e-6);
}

TEST(Regions, EndAtTheBorderOfALimitedMap) {
    Land land(worldOf(
        R"({"Border": {"radius": 25, "sides": 5}}, {"Biome": {"spawners": {"trees": {"spawn": "Tree", "density": 900}}}})"));
    const ConvexPolygon border = ConvexPolygon::regular(5, 25);
    EXPECT_NEAR(areaOfLeaves(land.map->whole()), border.area(), 1e-6);
    EXPECT_GT(spritesOf(land, "Tree").size(), 100);
    for (const Sprite* tree : spritesOf(land, "Tree")) EXPECT_TRUE(border.contains(tree->place()));
    EXPECT_EQ(land.map->regionAt({26, 0}), nullptr);
    EXPECT_EQ(LocalPower::at(land, {26, 0}), nullptr);
}

TEST(LocalPowers, InheritWhatTheyDoNotAnswerThemselves) {
    Land land(countries);
    LocalPower& own = *LocalPower::at(land, {});
    EXPECT_THAT(own.agency().components(), IsEmpty());
    EXPECT_EQ(own.answer<Biome>()->name(), "thicket");
    EXPECT_EQ(own.answer<Turf>()->paint().color, Color::hex(0x004000));
    EXPECT_EQ(own.answer<Kit>(), nullptr);
    land.map->agency().install<Kit>().count = 1;
    EXPECT_EQ(own.answer<Kit>()->count, 1);
    own.parent()->agency().install<Kit>().count = 2;
    EXPECT_EQ(Geography::find<Kit>(land, {})->count, 2);
    EXPECT_EQ(Geography::find<Kit>(land, farAway)->count, 1);
}

TEST(LocalPowers, ThatAreDarkShortenSight) {
    Land land(countries);
    Sprite& hero = *land.hero();
    hero.agency().install<Sight>(Sight::Options{.range = 20, .darkRange = 2});
    EXPECT_EQ(Daylight::at(land, farAway), 0.9);
    const double inForest = Sight::unlitRangeOf(hero);
    LocalPower::at(land, hero.place())->agency().install<LocalDarkness>(0.0);
    EXPECT_EQ(inForest, 6.5);
    EXPECT_EQ(Sight::unlitRangeOf(hero), 20);
}

TEST(LocalPowers, KeepTheirChangesAndTheirHandlesThroughSuspension) {
    Land land(countries);
    const Handle<LocalPower> power(LocalPower::at(land, {})->parent());
    power->agency().install<Kit>().count = 7;
    visit(land, farAway);
    EXPECT_TRUE(power.isSuspended());
    const std::unique_ptr<Playground> loaded = reloaded(land);
    for (Playground* each : {static_cast<Playground*>(&land), loaded.get()}) {
        visit(*each, {});
        EXPECT_EQ(Geography::find<Kit>(*each, {})->count, 7);
    }
    EXPECT_EQ(LocalPower::at(land, {})->parent(), power.get());
}

class Shrine : public LocalPower {
public:
    void justAdded() override {
        addSprite(playground(), place(), governs(place()) ? "altar" : "lost");
    }
};

TEST(LocalPowers, KnowTheirRegionsAsTheyAreAddedAndAddNothingTwice) {
    TypeRegistry types = standardTypes();
    types.define<Shrine>("Shrine");
    Playground playground(1);
    playground.setTypes(types);
    playground.setHero(addSprite(playground, {}));
    playground.add<RegionMap>().agency().install<Subdivision>(
        Subdivision::Options{.size = 40, .cells = CellShape::square, .zones = {{"Shrine"}}});
    for (int trip = 0; trip < 3; ++trip) {
        visit(playground, farAway);
        visit(playground, {});
        EXPECT_THAT(sceneryAround(playground, {20, 20}, 10),
                    ElementsAre(HasSubstr(R"("altar", 0, 0)")));
    }
}

// Of a kind, to the hectare, in the regions that have this biome.
double densityIn(Land& land, const std::string& biome, const std::string& id) {
    double area = 0;
    double count = 0;
    for (const Region* region : land.map->whole().partsIn(Rect::around({}, 100))) {
        if (region->answer<Biome>()->name() != biome) continue;
        area += outlineArea(region->outline());
        for (const Sprite* each : spritesOf(land, id))
            count += region->holds(each->place()) ? 1 : 0;
    }
    EXPECT_GT(area, 0) << biome;
    return count / area * 1e4;
}

TEST(Biomes, GrowNoTreesInFieldsSomeInForestAndManyInItsCore) {
    Land land(
        countries +
        R"(, {"Id": "World", "Patch": true, "Components": [{"Near": 160}, {"Far": 200}, {"Grow": "trees"},
      {"Subdivision": {"size": 40, "zones": ["Fields", "Forest", "Core"], "core": ""}}]})");
    EXPECT_EQ(densityIn(land, "fields", "Tree"), 0);
    EXPECT_NEAR(densityIn(land, "forest", "Tree"), 100, 8);
    EXPECT_NEAR(densityIn(land, "core", "Tree"), 500, 40);
    EXPECT_THAT(spritesOf(land, "Gem"), IsEmpty());
    for (const Sprite* tree : spritesOf(land, "Tree"))
        EXPECT_THAT(land.space().solidsAround(Rect::around(tree->place(), 0)), ElementsAre(tree));
}

TEST(Biomes, LookUpInTheRegionAboveTheKindsThatTheyDoNotName) {
    Land land(countries);
    const Region& thicket = *land.map->regionAt({})->parent();
    const auto countIn = [&](const std::string& id) {
        return std::ranges::count_if(
            spritesOf(land, id), [&](const Sprite* each) { return thicket.holds(each->place()); });
    };
    EXPECT_GT(countIn("Tree"), 0);
    EXPECT_EQ(countIn("Gem"), 0);
    EXPECT_THAT(spritesOf(land, "Gem"), testing::Not(IsEmpty()));
}

class Birch : public Sprite {
public:
    void justAdded() override { setHeight(random().between(3, 6)); }
};
class Birchwood : public Biome {
public:
    Birchwood() {
        set("trees", {.spawn = "Birch", .density = 100}).set("more", {.spawn = "Sprite"});
    }
};
class DeepBirchwood : public Birchwood {
public:
    DeepBirchwood() { set("trees", {.spawn = "Birch", .density = 400}); }
};

TEST(Biomes, CanBeWrittenInCppAloneAndGrownWithOneLine) {
    TypeRegistry types = standardTypes();
    types.define<Birch>("Birch");
    types.define<Birchwood>("Birchwood");
    types.define<DeepBirchwood>("DeepBirchwood");
    Playground playground(1);
    playground.setTypes(types);
    playground.setHero(addSprite(playground, {}));
    auto& map = playground.add<RegionMap>();
    map.agency().install<Subdivision>(Subdivision::Options{
        .size = 50, .cells = CellShape::square, .zones = {{"Birchwood"}}, .core = "DeepBirchwood"});
    map.grow("trees").populate();
    const auto spritesIn = [&](Vec2 corner) {
        return playground.space().inArea(Rect::sized(corner, {50, 50}).grown(-0.01)).size();
    };
    // A quarter of a hectare each, with its power.
    EXPECT_THAT(spritesIn({0, 0}), testing::AllOf(testing::Ge(100), testing::Le(103)));
    EXPECT_THAT(spritesIn({-50, 0}), testing::AllOf(testing::Ge(25), testing::Le(28)));

    const std::vector<std::string> first = sceneryAround(playground, {}, 25);
    visit(playground, farAway);
    playground.random().bits();
    visit(playground, {});
    EXPECT_EQ(sceneryAround(playground, {}, 25), first);
}

struct Oaks : Biome {
    Oaks() {
        set("trees", {.spawn = "Tree", .density = 150});
        set("gems", {.spawn = "Gem"});
    }
};

TEST(ABiome, MadeInCodeKeepsWhatItsTemplateDoesNotChange) {
    TypeRegistry types = standardTypes();
    types.define<Oaks>("Oaks");
    Playground playground;
    playground.setTypes(types);
    playground.setContent(Content::fromText(
        landWith(worldOf(R"({"Oaks": {"spawners": {"trees": {"density": 450}}}})")), types));
    const auto& spawners = playground.spawn("World", {}).agency().get<Biome>().spawners();
    EXPECT_EQ(spawners.at("trees").density, 450);
    EXPECT_EQ(spawners.at("trees").spawn.text(), "Tree");
    EXPECT_EQ(spawners.at("gems").spawn.text(), "Gem");
}

struct Toadstools : Responsibility<Toadstools, Feature> {
    void plan(Plot& plot, Groundwork& /*groundwork*/) const override {
        plot.sow({.id = "Toadstool", .place = plot.region().center()});
    }
};

TEST(AFeature, ThatSowsWhatIsUnknownFailsTheCheck) {
    TypeRegistry types = standardTypes();
    types.define<Toadstools>("Toadstools");
    const auto faults = [&](const std::string& more) {
        const std::string json = landWith(more + worldOf(R"({"Toadstools": {}})"));
        return faultsIn([&] { tryMaps(Content::fromText(json, types), types); });
    };
    EXPECT_THAT(faults(""), ElementsAre(HasSubstr(R"(sows "Toadstool", which is no template)")));
    EXPECT_THAT(faults(R"({"Id": "Toadstool"}, )"), testing::IsEmpty());
}

TEST(Regions, ThatCannotBeMadeAreRefusedByName) {
    const auto refusalOf = [](const std::string& more) {
        return errorOf([&] { const Land land(more); });
    };
    EXPECT_THAT(refusalOf(worldOf(R"({"Subdivision": 900})")),
                HasSubstr("a region of 900 m needs a Subdivision"));
    EXPECT_THAT(refusalOf(worldOf(R"({"Subdivision": {"zones": "Big"}})") +
                          R"(, {"Id": "Big", "Components": [{"Subdivision": 25}]})"),
                HasSubstr(R"(with the power "Big" cannot have a Subdivision whose "size" is 25)"));
    EXPECT_THAT(refusalOf(worldOf(R"({"Subdivision": 2}, {"Near": 900}, {"Far": 999})")),
                HasSubstr(R"(a "Near" of 900 would wake)"));
    EXPECT_THAT(
        refusalOf(worldOf(
            R"({"Near": 900}, {"Far": 999}, {"Biome": {"spawners": {"a": {"spawn": "Gem", "density": 5000}}}})")),
        HasSubstr(R"(at this "density")"));
    EXPECT_THAT(
        refusalOf(worldOf(R"({"Vault": {"spawn": "Gem", "radius": 11}})")),
        HasSubstr(
            R"(the vault "Gem" with a "radius" of 11 m does not fit a region whose "size" is 20 m)"));
}

TEST(TheGround, IsDrawnAfterALongWalkAsByOneWhoHasJustArrived) {
    const auto content = contentOf(landWith(R"(
      {"Id": "World", "BaseTemplates": "Land", "Components": [{"Turf": {"color": "#c80000"}},
        {"Subdivision": {"size": 30, "core": "Blue"}}]},
      {"Id": "Blue", "Components": [{"Turf": {"color": "#0000c8"}}]})"));
    const auto lastFrame = [&](bool drawsOnTheWay) {
        World world;
        auto& playground = world.add<Playground>(1U);
        playground.setTypes(contentTypes());
        playground.setContent(content);
        playground.spawn("World", {});
        world.add<Minimap>(playground);
        for (const double x : {900.0, 600.0, 300.0, 64.0, 9.0, 0.0}) {
            visit(playground, {x, 15});
            playground.camera().setCenter({x, 15});
            if (drawsOnTheWay) frameOf(world);
        }
        return frameOf(world);
    };
    const std::vector<Vertex> fresh = lastFrame(false);
    EXPECT_GT(fresh.size(), 10'000);
    EXPECT_TRUE(lastFrame(true) == fresh);
}

TEST(TheGround, BlendsAcrossABorderAndDrawingItChangesNothing) {
    World world;
    auto& playground = world.add<Playground>(1U);
    playground.setTypes(contentTypes());
    playground.setContent(contentOf(landWith(R"(
      {"Id": "World", "BaseTemplates": "Land", "Components": [{"Turf": {"color": "#c80000", "pattern": "plain"}},
        {"Subdivision": {"size": 200, "core": "Blue"}}]},
      {"Id": "Blue", "Components": [{"Turf": {"color": "#0000c8", "pattern": "plain"}}]})")));
    playground.spawn("World", {});
    world.add<Minimap>(playground).setVisible(false);
    visit(playground, {0, 100});
    playground.setHero(*playground.hero());
    playground.setGroundColor(Color::clear());
    const std::uint64_t hash = stateHash(playground, contentTypes());

    std::set<int> shades;
    for (const Vertex& vertex : frameOf(world)) {
        if (vertex.color.g != 0 || vertex.color.a != 255) continue;
        shades.insert(10 * vertex.color.b / (vertex.color.r + vertex.color.b + 1));
        if (std::abs(vertex.x - 640) > 400) {
            EXPECT_EQ(vertex.x < 640 ? vertex.color.b : vertex.color.r, 0);
        }
    }
    EXPECT_GE(shades.size(), 8);

    const std::size_t without = frameOf(world).size();
    for (Morph* each : world.submorphs()) each->setVisible(true);
    EXPECT_GT(frameOf(world).size(), without + 1000);
    playground.camera().setZoom(0.01);
    EXPECT_LT(frameOf(world).size(), 100'000);
    EXPECT_EQ(stateHash(playground, contentTypes()), hash);
}

}  // namespace
