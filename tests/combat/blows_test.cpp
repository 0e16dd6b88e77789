#include "combat/arena.hpp"
#include "support/property.hpp"

namespace {

using Blows = Arena;

TEST_F(Blows, AShieldStopsOneFromTheFrontAndNotFromBehindOrTheSide) {
    Sprite& target = addCreature({}, "blue");
    target.agency().install<Armor>(Armor::shield(Angle::degrees(100), 0s));
    Sprite& attacker = arm(addCreature({}, "red"), spear);
    for (int degrees = 0; degrees < 360; degrees += 15) {
        attacker.setPlace(Vec2::polar(Angle::degrees(degrees), 1));
        EXPECT_EQ(blow(attacker, target), degrees < 50 || degrees > 310 ? 0 : 5) << degrees;
    }
    target.setHeading(Angle::degrees(180));
    attacker.setPlace({1, 0});
    EXPECT_EQ(blow(attacker, target), 5);
}

TEST_F(Blows, AShieldHasItsOwnCooldownAndIsOfNoUseToTheStunned) {
    Sprite& target = addCreature({}, "blue");
    target.agency().install<Armor>(Armor::shield(Angle::degrees(100), 1.2s));
    Sprite& attacker = arm(addCreature({1, 0}, "red"), spear);
    EXPECT_THAT(
        (std::array{blow(attacker, target), blow(attacker, target), blow(attacker, target)}),
        ElementsAre(0, 5, 0));
    runFor(2s);
    target.agency().install<Stunned>();
    EXPECT_EQ(blow(attacker, target), 5);
}

TEST_F(Blows, ABreastplateCoversOnlyTheFront) {
    Sprite& target = addCreature({}, "blue");
    target.agency().install<Armor>(Armor::Traits{
        .protection = 3, .shape = ConvexPolygon::rectangle({0.3, 0.6}).moved({0.15, 0})});
    EXPECT_EQ(blow(arm(addCreature({1, 0}, "red"), spear), target), 2);
    EXPECT_EQ(blow(arm(addCreature({-1, 0}, "red"), spear), target), 5);
}

TEST_F(Blows, ASpearReachesWhereADaggerDoesNot) {
    Sprite& target = addCreature({2, 0}, "blue");
    Sprite& attacker = addCreature({}, "red");
    EXPECT_EQ(blow(arm(attacker, dagger), target), 0);
    EXPECT_FALSE(Fighter::canReach(attacker, target));
    EXPECT_EQ(blow(arm(attacker, spear), target), 5);
    EXPECT_TRUE(Fighter::canReach(attacker, target));
    target.setPlace({1, 0});
    EXPECT_EQ(blow(arm(attacker, dagger), target), 5);
}

TEST_F(Blows, AnAxeTakesInThoseToEitherSideWhereASpearDoesNot) {
    Sprite& attacker = addCreature({}, "red");
    const std::array foes{&addCreature({1, 0}, "blue"), &addCreature({0.4, 1}, "blue"),
                          &addCreature({0.4, -1}, "blue"), &addCreature({-1, 0}, "blue")};
    const auto losses = [&] {
        return std::array{lostBy(*foes[0]), lostBy(*foes[1]), lostBy(*foes[2]), lostBy(*foes[3])};
    };
    blow(arm(attacker, spear), *foes[0]);
    EXPECT_THAT(losses(), ElementsAre(5, 0, 0, 0));
    blow(arm(attacker, {.arc = Angle::degrees(160), .targets = 9, .knockback = 0}), *foes[0]);
    EXPECT_THAT(losses(), ElementsAre(10, 5, 5, 0));
    // With one target, the first that it meets, on the right, spends it.
    blow(arm(attacker, {.arc = Angle::degrees(160), .knockback = 0}), *foes[0]);
    EXPECT_THAT(losses(), ElementsAre(10, 10, 5, 0));
}

TEST_F(Blows, OneSwingHurtsOnceHoweverLongItOverlapsHoweverManyBoxes) {
    Sprite& target = addCreature({0.8, 0}, "blue");
    target.agency().install<HurtBoxes>(std::vector<HurtBoxes::Box>{
        {ConvexPolygon::regular(6, 0.3)}, {ConvexPolygon::regular(4, 0.4)}});
    Sprite& attacker = arm(addCreature({}, "red"),
                           {.arc = Angle::degrees(10), .swing = 2s, .targets = 5, .knockback = 0});
    Fighter::of(attacker).attack(target);
    int overlapping = 0;
    while (!Fighter::of(attacker).isReady()) {
        EXPECT_FALSE(Fighter::of(attacker).attack(target));
        const std::optional<ConvexPolygon> impacter = Fighter::of(attacker).impacter();
        overlapping += impacter && shapesOverlap({*impacter, {}}, target.placedShape()) ? 1 : 0;
        playground.tick();
    }
    EXPECT_GT(overlapping, 100);
    EXPECT_EQ(lostBy(target), 5);
}

TEST(ASwingOfOneTick, HitsATinyTargetExactlyWhereASlowOracleDoes) {
    int hits = 0;
    forAllSeeds(150, [&](Random& random) {
        Playground playground;
        const Vec2 far = random.chance(0.5) ? Vec2{1e7, -1e7} : Vec2{};
        const double length = random.between(0.5, 3);
        const double arc = random.between(20, 340);
        Sprite& attacker = addSprite(playground, far);
        attacker.agency().install<Weapon>(Weapon::Traits{.impacter = Weapon::blade(length, 0.01),
                                                         .arc = Angle::degrees(arc),
                                                         .windup = 0s,
                                                         .swing = 0s});
        const Vec2 offset = anyPoint(random, 3);
        Sprite& target = addSprite(playground, far + offset);
        target.setShape(ConvexPolygon::regular(4, 0.005));
        auto& life = target.agency().install<HitPoints>(100);
        Fighter::of(attacker).attack(far + Vec2{1, 0});
        playground.tick();

        // How far within the sector that the blade sweeps.
        const double depth =
            std::min({offset.length() - 0.4, 0.5 + length - offset.length(),
                      (arc / 2 - std::abs(offset.angle().inDegrees())) / 57 * offset.length()});
        if (std::abs(depth) > 0.03) RC_ASSERT((life.current() < 100) == (depth > 0));
        hits += life.current() < 100 ? 1 : 0;
    });
    EXPECT_GT(hits, 10);
}

TEST_F(Blows, SpareAlliesThoseBehindWallsAndThoseOverhead) {
    Sprite& attacker = arm(addCreature({}, "red"), spear);
    Sprite& other = addCreature({1.5, 0}, "red");
    EXPECT_EQ(blow(attacker, other), 0);
    other.agency().remove<Factions>();
    EXPECT_EQ(blow(attacker, other), 5);
    other.setElevation(2);
    EXPECT_EQ(blow(attacker, other), 0);
    other.setElevation(0);
    Sprite& wall = addWall(playground, {0.7, 0}, {0.01, 3});
    EXPECT_EQ(blow(attacker, other), 0);
    wall.setHeight(0.2);
    EXPECT_EQ(blow(attacker, other), 5);
}

TEST_F(Blows, LandOnTheHurtBoxThatTheyMeet) {
    Sprite& target = addCreature({}, "blue");
    const ConvexPolygon box = ConvexPolygon::regular(6, 0.2);
    target.agency().install<HurtBoxes>(std::vector<HurtBoxes::Box>{{box.moved({0.6, 0}), "head", 3},
                                                                   {box.moved({-0.6, 0}), "tail"}});
    Sprite& attacker = arm(addCreature({1.6, 0}, "red"), dagger);
    EXPECT_EQ(blow(attacker, target), 15);
    attacker.setPlace({-1.6, 0});
    EXPECT_EQ(blow(attacker, target), 5);
    attacker.setPlace({0, 0.8});
    EXPECT_EQ(blow(attacker, target), 0);
}

TEST_F(Blows, DealEachTypeLessItsResistanceAndOnlyInTheirMode) {
    using Leaning = Aligned::Leaning;
    Sprite& target = addCreature({1, 0}, "blue");
    Sprite& attacker = arm(addCreature({}, "red"), spear);
    attacker.agency().install<CausesDamage>(
        std::vector<CausesDamage::Entry>{{4, "Fire"},
                                         {2, "cold"},
                                         {50, "cold", CombatMode::missileCombat},
                                         {20, "holy", CombatMode::any, Leaning::evil}});
    EXPECT_EQ(blow(attacker, target), 6);
    target.agency().install<Resistances>(
        std::map<DamageType, double>{{"fire", 0.75}, {"cold", -1}});
    EXPECT_EQ(blow(attacker, target), 5);
    target.agency().install<Aligned>(Leaning::lawful, Leaning::evil);
    EXPECT_EQ(blow(attacker, target), 25);
}

TEST_F(Blows, AreChangedByEachKindOfModifier) {
    using enum Modifiers::Stat;
    const auto modify = [](Sprite& sprite, Modifiers::Stat stat, int points) {
        sprite.agency().install<Modifiers>(std::vector{Modifiers::Entry{stat, points}});
    };
    Sprite& target = addCreature({2.26, 0}, "blue");
    Sprite& attacker = arm(addCreature({}, "red"), spear);
    modify(attacker, damage, 2);
    EXPECT_EQ(blow(attacker, target), 7);
    modify(attacker, toHit, -1);
    EXPECT_EQ(blow(attacker, target), 0);
    attacker.agency().remove<Modifiers>();
    modify(target, protection, 4);
    EXPECT_EQ(blow(attacker, target), 1);
    modify(target, defense, 5);
    EXPECT_EQ(blow(attacker, target), 0);
}

TEST_F(Blows, KnockBackButNotThroughAWall) {
    Sprite& target = addCreature({1, 0}, "blue");
    target.agency().install<DeepLoop>();
    Sprite& attacker = arm(addCreature({}, "red"), {.knockback = 2});
    blow(attacker, target);
    EXPECT_THAT(target.place(), isNear({3, 0}));
    attacker.setPlace({2, 0});
    addWall(playground, {4, 0}, {0.02, 4});
    blow(attacker, target);
    EXPECT_NEAR(target.place().x, 3.69, 0.02);
}

TEST_F(Blows, AnUnarmedBumpIsAKickAndOnlyAtAFoe) {
    Sprite& walker = addCreature({}, "red");
    Sprite& stranger = addCreature({2, 0}, "green");
    stranger.agency().install<Solid>();
    walker.agency().install<GoTo>(Vec2{2, 0});
    runFor(1s);
    EXPECT_EQ(lostBy(stranger), 0);
    stranger.agency().get<Factions>().join("blue");
    walker.setPlace({});
    walker.agency().install<GoTo>(Vec2{2, 0});
    EXPECT_TRUE(runUntil(playground, [&] { return lostBy(stranger) > 0; }, 300));
    EXPECT_LE(lostBy(stranger), 2);
}

TEST_F(Blows, AStunEndsASwing) {
    Sprite& target = addCreature({1, 0}, "blue");
    Sprite& attacker = arm(addCreature({}, "red"));
    Fighter::of(attacker).attack(target);
    attacker.agency().install<Stunned>(1s);
    runFor(0.9s);
    EXPECT_FALSE(Fighter::of(attacker).attack(target));
    runFor(1s);
    EXPECT_EQ(lostBy(target), 0);
}

TEST_F(Blows, AnArrowPassesAlliesAndHitsTheFirstFoeOnceAtAnySpeed) {
    Weapon::Traits fast = bow;
    fast.speed = 60'000;
    Sprite& archer = arm(addCreature({}, "red"), fast);
    Sprite& ally = addCreature({2, 0}, "red");
    ally.agency().install<Solid>();
    Sprite& near = addCreature({6, 0}, "blue");
    Sprite& far = addCreature({9, 0}, "blue");
    const std::size_t before = playground.morphCount();
    EXPECT_EQ(blow(archer, far), 0);
    EXPECT_THAT((std::array{lostBy(ally), lostBy(near)}), ElementsAre(0, 5));
    EXPECT_EQ(playground.morphCount(), before);

    near.agency().install<Armor>(Armor::shield(Angle::degrees(100), 0s));
    EXPECT_EQ(blow(archer, near), 5);
    near.setHeading(Angle::degrees(180));
    EXPECT_EQ(blow(archer, near), 0);
    near.remove();
    addWall(playground, {4, 0}, {0.01, 2});
    EXPECT_EQ(blow(archer, far), 0);
}

TEST_F(Blows, ASaveHoldsAtEveryTickOfASwingAndOfAFlight) {
    Sprite& axeman =
        arm(addCreature({}, "red"), {.targets = 2, .knockback = 1}, 5, Effects::of<Poison>());
    Sprite& archer = arm(addCreature({-8, 0}, "red"), bow, 5, Effects::of<Ignite>());
    Sprite& target = addCreature({1, 0}, "blue");
    target.agency().install<DeepLoop>();
    target.agency().install<HitPointRecovery>(0.5s);
    Fighter::of(axeman).attack(target);
    Fighter::of(archer).attack(target);
    {
        const SaveVerifier verifier(playground, contentTypes());
        runFor(0.3s);
    }
    ASSERT_TRUE(Fighter::of(axeman).isAttacking());
    ASSERT_NE(
        playground.space().nearest(
            {}, 99, [](const Sprite& each) { return each.agency().find<Missile>() != nullptr; }),
        nullptr);
    expectASaveToHold(30);
    EXPECT_NE(target.agency().find<Burning>(), nullptr);
    EXPECT_GE(lostBy(target), 9);
    expectASaveToHold();
}

TEST(Weapons, ThatCannotBeAreRefusedInCodeAndInContent) {
    EXPECT_THAT(errorOf([] { Weapon({.impacter = ConvexPolygon::regular(33, 1)}); }),
                HasSubstr("32 vertices"));
    EXPECT_THAT(errorOf([] { Weapon({.windup = -1s}); }), HasSubstr("times of a weapon"));
    EXPECT_THAT(faultsOf(R"({"Id": "A", "Components": [
        {"Weapon": {"shoots": "A"}},
        {"CausesDamage": {"type": "fire"}},
        {"Resistances": {"fire": 2}},
        {"Payload": [{"Poisen": 2}]}]})"),
                ElementsAre(HasSubstr(R"(:2: Weapon: a weapon that shoots needs a "range")"),
                            HasSubstr(R"(:3: CausesDamage: CausesDamage needs an "amount")"),
                            HasSubstr(":4: Resistances.fire: must be from -100 to 1"),
                            HasSubstr(R"(did you mean "Poison")")));
}

}  // namespace
