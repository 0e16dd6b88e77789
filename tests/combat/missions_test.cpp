#include "combat/arena.hpp"
#include "support/property.hpp"

namespace {

class War : public Arena {
protected:
    Sprite& addWatcher(Vec2 place, const std::string& side) {
        Sprite& watcher = arm(addCreature(place, side));
        watcher.agency().install<Sight>();
        return watcher;
    }
    /// It is taller than any creature.
    void addScreen(Vec2 center, Vec2 size) { addWall(playground, center, size).setHeight(3); }
};

TEST_F(War, AHunterGoesRoundAWallKillsItsPreyAloneAndSucceeds) {
    Sprite& hunter = arm(addCreature({}, "red"));
    const Sprite& bystander = addCreature({2, 1}, "blue");
    const Handle prey(addCreature({9, 0}, "green", 12));
    addScreen({5, 0}, {0.2, 6});
    hunter.agency().install<Hunt>(prey);
    EXPECT_TRUE(runUntil(playground, [&] { return hunter.agency().find<Mission>() == nullptr; }));
    EXPECT_TRUE(prey.isGone());
    EXPECT_EQ(lostBy(bystander), 0);
}

TEST_F(War, NoOneFightsWhatItHasNotPerceived) {
    Sprite& guard = addWatcher({}, "red");
    guard.agency().install<Guard>();
    Sprite& foe = addCreature({4, 0}, "blue");
    addScreen({2, 0}, {0.2, 3});
    runFor(3s);
    EXPECT_EQ(guard.place(), Vec2{});
    foe.setPlace({4, 5});
    runFor(4s);
    EXPECT_GT(lostBy(foe), 0);
}

TEST_F(War, AGuardFightsItsWayToItsPostAndIsNotDrawnFromIt) {
    Sprite& guard = addWatcher({}, "red");
    guard.agency().install<Guard>(Vec2{20, 0}, 4.0);
    const Handle onTheWay(addCreature({8, 2}, "blue", 10));
    Sprite& lurker = addCreature({26, 0}, "blue");
    runFor(15s);
    EXPECT_TRUE(onTheWay.isGone());
    EXPECT_EQ(lostBy(lurker), 0);
    lurker.setPlace({23, 0});
    runFor(2s);
    EXPECT_GT(lostBy(lurker), 0);
    lurker.setPlace({27, 0});
    runFor(4s);
    EXPECT_THAT(guard.place(), isNear({20, 0}, 0.8));
}

TEST_F(War, AnAmbushWaitsUntilAFoeIsNearOrShootsIt) {
    Sprite& lurker = addWatcher({}, "red");
    lurker.agency().install<Ambush>(3.0);
    Sprite& foe = arm(addCreature({5, 0}, "blue"), bow);
    runFor(3s);
    EXPECT_EQ(lurker.place(), Vec2{});
    EXPECT_EQ(lurker.agency().get<Mission>().doing(), "lying in wait");
    blow(foe, lurker);
    runFor(2s);
    EXPECT_GT(lostBy(foe), 0);

    foe.remove();
    runFor(2s);
    const Sprite& next = addCreature(lurker.place() + Vec2{0, 2.8}, "blue");
    runFor(2s);
    EXPECT_GT(lostBy(next), 0);
}

TEST_F(War, AnAmbushForThePlayerLetsOthersBy) {
    addWatcher({}, "red").agency().install<AmbushPlayer>();
    const Sprite& foe = addCreature({2, 0}, "blue");
    Sprite& hero = addCreature({-9, 0}, "green");
    playground.setHero(hero);
    runFor(2s);
    hero.setPlace({-3, 0});
    runFor(2s);
    EXPECT_EQ(lostBy(foe), 0);
    EXPECT_GT(lostBy(hero), 0);
}

TEST_F(War, AnEscortKeepsUpAvengesItsWardAndFailsWithoutIt) {
    Sprite& ward = addCreature({}, "red");
    Sprite& escort = addWatcher({-2, 0}, "red");
    escort.agency().install<Escort>(ward);
    ward.agency().install<GoTo>(Vec2{15, 0});
    runFor(8s);
    EXPECT_LT(escort.place().distanceTo(ward.place()), 2.2);
    Sprite& stranger = arm(addCreature({16, 0}, "green"));
    runFor(1s);
    EXPECT_EQ(lostBy(stranger), 0);
    blow(stranger, ward);
    runFor(2s);
    EXPECT_GT(lostBy(stranger), 0);
    stranger.remove();
    ward.remove();
    runFor(2s);
    EXPECT_EQ(escort.agency().find<Mission>(), nullptr);
}

TEST_F(War, AnArcherShootsFromAfarAndOnlyWithAClearLine) {
    Sprite& archer = arm(addCreature({}, "red"), bow);
    const Sprite& foe = addCreature({9, 0}, "blue");
    addScreen({4, 0}, {0.2, 3});
    archer.agency().install<Hunt>();
    runFor(5s);
    EXPECT_GE(lostBy(foe), 10);
    EXPECT_GT(archer.place().distanceTo(foe.place()), 4);
}

TEST_F(War, AggressionInterruptsAPatrolAndMoraleAFight) {
    Sprite& sentry = addWatcher({}, "red");
    sentry.agency().install<Patrol>(std::vector<Vec2>{{30, 0}});
    sentry.agency().install<Aggression>(5.0);
    sentry.agency().install<Morale>(0.3);
    const Handle weak(addCreature({10, 3}, "blue", 10));
    const Sprite& strong = addCreature({22, 0}, "blue", 1000);
    EXPECT_TRUE(runUntil(playground, [&] { return lostBy(strong) > 0; }));
    EXPECT_TRUE(weak.isGone());
    HitPoints::of(sentry)->suffer({75});
    runFor(0.5s);
    EXPECT_NE(sentry.agency().find<Retreat>(), nullptr);
    expectASaveToHold(90);
    EXPECT_GT(sentry.place().distanceTo(strong.place()), 5);
}

TEST_F(War, TheLawfulHoldOutLongerThanTheChaotic) {
    const auto breaksAtAThird = [&](Aligned::Leaning leaning, int loss) {
        Sprite& soldier = addCreature({}, "red");
        soldier.agency().install<Aligned>(leaning);
        HitPoints::of(soldier)->suffer({loss});
        return soldier.agency().install<Morale>(0.3).breaks();
    };
    EXPECT_TRUE(breaksAtAThird(Aligned::Leaning::neutral, 70));
    EXPECT_FALSE(breaksAtAThird(Aligned::Leaning::lawful, 70));
    EXPECT_TRUE(breaksAtAThird(Aligned::Leaning::chaotic, 40));
    EXPECT_FALSE(breaksAtAThird(Aligned::Leaning::neutral, 40));
}

TEST_F(War, ARetreatEndsAtItsRefuge) {
    Sprite& runner = addCreature({}, "red");
    runner.agency().install<Retreat>(8.0, Vec2{6, 6});
    EXPECT_TRUE(runUntil(playground, [&] { return runner.agency().find<Mission>() == nullptr; }));
    EXPECT_THAT(runner.place(), isNear({6, 6}, 1));
}

TEST_F(War, OnlyATrackerFollowsAQuarryThatHasSlippedFromSight) {
    for (const bool tracks : {false, true}) {
        const Vec2 field{tracks ? 100.0 : 0.0, 0};
        Sprite& hunter = addWatcher(field, "red");
        hunter.agency().install<Fight>();
        if (tracks) hunter.agency().install<Tracking>(Tracking::Skill::good);
        Sprite& quarry = addCreature(field + Vec2{3, 0}, "blue");
        addScreen(field + Vec2{0, 4}, {14, 0.2});
        runTicks(playground, 5);
        quarry.setPlace(field + Vec2{0, 6});
        runFor(9s);
        EXPECT_EQ(lostBy(quarry) > 0, tracks);
    }
}

TEST_F(War, AVoiceCallsAlliesWhoCannotSeeAndIsHeardInTheLog) {
    Sprite& crier = addWatcher({}, "red");
    crier.agency().install<Voice>("a howl", "howls");
    crier.agency().install<Speed>(0.0);
    crier.agency().install<Aggression>();
    Sprite& sleeper = addWatcher({0, 3}, "red");
    sleeper.agency().install<Hearing>();
    sleeper.agency().install<Aggression>();
    addScreen({2, 1.5}, {9, 0.2});
    Sprite& hero = addCreature({5, 0}, "blue");
    playground.setHero(hero);
    runFor(6s);
    EXPECT_EQ(log().at(0), "The red howls!");
    EXPECT_GT(lostBy(hero), 0);
}

TEST_F(War, ARiderAndItsMountEachOutliveTheOther) {
    load(
        R"([{"Id": "Beast", "Components": [{"HitPoints": 9}, {"Factions": "red"}, {"Aggression": {}}, {"Wander": 0.1}]},
             {"Id": "Ridden", "BaseTemplates": ["Beast"], "Components": [{"Rider": "Beast"}]}])");
    Sprite& foe = addCreature({6, 0}, "blue", 1000);
    foe.agency().get<Factions>().oppose("red");
    for (const bool riderDies : {false, true}) {
        Sprite& mount = playground.spawn("Ridden", {});
        auto& rider = dynamic_cast<Sprite&>(*mount.firstSubmorph());
        const int before = lostBy(foe);
        EXPECT_TRUE(runUntil(playground, [&] { return lostBy(foe) > before; }));
        EXPECT_EQ(Riding::mountOf(rider), &mount);
        Sprite& survivor = riderDies ? mount : rider;
        HitPoints::of(riderDies ? rider : mount)->suffer({99});
        const int then = lostBy(foe);
        runFor(4s);
        EXPECT_GT(lostBy(foe), then + 1);
        survivor.remove();
    }
}

