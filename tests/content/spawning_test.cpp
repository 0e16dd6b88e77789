#include "support/content.hpp"

#include <set>

namespace {

TEST(Spawning, SetsEveryKindOfFieldOfAUsersComponent) {
    Stocked playground(R"([{"Id": "Coin"}, {"Id": "A", "Components": [{"Kit": {
        "number": 3.0, "small": 255, "share": 0.5, "flag": true, "word": "=é", "dice": "2d6+1", "mood": "VeryCross",
        "turn": 90, "color": {"color": "#804020", "brightness": 2, "alpha": 0.2}, "span": 1.5, "spot": [1, -2], "list": 7,
        "table": {"b": 2, "a": 1}, "pocket": {"inner": [4, {"lining": "silk"}]}, "drops": "Coin", "friend": "Coin",
        "goal": {"ReachGoal": [3, 4]}}}]}])");
    playground.spawn("Coin", {9, 0});
    Sprite& nearCoin = playground.spawn("Coin", {-3, 0});
    const Kit& kit = playground.spawn("A", {}).agency().get<Kit>();
    EXPECT_EQ(std::tuple(kit.count, kit.small, kit.share, kit.flag, kit.word),
              std::tuple(3, 255, 0.5, true, "=é"));
    EXPECT_EQ(std::tuple(kit.dice, kit.mood, kit.turn, kit.span),
              std::tuple(Dice("2d6+1"), Kit::Mood::veryCross, Angle::degrees(90), 1.5s));
    EXPECT_EQ(kit.color, (Color{255, 128, 64, 51}));
    EXPECT_EQ(kit.spot, (Vec2{1, -2}));
    EXPECT_THAT(kit.list, ElementsAre(7));
    EXPECT_THAT(kit.table, ElementsAre(std::pair("a", 1), std::pair("b", 2)));
    ASSERT_EQ(kit.pocket.inner.size(), 2);
    EXPECT_EQ(std::tuple(kit.pocket.coins, kit.pocket.inner[0].coins, kit.pocket.inner[1].lining),
              std::tuple(1, 4, "silk"));
    EXPECT_EQ(kit.drops.text(), "Coin");
    EXPECT_EQ(kit.friendly.get(), &nearCoin);
    EXPECT_EQ(kit.goal->doing(), "making for (3, 4)");
}

TEST(Spawning, GivesTheSameStateAsTheSameActorInCode) {
    Playground typed(5);
    typed.setContent(contentOf(
        R"({"Id": "A", "Components": [{"Name": "imp"}, {"Shape": {"radius": 0.3, "sides": 6}}, {"Height": 1.5},
        {"Look": [{"wall": {"top": 2, "color": "#102030"}}]}, {"Speed": 2}, {"Wander": 8}, {"Weight": 30}]})"));
    typed.spawn("A", {3, 4});
    Playground coded(5);
    Sprite& imp = addSprite(coded, {3, 4}, "imp");
    imp.setShape(ConvexPolygon::regular(6, 0.3));
    imp.setHeight(1.5);
    imp.setLook({LookWall{.top = 2, .color = Color::hex(0x102030)}});
    imp.agency().install<Speed>(2.0);
    imp.agency().install<Wander>(8.0);
    imp.agency().install<Weight>(30);
    for (Playground* each : {&typed, &coded}) runTicks(*each, 200);
    EXPECT_NE(imp.position(), (Vec2{3, 4}));
    EXPECT_EQ(firstDifference(typed, coded, contentTypes()), "");
}

