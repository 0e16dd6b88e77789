#include "story/stage.hpp"

namespace {

std::string seekerOf(const std::string& goal, const std::string& more = {}) {
    return R"({"Id": "Queen", "BaseTemplates": ["Person"]}, {"Id": "Rat", "BaseTemplates": ["Person"], "Components": [{"HitPoints": 2}]},
      {"Id": "Chest", "Components": [{"Solid": {}}, {"Container": {}}, {"Contents": ["Ring"]}]},
      {"Id": "Sage", "BaseTemplates": ["Person"], "Components": [{"Merchant": 0},
        {"Intel": {"knowsOf": "Ring", "facts": {"topic": "word", "text": "Xyzzy.", "value": 9, "secret": true}}}]},
      {"Id": "Seeker", "BaseTemplates": ["Person"], "Components": [{"Purse": 25}, {"Questing": {}},)" +
           more + R"({"Journal": {"name": "q", "do": {"Reward": 100}, "goal": )" + goal + "}}]}";
}

Errand::Status outcomeFor(StoryStage& stage, Sprite& agent, std::string_view name = "q") {
    stage.until([&] { return Journal::of(agent).find(name)->status != Errand::Status::open; },
                7200);
    EXPECT_EQ(stage.ground.faultCount(), 0);
    return Journal::of(agent).find(name)->status;
}

TEST(AnAgent, FightsOneWhoIsNoFoeOnlyForAThingThatHasNoLike) {
    for (const bool isTheOne : {false, true}) {
        StoryStage stage(seekerOf(R"({"FetchGoal": "Ring"})"));
        const Handle<Sprite> miser = stage.spawn("Rat", {4, 5});
        Sprite& ring = *Contents::give(*miser, "Ring");
        Sprite& seeker = stage.spawn("Seeker", {0, 5});
        if (isTheOne) Journal::of(seeker).find("q")->goal = create<FetchGoal>(ring);
        stage.run(1200);
        EXPECT_EQ(miser.isGone(), isTheOne);
        EXPECT_EQ(holds(seeker, "Ring"), isTheOne);
    }
}

TEST(AnAgent, DeliversAThingFromTheGroundAChestAMerchantOrAFoe) {
    for (const std::string where : {"Ring", "Chest", "Sage", "Rat"}) {
        StoryStage stage(seekerOf(R"({"DeliverGoal": {"item": "Ring", "to": "Queen"}})"));
        Sprite& holder = stage.spawn(where, {40, 5});
        if (holder.isA("Person")) Contents::give(holder, "Ring");
        Sprite& queen = stage.spawn("Queen", {-30, 5});
        Sprite& seeker = stage.spawn("Seeker", {0, 5});
        if (where == "Rat") holder.agency().install<Factions>().join("rats");
        seeker.agency().install<Factions>().oppose("rats");
        EXPECT_EQ(outcomeFor(stage, seeker), Errand::Status::done) << where;
        EXPECT_TRUE(holds(queen, "Ring")) << where;
        EXPECT_EQ(Purse::coinsOf(seeker), where == "Sage" ? 105 : 125) << where;
    }
}

TEST(AnAgent, WithIntelGoesOnlyWhereItHasLearntThatAThingIs) {
    StoryStage stage(seekerOf(R"({"FetchGoal": "Ring"})", R"({"Intel": {}},)"));
    stage.spawn("Ring", {300, 5});
    Sprite& seeker = stage.spawn("Seeker", {0, 5});
    stage.run(900);
    EXPECT_EQ(Intel::of(seeker).find("Ring"), nullptr);
    stage.spawn("Sage", seeker.place() + Vec2{5, 5});
    stage.run(400);
    EXPECT_TRUE(stage.goesOnAlikeWhenLoaded());
    EXPECT_EQ(outcomeFor(stage, seeker), Errand::Status::done);
}

TEST(AnAgent, BuysASecretThatItIsToLearn) {
    StoryStage stage(seekerOf(R"({"LearnGoal": "word"})"));
    stage.spawn("Sage", {10, 5});
    Sprite& seeker = stage.spawn("Seeker", {0, 5});
    EXPECT_EQ(outcomeFor(stage, seeker), Errand::Status::done);
    EXPECT_EQ(Purse::coinsOf(seeker), 116);
}

TEST(AnAgent, CountsItsKillsAndTakesItsGoalsInOrder) {
    StoryStage stage(seekerOf(
        R"({"GoalsInOrder": [{"DefeatGoal": {"foe": "Rat", "count": 2}}, {"ReachGoal": [0, 20]}, {"VisitGoal": "Queen"}]})"));
    for (const double x : {10, 20, 60}) stage.spawn("Rat", {x, 5});
    stage.spawn("Queen", {1, 5});
    Sprite& seeker = stage.spawn("Seeker", {0, 5});
    EXPECT_TRUE(stage.until([&] { return seeker.place().y > 19; }));
    EXPECT_EQ(Journal::of(seeker).find("q")->status, Errand::Status::open);
    EXPECT_EQ(outcomeFor(stage, seeker), Errand::Status::done);
    EXPECT_EQ(spritesOf(stage.ground, "Rat").size(), 1);
}

TEST(AnAgent, MeetsAllOfSomeGoalsOrTheNearestOfAny) {
    for (const std::string group : {"AllGoals", "AnyGoal"}) {
        StoryStage stage(
            seekerOf("{\"" + group + R"(": [{"DefeatGoal": "Rat"}, {"FetchGoal": "Ring"}]})"));
        const Handle<Sprite> rat = stage.spawn("Rat", {40, 5});
        stage.spawn("Ring", {-10, 5});
        Sprite& seeker = stage.spawn("Seeker", {0, 5});
        EXPECT_EQ(outcomeFor(stage, seeker), Errand::Status::done);
        EXPECT_TRUE(holds(seeker, "Ring"));
        EXPECT_EQ(rat.isGone(), group == "AllGoals");
    }
}

TEST(AnAgent, BringsAWardSafelyOrFails) {
    for (const bool dies : {false, true}) {
        StoryStage stage(seekerOf(R"({"ProtectGoal": {"ward": "Rat", "to": "Queen"}})"));
        Sprite& ward = stage.spawn("Rat", {20, 5});
        stage.spawn("Queen", {-30, 5});
        Sprite& seeker = stage.spawn("Seeker", {0, 5});
        ASSERT_TRUE(stage.until([&] { return ward.place().x < 0; }));
        if (dies) HitPoints::of(ward)->die("a fall");
        EXPECT_EQ(outcomeFor(stage, seeker), dies ? Errand::Status::failed : Errand::Status::done);
        EXPECT_EQ(Purse::coinsOf(seeker), dies ? 25 : 125);
    }
}

TEST(AWard, IsLetGoWhenItsQuestEndsUnlessItWasACompanion) {
    for (const bool wasCompanion : {false, true}) {
        StoryStage stage;
        Sprite& ward = stage.spawn("Person", {1, 0});
        if (wasCompanion) joinCompany(ward, stage.you);
        Journal::of(stage.you).add({.name = "q", .goal = create<ProtectGoal>(ward)});
        stage.run(30);
        EXPECT_TRUE(isInCompany(ward));
        Journal::of(stage.you).end("q", Errand::Status::failed);
        EXPECT_EQ(isInCompany(ward), wasCompanion);
    }
}

TEST(AnAgent, TurnsToItsNextQuestWhenItCannotTakeAThing) {
    StoryStage stage(seekerOf(R"({"FetchGoal": "Ring"})", R"({"Inventory": {"items": 0}},)"));
    stage.spawn("Ring", {3, 5});
    Sprite& seeker = stage.spawn("Seeker", {0, 5});
    Journal::of(seeker).add(
        {.name = "next", .goal = create<VisitGoal>(stage.spawn("Queen", {-9, 5}))});
    EXPECT_EQ(outcomeFor(stage, seeker, "next"), Errand::Status::done);
    EXPECT_TRUE(stage.goesOnAlikeWhenLoaded());
}

TEST(AStoryline, WithNoGoalIsRefused) {
    Scenario::Options options;
    options.victories.push_back({.errand = {.name = "Lost"}});
    EXPECT_THROW(create<Scenario>(std::move(options)), Error);
}

TEST(AnAgent, GoesDownTwoLevelsForAThingThatASiteHasPutThere) {
    StoryStage stage(
        seekerOf(R"({"DeliverGoal": {"item": "Ring", "to": "Queen"}})", R"({"Important": {}},)") +
        R"(,
      {"Id": "Tree", "Components": [{"Solid": {}}]},
      {"Id": "Land", "Class": "RegionMap", "Components": [{"Biome": {"spawners": {"trees": {"spawn": "Tree", "density": 200, "spacing": 4}}}},
        {"Site": {"spawn": "Down", "distance": [150, 160], "radius": 10}}]},
      {"Id": "Up", "Components": [{"Portal": {}}]}, {"Id": "Down", "Components": [{"Portal": "First"}]}, {"Id": "Deeper", "Components": [{"Portal": "Second"}]},
      {"Id": "First", "Class": "RegionMap", "Components": [{"Dungeon": {"rooms": 4, "width": 24, "height": 20, "entrance": "Up", "exit": "Deeper"}}]},
      {"Id": "Second", "BaseTemplates": ["First"], "Components": [{"Dungeon": {"exit": "Ring"}}]})");
    stage.spawn("Land", {});
    const Vec2 stairs = spritesOf(stage.ground, "Down").at(0)->place();
    EXPECT_NEAR(stairs.length(), 155, 6);
    EXPECT_EQ(stage.ground.space().nearest(stairs, 9,
                                           [](const Sprite& each) { return each.isA("Tree"); }),
              nullptr);
    stage.run(300);
    const Fact ring = Almanac::survey(stage.ground, "Ring").at(0);
    EXPECT_TRUE(ring.subject.isSuspended());
    EXPECT_EQ(LevelPortal::wayTowards(stage.ground, {}, *ring.place), stairs);
    stage.spawn("Queen", {2, 0});
    Sprite& seeker = stage.spawn("Seeker", {0, 2});
    seeker.agency().install<Speed>(9.0);
    EXPECT_EQ(outcomeFor(stage, seeker), Errand::Status::done);
}

TEST(ASite, MakesOnlySoManyLevelsInAdvanceWhereItsStairsBranch) {
    Stocked playground(R"([
      {"Id": "Land", "Class": "RegionMap", "Components": [{"Site": {"spawn": "Down", "distance": [10, 20]}}]},
      {"Id": "Down", "Components": [{"Portal": "Fork"}]},
      {"Id": "Fork", "Components": [{"PredefinedMap": {"place": [{"entity": "Down", "at": [3, 0]}, {"entity": "Down", "at": [-3, 0]}]}}]}])");
    playground.spawn("Land", {});
    EXPECT_EQ(spritesOf(playground, "Fork").size(), 64);
}

constexpr const char* ringStory =
    R"({"Id": "Elder", "BaseTemplates": ["Person"], "Components": [{"Interaction": {"if": "HasErrand", "do": "AcceptErrand"}}]},
  {"Id": "Knight", "BaseTemplates": ["Person"], "Components": [{"Intel": {}}]}, {"Id": "Wyrm", "BaseTemplates": ["Person"]},
  {"Id": "Seer", "Components": [{"Interaction": {"do": {"Tell": "fate"}}}]},
  {"Id": "Plot", "Components": [{"MapRules": [{"Scenario": {"secret": "fate", "victories": [
    {"name": "Crown", "weight": 1000, "cast": {"king": "Wyrm"}, "goal": {"VisitGoal": {"target": {"role": "king"}}}, "epilogue": "{king} bows."},
    {"name": "Squire", "weight": 0.001, "cast": {"king": "Person", "seer": "Seer"}, "goal": {"VisitGoal": {"target": {"role": "king"}}}},
    {"name": "Heir", "weight": 0.001, "cast": {"heir": "Wyrm"}, "goal": {"DefeatGoal": {"foe": {"role": "heir"}}}}],
  "errands": {"name": "Lost", "cast": {"giver": {"kind": "Elder", "recast": true}, "prize": "Ring", "rival": "Knight"},
    "pitch": "{prize} is {prize.where}.", "rivalWaits": 10,
    "goal": {"DeliverGoal": {"item": {"role": "prize"}, "to": {"role": "giver"}}},
    "rivalGoal": {"DeliverGoal": {"item": {"role": "prize"}, "to": {"role": "giver"}}}}}}]}]})";

