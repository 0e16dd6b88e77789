#include "regions/land.hpp"

namespace {

const std::string woods = worldOf(R"(
  {"Biome": {"spawners": {"trees": {"spawn": "Tree", "density": 200}, "deer": {"spawn": "Deer", "density": 15}, "gems": {"spawn": "Gem", "density": 30}}}})");

// Four goblins that follow a chief, in the region at the origin.
const std::string camp = worldOf(R"({"Subdivision": {"core": "Clearing"}})") + R"(,
  {"Id": "Clearing", "Components": [{"Vault": {"spawn": "Camp", "radius": 6}}]},
  {"Id": "Chief", "Components": [{"Name": "chief"}]},
  {"Id": "Goblin", "Components": [{"Weight": "=1d1000000"}, {"Kit": {"friend": "Chief"}}, {"Wander": 2}]},
  {"Id": "Camp", "Components": [{"PredefinedMap": {"place": [{"entity": "Chief"}, {"entity": "Goblin", "count": 4, "within": 3}]}}]})";

std::multiset<std::int64_t> goblinsIn(Playground& playground) {
    std::multiset<std::int64_t> weights;
    Random random;
    for (Sprite* each : spritesOf(playground, "Goblin"))
        weights.insert(Weight::totalOf(*each, random));
    return weights;
}

TEST(Regions, HaveTheSameFirstContentsWhateverTheOrderOfVisits) {
    const std::string wilds =
        worldOf(R"(
      {"Subdivision": {"size": 70, "cells": "hexagonal", "zones": "Country"}}, {"Rivers": {"spacing": 90, "meander": 20}}, {"Roads": {"spacing": 80, "meander": 8}},
      {"Village": {"house": "Tree", "center": "Gem", "chance": 1}}, {"Pool": {"radius": [4, 8]}},
      {"Biome": {"spawners": {"trees": {"spawn": "Tree", "density": 200, "scale": [1, 2]}}}})") +
        R"(, {"Id": "Country", "Components": [{"Subdivision": {"size": 18, "cells": "voronoi"}}]})";
    const std::vector<Vec2> stops{{0, 0}, {40, 10}, {75, -20}, {30, 55}, {-1e7, 3e7}};
    std::map<std::size_t, std::vector<std::string>> first;
    for (const std::vector<std::size_t>& order :
         {std::vector<std::size_t>{0, 1, 2, 3, 4, 1}, {4, 3, 2, 1, 0}, {2, 4, 0, 3, 1}}) {
        Land land(wilds);
        for (const std::size_t stop : order) {
            visit(land, stops[stop]);
            land.random().bits();
            const std::vector<std::string> seen = sceneryAround(land, stops[stop], 24);
            EXPECT_GT(seen.size(), 15);
            EXPECT_EQ(seen, first.try_emplace(stop, seen).first->second) << stop;
        }
    }
    Land other(wilds, 2);
    visit(other, stops[1]);
    EXPECT_NE(sceneryAround(other, stops[1], 24), first[1]);
}

TEST(Regions, KillOneOfACampLeaveSaveLoadAndComeBackToTheSameSurvivors) {
    Land land(camp);
    ASSERT_EQ(goblinsIn(land).size(), 4);
    spritesOf(land, "Goblin")[1]->remove();
    const std::multiset<std::int64_t> survivors = goblinsIn(land);
    visit(land, farAway);
    EXPECT_THAT(goblinsIn(land), IsEmpty());
    const std::unique_ptr<Playground> loaded = reloaded(land);
    for (int again = 0; again < 2; ++again) {
        visit(*loaded, {});
        EXPECT_EQ(goblinsIn(*loaded), survivors);
        visit(*loaded, farAway);
    }
}

TEST(Regions, KeepTheHandlesWithinACampWhetherOrNotItHasChanged) {
    Land land(camp);
    for (const bool isChanged : {false, true}) {
        if (isChanged) spritesOf(land, "Chief")[0]->setName("old chief");
        visit(land, farAway);
        EXPECT_EQ(land.map->tally().changed, isChanged ? 5 : 0);
        visit(land, {});
        ASSERT_EQ(spritesOf(land, "Chief").size(), 1);
        ASSERT_EQ(goblinsIn(land).size(), 4);
        for (Sprite* each : spritesOf(land, "Goblin"))
            EXPECT_EQ(each->agency().get<Kit>().friendly.get(), spritesOf(land, "Chief")[0]);
    }
}

