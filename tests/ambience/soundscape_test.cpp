#include "ambience/listener.hpp"

namespace {

/// Notes the cues of a playground, each as "name source thing".
class CueLog : public Audience {
public:
    explicit CueLog(Playground& playground) { attend(&playground); }

    std::vector<std::string> lines;

private:
    void hear(const Cue& cue) override {
        std::string& line = lines.emplace_back(cue.name);
        for (const Sprite* each : {cue.source, cue.thing}) {
            if (each != nullptr) line += " " + each->name();
        }
    }
};

TEST_F(Listener, HearsASoundFromItsSideAndLessFromAfar) {
    const SoundEffect tone = beep("a4");
    Sprite& source = addSprite(playground, {});
    const auto levelsFrom = [&](Vec2 place) {
        source.setPosition(place);
        const Heard heard = hear({.source = &source, .sound = &tone});
        return Vec2{heard.left.level(), heard.right.level()};
    };
    const Vec2 east = levelsFrom({6, 0});
    EXPECT_GT(decibels(east.y / east.x), 8);
    EXPECT_THAT(levelsFrom({-6, 0}), isNear({east.y, east.x}, 1e-4));
    const Vec2 north = levelsFrom({0, -6});
    EXPECT_NEAR(north.x, north.y, 1e-6);
    EXPECT_NEAR(north.length(), east.length(), 1e-4);
    EXPECT_GT(decibels(levelsFrom({0, 1}).x / north.x), 3);
    EXPECT_LT(decibels(levelsFrom({0, 18}).x / north.x), -10);
    EXPECT_EQ(levelsFrom({0, 24.5}), Vec2{});

    hero.teleport({1e7, -1e7});
    EXPECT_THAT(levelsFrom({1e7 + 6, -1e7}), isNear(east, 1e-4));
    hero.remove();
    playground.camera().setCenter({100, 0});
    EXPECT_THAT(levelsFrom({106, 0}), isNear(east, 1e-4));
}

TEST_F(Listener, HearsThroughAWallDullyAndRoundAPillarBetter) {
    const SoundEffect chord = beep("a2+a6");
    Sprite& source = addSprite(playground, {0, 6});
    const auto lowAndHigh = [&] {
        const Clip clip = hear({.source = &source, .sound = &chord}).left;
        return Vec2{decibels(clip.amplitudeNear(110)), decibels(clip.amplitudeNear(1760))};
    };
    const Vec2 open = lowAndHigh();
    addWall(playground, {0, 3}, {0.4, 0.4}).setHeight(3);
    const Vec2 pillar = lowAndHigh() - open;
    addWall(playground, {0, 3}, {20, 0.4}).setHeight(3);
    const Vec2 wall = lowAndHigh() - open;
    EXPECT_THAT(pillar, isNear({-1.5, -5}, 1));
    EXPECT_NEAR(wall.x, -5, 1);
    EXPECT_LT(wall.y, -25);
}

TEST_F(Listener, HearsAHumFollowItsSpriteAndEndWithIt) {
    Sprite& fire = addSprite(playground, {-5, 0});
    fire.agency().install<Sounds>().set("hum", beep("a3:4"));
    const Heard west = hear(5);
    EXPECT_GT(west.left.between(4.5, 5).level(), 2 * west.right.between(4.5, 5).level());
    fire.setPosition({5, 0});
    const Heard east = hear(0.6);
    EXPECT_GT(east.right.between(0.3, 1).level(), 2 * east.left.between(0.3, 1).level());
    fire.remove();
    EXPECT_EQ(hear(1).left.between(0.7, 1).peak(), 0);
}

TEST_F(Listener, HearsTheStepsOfThoseWhoWalkButNotOfThoseWhoFlyOrRide) {
    playground.agency().install<Sounds>().set(
        "step", {.instrument = {.release = 0s}, .phrases = {"a6:1/16"}});
    Sprite& walker = addSprite(playground, {-5, 2});
    walker.setHeight(5.0 / 3);
    walker.agency().install<Speed>(2.0);
    Sprite& rider = addSprite(walker, {});
    rider.agency().install<Idle>();
    walker.agency().install<GoTo>(Vec2{5.5, 2});
    const std::vector<double> steps = hear(6).left.onsets(0.002);
    ASSERT_EQ(steps.size(), 10);
    EXPECT_NEAR(steps[6] - steps[2], 2, 0.04);
    walker.setElevation(2);
    walker.agency().install<GoTo>(Vec2{-5, 2});
    EXPECT_EQ(hear(2).left.peak(), 0);
}

TEST_F(Listener, TellsKindsAndIndividualsApartByTheirVoices) {
    load(
        R"([{"Id": "Imp", "Components": [{"Wait": {}}, {"Height": 0.3}, {"Shape": {"radius": 0.1}}]},
             {"Id": "Sprat", "BaseTemplates": "Imp"},
             {"Id": "Giant", "Components": [{"Wait": {}}, {"Height": 4}]},
             {"Id": "Singer", "Components": [{"Voice": {"instrument": {}, "hurt": "3", "variety": 1}}]}])");
    const Sprite& imp = playground.spawn("Imp", {1, 0});
    EXPECT_GT(pitchOf({"hurt", &imp}), pitchOf({"hurt", &playground.spawn("Giant", {1, 0})}) + 12);
    EXPECT_NE(Speech().completed("Imp", 0.25).instrument,
              Speech().completed("Sprat", 0.25).instrument);
    for (const char* mood : {"idle", "alert", "attack", "hurt", "death"}) {
        hear(1);
        EXPECT_GT(hear({mood, &imp}).left.peak(), 0.01) << mood;
    }
    hear(1);
    EXPECT_EQ(pitchOf({"hurt", &addSprite(playground, {1, 0}, "a barrel")}), 0);

