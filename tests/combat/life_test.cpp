#include "combat/arena.hpp"

namespace {

class Life : public Arena {
protected:
    void inflict(const Effects& effects, Sprite& target) {
        effects.apply({playground, nullptr, &target, target.place(), {1, 0}});
    }
};

class Undertaker : public Responsibility<Undertaker> {
public:
    std::vector<std::string> causes;
    bool revives = false;

    void attached() override { agency().listen<&Undertaker::onDeath>(*this); }

private:
    void onDeath(const Died& death) {
        causes.emplace_back(death.cause);
        if (revives) HitPoints::of(death.victim)->heal(3);
    }
};

TEST_F(Life, PoisonAndFireHurtEachSecondAndThenEnd) {
    Sprite& victim = addCreature({}, "blue");
    inflict(Effects::of<Poison>(4s, 1), victim);
    inflict(Effects::of<Ignite>(2s, 10), victim);
    runFor(2s);
    EXPECT_EQ(lostBy(victim), 22);
    EXPECT_EQ(victim.agency().find<Burning>(), nullptr);
    runFor(9s);
    EXPECT_EQ(lostBy(victim), 24);

    victim.agency().install<Resistances>(std::map<DamageType, double>{{"poison", 1}});
    inflict(Effects::of<Poison>(), victim);
    EXPECT_EQ(victim.agency().find<Poisoned>(), nullptr);
}

TEST_F(Life, SlownessHalvesAWalkAndACureEndsEveryCondition) {
    Sprite& victim = addCreature({}, "blue");
    victim.agency().install<GoTo>(Vec2{99, 0});
    inflict(Effects::of<Slow>(9s), victim);
    inflict(Effects::of<Stun>(9s), victim);
    runFor(1s);
    EXPECT_NEAR(victim.place().x, 1.5, 0.05);
    inflict(Effects::of<Cure>(), victim);
    runFor(1s);
    EXPECT_NEAR(victim.place().x, 4.5, 0.05);
    EXPECT_EQ(victim.agency().find<Stunned>(), nullptr);
}

TEST_F(Life, AnEffectFallsAtItsChance) {
    Sprite& victim = addCreature({}, "blue", 5000);
    Effects effects;
    effects.add<Harm>(1).setChance(0.25);
    for (int i = 0; i < 2000; ++i) inflict(effects, victim);
    EXPECT_NEAR(lostBy(victim), 500, 70);
}

TEST_F(Life, ComesBackAtItsIntervalHoweverLongAndNoFurtherThanItWas) {
    for (const Seconds interval : {0.5s, 70.0s}) {
        Sprite& victim = addCreature({}, "blue");
        victim.agency().install<HitPointRecovery>(interval);
        runFor(1s);
        HitPoints::of(victim)->suffer({3});
        runFor(2 * interval - 0.1s);
        EXPECT_EQ(lostBy(victim), 2);
        runFor(0.2s);
        EXPECT_EQ(lostBy(victim), 1);
        runFor(2 * interval);
        EXPECT_EQ(lostBy(victim), 0);
        EXPECT_FALSE(victim.agency().hasWork());
    }
}

TEST_F(Life, EndsOnceAndLeavesACorpseLootAndWhatWasCarried) {
    load(R"([{"Id": "Coin"}, {"Id": "Hat", "Components": [{"Equippable": "head"}]},
        {"Id": "Orc", "Components": [{"HitPoints": 3}, {"CanLeaveCorpse": {"lasts": 5}}, {"Loot": ["Coin", "Coin"]}, {"DefaultEquipment": "Hat"}]}])");
    const auto& undertaker = playground.agency().install<Undertaker>();
    const Handle orc(playground.spawn("Orc", {}));
    HitPoints& life = *HitPoints::of(*orc);
    life.suffer({9, "fire"});
    life.suffer({9, "fire"});
    EXPECT_TRUE(orc.isGone());
    EXPECT_THAT(undertaker.causes, ElementsAre("fire"));
    EXPECT_EQ(spritesOf(playground, "Coin").size(), 2);
    EXPECT_TRUE(spritesOf(playground, "Hat").at(0)->isVisible());
    EXPECT_EQ(all<Corpse>().size(), 1);
    playground.agency().remove<Undertaker>();
    expectASaveToHold(toTicks(6.5s));
    EXPECT_THAT(all<Corpse>(), IsEmpty());
}

TEST_F(Life, IsSparedByAListenerThatHeals) {
    playground.agency().install<Undertaker>().revives = true;
    const Handle victim(addCreature({}, "blue"));
    HitPoints::of(*victim)->die("a curse");
    ASSERT_TRUE(victim);
    EXPECT_EQ(HitPoints::of(*victim)->current(), 3);
}