TEST(Regions, ThatAreUntouchedCostNoStorageThoughTheirCreaturesStroll) {
    Land land(woods);
    std::size_t mostMorphs = 0;
    for (int metres = 0; metres < 1500; ++metres) {
        land.hero()->setPlace({1.0 * metres, 0});
        runTicks(land, 4);
        mostMorphs = std::max(mostMorphs, land.morphCount());
    }
    // Only those that were caught fleeing from the hero.
    EXPECT_LE(land.map->tally().changed, 2);
    EXPECT_THAT(mostMorphs, testing::AllOf(testing::Gt(100), testing::Lt(300)));
    visit(land, farAway);
    const std::size_t stored = land.map->tally().storedBytes;
    for (int i = 1; i <= 10; ++i) visit(land, farAway * i);
    EXPECT_EQ(land.map->tally().storedBytes, stored);
}

TEST(Regions, WakeAndSleepWithHysteresis) {
    Land land(woods);
    const Handle<LocalPower> power(LocalPower::at(land, {10, 10}));
    for (const double x : {52.0, 48.0, 69.0, 40.0}) {
        visit(land, {x, 10});
        EXPECT_TRUE(power) << x;
    }
    for (const double x : {73.0, 53.0, 69.0}) {
        visit(land, {x, 10});
        EXPECT_EQ(LocalPower::at(land, {10, 10}), land.map.get()) << x;
    }
    visit(land, {48, 10});
    EXPECT_NE(LocalPower::at(land, {10, 10}), land.map.get());
}

TEST(Regions, SpreadTheirSpawningOverTicks) {
    Land land(worldOf(
        R"({"SpawnsEachTick": 10}, {"Biome": {"spawners": {"gems": {"spawn": "Gem", "density": 2000}}}})"));
    std::size_t most = 0;
    const EntityId atFirst = land.nextId();
    for (int tick = 0; tick < 600; ++tick) {
        const EntityId before = land.nextId();
        land.hero()->moveBy({0.1, 0});
        land.tick();
        most = std::max<std::size_t>(most, land.nextId() - before);
    }
    EXPECT_GT(land.nextId() - atFirst, 800);
    EXPECT_LE(most, 10 + 4);  // and the powers
}

TEST(Regions, KeepWhatWasMovedDroppedCarriedOrEdited) {
    Land land(woods);
    const std::vector<Sprite*> gems = spritesOf(land, "Gem");
    gems[0]->setPlace({3, 3});
    land.hero()->adopt(*gems[1]);
    gems[1]->setPosition({});
    gems[2]->agency().install<Kit>().count = 9;
    gems[2]->setAlarm("ring", 60s);
    const Vec2 edited = gems[2]->place();
    const Handle<Ogre> dropped = land.add<Ogre>();
    dropped->setPosition({-4, 4});
    dropped->age = 40;
    const std::vector<std::string> before = sceneryAround(land, {}, 28);
    const std::size_t gemCount = gems.size();

    visit(land, farAway);
    EXPECT_TRUE(dropped.isSuspended() && !dropped.isGone() && !dropped);
    visit(land, {});
    EXPECT_EQ(sceneryAround(land, {}, 28), before);
    EXPECT_EQ(spritesOf(land, "Gem").size(), gemCount);
    EXPECT_EQ(land.space()
                  .nearest(edited, 0, [](const Sprite& each) { return each.isA("Gem"); })
                  ->agency()
                  .get<Kit>()
                  .count,
              9);
    EXPECT_EQ(dropped->age, 40);
    EXPECT_EQ(dropped->arrivals, 0);
}