TEST_F(War, ABorrowedCreatureChangesSidesObeysAndThenGoesOnAsItWas) {
    Sprite& master = addCreature({}, "red");
    Sprite& snake = addWatcher({3, 0}, "blue");
    const Mission& own = snake.agency().install<Wander>(0.5);
    const Sprite& kin = addCreature({5, 0}, "blue", 1000);
    Sprite& stranger = addCreature({0, 15}, "green");
    Borrowed::lend(snake, master, 14s);
    runFor(2s);
    EXPECT_GT(lostBy(kin), 0);
    EXPECT_THAT(Borrowed::servantsOf(master), ElementsAre(&snake));
    playground.post<SendCommand>(master, stranger);
    runFor(7s);
    EXPECT_GT(lostBy(stranger), 0);
    Borrowed::send(master, Vec2{-5, 12});
    runFor(4s);
    EXPECT_THAT(snake.place(), isNear({-5, 12}, 1.6));
    expectASaveToHold(120);
    EXPECT_EQ(snake.agency().find<Mission>(), &own);
    EXPECT_TRUE(Factions::areFoes(snake, master));
    EXPECT_EQ(lostBy(master), 0);
}

std::vector<Sprite*> addManySides(Playground& playground, Random& random) {
    const int sides = random.chance(0.5) ? 3 : 40;
    const auto anySide = [&] {
        return std::to_string(random.integer(1, sides));
    };
    std::vector<Sprite*> all;
    for (int i = 0; i < 150; ++i) {
        Sprite& each = addSprite(playground, anyPoint(random, 15));
        if (random.chance(0.9)) each.agency().install<HitPoints>();
        if (random.chance(0.9))
            each.agency().install<Factions>(std::vector{anySide()}).oppose(anySide());
        if (i > 0 && random.chance(0.1))
            each.agency().delegate<Factions>(random.pick(all)->agency());
        if (auto* factions = i > 0 ? random.pick(all)->agency().find<Factions>() : nullptr;
            factions != nullptr && random.chance(0.3))
            factions->oppose(anySide());
        all.push_back(&each);
    }
    return all;
}