TEST(Spawning, MakesTheTemplatesClassOrTheOneAskedFor) {
    Stocked playground(
        R"([{"Id": "Plain", "Components": [{"Height": 3}]}, {"Id": "Base", "Abstract": true},
        {"Id": "A", "Class": "Ogre", "Components": [{"Age": 40}, {"Rival": "Plain"}, {"Speed": 2}, {"Kit": {}}, {"Slot": {"name": "Pet", "template": "B"}}]},
        {"Id": "B", "Class": "Ogre"}])");
    Ogre& plain = playground.spawn<Ogre>("Plain", {});
    EXPECT_EQ(plain.height(), 3);
    auto& ogre = dynamic_cast<Ogre&>(playground.spawn("A", {}));
    EXPECT_EQ(std::tuple(ogre.age, ogre.rival.get(), ogre.arrivals, ogre.hadKitOnArrival),
              std::tuple(40, &plain, 1, true));
    EXPECT_EQ(ogre.agency().find<Speed>(), &ogre.speed);
    EXPECT_EQ(Speed::of(ogre), 2);
    EXPECT_EQ(dynamic_cast<Ogre&>(*ogre.agency().get<Slots>().held("Pet")).arrivals, 1);

    const std::size_t before = playground.morphCount();
    EXPECT_THAT(errorOf([&] { playground.spawn<Stepper>("A", {}); }),
                HasSubstr("not of the kind asked for"));
    EXPECT_THAT(errorOf([&] { playground.spawn("Plian", {}); }),
                HasSubstr(R"(did you mean "Plain"?)"));
    EXPECT_THAT(errorOf([&] { playground.spawn("Base", {}); }), HasSubstr("abstract"));
    EXPECT_THAT(errorOf([] { Playground().spawn("A", {}); }), HasSubstr("no content"));
    EXPECT_EQ(playground.morphCount(), before);
}

TEST(Chance, IsSettledAtTheSpawnAsOftenAsItsWeightsSayAndDiceStayDice) {
    const std::string json =
        R"({"Id": "A", "Components": [{"MonetaryValue": "1d6+2"}, {"Weight": "=1d8-1"},
        {"Kit": {"count": {"Weighted": [[3, 1], [0, 2], [1, 3]]}, "small": [0, 1], "share": {"Between": [0.25, 0.5]}}},
        {"Wander": {"OneOf": [2, {"strolls": 1}]}}]})";
    Stocked playground(json);
    std::set<int> weights;
    std::map<std::pair<int, int>, int> draws;
    double shares = 0;
    for (int i = 0; i < 4000; ++i) {
        const Agency& agency = playground.spawn("A", {}).agency();
        const Dice& weight = agency.get<Weight>().amount();
        ASSERT_EQ(weight.least(), weight.most());
        ASSERT_EQ(agency.get<MonetaryValue>().amount(), Dice("1d6+2"));
        weights.insert(weight.least());
        ++draws[{agency.get<Kit>().count, agency.get<Kit>().small}];
        shares += agency.get<Kit>().share;
    }
    EXPECT_THAT(weights, ElementsAre(0, 1, 2, 3, 4, 5, 6, 7));
    ASSERT_EQ(draws.size(), 4);
    for (const auto& [drawn, count] : draws) EXPECT_NEAR(count, drawn.first == 1 ? 1500 : 500, 110);
    EXPECT_NEAR(shares / 4000, 0.375, 0.005);
}

TEST(Chance, ChoosesAPaletteColourOnceForAllItsUses) {
    Stocked playground(
        R"({"Id": "A", "Components": [{"Palette": {"coat": ["#ff0000", "#0000ff"], "trim": "coat"}},
        {"Look": [{"slice": {"color": "coat"}}, {"wall": {"color": "trim"}}]}, {"Kit": {"color": "coat"}}]})");
    std::set<int> reds;
    for (int i = 0; i < 30; ++i) {
        const Sprite& sprite = playground.spawn("A", {});
        const Color coat = sprite.agency().get<Kit>().color;
        EXPECT_EQ(std::get<LookSlice>(sprite.look().parts()[0]).color, coat);
        EXPECT_EQ(std::get<LookWall>(sprite.look().parts()[1]).color, coat);
        reds.insert(coat.r);
    }
    EXPECT_THAT(reds, ElementsAre(0, 255));
}

TEST(Palettes, RecolourAnInheritedLookAndSpritesOfOneTemplateShareTheirs) {
    Stocked playground(
        R"([{"Id": "A", "Components": [{"Palette": {"c": "#010101"}}, {"Look": [{"slice": {"color": "c"}}]}]},
                           {"Id": "B", "BaseTemplates": ["A"], "Components": [{"Palette": {"c": "#020202"}}]}])");
    const auto partOf = [&](const char* id) {
        return &std::get<LookSlice>(playground.spawn(id, {}).look().parts()[0]);
    };
    EXPECT_EQ(partOf("A")->color, Color::hex(0x010101));
    EXPECT_EQ(partOf("B")->color, Color::hex(0x020202));
    EXPECT_EQ(partOf("A"), partOf("A"));
}

