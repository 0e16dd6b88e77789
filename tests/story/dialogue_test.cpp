#include "story/stage.hpp"

namespace {

constexpr const char* hungryDog =
    R"({"Id": "Dog", "BaseTemplates": ["Person"], "Components": [{"Labeled": "dog"}, {"Wander": 3}, {"Contents": ["Ring"]},
  {"Dialogue": {"start": ["fed", "hungry"], "lines": {
    "hungry": {"says": "{speaker} looks at {listener}.", "choices": [
      {"text": "Feed", "if": {"Holds": "Bone"}, "teases": true, "do": [{"Take": "Bone"}, {"Give": "Ring"}], "to": "tells"},
      {"text": "Bribe", "if": {"CanPay": 60}},
      {"text": "Pat", "once": true, "do": {"Please": 0.3}, "to": "hungry"},
      {"text": "Shoo", "do": "Vanish", "to": "gone"}]},
    "tells": {"says": "Listen. {news}", "do": {"Tell": {"topic": "mat", "text": "It is under the mat."}}},
    "gone": "Farewell.",
    "fed": {"if": {"Knows": "mat"}, "says": "Again?"}}}}]})";

TEST(ADialogue, OffersWhatItsConditionsAllowAndHasTheEffectsOfAChoice) {
    StoryStage stage(hungryDog);
    Sprite& dog = stage.spawn("Dog", {1, 0});
    const Handle<Sprite> ring = *Inventory::of(dog).find("Ring");
    stage.use(dog);
    EXPECT_EQ(stage.talk()->says(), "The dog looks at You.");
    EXPECT_THAT(stage.answers(), ElementsAre("(Feed)", "Pat", "Shoo"));
    EXPECT_FALSE(stage.talk()->answer(0));
    EXPECT_FALSE(stage.talk()->answer(3));
    EXPECT_TRUE(stage.talk()->answer(1));
    EXPECT_DOUBLE_EQ(Attitude::of(dog, stage.you), 0.3);

    Contents::give(stage.you, "Bone");
    EXPECT_THAT(stage.answers(), ElementsAre("Feed", "Shoo"));
    stage.talk()->answer(0);
    EXPECT_TRUE(holds(dog, "Bone") && !holds(stage.you, "Bone"));
    EXPECT_EQ(Inventory::holderOf(*ring), &stage.you);
    EXPECT_EQ(stage.talk()->says(), "Listen. It is under the mat.");
    EXPECT_THAT(stage.answers(), ElementsAre("Leave"));
    stage.talk()->answer(0);
    EXPECT_EQ(stage.talk(), nullptr);
    stage.use(dog);
    EXPECT_EQ(stage.talk()->says(), "Again?");
}

TEST(ADialogue, HoldsItsSpeakerUntilTheTwoPart) {
    StoryStage stage(hungryDog);
    Sprite& dog = stage.spawn("Dog", {1, 0});
    stage.run(2);
    stage.use(dog);
    const Vec2 place = dog.place();
    stage.run(600);
    EXPECT_EQ(dog.place(), place);
    stage.you.teleport({9, 9});
    stage.run(600);
    EXPECT_EQ(stage.talk(), nullptr);
    EXPECT_NE(dog.agency().find<Wander>(), nullptr);
    EXPECT_NE(dog.place(), place);
}

TEST(ADialogue, ShowsTheLastLineOfOneWhoHasVanished) {
    StoryStage stage(hungryDog);
    const Handle<Sprite> dog = stage.spawn("Dog", {1, 0});
    stage.use(*dog);
    stage.talk()->answer(2);
    stage.run(10);
    EXPECT_FALSE(dog);
    EXPECT_EQ(stage.talk()->speaker() + ": " + stage.talk()->says(), "Dog: Farewell.");
}

