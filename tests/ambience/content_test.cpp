#include "ambience/listener.hpp"
#include "regions/land.hpp"
#include "support/sound_files.hpp"

namespace {

TEST_F(Listener, HearsTheSoundOfTheThingOrTheSourceOrTheGroundOrTheGame) {
    load(
        R"([{"Id": "All", "Components": [{"Ambience": {}}, {"Sounds": {"step": {"phrase": "c4", "variety": 0}, "shut": null, "named": {"bell": {"phrase": "d4", "variety": 0}}}}]},
             {"Id": "Mud", "Components": [{"Shape": {"size": [2, 2]}}, {"Sounds": {"step": {"phrase": "e4", "variety": 0}}}]},
             {"Id": "Horse", "Components": [{"Sounds": {"step": {"phrase": "f4", "variety": 0}, "hurt": {"phrase": "b4", "variety": 0}}}]},
             {"Id": "Shoe", "BaseTemplates": "Horse", "Components": [{"Sounds": {"step": {"phrase": "g4"}, "named": {"ice": {"phrase": "a4", "variety": 0}}}}]}])");
    EXPECT_EQ(pitchOf({"step", &hero}), 60);
    EXPECT_EQ(pitchOf({"bell"}), 62);
    EXPECT_EQ(pitchOf({"shut", &hero}), 0);
    EXPECT_EQ(pitchOf({"unheard of", &hero}), 0);
    playground.spawn("Mud", {});
    EXPECT_EQ(pitchOf({"step", &hero}), 64);
    Sprite& horse = playground.spawn("Horse", {0.5, 0});
    const Sprite& shoe = playground.spawn("Shoe", {9, 9});
    EXPECT_EQ(pitchOf({"step", &horse}), 65);
    EXPECT_EQ(pitchOf({"step", &horse, &shoe}), 67);
    EXPECT_EQ(pitchOf({"step", &horse, &shoe, "ice"}), 69);
    horse.agency().install<Sounds>().set("step", beep("c5"));
    EXPECT_EQ(pitchOf({"step", &horse}), 72);
    EXPECT_EQ(pitchOf({"hurt", &horse}), 71);
}

TEST_F(Listener, HearsAnEditInSpritesThatAreAlreadyThere) {
    const auto edit = [&](const std::string& transpose, const std::string& hum) {
        load(R"([{"Id": "Low", "Components": [{"Instrument": {"transpose": )" + transpose + R"(}}]},
                 {"Id": "Soft", "Components": [{"Instrument": {"like": "Low", "gain": 0.5}}]},
                 {"Id": "Rat", "Components": [{"Voice": {"instrument": "Soft", "alert": "a4", "idle": "", "variety": 0}}]},
                 {"Id": "Fire", "Components": [{"Sounds": {"hum": {"variety": 0, "phrase": ")" +
             hum + R"("}}}]}])");
    };
    edit("-12", "c6:20");
    const Sprite& rat = playground.spawn("Rat", {1, 0});
    EXPECT_EQ(pitchOf({"alert", &rat}), 57);
    edit("-5", "c6:20");
    EXPECT_EQ(pitchOf({"alert", &rat}), 64);
    hear(1);
    playground.spawn("Fire", {1, 0});
    EXPECT_EQ(pitchOf({}), 84);
    edit("-5", "d6:20");
    EXPECT_EQ(pitchOf({}), 86);
}