TEST(SpawnTables, GoByWeightRarityAndLevel) {
    Stocked playground(R"([{"Id": "Monster", "Abstract": true},
        {"Id": "Rat", "BaseTemplates": ["Monster"]},
        {"Id": "Bat", "BaseTemplates": ["Monster"], "Components": [{"Rarity": "Uncommon"}]},
        {"Id": "Troll", "BaseTemplates": ["Monster"], "Components": [{"MinimumLevel": 4}]},
        {"Id": "Deep", "Components": [{"SpawnTable": "Troll"}]},
        {"Id": "Any", "Components": [{"SpawnTable": {"from": "Monster", "entries": {"Rat": 3}, "nothing": 0.5}}]}])");
    const auto tally = [&](int level) {
        std::map<std::string_view, int> seen;
        for (int i = 0; i < 4000; ++i) {
            const Sprite* sprite = playground.trySpawn("Any", {}, {.level = level});
            ++seen[sprite != nullptr ? sprite->templateId() : ""];
        }
        return seen;
    };
    const auto about = [](int count) {
        return testing::AllOf(testing::Gt(count - 110), testing::Lt(count + 110));
    };
    using testing::Pair;
    EXPECT_THAT(tally(3), ElementsAre(Pair("", about(500)), Pair("Bat", about(500)),
                                      Pair("Rat", about(3000))));
    EXPECT_THAT(tally(4), ElementsAre(Pair("", about(400)), Pair("Bat", about(400)),
                                      Pair("Rat", about(2400)), Pair("Troll", about(800))));
    EXPECT_THAT(errorOf([&] { playground.spawn("Deep", {}, {.level = 1}); }),
                HasSubstr("gave nothing"));
}

TEST(TemplateSlots, HoldWhatTheySpawnAndItCountsInWeightAndValue) {
    Stocked playground(R"([{"Id": "Iron", "Components": [{"Weight": 3000}, {"MonetaryValue": 5}]},
        {"Id": "Axe", "Components": [{"Weight": 500}, {"Look": [{"wall": {}}]}, {"Slot": {"name": "Material", "template": "Iron"}}]},
        {"Id": "Dwarf", "Components": [{"Slot": {"name": "Hand", "template": "Axe", "at": [0, 1]}}, {"Slot": "Head"}]}])");
    Sprite& dwarf = playground.spawn("Dwarf", {5, 5});
    const Slots& slots = dwarf.agency().get<Slots>();
    Sprite& axe = *slots.held("Hand");
    EXPECT_EQ(slots.held("Head"), nullptr);
    EXPECT_EQ(axe.place(), (Vec2{5, 6}));
    EXPECT_TRUE(axe.isVisible());
    EXPECT_FALSE(axe.agency().get<Slots>().held("Material")->isVisible());
    EXPECT_EQ(Weight::totalOf(dwarf, playground.random()), 3500);
    EXPECT_EQ(MonetaryValue::totalOf(dwarf, playground.random()), 5);
    playground.adopt(axe);
    EXPECT_EQ(slots.held("Hand"), nullptr);
}

TEST(Spawning, ThatSetsItselfOffForEverThrowsAndLeavesNothing) {
    struct Echo : Responsibility<Echo, SpriteComponent> {
        void installed() override { playground().spawn("A", {}); }
    };
    TypeRegistry types = standardTypes();
    types.define<Echo>("Echo");
    Playground playground;
    playground.setContent(
        Content::fromText(R"([{"Id": "A", "Components": [{"Echo": {}}]}, {"Id": "B"}])", types));
    EXPECT_THAT(errorOf([&] { playground.spawn("A", {}); }), HasSubstr("without end"));
    playground.spawn("B", {});
    EXPECT_EQ(playground.morphCount(), 1);
}

}  // namespace
