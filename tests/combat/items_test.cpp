#include "combat/arena.hpp"

namespace {

class Items : public Arena {
protected:
    Items() {
        load(R"([
          {"Id": "Thing", "Abstract": true, "Components": [{"Portable": {}}, {"Shape": {"radius": 0.1}}, {"Weight": 1000}, {"MonetaryValue": 5}]},
          {"Id": "Boots", "BaseTemplates": ["Thing"], "Components": [{"Equippable": {"slot": "feet", "grants": [{"Speed": 5}, {"Light": 4}]}}]},
          {"Id": "Ring", "BaseTemplates": ["Thing"], "Components": [{"Equippable": {"slot": "ring", "grants": {"Speed": 7}}}]},
          {"Id": "Sword", "BaseTemplates": ["Thing"], "Components": [{"CausesDamage": 9}]},
          {"Id": "Shield", "BaseTemplates": ["Thing"], "Components": [{"Equippable": "off hand"}, {"Armor": {"blocks": true}}]},
          {"Id": "Arrow", "BaseTemplates": ["Thing"], "Components": [{"CausesDamage": 2}]},
          {"Id": "Bow", "BaseTemplates": ["Thing"], "Components": [{"Equippable": {"alsoFills": "off hand"}}, {"CausesDamage": 4},
                                                                  {"Weapon": {"range": 9, "ammunition": "Arrow", "scatter": 0}}]},
          {"Id": "Tonic", "BaseTemplates": ["Thing"], "Components": [{"Consumable": {"effects": {"Heal": 4}, "uses": 2}}]},
          {"Id": "Bomb", "BaseTemplates": ["Thing"], "Components": [{"Payload": {"effects": {"Explode": {"amount": 10}}}}]},
          {"Id": "Bag", "BaseTemplates": ["Thing"], "Components": [{"Inventory": {"items": 2}}]},
          {"Id": "Brass", "BaseTemplates": ["Thing"], "Components": [{"Key": {"opens": "brass", "usedUp": true}}]},
          {"Id": "Chest", "Components": [{"Solid": {}}, {"Container": {}}, {"Lock": "brass"}, {"Contents": ["Sword", "Tonic"]}]},
          {"Id": "Gate", "Components": [{"Lock": "brass"}, {"Door": {}}, {"Shape": [[0, -0.1], [2, -0.1], [2, 0.1], [0, 0.1]]}]},
          {"Id": "Runner", "Components": [{"DefaultEquipment": ["Boots", "Shield", "Bow", "Sword"]}, {"Speed": 2}]}])");
        playground.setHero(hero);
    }

    Sprite& give(const char* id) { return *Contents::give(hero, id); }
    void order(Sprite& item, ItemCommand::Deed deed, const ItemCommand::Details& details = {}) {
        playground.post<ItemCommand>(hero, item, deed, details);
        playground.tick();
    }

    Sprite& hero = addCreature({}, "red");
    Equipment& equipment = Equipment::of(hero);
    Inventory& inventory = hero.agency().install<Inventory>(Inventory::Limits{.weight = 6000});
};

using enum ItemCommand::Deed;

TEST_F(Items, EquippingInstallsComponentsAndEveryOrderOfRemovalRestoresThem) {
    const std::array things{&give("Boots"), &give("Ring"), &give("Ring")};
    things[2]->agency().install<Equippable>("ring").grant<Speed>(9.0);
    const std::array speeds{5.0, 7.0, 9.0};
    std::array<std::size_t, 3> order{0, 1, 2};
    do {
        for (Sprite* each : things) EXPECT_TRUE(equipment.equip(*each));
        EXPECT_NE(hero.agency().find<LightSource>(), nullptr);
        for (const std::size_t index : order) {
            double expected = 3;
            for (std::size_t i = 0; i < 3; ++i)
                expected = equipment.has(*things.at(i)) ? speeds.at(i) : expected;
            EXPECT_EQ(Speed::of(hero), expected);
            equipment.unequip(*things.at(index));
        }
        EXPECT_EQ(Speed::of(hero), 3);
        EXPECT_EQ(hero.agency().find<LightSource>(), nullptr);
    } while (std::ranges::next_permutation(order).found);
}

TEST_F(Items, WhatWasThereComesBackAfterALoadAndWhenTheItemIsDestroyed) {
    Sprite& boots = give("Boots");
    equipment.equip(boots);
    const auto copy = restoreSnapshot(takeSnapshot(playground, contentTypes()), contentTypes(),
                                      playground.content());
    EXPECT_EQ(Speed::of(*copy->hero()), 5);
    Inventory::release(*Equipment::of(*copy->hero()).in("feet"), {});
    EXPECT_EQ(Speed::of(*copy->hero()), 3);

    playground.tick();
    boots.remove();
    playground.tick();
    EXPECT_EQ(Speed::of(hero), 3);
}