TEST(TheNearestFoe, IsTheOneThatASlowSearchFindsAmongManySidesThatChange) {
    forAllSeeds(20, [](Random& random) {
        Playground playground;
        const std::vector<Sprite*> all = addManySides(playground, random);
        for (const Sprite* seeker : all) {
            Sprite* nearest = nullptr;
            std::size_t strangers = 0;
            for (Sprite* other : all) {
                if (HitPoints::of(*other) == nullptr || other == seeker) continue;
                strangers += Factions::areAllies(*seeker, *other) ? 0U : 1U;
                const double distance = other->place().distanceTo(seeker->place());
                if (Factions::areFoes(*seeker, *other) && distance <= 9 &&
                    (nearest == nullptr || distance < nearest->place().distanceTo(seeker->place())))
                    nearest = other;
            }
            const Sprite* found = playground.space().nearestFoe(*seeker, 9);
            RC_ASSERT(found == nearest);
            RC_ASSERT(playground.space().livingAround(Rect::around({}, 99), seeker).size() ==
                      strangers);
        }
    });
}

TEST_F(War, ARiderIsLentWithItsMountAndSetDownWhenThatVanishes) {
    Sprite& master = addCreature({}, "red");
    Sprite& mount = addCreature({9, 0}, "blue");
    Sprite& rider = addCreature({9, 0}, "blue");
    Riding::mount(rider, mount);
    Borrowed::lend(mount, master, 4s);
    runFor(3.5s);
    EXPECT_TRUE(Factions::areAllies(rider, master) && Factions::areAllies(mount, master));
    EXPECT_LT(mount.place().x, 3);

    playground.setHero(master);
    const Handle steed(addCreature({-2, 0}, "blue"));
    Borrowed::lend(*steed, master, 1s, true);
    Riding::mount(master, *steed);
    runFor(2s);
    EXPECT_TRUE(steed.isGone());
    EXPECT_EQ(playground.hero(), &master);
}

}  // namespace