TEST_F(Life, IsBurntByLavaUnlessImmuneAndEndsInAPit) {
    const auto& undertaker = playground.agency().install<Undertaker>();
    Sprite& lava = addSprite(playground, {});
    lava.setShape(ConvexPolygon::rectangle({4, 4}));
    lava.agency().install<Hazard>();
    Sprite& mortal = addCreature({}, "blue");
    Sprite& imp = addCreature({1, 0}, "blue");
    imp.agency().install<Resistances>(std::map<DamageType, double>{{"fire", 1}});
    runFor(3s);
    EXPECT_THAT((std::array{lostBy(mortal), lostBy(imp)}), ElementsAre(36, 0));
    lava.agency().install<Hazard>(Peril::swallows);
    runFor(1s);
    EXPECT_THAT(undertaker.causes, ElementsAre("a fall", "a fall"));
}

TEST_F(Life, AnExplosionWeakensWithDistanceAndStopsAtWalls) {
    Sprite& near = addCreature({0.2, 0}, "red");
    Sprite& far = addCreature({4.29, 0}, "blue");
    Sprite& beyond = addCreature({0, 4.4}, "blue");
    Sprite& sheltered = addCreature({-2, 0}, "blue");
    addWall(playground, {-1, 0}, {0.1, 2});
    far.agency().install<DeepLoop>();
    Effects::of<Explode>(Explode::Charge{.radius = 4, .amount = 20, .knockback = 2})
        .apply({playground});
    expectASaveToHold(60);
    EXPECT_THAT((std::array{lostBy(near), lostBy(far), lostBy(beyond), lostBy(sheltered)}),
                ElementsAre(20, 10, 0, 0));
    EXPECT_NEAR(far.place().x, 5.29, 0.01);
    EXPECT_THAT(all<Explosion>(), IsEmpty());
}

TEST_F(Life, KegsSetEachOtherOffOneTickAtATime) {
    load(
        R"({"Id": "Keg", "Components": [{"Solid": {}}, {"HitPoints": 1}, {"DeathThroes": [{"Explode": {"radius": 1, "amount": 9}}]}]})");
    for (int i = 0; i < 300; ++i) playground.spawn("Keg", {1.2 * i, 0});
    HitPoints::of(*spritesOf(playground, "Keg").front())->suffer({1});
    runTicks(playground, 100);
    EXPECT_EQ(spritesOf(playground, "Keg").size(), 199);
}

TEST_F(Life, TheLogTellsWhatTheHeroSeesInItsLanguageAndNamesStayText) {
    load(R"({"Id": "Fr", "Components": [{"Strings": {"language": "fr", "text": {"the ": "le ",
        "{subject} {hit|hits} {object} for {amount}.": "{subject} {frappez|frappe} {object} de {amount}", "you": "vous"}}}]})");
    Sprite& hero = arm(addCreature({}, "red"), spear);
    playground.setHero(hero);
    Sprite& foe = arm(addCreature({1, 0}, "blue", 12), spear, 1);
    foe.setName("imp {amount}");
    blow(arm(addCreature({90, 0}, "red")), addCreature({91, 0}, "blue"));
    blow(foe, hero);
    blow(hero, foe);
    blow(hero, foe);
    Fighter::of(hero).attack(foe);
    runFor(1s);
    EXPECT_THAT(
        log(), ElementsAre("The imp {amount} hits you for 1.", "You hit the imp {amount} for 5. ×2",
                           "You kill the imp {amount}."));
    playground.setLanguage("fr");
    EXPECT_EQ(log().at(1), "Vous frappez le imp {amount} de 5 ×2");
}

class Knight : public Sprite {
public:
    int hitPoints = 0;
    void describe(Fields& fields) override {
        Sprite::describe(fields);
        fields("hitPoints", hitPoints);
    }
};

TEST(ContentFromBeforeCombat, KeepsAFieldThatHasTheNameOfAComponent) {
    TypeRegistry types = standardTypes();
    types.define<Knight>("Knight");
    Playground playground;
    playground.setContent(
        Content::fromText(R"([{"Id": "Tough", "Abstract": true, "Components": [{"HitPoints": 7}]},
        {"Id": "A", "Class": "Knight", "Components": [{"HitPoints": 9}]},
        {"Id": "B", "BaseTemplates": ["Tough"], "Class": "Knight"}])",
                          types));
    EXPECT_EQ(playground.spawn<Knight>("A", {}).hitPoints, 9);
    const auto& heir = playground.spawn<Knight>("B", {});
    EXPECT_EQ(heir.hitPoints, 7);
    EXPECT_EQ(HitPoints::of(heir), nullptr);
}

TEST_F(Life, TheStrongerDoseCountsAndResistanceThinsEvenSinglePoints) {
    Sprite& victim = addCreature({}, "blue", 1000);
    for (const auto& [duration, points] : {std::pair(20s, 1), std::pair(3s, 10), std::pair(9s, 2)})
        inflict(Effects::of<Poison>(duration, points), victim);
    runFor(10s);
    EXPECT_EQ(lostBy(victim), 30);
    victim.agency().install<Resistances>(std::map<DamageType, double>{{"fire", 0.5}});
    for (int i = 0; i < 400; ++i) HitPoints::of(victim)->suffer({1, "fire"});
    EXPECT_NEAR(lostBy(victim), 230, 35);
}

}  // namespace