TEST(Regions, HoldAnActorThatCrossedBordersExactlyOnceInAnyOrderOfVisits) {
    Land land(camp);
    Sprite& rover = *spritesOf(land, "Goblin")[0];
    const std::multiset<std::int64_t> all = goblinsIn(land);
    rover.agency().install<Speed>(8.0);
    rover.agency().install<Patrol>(std::vector<Vec2>{{110, 0}}, Patrol::Options{.laps = 1});
    std::set<std::size_t> counts;
    Random random(1);
    for (int i = 0; i < 40; ++i) {
        visit(land, {random.between(-70, 180), 0});
        const std::multiset<std::int64_t> here = goblinsIn(land);
        EXPECT_TRUE(std::ranges::includes(all, here)) << i;
        counts.insert(here.size());
    }
    EXPECT_TRUE(counts.contains(0) && counts.contains(1) && counts.contains(3));
    for (const double x : {0.0, 55.0, 110.0}) land.map->populateAround({x, 0});
    EXPECT_EQ(goblinsIn(land), all);
}

TEST(Regions, StayAwakeAboutWhoeverIsImportantOrInTheParty) {
    Land land(woods);
    const Handle<Sprite> king = addSprite(land, {200, 0});
    king->agency().install<Important>();
    const Handle<Sprite> clerk = addSprite(land, {400, 0});
    clerk->agency().install<Important>(false);
    const Handle<Sprite> squire = addSprite(land, {600, 0});
    Party::of(land).setTogether(false);
    Party::of(land).add(*squire);
    visit(land, farAway);
    ASSERT_TRUE(king && clerk && squire);
    EXPECT_THAT(sceneryAround(land, {200, 0}, 25).size(), testing::Gt(10));
    EXPECT_THAT(sceneryAround(land, {400, 0}, 25).size(), 1);
    EXPECT_THAT(sceneryAround(land, {600, 0}, 25).size(), testing::Gt(10));
    king->agency().remove<Important>();
    visit(land, farAway);
    EXPECT_TRUE(king.isSuspended());
}

TEST(Suspension, LetsAMissionFindItsTargetAgainEvenOneThatWasUntouched) {
    Land land(woods);
    const Handle<Sprite> gem = *spritesOf(land, "Gem").front();
    const EntityId id = gem->id();
    land.hero()->agency().install<Kit>().friendly = gem;
    visit(land, {120, 0});
    ASSERT_TRUE(gem.isSuspended());
    land.hero()->agency().install<Fetch>(gem, Vec2{120, 0});
    EXPECT_EQ(land.hero()->agency().get<Mission>().doing(), "fetching the gem");
    land.tick();

    const std::unique_ptr<Playground> loaded = reloaded(land);
    EXPECT_TRUE(
        runUntil(*loaded, [&] { return loaded->hero()->agency().find<Mission>() == nullptr; }));
    const Handle<Sprite>& fetched = loaded->hero()->agency().get<Kit>().friendly;
    EXPECT_EQ(fetched->id(), id);
    EXPECT_THAT(fetched->place(), isNear({120, 0}, 1));
}

TEST(Suspension, LetsAQuestGoBackToItsStoreAndAFollowerToItsLeader) {
    Land land(worldOf(""));
    const Handle<Sprite> store = addSprite(land, {}, "larder");
    land.spawn("Gem", {4, 0});
    visit(land, {150, 0});
    Sprite& hero = *land.hero();
    auto& quest = hero.agency().install<Quest>();
    Sprite& stand = addSprite(land, {150, 3});
    stand.agency().install<Follow>(store);
    const Handle<Sprite> follower = stand;
    land.map->populateAround({});
    quest.addGoal<GatherGoal>("gem", 1, *store);
    quest.addGoal<ReachGoal>(Vec2{10, 0});
    hero.agency().install<Wait>(3s);
    runTicks(land, 170);
    ASSERT_TRUE(store.isSuspended());
    EXPECT_EQ(quest.doing(), "going back to stock the larder");
    follower->agency().install<Speed>(6.0);
    EXPECT_TRUE(runUntil(land, [&] { return hero.agency().find<Quest>() == nullptr; }));
    EXPECT_EQ(store->submorphs().size(), 1);
    EXPECT_LT(follower->place().length(), 3);
}