class AScenario : public testing::Test, protected StoryStage {
protected:
    AScenario() : StoryStage(ringStory) { spawn("Plot", {900, 0}); }

    std::vector<std::string> notesOf(std::string_view name) {
        return Journal::of(you).find(name)->notes |
               std::views::transform([&](const Sentence& each) { return each.inWords(ground); }) |
               std::ranges::to<std::vector>();
    }

    Scenario& scenario() { return ground.agency().get<Scenario>(); }
};

TEST_F(AScenario, WeavesAnErrandOnlyOnceItsWholeCastIsThere) {
    Sprite& elder = spawn("Elder", {1, 0});
    spawn("Knight", {0, 9});
    run(120);
    EXPECT_FALSE(use(elder));
    spawn("Ring", {100, 0});
    run(61);
    EXPECT_EQ(scenario().pitchOf(scenario().offerOf(elder)), "The ring is 100 m to the east.");
    EXPECT_TRUE(use(elder));
    EXPECT_TRUE(knows("Ring"));
    EXPECT_FALSE(use(elder));
}

TEST_F(AScenario, LetsARivalGetThereFirst) {
    Sprite& elder = spawn("Elder", {1, 0});
    spawn("Knight", {0, 9});
    spawn("Ring", {60, 0});
    run(2);
    use(elder);
    run(800);
    EXPECT_TRUE(goesOnAlikeWhenLoaded(400));
    EXPECT_EQ(outcomeFor(*this, you, "Lost"), Errand::Status::failed);
    EXPECT_TRUE(holds(elder, "Ring"));
    EXPECT_THAT(notesOf("Lost"),
                ElementsAre(HasSubstr("Knight has set out"), "Knight has got to the ring first.",
                            "Knight got there first."));
}