    std::set<long> pitches;
    for (int i = 0; i < 8; ++i) {
        const Sprite& singer = playground.spawn("Singer", {1, 0});
        const double pitch = pitchOf({"hurt", &singer});
        EXPECT_EQ(pitchOf({"hurt", &singer}), pitch);
        // D dorian has the white keys.
        EXPECT_THAT(std::lround(pitch) % 12, testing::AnyOf(0, 2, 4, 5, 7, 9, 11));
        pitches.insert(std::lround(pitch));
    }
    EXPECT_GE(pitches.size(), 4);
}

TEST_F(Listener, HearsAnIdleCreatureAboutAsOftenAsItsVoiceSays) {
    addSprite(playground, {2, 0})
        .agency()
        .install<Voice>(
            Speech{.instrument = Instrument{.release = 0s}, .idle = {"a5:1/16"}, .every = 1s});
    EXPECT_THAT(hear(30).left.onsets().size(), testing::AllOf(testing::Gt(14), testing::Lt(45)));
}

TEST_F(Listener, IsToldOfAFightAndItsDangerRisesAndEbbs) {
    hear(0.5);
    EXPECT_EQ(soundscape.danger(), 0);
    Sprite& wall = addWall(playground, {3, 0}, {0.5, 30});
    wall.setHeight(3);
    Sprite& foe = arm(addCreature({6, 0}, "red", 5), dagger, 30);
    hear(0.5);
    EXPECT_EQ(soundscape.danger(), 0);
    wall.remove();
    hear(0.5);
    const double inSight = soundscape.danger();
    EXPECT_GT(inSight, 0.1);

    const CueLog cues(playground);
    foe.agency().install<Aggression>();
    hear(0.6);
    const double attacked = soundscape.danger();
    EXPECT_GT(attacked, inSight + 0.2);
    ASSERT_TRUE(runUntil(playground, [&] { return lostBy(hero) > 0; }));
    EXPECT_THAT(cues.lines,
                ElementsAre("alert red", "attack red", "swing red red", "hit blue", "hurt blue"));
    hear(0.3);
    EXPECT_GT(soundscape.danger(), attacked + 0.05);

    HitPoints::of(foe)->die("a test");
    EXPECT_EQ(cues.lines.back(), "death red");
    hear(8);
    EXPECT_LT(soundscape.danger(), 0.02);
    soundscape.setDangerMeasure(
        [](const Playground& /*playground*/, double usual) { return usual + 0.5; });
    hear(0.3);
    EXPECT_NEAR(soundscape.danger(), 0.5, 0.02);
    soundscape.setDangerMeasure(
        [](const Playground& /*playground*/, double /*usual*/) -> double { throw Error("oh"); });
    EXPECT_EQ(errorOf([&] { hear(0.3); }), "oh");
    hear(0.3);
    EXPECT_LT(soundscape.danger(), 0.02);
}