TEST_F(Items, DefaultEquipmentWaitsForTheRestOfItsTemplateAndDisplacesNothing) {
    Sprite& runner = playground.spawn("Runner", {});
    Equipment& own = Equipment::of(runner);
    EXPECT_EQ(Speed::of(runner), 5);
    EXPECT_TRUE(own.in("hand")->isA("Sword"));
    EXPECT_TRUE(own.in("off hand")->isA("Shield"));
    own.unequip(*own.in("feet"));
    EXPECT_EQ(Speed::of(runner), 2);

    runner.agency().install<Equipment>(std::vector<std::string>{"hand"});
    EXPECT_TRUE(Equipment::of(runner).in("hand")->isA("Sword"));
}

TEST_F(Items, ABowTakesBothHandsAndShootsArrowsThatCanBeTakenAgain) {
    Sprite& shield = give("Shield");
    Sprite& arrow = give("Arrow");
    equipment.equip(shield);
    equipment.equip(give("Bow"));
    EXPECT_FALSE(equipment.has(shield));
    Sprite& foe = addCreature({5, 0}, "blue");
    EXPECT_EQ(blow(hero, foe), 6);
    EXPECT_NEAR(arrow.place().x, 4.6, 0.05);
    EXPECT_FALSE(Perception::isCreature(arrow));
    EXPECT_FALSE(Armament::of(hero).isRanged());

    order(arrow, take);
    EXPECT_EQ(Inventory::holderOf(arrow), nullptr);
    hero.setPlace({4, 0});
    order(arrow, take);
    EXPECT_TRUE(Armament::of(hero).isRanged());
}

TEST_F(Items, WeightAndValueAddUpThroughBagsAndTheLimitsHold) {
    Sprite& bag = give("Bag");
    Inventory& inner = Inventory::of(bag);
    EXPECT_TRUE(inner.add(give("Sword")));
    EXPECT_TRUE(inner.add(give("Brass")));
    EXPECT_FALSE(inner.add(give("Tonic")));
    EXPECT_FALSE(inner.add(bag));
    EXPECT_THAT((std::array{inventory.weight(), inventory.value()}), ElementsAre(4000, 20));
    give("Arrow");
    give("Arrow");
    inventory.find("Sword")->remove();
    give("Arrow");
    Sprite& spare = playground.spawn("Ring", {0.5, 0});
    EXPECT_FALSE(inner.add(spare));
    order(spare, take);
    EXPECT_TRUE(spare.isVisible());
    EXPECT_EQ(log().back(), "You have no room for Ring.");
}

TEST_F(Items, AConsumableIsUsedUpAndOnlyByItsHolder) {
    HitPoints::of(hero)->suffer({20});
    order(playground.spawn("Tonic", {}), use);
    EXPECT_EQ(lostBy(hero), 20);
    const Handle tonic(give("Tonic"));
    order(*tonic, use);
    order(*tonic, use);
    EXPECT_EQ(lostBy(hero), 12);
    EXPECT_TRUE(tonic.isGone());
}

TEST_F(Items, AThrownThingHurtsAndLandsAndABombIsUsedUp) {
    Sprite& foe = addCreature({6, 0}, "blue");
    Sprite& sword = give("Sword");
    equipment.equip(sword);
    order(sword, hurl, {.point = {8, 0}});
    runTicks(playground, 5);
    expectASaveToHold(60);
    EXPECT_EQ(lostBy(foe), 9);
    EXPECT_EQ(equipment.in("hand"), nullptr);
    EXPECT_EQ(sword.elevation(), 0);

    const Handle bomb(give("Bomb"));
    order(*bomb, hurl, {.point = {6, 1}});
    runFor(1s);
    EXPECT_TRUE(bomb.isGone());
    EXPECT_THAT((std::array{lostBy(foe), lostBy(hero)}), ElementsAre(18, 0));
}

TEST_F(Items, ALockedChestAndALockedDoorEachTakeAKey) {
    Sprite& chest = playground.spawn("Chest", {1, 0});
    EXPECT_EQ(Offer::of(chest)->verbFor(hero, chest), "try");
    order(chest, take);
    EXPECT_THAT(inventory.items(), IsEmpty());
    Inventory::of(give("Bag")).add(give("Brass"));
    order(chest, take);
    EXPECT_NE(inventory.find("Sword"), nullptr);
    EXPECT_EQ(inventory.find("Brass"), nullptr);
    EXPECT_EQ(Offer::of(chest)->verbFor(hero, chest), "");

    const auto& door = playground.spawn("Gate", {-1, 2}).agency().get<SwingDoor>();
    const auto pushOn = [&] {
        for (int i = 0; i < 90; ++i) {
            hero.agency().ensure<DeepLoop>().walk({0, 0.05});
            playground.tick();
        }
    };
    pushOn();
    EXPECT_FALSE(door.isOpen());
    give("Brass");
    pushOn();
    EXPECT_GT(hero.place().y, 4);
}

