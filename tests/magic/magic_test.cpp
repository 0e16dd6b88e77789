#include "combat/arena.hpp"
#include "support/process.hpp"

#include <errant/geometry/voronoi.hpp>

namespace {

class Magic : public Arena {
protected:
    /// Four squares of side 1, at 4 m, the first to the east.
    static Ability::Traits traits() {
        return {
            .name = "test",
            .mandala = {{{.count = 4, .distance = 4, .shape = ConvexPolygon::rectangle({1, 1})}}},
            .cooldown = 0s};
    }
    template <class S, class... Args>
    Ability& learn(const Ability::Traits& own, Args&&... args) {
        return caster.agency().ensure<Abilities>().add<S>(own, std::forward<Args>(args)...);
    }
    Ability& learnHarm(const Ability::Traits& own = traits()) {
        return learn<Afflict>(own, Afflict::Traits{.effects = Effects::of<Harm>(10)});
    }
    [[nodiscard]] double sideOf(const Ability& ability) const {
        return std::sqrt(ability.areasFor(caster).at(0).outline.area());
    }

    Sprite& caster = addCreature({}, "red");
};

TEST_F(Magic, BlinkLandingsAreUniformInTheChosenArea) {
    // Lopsided, so that the triangles of its fan differ.
    Ability::Traits own = traits();
    own.growth = 0;
    own.mandala.rings[0].shape = {{-1, -1}, {2, -0.8}, {2.2, 0}, {1.9, 0.3}, {-0.5, 1.5}};
    Ability& blink = learn<Blink>(own);
    const ConvexPolygon area = blink.areasFor(caster).at(1).outline;
    const int landings = support::areTestsBrief() ? 1500 : 6000;
    std::map<std::pair<int, int>, int> counts;
    for (int i = 0; i < landings; ++i) {
        caster.setPlace({});
        ASSERT_TRUE(blink.cast(caster, 1));
        ASSERT_TRUE(area.contains(caster.place()));
        ++counts[{static_cast<int>(std::floor(2 * caster.place().x)),
                  static_cast<int>(std::floor(2 * caster.place().y))}];
    }

    // Pearson's test, over squares of half a metre.
    double chiSquared = 0;
    int squares = 0;
    for (int x = -8; x < 8; ++x) {
        for (int y = 0; y < 16; ++y) {
            const double part = outlineArea(
                cutOutline(Rect::sized({x / 2.0, y / 2.0}, {0.5, 0.5}).corners(), area.vertices()));
            const double expected = landings * part / area.area();
            if (expected < 5) continue;
            chiSquared += std::pow(counts[{x, y}] - expected, 2) / expected;
            ++squares;
        }
    }
    EXPECT_GT(squares, 20);
    EXPECT_LT(chiSquared, squares + 4 * std::sqrt(2.0 * squares));
}

TEST_F(Magic, BlinkingIntoRockKillsAsOftenAsTheAreaIsRock) {
    addWall(playground, {5.25, 0}, {2, 9});
    Ability::Traits own = traits();
    own.growth = 0;
    Ability& blink = learn<Blink>(own);
    int deaths = 0;
    for (int i = 0; i < 400; ++i) {
        const Handle other(addCreature({}, "blue"));
        blink.cast(*other, 0);
        playground.tick();
        playground.tick();
        deaths += other ? 0 : 1;
        if (!other) continue;
        EXPECT_LT(other->place().x, 3.97) << "one who grazes it is put beside it";
        other->remove();
    }
    EXPECT_NEAR(deaths, 100, 30);
    EXPECT_THAT(blink.spell()->warningFor(caster, blink.areasFor(caster)[0]),
                HasSubstr("% of it is rock"));
    EXPECT_EQ(blink.spell()->warningFor(caster, blink.areasFor(caster)[1]), "");
}

TEST_F(Magic, AreasGrowWithEachUseUpToALimitAndShrinkWithTime) {
    Ability::Traits own = traits();
    own.decay = 0.1;
    own.largest = 2.2;
    Ability& ability = learnHarm(own);
    std::vector<double> sides;
    for (int i = 0; i < 4; ++i) {
        sides.push_back(std::round(100 * sideOf(ability)));
        ability.cast(caster, 0);
    }
    EXPECT_THAT(sides, ElementsAre(100, 150, 200, 220));
    EXPECT_THAT(ability.areasFor(caster)[0].middle, isNear({4, 0}));
    expectASaveToHold(toTicks(5s));
    EXPECT_NEAR(sideOf(ability), 1.7, 1e-6);
    runFor(60s);
    EXPECT_NEAR(sideOf(ability), 1, 1e-6);
}

TEST_F(Magic, ACooldownAStunAndAPointOutsideEachStopACast) {
    Ability::Traits own = traits();
    own.cooldown = 1s;
    Ability& ability = learnHarm(own);
    EXPECT_FALSE(ability.castAt(caster, {2, 2}));
    EXPECT_TRUE(ability.castAt(caster, {4.2, 0.3}));
    runFor(0.9s);
    EXPECT_FALSE(ability.cast(caster, 0));
    caster.agency().install<Stunned>(1s);
    runFor(0.5s);
    EXPECT_FALSE(ability.cast(caster, 0));
    runFor(0.6s);
    EXPECT_TRUE(ability.cast(caster, 0));
}

TEST_F(Magic, APlaceThatForbidsItAllowsNoCastFromItOrIntoIt) {
    Ability& ability = learnHarm();
    addSprite(playground, {4, 0}).agency().install<LocalMagic>(LocalMagic::Mood::forbids);
    EXPECT_EQ(ability.areasFor(caster).size(), 3);
    EXPECT_FALSE(ability.castAt(caster, {4, 0}));
    caster.setPlace({4, 0});
    EXPECT_THAT(ability.areasFor(caster), IsEmpty());
    EXPECT_EQ(ability.hindranceFor(caster), "This place forbids magic.");
}

TEST_F(Magic, APlaceThatEnhancesItLengthensStrengthensAndSparesIt) {
    Ability& ability = learnHarm();
    playground.agency().install<LocalMagic>(LocalMagic::Mood::enhances);
    const Sprite& foe = addCreature({5.6, 0}, "blue");
    EXPECT_TRUE(ability.castAt(caster, foe.place()));
    EXPECT_NEAR(sideOf(ability), 1.25, 1e-6);
    playground.tick();
    EXPECT_EQ(lostBy(foe), 15);
}

TEST_F(Magic, APlaceThatDegradesItWarpsThinsWeakensAndSwellsIt) {
    Ability::Traits own = traits();
    own.mandala.rings[0].count = 12;
    Ability& ability = learnHarm(own);
    playground.agency().install<LocalMagic>(LocalMagic::Mood::degrades);
    const std::vector<MandalaArea> areas = ability.areasFor(caster);
    ASSERT_EQ(areas.size(), 8);
    const auto [nearest, farthest] = std::ranges::minmax(
        areas, {}, [](const MandalaArea& each) { return each.middle.length(); });
    EXPECT_GT(farthest.middle.length() - nearest.middle.length(), 0.3);
    EXPECT_LT(farthest.middle.length(), 3.61);
    const Sprite& foe = addCreature(areas[0].middle, "blue");
    ability.cast(caster, 0);
    EXPECT_NEAR(sideOf(ability), 2, 1e-6);
    playground.tick();
    EXPECT_EQ(lostBy(foe), 5);
}

TEST_F(Magic, IsShapedByTheLocalPowerUnlessASpriteThereSaysOtherwise) {
    load(
        R"([{"Id": "Dead", "Components": [{"Magic": "forbids"}]}, {"Id": "Well", "Components": [{"Magic": "enhances"}]},
        {"Id": "Land", "Class": "RegionMap", "Components": [{"Subdivision": {"size": 20, "cells": "square", "core": "Dead"}}]}])");
    playground.setHero(caster);
    playground.agency().install<LocalMagic>(LocalMagic::Mood::degrades);
    playground.spawn<RegionMap>("Land", {}).populate();
    playground.spawn("Well", {3, 3});
    EXPECT_EQ(LocalMagic::moodAt(playground, {1, 1}), LocalMagic::Mood::forbids);
    EXPECT_EQ(LocalMagic::moodAt(playground, {3, 3}), LocalMagic::Mood::enhances);
    EXPECT_EQ(LocalMagic::moodAt(playground, {35, 1}), LocalMagic::Mood::degrades);
}

