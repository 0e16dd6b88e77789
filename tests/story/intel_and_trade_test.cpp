#include "story/stage.hpp"

namespace {

TEST(Intel, NotesWhatItSeesAndThenThatItHasGone) {
    StoryStage stage;
    addWall(stage.ground, {3, 0}, {0.5, 6}).setHeight(3);
    Sprite& ring = stage.spawn("Ring", {6, 0});
    stage.run(60);
    EXPECT_FALSE(stage.knows("Ring"));
    stage.you.teleport({6, 8});
    stage.run(31);
    EXPECT_TRUE(stage.knows("Thing"));
    EXPECT_EQ(Intel::of(stage.you).about(ring)->inWords(stage.ground),
              "The ring is 10 m to the north.");

    ring.teleport({200, 0});
    stage.run(31);
    EXPECT_EQ(Intel::of(stage.you).about(ring)->place, (Vec2{6, 0}));
    stage.you.teleport({6, 1});
    stage.run(31);
    EXPECT_EQ(Intel::of(stage.you).about(ring)->place, std::nullopt);
}

TEST(Intel, PassesFromMouthToMouthBarSecretsAndIsOverheardNearby) {
    StoryStage stage(
        R"({"Id": "Gossiper", "BaseTemplates": ["Person"], "Components": [{"Intel": {"gossipsEvery": 1}}]},
      {"Id": "Source", "BaseTemplates": ["Gossiper"], "Components": [{"Intel": {"knowsOf": "Ring", "facts": [
        {"topic": "tax", "text": "Taxes are up."}, {"topic": "plot", "text": "Hush.", "secret": true}]}}]})");
    stage.spawn("Ring", {500, 0});
    stage.spawn("Source", {13, 0});
    stage.spawn("Gossiper", {10.5, 0});
    const Intel& last = Intel::of(stage.spawn("Gossiper", {8, 0}));
    const Intel& aloof = Intel::of(stage.spawn("Gossiper", {30, 0}));
    stage.run(1800);
    EXPECT_TRUE(last.find("tax") != nullptr && last.find("Ring") != nullptr);
    EXPECT_TRUE(last.find("plot") == nullptr && aloof.find("tax") == nullptr &&
                !stage.knows("tax"));
    stage.spawn("Gossiper", {5.5, 0});
    stage.you.teleport({4, 0});
    EXPECT_TRUE(stage.until([&] { return stage.knows("tax") && stage.knows("Ring"); }));
    EXPECT_TRUE(stage.goesOnAlikeWhenLoaded(200));
}

constexpr const char* shopkeeper =
    R"({"Id": "Shop", "BaseTemplates": ["Person"], "Components": [{"Merchant": 0.5}, {"Purse": 8}, {"Attitude": 0},
  {"Contents": ["Bone", "Ring"]}, {"Interaction": {"do": "OpenTrade"}}, {"Intel": {"facts": {"topic": "well", "text": "It is dry.", "value": 4, "secret": true}}}]})";

std::vector<std::int64_t> pricesOf(const std::vector<Ware>& wares) {
    return wares | std::views::transform(&Ware::price) | std::ranges::to<std::vector>();
}

TEST(AMerchant, PricesByValueAndAttitudeAndNeverOffersMoreThanItAsks) {
    StoryStage stage(shopkeeper);
    Sprite& shop = stage.spawn("Shop", {1, 0});
    const auto& merchant = shop.agency().get<Merchant>();
    Contents::give(stage.you, "Bone");
    EXPECT_THAT(pricesOf(merchant.waresFor(stage.you)), ElementsAre(15, 30, 6));
    EXPECT_THAT(pricesOf(merchant.bidsFor(stage.you)), ElementsAre(6));
    shop.agency().get<Attitude>().change(stage.you, 5);
    EXPECT_THAT(pricesOf(merchant.waresFor(stage.you)), ElementsAre(11, 22, 5));
    EXPECT_THAT(pricesOf(merchant.bidsFor(stage.you)), ElementsAre(9));
    for (int i = 0; i < 4; ++i) HitPoints::of(shop)->suffer({.amount = 1, .source = stage.you});
    EXPECT_THAT(pricesOf(merchant.waresFor(stage.you)), ElementsAre(19, 38, 8));
}

TEST(AMerchant, MovesGoodsAndCoinsTogetherOrNeither) {
    StoryStage stage(shopkeeper);
    Sprite& shop = stage.spawn("Shop", {1, 0});
    auto& merchant = shop.agency().get<Merchant>();
    const std::vector<Ware> wares = merchant.waresFor(stage.you);
    EXPECT_EQ(merchant.buyFrom(stage.you, {.item = *Contents::give(stage.you, "Ring")}),
              "They cannot afford that.");
    EXPECT_EQ(merchant.sellTo(stage.you, wares[2]), "");
    EXPECT_TRUE(stage.knows("well"));
    EXPECT_EQ(merchant.sellTo(stage.you, wares[2]), "That is not for sale.");
    EXPECT_EQ(merchant.sellTo(stage.you, {.item = wares[1].item, .price = 1}), "");
    EXPECT_EQ(merchant.sellTo(stage.you, wares[0]), "You cannot afford that.");
    Purse::of(stage.you).add(1);
    stage.you.agency().install<Inventory>(Inventory::Limits{.weight = 50});
    EXPECT_EQ(merchant.sellTo(stage.you, wares[0]), "There is no room for that.");
    EXPECT_EQ(Purse::coinsOf(stage.you), 15);
    EXPECT_EQ(Purse::coinsOf(shop), 44);
    EXPECT_TRUE(holds(shop, "Bone"));
}

