#include "combat/arena.hpp"

namespace {

class Panels : public Arena {
protected:
    Panels() {
        load(
            R"([{"Id": "Thing", "Abstract": true, "Components": [{"Portable": {}}, {"Shape": {"radius": 0.1}}]},
          {"Id": "Axe", "BaseTemplates": ["Thing"], "Components": [{"Labeled": "axe"}, {"Weight": 1500}, {"Weapon": {"effects": {"Poison": 4}}}, {"CausesDamage": {"amount": "1d8", "type": "hacking"}}]},
          {"Id": "Tonic", "BaseTemplates": ["Thing"], "Components": [{"Labeled": "tonic"}, {"Consumable": [{"Heal": 5}]}]},
          {"Id": "Bag", "BaseTemplates": ["Thing"], "Components": [{"Inventory": {}}]},
          {"Id": "Ring", "BaseTemplates": ["Thing"], "Components": [{"Equippable": "ring"},
            {"Ability": {"name": "Blink", "spell": "Blink", "mandala": [{"count": 4, "distance": 4}]}}]}])");
        playground.setHero(hero);
        Equipment::of(hero);
        addCombatInterface(world, playground);
    }

    template <class T>
    T& panel() {
        T* found = nullptr;
        world.forEachWithin(
            [&](Morph& each) { found = found != nullptr ? found : dynamic_cast<T*>(&each); });
        return *found;
    }
    void settle() { runTicks(world, 8); }
    Sprite& give(const char* id) {
        Sprite& item = *Contents::give(hero, id);
        settle();
        return item;
    }
    [[nodiscard]] Vec2 middleOf(const Morph* widget) const {
        return widget->transformTo(world).apply(widget->size() / 2);
    }
    [[nodiscard]] Vec2 pixelOf(Vec2 ground) const {
        return playground.transformTo(world).apply(ground);
    }
    Vec2 cellOf(const Sprite& item) { return middleOf(panel<InventoryPanel>().cellOf(item)); }
    void pointAt(Vec2 pixel) {
        world.hand().feed({.kind = EventKind::pointerMove, .position = pixel});
        settle();
    }
    void drag(Vec2 from, Vec2 to) {
        world.hand().feed(
            {.kind = EventKind::pointerDown, .position = from, .key = Key::mouseLeft});
        pointAt(from + Vec2{9, 0});
        pointAt(to);
        world.hand().feed({.kind = EventKind::pointerUp, .position = to, .key = Key::mouseLeft});
        settle();
    }

    Sprite& hero = addCreature({}, "red");
};

TEST_F(Panels, ADragEquipsUnequipsPacksDropsAndThrows) {
    Sprite& axe = give("Axe");
    Sprite& bag = give("Bag");
    const Equipment& equipment = Equipment::of(hero);
    const auto slot = [&](std::size_t index) {
        return middleOf(panel<InventoryPanel>().cellOfSlot(index));
    };
    drag(cellOf(axe), slot(2));
    EXPECT_FALSE(equipment.has(axe));
    drag(cellOf(axe), slot(0));
    EXPECT_TRUE(equipment.has(axe));
    drag(slot(0), slot(0));
    drag(slot(0), slot(3));
    EXPECT_TRUE(equipment.has(axe));
    const Vec2 emptyCell = cellOf(bag) + Vec2{100, 50};
    drag(slot(0), emptyCell);
    EXPECT_FALSE(equipment.has(axe));

    drag(cellOf(axe), cellOf(bag));
    EXPECT_EQ(Inventory::holderOf(axe), &bag);
    drag(cellOf(axe), emptyCell);
    EXPECT_EQ(Inventory::holderOf(axe), &hero);

    drag(cellOf(bag), pixelOf({1, 0}));
    EXPECT_EQ(bag.owner(), &playground);
    drag(cellOf(axe), pixelOf({0, -5}));
    runTicks(world, 60);
    EXPECT_THAT(axe.place(), isNear({0, -5}, 0.01));
}

TEST_F(Panels, LikeItemsStackAndARightClickUsesOne) {
    HitPoints::of(hero)->suffer({20, "fire"});
    Sprite& tonic = give("Tonic");
    give("Tonic");
    const auto& tooltip = world.add<Tooltip>(world);
    pointAt(cellOf(tonic));
    EXPECT_EQ(tooltip.tip().title, "tonic ×2");
    world.hand().feed(
        {.kind = EventKind::pointerDown, .position = cellOf(tonic), .key = Key::mouseRight});
    settle();
    EXPECT_EQ(tooltip.tip().title, "tonic");
    EXPECT_THAT(panel<MessageLog>().lines(),
                ElementsAre("You take 20 from fire.", "You use the tonic.", "You regain 5."));
    EXPECT_EQ(dynamic_cast<Label&>(*panel<HealthPanel>().firstSubmorph()).text(),
              "Health   85 / 100");
}