TEST(Suspension, HasALongJourneySoughtAStretchAtATimeAndNoneBetweenLevels) {
    Land land(woods);
    Sprite& hero = *land.hero();
    hero.agency().install<Speed>(30.0);
    hero.agency().install<Journey>(Vec2{1e6, 0});
    runTicks(land, 2);
    EXPECT_LT(Cartographer::of(land).meshFor(hero).tileCount(), 30);
    EXPECT_TRUE(runUntil(land, [&] { return hero.place().x > 600; }));

    Sprite& stairs = addSprite(land, hero.place());
    stairs.agency()
        .install<LevelPortal>(LevelPortal::Options{.to = "Gem", .isAutomatic = false})
        .send(hero);
    const Vec2 below = hero.place();
    hero.agency().install<Journey>(Vec2{});
    EXPECT_TRUE(runUntil(land, [&] { return hero.agency().find<Journey>() == nullptr; }, 120));
    EXPECT_LT(hero.place().distanceTo(below), 3);
}

TEST(Suspension, KeepsHandlesBetweenThoseThatAreSuspendedApart) {
    Land land(woods);
    visit(land, {40, 0});
    Sprite& gem =
        *land.space().nearest({55, 0}, 30, [](const Sprite& each) { return each.isA("Gem"); });
    const EntityId id = gem.id();
    const Handle<Ogre> ogre = land.add<Ogre>();
    ogre->setPosition({-5, 0});
    ogre->rival = gem;
    visit(land, {75, 0});
    ASSERT_TRUE(ogre.isSuspended());
    visit(land, farAway);
    visit(land, {-20, 0});
    EXPECT_TRUE(ogre->rival.isSuspended());
    visit(land, {30, 0});
    EXPECT_EQ(ogre->rival->id(), id);
    ogre->rival->remove();
    EXPECT_TRUE(ogre->rival.isGone());
}

class Dozer : public Responsibility<Dozer> {
public:
    Tick slept = 0;

    void attached() override { agency().listen<&Dozer::onResumed>(*this); }
    void describe(Fields& fields) override { fields("slept", slept); }

private:
    void onResumed(const Resumed& signal) { slept += signal.awayFor; }
};
class Mourned : public Sprite {
public:
    void justRemoved() override { playground().hero()->setName("bereft"); }
};

TEST(AStash, TellsItsMorphsHowLongTheyWereAwayAndRefusesOneThatCannotBeSaved) {
    TypeRegistry types = standardTypes();
    types.define<Dozer>("Dozer");
    Playground playground;
    playground.setTypes(types);
    playground.setHero(addSprite(playground, {}));
    const Handle<Mourned> sprite = playground.add<Mourned>();
    sprite->agency().install<Dozer>();
    const std::array<Morph*, 1> morphs{sprite.get()};
    EXPECT_THAT(errorOf([&] { Stash{morphs}; }), HasSubstr("game.define<Mourned>"));
    types.define<Mourned>("Mourned");
    Stash stash(morphs);
    Stash copy = stash;
    runTicks(playground, 5);
    stash.restore(playground);
    EXPECT_EQ(sprite.find<Dozer>()->slept, 5);
    EXPECT_EQ(playground.hero()->name(), "");
    EXPECT_THAT(errorOf([&] { copy.restore(playground); }), HasSubstr("restored once"));
}

TEST(Suspension, GoesOnPastWhatCannotBeMadeOrPacked) {
    Land land(woods);
    const Handle<Mourned> undefined = land.add<Mourned>();
    const Handle<Sprite> gem = land.spawn("Gem", {1, 1});
    land.hero()->teleport(farAway);
    runTicks(land, 400);
    EXPECT_TRUE(undefined && gem.isSuspended());
    EXPECT_EQ(land.faultCount(), 1);

    land.map->agency().get<Biome>().set("gems", {.spawn = "Lost", .density = 30});
    land.hero()->teleport({});
    runTicks(land, 60);
    EXPECT_GT(land.faultCount(), 1);
    EXPECT_TRUE(gem && land.map->fault().empty());
    EXPECT_GT(spritesOf(land, "Tree").size(), 50);
}

TEST(Suspension, StopsAMapThatGrowsItsOwnKeepersWithoutEnd) {
    Stocked playground(landWith(
        worldOf(R"({"Biome": {"spawners": {"kings": {"spawn": "King", "density": 20}}}})") +
        R"(, {"Id": "King", "Components": [{"Important": {}}]})"));
    const auto& map = playground.spawn<RegionMap>("World", {});
    runTicks(playground, 100);
    EXPECT_THAT(map.fault(), HasSubstr("more than 128 sprites are in the party or Important"));
}

