#include "support/content.hpp"

namespace {

class Senses : public testing::Test {
protected:
    class Ear : public Responsibility<Ear> {
    public:
        void attached() override {
            agency().listen<&Ear::onNoise>(*this);
            agency().listen<&Ear::onNoticed>(*this);
        }

        std::vector<std::string> heard;
        int noticed = 0;

    private:
        void onNoise(const Noise& noise) { heard.push_back(noise.kind); }
        void onNoticed(const Noticed& /*signal*/) { ++noticed; }
    };

    Senses() {
        agency.install<Sight>();
        agency.install<Factions>(std::vector<std::string>{"guards"},
                                 std::vector<std::string>{"thieves"});
        thief.agency().install<Factions>(std::vector<std::string>{"thieves"});
    }
    ~Senses() override { EXPECT_EQ(playground.faultCount(), 0); }

    Playground playground;
    Sprite& guard = addSprite(playground, {});
    Agency& agency = guard.agency();
    Ear& ear = agency.install<Ear>();
    Sprite& thief = addSprite(playground, {6, 0});
    /// It hides all that is south of it from the guard.
    Sprite& wall = addWall(playground, {0, 2}, {60, 0.5});
};

TEST_F(Senses, KeepWhereSomethingWasLastSeenUntilItIsForgotten) {
    agency.install<SenseMemory>(2s);
    runTicks(playground, 30);
    EXPECT_EQ(ear.noticed, 1);
    thief.teleport({3, 5});
    runTicks(playground, 60);
    const Percept stale = Perception::of(guard, thief).value();
    EXPECT_EQ(stale.place, (Vec2{6, 0}));
    EXPECT_FALSE(stale.isCurrent);
    EXPECT_FALSE(Perception::nearestFoeOf(guard, 20));
    runTicks(playground, 90);
    EXPECT_FALSE(Perception::of(guard, thief));
    thief.teleport({3, 0});
    runTicks(playground, 30);
    EXPECT_EQ(ear.noticed, 2);
    EXPECT_EQ(Perception::nearestFoeOf(guard, 20).value().sprite.get(), &thief);
}

TEST_F(Senses, AChaseLeadsToWhereTheQuarryWasWhereverItReallyIs) {
    const auto chaseWithThiefAt = [&](Vec2 hideout) {
        guard.teleport({});
        thief.teleport({6, 0});
        agency.install<Journey>(Destination(thief));
        runTicks(playground, 5);
        thief.teleport(hideout);
        EXPECT_TRUE(runUntil(playground, [&] { return agency.find<Journey>() == nullptr; }));
        return guard.place();
    };
    const Vec2 end = chaseWithThiefAt({-9, 5});
    EXPECT_THAT(end, isNear({6, 0}, 1.5));
    EXPECT_THAT(chaseWithThiefAt({9, 9}), isNear(end));
}

TEST_F(Senses, TheWaryFleeOnlyAFoeThatTheyPerceive) {
    agency.install<Wariness>(Handle<Sprite>(), 4).fearFoes();
    addSprite(playground, {1, 0}).agency().install<Factions>(std::vector<std::string>{"guards"});
    thief.teleport({0, 3});
    runTicks(playground, 60);
    EXPECT_EQ(guard.place(), Vec2{});
    thief.teleport({3, 0});
    runTicks(playground, 60);
    EXPECT_LT(guard.place().x, -1);
}

TEST_F(Senses, ANoiseCarriesHalfAsFarThroughAWallAndGivesItsSourceAway) {
    agency.install<Hearing>();
    thief.teleport({0, 4});
    Hearing::spread(playground, {.place = {7, 0}, .range = 8, .kind = "open"});
    Hearing::spread(playground, {.place = {9, 0}, .range = 8, .kind = "too far"});
    Hearing::spread(playground, {.place = {0, 5}, .range = 8, .kind = "muffled"});
    EXPECT_FALSE(Perception::of(guard, thief));
    Hearing::spread(playground, {.place = {0, 3}, .range = 8, .source = thief, .kind = "near"});
    EXPECT_THAT(ear.heard, ElementsAre("open", "near"));
    const Percept percept = Perception::of(guard, thief).value();
    EXPECT_EQ(percept.place, (Vec2{0, 3}));
    EXPECT_EQ(percept.source, Percept::Source::heard);
}

TEST_F(Senses, ARunIsHeardWhereACreepIsNot) {
    agency.install<Hearing>();
    thief.agency().install<Footsteps>(5.0);
    const auto passAt = [&](double pace) {
        for (int i = 0; i < 200; ++i) {
            thief.setPosition({std::abs(i % 40 - 20) * pace * Speed::usual / 60, -5});
            playground.tick();
        }
        return ear.heard.size();
    };
    EXPECT_EQ(passAt(0.5), 0);
    EXPECT_GT(passAt(1.5), 0);
}

TEST_F(Senses, EitherSideCanDeclareAFeudButAlliesAreNeverFoes) {
    EXPECT_TRUE(Factions::areFoes(guard, thief));
    EXPECT_TRUE(Factions::areFoes(thief, guard));
    EXPECT_FALSE(Factions::areFoes(guard, wall));
    thief.agency().get<Factions>().join("guards");
    EXPECT_FALSE(Factions::areFoes(guard, thief));
}

TEST(SensesInContent, AreSetByNameAndRefuseWhatIsOutOfRange) {
    Stocked playground(R"([
        {"Id": "Owl", "Components": [{"Sight": {"range": 9, "cone": 120, "darkRange": 9}}, {"Hearing": 2}]},
        {"Id": "Lamp", "Components": [{"Light": {"range": 3, "color": "#ff0000"}}, {"Opaque": false}]}])");
    const Sprite& owl = playground.spawn("Owl", {});
    EXPECT_DOUBLE_EQ(Sight::optionsOf(owl).cone.inDegrees(), 120);
    EXPECT_NE(owl.agency().find<SenseMemory>(), nullptr);
    playground.spawn("Lamp", {5, 0});
    EXPECT_TRUE(LightSource::shinesOn(playground, {{7, 0}, 1}));
    EXPECT_THAT(faultsOf(R"({"Id": "A", "Components": [{"Sight": {"cone": 400}}]})"),
                ElementsAre(HasSubstr("0 to 360")));
    EXPECT_THAT(faultsOf(R"({"Id": "A", "Components": [{"Light": -1}]})"),
                ElementsAre(HasSubstr("0 to 100")));
    EXPECT_THAT(faultsOf(R"({"Id": "A", "Components": [{"Daylight": 0}]})"),
                ElementsAre(HasSubstr("playground")));
    EXPECT_THAT(
        faultsOf(
            R"({"Id": "A", "Components": [{"Manifest": {"map": "A", "rules": [{"Sight": {}}]}}]})"),
        ElementsAre(HasSubstr("sprite")));
}

}  // namespace