TEST_F(Listener, HearsAModsSoundsBeforeTheGamesAndANewSoundWithNoneOfTheOld) {
    const Scratch scratch;
    const std::string game = writeFolder(scratch / "game", {{"a.json", R"([
        {"Id": "A", "Components": [{"Ambience": {}}, {"Sounds": {"open": {"phrase": "c4", "variety": 0}, "shut": {"phrase": "d4", "variety": 0}}}]},
        {"Id": "Rat", "Components": [{"Voice": {"instrument": {"transpose": 7}, "idle": null, "hurt": "c4", "variety": 0}},
            {"Sounds": {"hit": {"instrument": {"transpose": 2}, "phrase": "c6"}, "named": {"wave": {"phrase": "e4", "variety": 0}, "tide": {"phrase": "f4", "variety": 0}}}}]}])"}});
    const std::string mod = writeFolder(scratch / "mod", {{"a.json", R"([
        {"Id": "B", "Components": [{"Ambience": {}}, {"Sounds": {"open": {"phrase": "c5", "variety": 0}}}]},
        {"Id": "Rat", "Patch": true, "Components": [{"Voice": {"instrument": "triangle"}},
            {"Sounds": {"hit": {"sample": ["a.wav", "b.wav"], "variety": 0}, "named": {"wave": {"phrase": "g4"}}}}]}])"}});
    writeSine(mod + "/a.wav");
    writeSine(mod + "/b.wav", {.hertz = {880}});
    playground.setContent(Content::load({{game}, {mod}}, contentTypes()));
    const Sprite& rat = playground.spawn("Rat", {1, 0});
    EXPECT_EQ(pitchOf({"open"}), 72);
    EXPECT_EQ(pitchOf({"shut"}), 62);
    EXPECT_EQ(pitchOf({"hurt", &rat}), 60);
    EXPECT_EQ(pitchOf({"idle", &rat}), 0);
    EXPECT_EQ(pitchOf({"wave", &rat}), 67);
    EXPECT_EQ(pitchOf({"tide", &rat}), 65);
    std::set<double> pitches;
    for (int i = 0; i < 8; ++i) pitches.insert(pitchOf({"hit", &rat}));
    EXPECT_THAT(pitches, ElementsAre(69, 81));
}

TEST_F(Listener, HearsThePlacesHumAnewEachTimeAndALoneSampleLoopAsItIs) {
    playground.agency().install<Sounds>().set(
        "hum",
        {.instrument = {.release = 0s}, .phrases = {"a5:1/2 r:1/2", "a6:1/2 r:1/2"}, .variety = 0});
    const Clip clip = hear(5.2).left;
    std::set<long> pitches;
    for (const double onset : clip.onsets())
        pitches.insert(std::lround(clip.between(onset, onset + 0.1).strongest().pitch()));
    EXPECT_EQ(clip.onsets().size(), 11);
    EXPECT_THAT(pitches, ElementsAre(81, 93));

    const Scratch scratch;
    playground.agency().remove<Sounds>();
    addSprite(playground, {0, 25})
        .agency()
        .install<Sounds>()
        .set("hum", {.samples = {SoundSample::load(writeSine(scratch / "a"))}, .range = 30});
    const Clip loop = hear(3).left.between(1, 3);
    EXPECT_NEAR(loop.strongest().hertz, 440, 0.2);
    EXPECT_NEAR(loop.level() / loop.peak(), std::sqrt(0.5), 0.01);
}

TEST(ALocalPower, GivesItsPlaceMusicAndEchoes) {
    const auto region = [](const std::string& id, const std::string& key,
                           const std::string& reverb) {
        return R"({"Id": ")" + id + R"(", "Components": [{"Acoustics": {"seconds": 3, "reverb": )" +
               reverb + R"(}}, {"Music": {"key": ")" + key +
               R"(", "tempo": 200, "chords": 1, "lead": null, "pad": null, "figure": null, "bass": {"transpose": 24}}}]})";
    };
    Land land(region("Dry", "c", "0") + "," + region("Wet", "f#", "0.8") + R"(,
        {"Id": "World", "BaseTemplates": "Land", "Components": [{"Subdivision": {"cells": "hexagonal", "core": "Dry", "zones": {"power": "Wet"}}}]})");
    Mixer mixer;
    Soundscape soundscape(mixer, land);
    const auto hear = [&](int ticks) {
        Heard heard;
        while (ticks-- > 0) {
            land.tick();
            soundscape.step();
            heard.listen(mixer, tickLength.count());
        }
        return heard.left;
    };
    const auto echo = [&] {
        mixer.setVolumes({.music = 0});
        hear(330);
        land.cue({"hit", land.hero()});
        const double level = hear(60).between(0.8, 1).level();
        mixer.setVolumes({});
        return level;
    };
    EXPECT_NEAR(hear(60).strongest().pitch(), 60, 0.1);
    EXPECT_LT(echo(), 1e-5);
    land.hero()->teleport({200, 0});
    EXPECT_NEAR(hear(60).strongest().pitch(), 60, 0.1);
    EXPECT_NEAR(hear(240).between(3, 4).strongest().pitch(), 66, 0.1);
    EXPECT_GT(echo(), 1e-3);
}