TEST(AKeepsake, IsNeitherSoldNorThrown) {
    StoryStage stage(shopkeeper);
    Sprite& letter = *Contents::give(stage.you, "Bone");
    letter.agency().install<Keepsake>();
    stage.ground.post<ItemCommand>(stage.you, letter, ItemCommand::Deed::hurl);
    stage.ground.post<ItemCommand>(stage.you, letter, ItemCommand::Deed::drop);
    stage.run(2);
    EXPECT_TRUE(holds(stage.you, "Bone"));
    EXPECT_THAT(stage.spawn("Shop", {1, 0}).agency().get<Merchant>().bidsFor(stage.you), IsEmpty());
}

TEST(APurse, TakesInCoinageAndTheCoinsOfTheSlain) {
    StoryStage stage(shopkeeper);
    Contents::give(stage.you, "Bone")->agency().install<Coinage>();
    HitPoints::of(stage.spawn("Shop", {1, 0}))->die({}, stage.you);
    stage.run(13);
    EXPECT_EQ(Purse::coinsOf(stage.you), 68);
    EXPECT_FALSE(holds(stage.you, "Bone"));
}

TEST(TheStoryPanels, TakeAPlayerFromAClickOnAPersonToAPurchaseAndBack) {
    StoryStage stage(
        std::string(shopkeeper) +
        R"(, {"Id": "Grocer", "BaseTemplates": ["Shop"], "Components": [{"Dialogue": {"lines": {
      "start": {"says": "Yes?", "choices": [{"text": "Bye"}, {"text": "Wares", "to": "start", "do": ["OpenTrade",
        {"StartQuest": {"name": "Soup", "goal": {"FetchGoal": {"item": {"kind": "Bone", "label": "bone"}, "count": 2}}}}]}]}}}}]})");
    World& world = stage.world;
    addStoryInterface(world, stage.ground);
    const auto& tracker = world.add<QuestTracker>(stage.ground);
    const auto find = [&]<class Panel>(std::type_identity<Panel>) -> Panel& {
        Panel* found = nullptr;
        world.forEachWithin(
            [&](Morph& each) { found = found != nullptr ? found : dynamic_cast<Panel*>(&each); });
        return *found;
    };
    const auto clickOn = [&](const Morph& morph, Vec2 point) {
        click(world, morph.transformTo(world).apply(point));
        stage.run(3);
    };
    Sprite& grocer = stage.spawn("Grocer", {5, 0});
    stage.run(1);
    clickOn(grocer, {});
    EXPECT_EQ(find(std::type_identity<OfferHint>()).wordsFor(grocer), "Talk to");
    ASSERT_TRUE(stage.until([&] { return find(std::type_identity<DialoguePanel>()).isVisible(); }));
    tap(world, Key::num2);
    stage.run(3);
    clickOn(*find(std::type_identity<TradePanel>()).rowOf(true, 0), {40, 8});
    EXPECT_TRUE(holds(stage.you, "Bone"));
    for (const Key key : {Key::escape, Key::enter, Key::j}) {
        tap(world, key);
        stage.run(15);
    }
    EXPECT_EQ(stage.talk(), nullptr);
    EXPECT_THAT(tracker.lines(), ElementsAre("35 coins", "Soup", "Find the bone (1 / 2)"));
    EXPECT_THAT(find(std::type_identity<JournalPanel>()).lines(),
                testing::IsSupersetOf({"Soup", "The ring is close by."}));
}

TEST(AHintStrip, ShowsEachHintInItsTimeWithTheKeysAsBound) {
    StoryStage stage;
    const auto isAway = [](const Sprite& hero) {
        return hero.place().x > 5;
    };
    const auto& strip = stage.world.add<HintStrip>(
        stage.world, stage.ground,
        std::vector<HintStrip::Hint>{{.text = "Far.", .when = isAway, .lasts = 1s},
                                     {.text = "Press {up}.", .until = isAway}});
    stage.world.actions().bind("up", {Key::i});
    stage.run(12);
    EXPECT_EQ(strip.text(), "Press I.");
    stage.you.teleport({6, 0});
    stage.run(12);
    EXPECT_EQ(strip.text(), "Far.");
    stage.run(70);
    EXPECT_FALSE(strip.isVisible());
}

TEST(AHintStrip, HasNoTextOnceTheHeroIsGone) {
    StoryStage stage;
    const auto& strip = stage.world.add<HintStrip>(stage.world, stage.ground,
                                                   std::vector<HintStrip::Hint>{{.text = "Run."}});
    stage.run(12);
    EXPECT_EQ(strip.text(), "Run.");
    stage.you.remove();
    stage.run(12);
    EXPECT_EQ(strip.text(), "");
}

TEST(AKeepsake, CannotBeSoldInsideABag) {
    StoryStage stage;
    const auto& merchant = stage.spawn("Person", {1, 0}).agency().install<Merchant>();
    Sprite& ring = *Contents::give(*Contents::give(stage.you, "Bone"), "Ring");
    EXPECT_EQ(merchant.bidsFor(stage.you).size(), 1);
    ring.agency().install<Keepsake>();
    EXPECT_TRUE(merchant.bidsFor(stage.you).empty());
}

}  // namespace