TEST_F(AScenario, FindsAnHeirForAGiverWhoDies) {
    Sprite& elder = spawn("Elder", {1, 0});
    spawn("Knight", {0, 9});
    Sprite& ring = spawn("Ring", {60, 0});
    run(2);
    use(elder);
    Sprite& heir = spawn("Elder", {-40, 0});
    HitPoints::of(elder)->die("age");
    run(70);
    EXPECT_THAT(notesOf("Lost"), ElementsAre("Elder is no more. Another has stepped in."));
    Inventory::of(you).add(ring);
    you.teleport({-39, 0});
    EXPECT_EQ(outcomeFor(*this, you, "Lost"), Errand::Status::done);
    EXPECT_TRUE(holds(heir, "Ring"));
}

TEST_F(AScenario, HidesTheVictoryUntilItsSecretIsKnown) {
    spawn("Wyrm", {1, 0});
    run(300);
    EXPECT_THAT(Journal::of(you).errands(), IsEmpty());
    use(spawn("Seer", {0, 1}));
    run(80);
    EXPECT_EQ(Ending::of(ground).verdict()->text.inWords(ground), "Wyrm bows.");
}

TEST_F(AScenario, ReplacesAVictoryThatHasBecomeImpossibleOrElseIsLost) {
    use(spawn("Seer", {0, 1}));
    Sprite& first = spawn("Wyrm", {50, 0});
    run(2);
    EXPECT_EQ(scenario().victory()->name, "Crown");
    spawn("Wyrm", {-50, 0});
    first.remove();
    run(80);
    EXPECT_EQ(Journal::of(you).find("Crown")->status, Errand::Status::failed);
    EXPECT_EQ(Journal::of(you).find("Heir")->status, Errand::Status::open);
    EXPECT_FALSE(Ending::of(ground).verdict());
    Journal::of(you).end("Heir", Errand::Status::failed);
    run(61);
    EXPECT_FALSE(Ending::of(ground).verdict()->isWon);
}

}  // namespace