TEST_F(Items, ByTurnsADeedTakesATurnAndCannotBeDoneOutOfOne) {
    playground.agency().install<InterruptedTime>();
    Sprite& sword = give("Sword");
    order(sword, use);
    order(sword, use);
    EXPECT_TRUE(equipment.has(sword));
    const Tick start = playground.now();
    EXPECT_TRUE(runUntil(world, [&] { return playground.isWaiting(); }));
    EXPECT_NEAR(toSeconds(playground.now() - start).count(), 0.4, 0.05);
    order(sword, use);
    EXPECT_FALSE(equipment.has(sword));
}

TEST_F(Items, ByTurnsAFoesCellOffersAnAttackFromAsFarAsTheWeaponReaches) {
    playground.agency().install<InterruptedTime>();
    const auto play = [&](Sprite& foe) {
        playground.post<OrderCommand>(hero, Order::use(foe));
        world.tick();
        EXPECT_TRUE(runUntil(world, [&] { return playground.isWaiting(); }));
    };
    Sprite& near = addCreature({3.5, 0}, "blue");
    Sprite& far = addCreature({0, 8}, "blue");
    const Sprite& ally = addCreature({-2, 0}, "red");
    equipment.equip(give("Sword"));
    EXPECT_EQ(MoveGrid::of(hero).cellOf(far), nullptr);
    EXPECT_EQ(MoveGrid::of(hero).cellOf(ally), nullptr);
    play(near);
    EXPECT_EQ(lostBy(near), 9);
    EXPECT_NEAR(hero.place().x, 2.1, 0.2);

    const Vec2 stand = hero.place();
    give("Arrow");
    equipment.equip(give("Bow"));
    EXPECT_EQ(MoveGrid::of(hero).cellOf(far)->verb, "attack");
    play(far);
    EXPECT_EQ(lostBy(far), 6);
    EXPECT_EQ(hero.place(), stand);
}

TEST_F(Items, AGrantIsForTheRiderOnFootWhateverTheOrderOfMountingAndEquipping) {
    Sprite& horse = addCreature({1, 0}, "red");
    horse.agency().install<Speed>(9.0);
    Sprite& boots = give("Boots");
    boots.agency().get<Equippable>().grant<PassingThrough>();
    Riding::mount(hero, horse);
    equipment.equip(boots);
    EXPECT_EQ(Speed::of(hero), 9);
    ASSERT_TRUE(Riding::dismount(hero));
    EXPECT_EQ(Speed::of(hero), 5);
    Riding::mount(hero, horse);
    equipment.unequip(boots);
    ASSERT_TRUE(Riding::dismount(hero));
    EXPECT_EQ(Speed::of(hero), 3);
    EXPECT_EQ(hero.agency().find<PassingThrough>(), nullptr);
}

TEST_F(Items, OneWhoFlewByARingComesDownWithoutIt) {
    Sprite& ring = give("Ring");
    ring.agency().get<Equippable>().grant<Footing>();
    equipment.equip(ring);
    hero.agency().get<Footing>().takeOff(2);
    runFor(1s);
    ASSERT_GT(hero.elevation(), 1);
    equipment.unequip(ring);
    EXPECT_EQ(hero.elevation(), 0);
}

TEST_F(Items, AnArcherWieldsItsBowAndThenItsSword) {
    Sprite& archer = addCreature({0, 20}, "red");
    archer.agency().install<DefaultEquipment>(std::vector<ContainedId>{"Arrow", "Bow", "Sword"});
    archer.agency().install<Hunt>();
    const Sprite& foe = addCreature({5, 20}, "blue");
    ASSERT_TRUE(runUntil(playground, [&] { return lostBy(foe) > 6; }));
    EXPECT_EQ(lostBy(foe), 6 + 9);
}

TEST_F(Items, NothingIsTakenThroughAWallAndADoorWhoseLockIsRemovedOpens) {
    addWall(playground, {0.4, 0}, {0.05, 3});
    order(playground.spawn("Sword", {0.7, 0}), take);
    EXPECT_THAT(inventory.items(), IsEmpty());
    Sprite& gate = playground.spawn("Gate", {9, 9});
    gate.agency().remove<Lock>();
    EXPECT_TRUE(gate.agency().get<SwingDoor>().opensAtATouch());
}

TEST(ItemsInJson, CannotSpawnWhatIsAbstractOrGrantWhatCannotBeUndone) {
    EXPECT_THAT(
        faultsOf(
            R"([{"Id": "Base", "Abstract": true}, {"Id": "Slime", "Components": [{"Loot": ["Slime", "Base"]},
        {"Equippable": {"grants": [{"HitPoints": 9}]}},
        {"Consumable": [{"Heal": 2, "chance": 0.5}]}]}])"),
        ElementsAre(HasSubstr(R"(:1: Loot: "Base" is abstract)"),
                    HasSubstr(":2: Equippable: an item cannot grant"),
                    HasSubstr(R"("chance" belongs within "Heal")")));
}

}  // namespace