TEST(ADialogue, IgnoresASecondAnswerToOneLineAndIsSavedInTheMiddle) {
    StoryStage stage(hungryDog);
    const Handle<Sprite> dog = stage.spawn("Dog", {1, 0});
    stage.use(*dog);
    // Once "Pat" is spent, the same place is that of "Shoo".
    for (int i = 0; i < 2; ++i) stage.ground.post<AnswerCommand>(*stage.talk(), 1);
    stage.run(1);
    EXPECT_TRUE(dog);
    EXPECT_TRUE(stage.goesOnAlikeWhenLoaded());
    EXPECT_THAT(stage.answers(), ElementsAre("(Feed)", "Shoo"));
}

TEST(ADialogue, TakesAnEffectOfAnotherClassInPlaceOfAnInheritedOne) {
    StoryStage stage(std::string(hungryDog) +
                     R"(, {"Id": "RichDog", "BaseTemplates": ["Dog"], "Components": [
      {"Dialogue": {"start": ["fed", "hungry"], "lines": {"tells": {"do": {"Reward": 7}}}}}]})");
    Contents::give(stage.you, "Bone");
    stage.use(stage.spawn("RichDog", {1, 0}));
    stage.talk()->answer(0);
    EXPECT_EQ(Purse::coinsOf(stage.you), 57);
    EXPECT_FALSE(stage.knows("mat"));
}

TEST(AStory, IsRefusedAtTheLineOfWhatIsMissingOrOutOfReach) {
    const auto faults = [](const std::string& component) {
        return faultsOf("{\"Id\": \"A\", \"Components\": [\n" + component + "]}");
    };
    EXPECT_THAT(faults(R"({"Dialogue": {"lines": {"start": {"says": "a",
                  "to": "nxet"}, "next": "b"}}})"),
                ElementsAre(R"(text.json:3: Dialogue: there is no line "nxet")"));
    EXPECT_THAT(
        faults(R"({"Dialogue": {"lines": {"start": "a",
                  "lost": "b"}}})"),
        ElementsAre(
            R"(text.json:3: Dialogue: the line "lost" cannot be reached: nothing leads to it)"));
    EXPECT_THAT(
        faults(R"({"Dialogue": {"lines": {"start": {"choices": ["Yes, {speaker}."],
                  "says": "Well, {lisener}?"}}}})"),
        ElementsAre(testing::AllOf(HasSubstr("text.json:3: "),
                                   HasSubstr("no blank {lisener} here, only {speaker}, "))));
    EXPECT_THAT(faults(R"({"Notable": {"text": "{subject} is {were}."}})"),
                ElementsAre(HasSubstr("no blank {were}")));
    EXPECT_THAT(faults(R"({"Dialogue": {"start": ["a", "b"], "lines": {"a": "a", "b": "b"}}})"),
                ElementsAre(HasSubstr(R"("a" comes before it, and has no "if")")));
    EXPECT_THAT(faults(R"({"Dialogue": {"lines": {"hello": "a"}}})"),
                ElementsAre(HasSubstr(R"(no line "start")")));
    EXPECT_THAT(faults(R"({"Interaction": {"do": {"Tell": "well"},
                  "if": {"Knows": "wel"}}})"),
                ElementsAre(R"(text.json:3: unknown fact "wel"; did you mean "well"?)"));
    EXPECT_THAT(faults(R"({"Interaction": {"if": {"QuestIs": "Rats"}}})"),
                ElementsAre(HasSubstr(R"(unknown quest "Rats")")));
    EXPECT_THAT(faults(R"({"Journal": {"name": "q", "goal": {"FetchGoal": "Grail"}}})"),
                ElementsAre(HasSubstr(R"(unknown template "Grail")")));
    EXPECT_THAT(faults(R"({"Journal": {"name": "q"}})"),
                ElementsAre(HasSubstr(R"(needs a "name" and a "goal")")));
    EXPECT_THAT(
        faults(R"({"MapRules": [{"Scenario": {"victories": {"name": "q", "cast": {"foe": "A"},
                  "goal": {"DefeatGoal": {"foe": {"role": "fo"}}}}}}]})"),
        ElementsAre(
            AllOf(HasSubstr("text.json:3:"), HasSubstr(R"(the role "fo" is not in the cast)"))));
    EXPECT_THAT(
        errorOf([] { create<Dialogue>(Dialogue::Lines{{"start", {.says = "a", .to = {"b"}}}}); }),
        HasSubstr(R"(no line "b")"));
}