TEST_F(Panels, ATooltipGivesTheFactsOfAWeapon) {
    EXPECT_THAT(
        Tip::about(give("Axe")).facts,
        ElementsAre("1d8 hacking", "reach 0.9 m", "every 0.8 s", "poisons for 4 s", "1.5 kg"));
}

TEST_F(Panels, TheLogScrollsBack) {
    for (int i = 0; i < 150; ++i) Chronicle::tell(playground, {.text = "{amount}", .amount = i});
    settle();
    EXPECT_EQ(panel<MessageLog>().lines().back(), "149");
    const Vec2 over = middleOf(&panel<MessageLog>());
    for (int i = 0; i < 200; ++i)
        world.hand().feed({.kind = EventKind::wheel, .position = over, .strength = 1});
    settle();
    EXPECT_EQ(panel<MessageLog>().lines().front(), "50");
}

TEST_F(Panels, TheLogCountsARepeatAtOnce) {
    Chronicle::tell(playground, {.text = "Ouch."});
    settle();
    Chronicle::tell(playground, {.text = "Ouch."});
    settle();
    EXPECT_THAT(panel<MessageLog>().lines(), ElementsAre("Ouch. ×2"));
}

TEST(AKeyStrip, WrapsInANarrowWindowKeepsUnderThePanelsAndHidesWithNoText) {
    World world;
    std::string words = "W A S D walk";
    for (int i = 0; i < 9; ++i) words += "   ·   Space attack";
    const auto& strip = world.add<KeyStrip>([&] { return words; });
    const Morph& plate = *strip.firstSubmorph();
    runTicks(world, 1);
    frameOf(world);
    EXPECT_EQ(strip.text(), words);
    EXPECT_GT(plate.size().x, 800);
    EXPECT_NEAR(plate.bounds().max.y, 720 - 16, 1e-9);

    world.resize({800, 500});
    frameOf(world);
    EXPECT_GT(plate.bounds().min.x, 0);
    EXPECT_LT(plate.bounds().max.x, 800);
    EXPECT_GT(plate.bounds().min.y, 500 - KeyStrip::clearance - 16);
    EXPECT_LT(plate.bounds().max.y, 500);

    words.clear();
    runTicks(world, 6);
    EXPECT_FALSE(plate.isVisible());
}

TEST_F(Panels, AnAbilityIsAimedAndCastByPointerOrKeysAndEscapeCancels) {
    Equipment::of(hero).equip(give("Ring"));
    settle();
    const std::size_t plain = frameOf(world).size();
    tap(world, Key::num1);
    settle();
    EXPECT_GT(frameOf(world).size(), plain + 1000);
    tap(world, Key::escape);
    click(world, pixelOf({4, 0}));
    settle();
    EXPECT_EQ(hero.place(), Vec2{});

    tap(world, Key::num1);
    click(world, pixelOf({4, 0}));
    settle();
    EXPECT_THAT(hero.place(), isNear({4, 0}, 0.6));
    tap(world, Key::num1);
    EXPECT_FALSE(panel<AbilityBar>().aiming().has_value()) << "it is cooling down";

    runTicks(world, 130);
    const Vec2 before = hero.place();
    pointAt(pixelOf(before));
    for (const Key key : {Key::num1, Key::up, Key::enter}) tap(world, key);
    settle();
    EXPECT_THAT(hero.place() - before, isNear({0, -4}, 0.9));
}

TEST_F(Panels, TheKeysAttackAndTakeAndAllOutliveTheHero) {
    Sprite& axe = playground.spawn("Axe", {0, 0.6});
    const Sprite& foe = addCreature({1, 0}, "blue");
    tap(world, Key::e);
    pointAt(pixelOf({5, 0}));
    tap(world, Key::space);
    runTicks(world, 30);
    EXPECT_EQ(Inventory::holderOf(axe), &hero);
    EXPECT_GT(lostBy(foe), 0);

    Equipment::of(hero).equip(give("Ring"));
    tap(world, Key::num1);
    HitPoints::of(hero)->die("a test");
    EXPECT_FALSE(frameOf(world).empty());
    settle();
    EXPECT_FALSE(panel<InventoryPanel>().isVisible());
    EXPECT_FALSE(panel<AbilityBar>().aiming().has_value());
}

}  // namespace
