#include "support/clip.hpp"
#include "support/process.hpp"

namespace {

Clip leftOf(const std::string& path) {
    const SoundSample sample = SoundSample::load(path);
    return Heard(sample.values(), sample.rate()).left;
}

TEST(EveryExample, SoundsAndEndsInTheSameStateAsInSilence) {
    const Scratch scratch;
    for (const std::string& name : examples()) {
        std::vector<std::string> options{"--headless", "--autoplay", "--seed=3", "--ticks=540"};
        const Finished silent = run(quickExample(name, options));
        options.insert(options.end(), {"--wav", scratch / "a.wav", "--music-volume=0"});
        const Finished heard = run(quickExample(name, options));
        EXPECT_EQ(heard.status, 0) << heard.err;
        EXPECT_EQ(heard.out, silent.out) << name;
        const Clip effects = leftOf(scratch / "a.wav");
        EXPECT_EQ(effects.values.size(), 540 * 800);
        EXPECT_GT(effects.peak(), 0.002) << name;

        run(quickExample(
            name, {"--headless", "--ticks=60", "--wav", scratch / "a.wav", "--effects-volume=0"}));
        EXPECT_GT(leftOf(scratch / "a.wav").level(), 0.01) << name;
    }
}

TEST(AWav, HasTheCuesOfTheSetUp) {
    const Scratch scratch;
    const std::string path = scratch / "a.wav";
    const std::array arguments{"game",  "--headless", "--seed=1", "--ticks=20", "--music-volume=0",
                               "--wav", path.c_str()};
    const SoundEffect fanfare{.phrases = {"a5"}, .variety = 0};
    EXPECT_EQ(
        Game("A game").run(static_cast<int>(arguments.size()), arguments.data(),
                           [&](Playground& playground) { playground.cue({.sound = &fanfare}); }),
        0);
    EXPECT_NEAR(leftOf(path).strongest().hertz, 880, 1);
}

TEST(Version2, SavesAndRecordingsSoundAsTheyDid) {
    const Scratch scratch;
    const std::string stored = ERRANT_SOURCE_DIR "/tests/persistence/version2/sound";
    for (const std::string& option :
         {"--load=" + stored + ".save", "--replay=" + stored + ".recording"}) {
        run({example("errant"), "play", stored, "--headless", "--ticks=180", option, "--wav",
             scratch / "a"});
        const Clip clip = leftOf(scratch / "a");
        // A sample and a voice that a sprite holds, and a voice that its template does.
        for (const double hertz : {200, 440, 1760})
            EXPECT_GT(clip.amplitudeNear(hertz), 0.005) << hertz << option;
    }
}

TEST(AWav, OfAReplayIsThatOfItsRun) {
    const Scratch scratch;
    run({example("dungeon"), "--headless", "--autoplay", "--seed=3", "--ticks=600", "--wav",
         scratch / "a", "--record", scratch / "r"});
    run({example("dungeon"), "--headless", "--replay", scratch / "r", "--wav", scratch / "b"});
    EXPECT_GT(leftOf(scratch / "a").peak(), 0.2);
    EXPECT_TRUE(contentsOf(scratch / "a") == contentsOf(scratch / "b"));
}

TEST(AWav, FollowsTheVolumeAndIsRefusedBeforeTheRunIfItCannotBeWritten) {
    const Scratch scratch;
    const auto hello = [&](std::vector<std::string> options) {
        options.insert(options.end(), {"--headless", "--seed=1", "--ticks=60"});
        return run(quickExample("hello", options));
    };
    hello({"--wav", scratch / "a", "--mute"});
    hello({"--wav", scratch / "b", "--volume=25"});
    EXPECT_NEAR(leftOf(scratch / "b").level() / leftOf(scratch / "a").level(), 0.25, 0.005);
    EXPECT_EQ(hello({"--volume=101"}).status, 2);
    EXPECT_EQ(hello({"--wav", scratch / "a", "--save", scratch / "a"}).status, 2);
    const Finished refused = hello({"--wav", scratch / "no/a.wav"});
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("cannot write " + scratch / "no/a.wav"));
    EXPECT_EQ(refused.out, "");
}

}  // namespace