TEST(AnInteraction, IsRefusedWithARemarkUntilItsConditionsHoldAndCanActFromAfar) {
    StoryStage stage(R"({"Id": "Gate", "Components": [{"Solid": {}}, {"Door": {"locked": true}}]},
      {"Id": "Lever", "Components": [{"Interaction": {"verb": "pull", "once": true, "otherwise": "It is stuck.",
        "if": {"Either": [{"Holds": {"kind": "Bone", "count": 2}}, {"Unless": {"CanPay": 1}}]},
        "do": [{"Upon": {"kind": "Gate", "do": "OpenDoor"}}, {"Think": "There."}]}}]})");
    const auto& gate = stage.spawn("Gate", {20, 0}).agency().get<SwingDoor>();
    Sprite& lever = stage.spawn("Lever", {1, 0});
    Contents::give(stage.you, "Bone");
    stage.use(lever);
    EXPECT_EQ(stage.you.agency().get<Remark>().inWords(), "It is stuck.");
    EXPECT_FALSE(gate.isOpen());
    Contents::give(stage.you, "Bone");
    EXPECT_TRUE(stage.use(lever));
    EXPECT_TRUE(gate.isOpen());
    EXPECT_EQ(stage.you.agency().get<Remark>().inWords(), "There.");
    EXPECT_FALSE(stage.use(lever));
    EXPECT_TRUE(stage.until([&] { return stage.you.agency().find<Remark>() == nullptr; }));
}

TEST(ATripwire, SpringsOnceForEachEntryAndAnEndingIsFinal) {
    StoryStage stage(
        R"({"Id": "Toll", "Components": [{"Tripwire": {"do": {"Pay": 20}, "once": false}}]},
      {"Id": "Exit", "Components": [{"Tripwire": [{"EndGame": "Out"}, {"Become": "Bone"}]}]})");
    stage.spawn("Toll", {5, 0});
    stage.spawn("Exit", {9, 0});
    for (const double x : {5, 0, 5, 9}) {
        stage.you.teleport({x, 0});
        stage.run(30);
    }
    EXPECT_EQ(Purse::coinsOf(stage.you), 10);
    EXPECT_EQ(spritesOf(stage.ground, "Bone").size(), 1);
    Ending::of(stage.ground).conclude({.title = "Later", .isWon = false});
    EXPECT_EQ(Ending::of(stage.ground).verdict()->title.key, "Out");
    EXPECT_EQ(HitPoints::of(stage.you), nullptr);
}

TEST(AnEnding, ComesWithTheHerosDeathAndNoOther) {
    StoryStage stage;
    const Ending& ending = Ending::of(stage.ground);
    Sprite& other = stage.spawn("Person", {3, 0});
    HitPoints::of(stage.spawn("Person", {6, 0}))->die("lava");
    EXPECT_FALSE(ending.verdict());
    HitPoints::of(stage.you)->die({}, other);
    EXPECT_FALSE(ending.verdict()->isWon);
    EXPECT_EQ(ending.verdict()->text.inWords(stage.ground), "Person was the end of you.");
}

TEST(AnApproach, WalksRoundAWallToAThingAndYieldsToTheKeys) {
    StoryStage stage(R"({"Id": "Pony", "Components": [{"Mountable": {}}]})");
    addWall(stage.ground, {3, 0}, {0.5, 6});
    Sprite& pony = stage.spawn("Pony", {6, 0});
    stage.ground.post<ApproachCommand>(stage.you, pony);
    EXPECT_TRUE(stage.until([&] { return Riding::mountOf(stage.you) == &pony; }));
    stage.ground.post<DismountCommand>(stage.you);
    stage.ground.post<ApproachCommand>(stage.you, Vec2{60, 0});
    stage.run(30);
    EXPECT_EQ(Riding::mountOf(stage.you), nullptr);
    stage.world.hand().feed({.kind = EventKind::keyDown, .key = Key::s});
    stage.run(3);
    EXPECT_NE(stage.you.agency().find<Steered>(), nullptr);
}