TEST_F(Magic, AreasThatBurnWarnFirstHurtAgainAndAgainAndSpareAllies) {
    Ability::Traits own = traits();
    own.covers = Ability::Covers::ring;
    own.mandala.rings.push_back({.distance = 8});
    Ability& fire = learn<Afflict>(
        own, Afflict::Traits{.effects = Effects::of<Harm>(1, "fire"), .lasts = 2s, .delay = 1s});
    const std::array others{&addCreature({-4, 0}, "blue"), &addCreature({0, 4}, "red"),
                            &addCreature({8, 0}, "blue")};
    fire.cast(caster, 0);
    runFor(1s);
    EXPECT_EQ(lostBy(*others[0]), 0);
    expectASaveToHold(toTicks(3s));
    EXPECT_THAT((std::array{lostBy(*others[0]), lostBy(*others[1]), lostBy(*others[2])}),
                ElementsAre(5, 0, 0));
    EXPECT_THAT(all<MagicArea>(), IsEmpty());
}

TEST_F(Magic, AWardKeepsOutFoesAndTheirArrowsWhileItLasts) {
    Ability::Traits own = traits();
    own.covers = Ability::Covers::all;
    own.mandala = {{{.count = 6,
                     .distance = 1.5,
                     .shape = {{0, -0.87}, {0.6, -1.22}, {0.6, 1.22}, {0, 0.87}}}}};
    arm(caster, bow);
    for (int i = 0; i < 8; ++i) {
        Sprite& foe = addCreature(Vec2::polar(Angle::degrees(45 * i + 30), 6), "blue");
        arm(foe, i == 0 ? bow : Weapon::Traits()).agency().install<Hunt>();
    }
    learn<Ward>(own, 5s).cast(caster, 0);
    Sprite& target = addCreature({9, 0}, "green");
    EXPECT_EQ(blow(caster, target), 5);
    expectASaveToHold(toTicks(4s));
    EXPECT_EQ(lostBy(caster), 0);
    runFor(1.5s);
    EXPECT_GT(lostBy(caster), 0);
}