TEST_F(Listener, IsToldOfDoorsAndItems) {
    load(
        R"([{"Id": "Gate", "Components": [{"Name": "gate"}, {"Door": {"automatic": true, "shutsAfter": 0.2}}]},
             {"Id": "Tonic", "Components": [{"Name": "tonic"}, {"Portable": {}}, {"Consumable": [{"Heal": 1}]}]}])");
    const CueLog cues(playground);
    playground.spawn("Gate", {4, 0}).agency().get<SwingDoor>().setOpen(true);
    runFor(2s);
    Sprite& tonic = playground.spawn("Tonic", {});
    hero.agency().ensure<Inventory>().stow(tonic);
    tonic.agency().get<Consumable>().useBy(hero);
    EXPECT_THAT(cues.lines,
                ElementsAre("open gate", "shut gate", "take blue tonic", "use blue tonic"));
}

TEST_F(Listener, HearsEachOfErrantsOwnCues) {
    Sprite& source = addCreature({1, 0}, "red");
    source.agency().install<Voice>(Speech{.every = 3600s});
    for (const std::string_view name : Sounds::usualNames) {
        mixer.stopEffects();
        EXPECT_EQ(hear({name, &source}, 0.3).left.peak() > 0.005, name != "hum") << name;
    }
}

TEST_F(Listener, HearsTheMusicAndTheInterfaceButNoEffectsInAPause) {
    const SoundEffect low = beep("a3:8");
    const SoundEffect high = beep("a6:8");
    playground.cue({.source = &hero, .sound = &low});
    hear(0.2);
    playground.setPaused(true);
    playground.cue({.sound = &high});
    const Clip paused = hear(0.5).left.between(0.1, 0.5);
    EXPECT_LT(paused.amplitudeNear(220), 1e-4);
    EXPECT_GT(paused.amplitudeNear(1760), 0.1);

    mixer.stopEffects();
    playground.agency().install<Music>();
    EXPECT_GT(hear(6).left.between(5, 6).level(), 0.01);
}

TEST_F(Listener, HearsTheMusicGoOnWhileTheWorldWaitsForATurn) {
    playground.agency().install<Music>();
    playground.agency().install<InterruptedTime>();
    const Clip clip = hear(10).left;
    EXPECT_TRUE(playground.isWaiting());
    EXPECT_LT(playground.now(), 3);
    EXPECT_GT(clip.between(9, 10).level(), 0.01);
}

TEST_F(Listener, IsNotDeafenedByAnArmy) {
    std::vector<Sprite*> army;
    army.reserve(300);
    for (int i = 0; i < 300; ++i)
        army.push_back(&addSprite(playground, Vec2::polar(Angle::degrees(i * 37), 9 - i / 50.0)));
    Heard heard;
    for (int tick = 0; tick < 180; ++tick) {
        for (const Sprite* each : army) playground.cue({tick % 2 == 0 ? "hit" : "block", each});
        soundscape.step();
        heard.listen(mixer, tickLength.count());
    }
    EXPECT_THAT(heard.left.between(2, 3).level(),
                testing::AllOf(testing::Gt(0.01), testing::Lt(0.08)));
    EXPECT_LT(mixer.voiceCount(), 32);
}

}  // namespace