TEST(ABiome, WithNoMusicHasSomeOfItsOwn) {
    const auto openingIn = [](const std::string& biome) {
        Land land(R"({"Id": "World", "BaseTemplates": "Land", "Components": [{"Biome": ")" + biome +
                  R"("}]})");
        Mixer mixer;
        Soundscape soundscape(mixer, land);
        soundscape.step();
        return listen(mixer, 1).left.values;
    };
    EXPECT_TRUE(openingIn("fen") == openingIn("fen"));
    EXPECT_FALSE(openingIn("fen") == openingIn("alp"));
}

TEST(SoundsInContent, ChangeNoHashAndInstallNothing) {
    const auto hashWith = [](const std::string& more, const std::string& ofVoice) {
        Stocked playground(R"([{"Id": "Rat", "Components": [{"Wander": 3})" + more + R"(]},
                               {"Id": "Imp", "Components": [{"Voice": {"sound": ["a", "b", "c"])" +
                           ofVoice + "}}]}]");
        for (int i = 0; i < 5; ++i) playground.spawn(i % 2 == 0 ? "Rat" : "Imp", {});
        runTicks(playground, 100);
        return stateHash(playground, contentTypes());
    };
    EXPECT_EQ(
        hashWith(
            R"(, {"Voice": {"idle": ["1", "2"]}}, {"Sounds": {"step": {}}}, {"Music": "minor"}, {"Acoustics": 1})",
            R"(, "hurt": ["1", "2"])"),
        hashWith("", ""));
    EXPECT_NE(hashWith(R"(, {"Voice": {}})", ""), hashWith("", ""));
}

TEST_F(Listener, KeepsInASaveTheSoundsThatWereInstalled) {
    const Scratch scratch;
    const SoundSample sample = SoundSample::load(writeSine(scratch / "a.wav"));
    const Speech speech{
        .instrument = Instrument::named("horn"), .hurt = {"1~2", "c4"}, .every = 3s};
    const MusicTheme theme{.key = "eb2",
                           .scale = "0,1,5",
                           .tempo = 50,
                           .motif = "1 2",
                           .chords = {2},
                           .pad = {},
                           .track = sample};
    const SoundEffect effect{.instrument = {.sample = sample, .cutoff = 99},
                             .with = {{.phrases = {"5"}}}};
    hero.agency().install<Voice>(speech);
    hero.agency().install<Sounds>().set("step", effect).set("mine", beep("c"));
    playground.agency().install<Music>(theme);
    const auto copy = restoreSnapshot(takeSnapshot(playground, contentTypes()), contentTypes());
    EXPECT_TRUE(copy->hero()->agency().get<Voice>().speech() == speech);
    EXPECT_TRUE(*copy->hero()->agency().get<Sounds>().find("step") == effect);
    EXPECT_TRUE(copy->agency().get<Music>().theme() == theme);
    EXPECT_EQ(copy->agency().get<Acoustics>().reverberation().reverb, 0);
    EXPECT_THAT(stateAsJson(playground, contentTypes()), HasSubstr(R"("1~2")"));

    const std::uint64_t before = stateHash(playground, contentTypes());
    hero.agency().get<Voice>().setSpeech({});
    hero.agency().get<Voice>().cry(nullptr);
    EXPECT_EQ(stateHash(playground, contentTypes()), before);
    expectASaveToHold(10);
}

TEST(AVoice, ThatReplacedItsConstructorsIsLoadedAsItWas) {
    class Frog : public Sprite {
    public:
        Frog() { agency().install<Voice>(Speech{.idle = {"1"}}); }
    };
    TypeRegistry types = standardTypes();
    types.define<Frog>("Frog");
    Playground playground;
    playground.add<Frog>().agency().install<Voice>("a croak");
    const auto copy = restoreSnapshot(takeSnapshot(playground, types), types);
    EXPECT_EQ(stateAsJson(*copy, types), stateAsJson(playground, types));
}

TEST_F(Listener, HearsSamplesThatContentNames) {
    const Scratch scratch;
    const std::string folder = writeFolder(
        scratch / "mod",
        {{"in/a.json",
          R"({"Id": "All", "Components": [{"Ambience": {}}, {"Sounds": {"open": "../a.ogg",
        "shut": {"instrument": {"sample": "../a.ogg"}, "phrase": "c5", "variety": 0}}}]})"}});
    writeSine(folder + "/a.ogg", {.format = SF_FORMAT_OGG | SF_FORMAT_VORBIS});
    playground.setContent(
        Content::load({{folder}}, contentTypes())->source()->open(contentTypes()));
    EXPECT_NEAR(pitchOf({"open", &hero}), 69, 1);
    EXPECT_EQ(pitchOf({"shut", &hero}), 81);
    writeFile(folder + "/a.ogg", "no sound");
    EXPECT_THAT(faultsIn([&] { Content::load({{folder}}, contentTypes()); }),
                ElementsAre(HasSubstr(R"(a.json:1: Sounds.open: "../a.ogg": it cannot be read)"),
                            HasSubstr("a.json:2: ")));
}

TEST(BadSounds, AreReportedOnceWithTheirLineAndCause) {
    for (const auto& [component, message] : std::vector<std::pair<std::string, std::string>>{
             {R"({"Voice": {"idle": ["1 2", "1 x"]}})",
              R"(Voice.idle: word 2 of the phrase, "x": expected a note)"},
             {R"({"Voice": {"idel": "1"}})", R"(did you mean "idle"?)"},
             {R"({"Voice": {"instrument": "flut"}})",
              R"(unknown Instrument "flut"; did you mean "flute"?)"},
             {R"({"Voice": {"instrument": "User"}})", R"(the template "User" has no Instrument)"},
             {R"({"Voice": {"instrument": ["harp", "lute"]}})", "cannot be left to chance"},
             {R"({"Sounds": {"stpe": {}}})", R"(did you mean "step"?)"},
             {R"({"Sounds": {"hit": {"volume": {"Between": [0, 1]}}}})",
              "cannot be left to chance"},
             {R"({"Sounds": {"hit": "none.wav"}})", "no such file"},
             {R"({"Sounds": {"hum": {"range": 40}}})", "30 m at most"},
             {R"({"Music": "theme.ogg"})", R"(goes under "track")"},
             {R"({"Instrument": {"wave": "sawtooth"}})", "Instrument.wave"},
             {R"({"Instrument": {"resonance": 3}})", "Instrument.resonance"},
             {R"({"Instrument": "Bad"})", R"("Bad" would be like itself)"},
             {R"({"Music": "dorain"})", "is no scale"},
             {R"({"Music": {"motif": "1:9"}})", "a motif has two bars"},
             {R"({"Music": {"motif": "c4 d"}})", "write a motif in degrees"},
             {R"({"Acoustics": {"seconds": 0}})", "Acoustics.seconds"},
             {R"({"Music": {}}, {"PredefinedMap": {}})",
              "is a map, which leaves no sprite to be heard"}}) {
        std::string json = R"([{"Id": "User", "Components": [)";
        if (component.starts_with(R"({"Instrument)")) json += R"({"Voice": {"instrument": "Bad"}})";
        json += "]},\n{\"Id\": \"Bad\", \"Components\": [" + component + "]}]";
        EXPECT_THAT(faultsOf(json), ElementsAre(testing::AllOf(testing::StartsWith("text.json:2: "),
                                                               HasSubstr(message))));
    }
    std::string chain = "[";
    for (int i = 100; i < 140; ++i)
        chain += R"({"Id": "I)" + std::to_string(i) + R"(", "Components": [{"Instrument": "I)" +
                 std::to_string(i + 1) + "\"}]},";
    EXPECT_THAT(faultsOf(chain + R"({"Id": "I140", "Components": [{"Instrument": {}}]}])"),
                ElementsAre(HasSubstr("the limit is 32")));
}

TEST(AGamesOwnNames, ComeBeforeThoseOfSound) {
    class Bard : public Sprite {
    public:
        void describe(Fields& fields) override {
            Sprite::describe(fields);
            fields("instrument", instrument);
            fields("music", music);
        }

        std::string instrument;
        int music = 0;
    };
    TypeRegistry types = standardTypes();
    types.define<Bard>("Bard");
    types.define<Kit>("Sounds");
    Playground playground;
    playground.setContent(Content::fromText(
        R"({"Id": "A", "Class": "Bard", "Components": [{"Instrument": "kazoo"}, {"Music": 3}, {"Sounds": 4}]})",
        types));
    const Bard& bard = playground.spawn<Bard>("A", {});
    EXPECT_EQ(bard.instrument, "kazoo");
    EXPECT_EQ(bard.music, 3);
    EXPECT_EQ(bard.agency().get<Kit>().count, 4);
}

}  // namespace