TEST_F(Magic, InJsonARingSummonsAServantAndAStaffCommandsOnlySnakes) {
    load(
        R"([{"Id": "Beast", "Components": [{"HitPoints": 9}, {"Factions": "blue"}, {"Wander": 0.1}]}, {"Id": "Snake", "BaseTemplates": ["Beast"]},
      {"Id": "Ring", "Components": [{"Equippable": "ring"}, {"Ability": {"name": "call", "spell": {"Summon": {"template": "Beast", "seconds": 2}},
                                                                       "mandala": {"rings": {"count": 2, "distance": 3}}}}]},
      {"Id": "Staff", "Components": [{"Equippable": "hand"}, {"Ability": {"name": "charm", "covers": "all", "mandala": [{"count": 2, "distance": 3}],
                                                                        "spell": {"Afflict": [{"Borrow": "Snake"}]}}}]}])");
    Equipment::of(caster).equip(playground.spawn("Ring", {}));
    Equipment::of(caster).equip(playground.spawn("Staff", {}));
    playground.post<CastCommand>(caster, Abilities::of(caster).at(0), Vec2{3, 0});
    playground.tick();
    EXPECT_EQ(Borrowed::servantsOf(caster).size(), 1);
    expectASaveToHold(toTicks(2.5s));
    EXPECT_THAT(spritesOf(playground, "Beast"), IsEmpty());

    Sprite& snake = playground.spawn("Snake", {-3, 0});
    playground.spawn("Beast", {3, 0});
    playground.spawn("Snake", {0, 9});
    Abilities::of(caster).at(1).ability->cast(caster, 0);
    playground.tick();
    EXPECT_THAT(Borrowed::servantsOf(caster), ElementsAre(&snake));
}

TEST_F(Magic, AMonsterWithSpellcraftCastsWhereItsQuarryStands) {
    learnHarm();
    caster.agency().install<Speed>(0.0);
    caster.agency().install<Spellcraft>();
    caster.agency().install<Fight>();
    Sprite& foe = addCreature({3, 3}, "blue");
    runFor(0.4s);
    EXPECT_EQ(lostBy(foe), 0);
    foe.setPlace({0, 4});
    runFor(0.4s);
    EXPECT_GT(lostBy(foe), 0);
}

TEST(AnAbilityInJson, IsRefusedWithItsLineIfItIsIncompleteOrTooLarge) {
    EXPECT_THAT(faultsOf(R"({"Id": "A", "Components": [
        {"Ability": {"name": "a", "mandala": [{}]}},
        {"Ability": {"name": "b", "spell": "Blink", "mandala": [{"count": 65}]}},
        {"Ability": {"name": "c", "spell": "Blunk", "mandala": [{}]}}]})"),
                ElementsAre(HasSubstr(R"(:2: Ability: an Ability needs a "spell")"),
                            HasSubstr(":3: Ability.mandala.count: must be from 1 to 64"),
                            HasSubstr(R"(did you mean "Blink")")));
}

TEST_F(Magic, OneCastFallsOnceOnOneWhoStandsInTwoAreas) {
    Ability::Traits own = traits();
    own.covers = Ability::Covers::all;
    own.mandala.rings.push_back({.distance = 4.3});
    const Sprite& foe = addCreature({4, 0}, "blue");
    learnHarm(own).cast(caster, 0);
    runFor(1s);
    EXPECT_EQ(lostBy(foe), 10);
}

TEST_F(Magic, AChestIsNoRock) {
    Sprite& chest = addWall(playground, {4, 0}, {1, 1});
    EXPECT_TRUE(Blink::isFatal(caster, {4, 0}));
    chest.agency().install<Container>();
    EXPECT_FALSE(Blink::isFatal(caster, {4, 0}));
}

}  // namespace