TEST(AnApproach, EndsWhenAnotherTakesTheThing) {
    StoryStage stage;
    Sprite& bone = stage.spawn("Bone", {30, 0});
    stage.ground.post<ApproachCommand>(stage.you, bone);
    stage.run(30);
    Inventory::of(stage.spawn("Person", {30, 0})).add(bone);
    stage.run(2);
    EXPECT_NE(stage.you.agency().find<Steered>(), nullptr);
}

TEST(AClick, WalksTheHeroUnlessTheGameUsesThatButton) {
    for (const bool isUsed : {false, true}) {
        StoryStage stage;
        addStoryInterface(stage.world, stage.ground);
        if (isUsed) stage.world.actions().bind("throw", {Key::mouseLeft});
        click(stage.world, {840, 360});
        stage.run(120);
        EXPECT_THAT(stage.you.place(), isNear({isUsed ? 0.0 : 5.0, 0}, 0.2));
    }
}

TEST(ARecruit, FollowsOnItsLeadersSideUntilItIsDismissed) {
    StoryStage stage(
        R"({"Id": "Squire", "BaseTemplates": ["Person"], "Components": [{"Wait": {}}, {"Dialogue": {"start": ["part", "start"], "lines": {
      "start": {"says": "Yes", "do": "Recruit"}, "part": {"if": "InParty", "says": "Bye", "do": "Dismiss"}}}}]})");
    stage.you.agency().install<Factions>().join("crown");
    Sprite& squire = stage.spawn("Squire", {1, 0});
    stage.use(squire);
    stage.you.teleport({20, 0});
    stage.run(600);
    EXPECT_LT(squire.place().distanceTo({20, 0}), 2.5);
    EXPECT_TRUE(Factions::areAllies(squire, stage.you));
    stage.use(squire);
    stage.you.teleport({0, 0});
    stage.run(600);
    EXPECT_GT(squire.place().length(), 14);
    EXPECT_FALSE(Factions::areAllies(squire, stage.you));
}

TEST(AConversation, IsOffWhenTheSpeakerDiesOrBecomesAFoe) {
    for (const bool dies : {false, true}) {
        StoryStage stage(
            R"({"Id": "Smith", "BaseTemplates": ["Person"], "Components": [{"Contents": ["Ring"]}, {"Dialogue": {"lines": {
          "start": {"says": "Deal?", "choices": [{"text": "Yes", "do": [{"Pay": 5}, {"Give": "Ring"}]}]}}}}]})");
        stage.you.agency().install<Factions>().join("crown");
        Sprite& smith = stage.spawn("Smith", {1, 0});
        stage.use(smith);
        if (dies) {
            HitPoints::of(smith)->die("a fall");
        } else {
            smith.agency().install<Factions>().oppose("crown");
        }
        EXPECT_FALSE(stage.talk()->answer(0));
        stage.run(1);
        EXPECT_EQ(stage.talk(), nullptr);
        EXPECT_EQ(Purse::coinsOf(stage.you), 50);
        EXPECT_FALSE(holds(stage.you, "Ring"));
    }
}

TEST(AGift, OfWhatCannotBeHadLeavesTheOtherEffectsToRun) {
    StoryStage stage;
    Effects::of<GiveItem>("unicorn").then<Reward>(1).apply({stage.ground, nullptr, &stage.you, {}});
    EXPECT_EQ(Purse::coinsOf(stage.you), 51);
    EXPECT_THROW(Pay(-10), Error);
}

}  // namespace