TEST(Suspension, IsNoLeavingOfATriggerZone) {
    Land land(worldOf(""));
    Sprite& zone = addSprite(land, {39, 5});
    zone.setShape(ConvexPolygon::rectangle({8, 8}));
    const auto& trigger = zone.agency().install<TriggerZone>();
    const Handle<Sprite> visitor = addSprite(land, {41, 5});
    visitor->agency().install<DeepLoop>();
    visit(land, {20, 5});
    visit(land, {-20, 5});
    ASSERT_TRUE(visitor.isSuspended());
    EXPECT_EQ(trigger.visitors().size(), 1);
    visit(land, {20, 5});
    EXPECT_THAT(trigger.visitors(), ElementsAre(visitor));
}

TEST(Suspension, EndsForGoodWhenTheMapIsRemoved) {
    Land land(worldOf(""));
    const Handle<Sprite> gem = land.spawn("Gem", {7, 7});
    visit(land, farAway);
    ASSERT_TRUE(gem.isSuspended());
    land.map->remove();
    EXPECT_TRUE(gem.isGone());
}

TEST(Suspension, KeepsAHeroThatARegionMade) {
    Land land(worldOf(R"({"Subdivision": {"core": "Home"}})") +
              R"(, {"Id": "Home", "Components": [{"Vault": {"spawn": "You", "radius": 1}}]})");
    const Handle<Sprite> hero(land.hero());
    visit(land, farAway);
    visit(land, {});
    EXPECT_TRUE(hero && land.hero() == hero.get());
}

TEST(Suspension, GivesACrowdItsMembersBack) {
    Land land(worldOf(""));
    const std::array<Handle<Sprite>, 2> pair{addSprite(land, {5, 5}), addSprite(land, {9, 5})};
    for (const Handle<Sprite>& each : pair) each->agency().install<CrowdMember>();
    visit(land, {});
    visit(land, farAway);
    visit(land, {});
    pair[1]->setPlace({5.1, 5});
    runTicks(land, 60);
    EXPECT_GT(pair[0]->place().distanceTo(pair[1]->place()), 0.6);
}

TEST(Suspension, LosesNothingWhenTheContentCutsTheMapAnotherWay) {
    Land land(worldOf(""));
    const Handle<Sprite> gem = land.spawn("Gem", {7, 7});
    visit(land, farAway);
    land.setContent(contentOf(landWith(worldOf(""))));
    land.map->agency().install<Subdivision>(
        Subdivision::Options{.size = 33, .cells = CellShape::voronoi});
    visit(land, {});
    EXPECT_TRUE(gem);
}

class Hop : public Command {
public:
    explicit Hop(Vec2 to = {}) : to_(to) {}

    void applyTo(Playground& playground) override {
        if (const std::vector<Sprite*> gems = spritesOf(playground, "Gem"); !gems.empty())
            gems.back()->moveBy({1, 0});
        playground.hero()->teleport(to_);
    }
    void describe(Fields& fields) override { fields("to", to_); }

private:
    Vec2 to_;
};

TEST(Suspension, ChangesNothingThatASaveOrAReplayCanTell) {
    const Scratch scratch;
    TypeRegistry types = standardTypes();
    types.define<Hop>("Hop");
    Playground playground(3);
    playground.setTypes(types);
    playground.setContent(Content::fromText(landWith(woods), types));
    Cartographer::of(playground);
    auto& map = playground.spawn<RegionMap>("World", {});
    Recorder recorder(playground, scratch / "hops", types);
    const SaveVerifier verifier(playground, types);
    Random random(1);
    for (int tick = 0; tick < 300; ++tick) {
        if (tick % 13 == 0) playground.post<Hop>(Vec2{random.between(-90, 90), 0});
        playground.tick();
    }
    EXPECT_GT(map.tally().changed, 5);
    EXPECT_EQ(playground.faultCount(), 0);
    ASSERT_TRUE(recorder.finish());
    const Recording recording = Recording::load(scratch / "hops", types);
    EXPECT_EQ(stateHash(*recording.stateAt(300), types), stateHash(playground, types));
}

}  // namespace
