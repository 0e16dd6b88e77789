#include "support/clip.hpp"

namespace {

const Instrument blip{.release = 0s};

// The steepest that a sine of that amplitude gets from one frame to the next.
double slopeOf(double hertz, double amplitude) {
    return 2 * std::numbers::pi * hertz / Mixer::usualRate * amplitude;
}

TEST(AMixer, StartsEachNoteWithinThreeMilliseconds) {
    Mixer mixer;
    Heard heard = listen(mixer, 0.1003);
    mixer.play(blip, "a6:1/8 r:7/8 a6:1/8 r:1/2 tempo=77 a6:1/8 r:30 a6", dry());
    const double third = 0.1003 + 0.8125;
    const auto near = [](double time) {
        return testing::DoubleNear(time + 0.0015, 0.0022);
    };
    EXPECT_THAT(
        heard.listen(mixer, 25).left.onsets(),
        ElementsAre(near(0.1003), near(0.6003), near(third), near(third + 30.125 * 60 / 77)));
}

TEST(AMixer, RepeatsAPhraseAtItsPaceUntilItIsStopped) {
    Mixer mixer;
    Mixer::Playing playing = dry();
    playing.pace = 2;
    playing.repeats = true;
    playing.shift = 1;
    playing.transpose = 24;
    playing.tonality = {"a", "minor"};
    const Mixer::Ticket ticket = mixer.play(blip, "2 r", playing);
    const Clip clip = listen(mixer, 5.2).left;
    ASSERT_EQ(clip.onsets().size(), 11);
    EXPECT_NEAR(clip.onsets().back(), 5, 0.003);
    EXPECT_NEAR(clip.between(0, 0.2).strongest().pitch(), 84, 0.05);
    mixer.stop(ticket);
    EXPECT_EQ(listen(mixer, 1).left.between(0.1, 1).peak(), 0);
    EXPECT_FALSE(mixer.isPlaying(ticket));

    const Mixer::Ticket next = mixer.play(blip, "c:8");
    mixer.stop(ticket);
    listen(mixer, 0.5);
    EXPECT_TRUE(mixer.isPlaying(next));
}

TEST(AMixer, GivesTheSameFramesHoweverTheyAreAskedFor) {
    const auto renderBy = [](int frames) {
        Mixer mixer;
        mixer.setMusic({});
        mixer.play(Instrument::named("snare"), "c e");
        Heard heard;
        while (heard.left.values.size() < 30'000) heard.listen(mixer, 1.0 * frames / mixer.rate());
        return heard.right.between(0, 0.6).values;
    };
    EXPECT_TRUE(renderBy(7) == renderBy(4096));
}

TEST(AMixer, PansWithConstantPower) {
    for (const double pan : {-1.0, -0.5, 0.0, 0.8}) {
        Mixer mixer;
        mixer.play({}, "a4", {.placing = {.gain = 0.5, .pan = pan, .echo = 0}});
        const Heard heard = listen(mixer, 0.2);
        EXPECT_NEAR(heard.left.peak(), 0.5 * std::sqrt((1 - pan) / 2), 0.002);
        EXPECT_NEAR(heard.right.peak(), 0.5 * std::sqrt((1 + pan) / 2), 0.002);
    }
}

TEST(AMixer, HasAVolumeForMusicOneForEffectsAndOneForBoth) {
    const auto levelsAt = [](const SoundVolumes& volumes) {
        Mixer mixer;
        mixer.setVolumes(volumes);
        Mixer::Playing playing = dry(0.2);
        for (const auto& [bus, note] : {std::pair(Mixer::Bus::effects, "a3"),
                                        {Mixer::Bus::interface, "a4"},
                                        {Mixer::Bus::music, "a5"}}) {
            playing.bus = bus;
            mixer.play({}, note, playing);
        }
        const Clip clip = listen(mixer, 0.2).left;
        return std::vector{clip.amplitudeNear(220) * 5, clip.amplitudeNear(440) * 5,
                           clip.amplitudeNear(880) * 5};
    };
    using testing::DoubleNear;
    EXPECT_THAT(levelsAt({.music = 0.5}), testing::Pointwise(DoubleNear(0.1), {1.0, 1.0, 0.5}));
    EXPECT_THAT(levelsAt({.master = 0.5, .effects = 0}),
                testing::Pointwise(DoubleNear(0.05), {0.0, 0.0, 0.5}));
}

TEST(AReverb, DiesAwayInItsTimeAndDiffersInTheTwoEars) {
    for (const double seconds : {0.6, 3.0}) {
        Mixer mixer;
        mixer.setReverberation({.reverb = 0.5, .seconds = Seconds(seconds), .damping = 0});
        mixer.play({.wave = Instrument::Wave::noise, .release = 0s}, "c:1/8");
        const Heard heard = listen(mixer, 0.4 + seconds / 2);
        const Clip early = heard.left.between(0.2, 0.4);
        EXPECT_GT(early.level(), 0.002);
        EXPECT_NEAR(decibels(heard.left.between(0.2 + seconds / 2, 9).level() / early.level()), -30,
                    3);
        EXPECT_NE(early.values, heard.right.between(0.2, 0.4).values);
    }
    const auto tailOf = [](double damping, const Phrase& note) {
        Mixer mixer;
        mixer.setReverberation({.reverb = 0.5, .seconds = 2s, .damping = damping});
        mixer.play(blip, note);
        return listen(mixer, 1).left.between(0.8, 1).level();
    };
    EXPECT_LT(tailOf(1, "c9:1/4"), 0.1 * tailOf(0, "c9:1/4"));
    EXPECT_GT(tailOf(1, "c3:1/4"), 0.8 * tailOf(0, "c3:1/4"));
}

TEST(TheLimiter, TurnsALoudSoundDownAndDoesNotClipIt) {
    Mixer mixer;
    mixer.play({.gain = 8}, "a4:4", dry(8));
    const Clip clip = listen(mixer, 0.5).left;
    EXPECT_NEAR(clip.peak(), 0.95, 0.001);
    EXPECT_LT(decibels(clip.between(0.1, 0.5).strongest(800).amplitude), -50);
}

TEST(Voices, AreStolenByPriorityAndThenByLoudness) {
    Mixer mixer;
    const auto hold = [&](const Phrase& note, int priority, double gain) {
        Mixer::Playing playing = dry(gain);
        playing.priority = priority;
        return mixer.play({}, note, playing);
    };
    const Mixer::Ticket lowly = hold("a3:99", -1, 0.1);
    const Mixer::Ticket quiet = hold("a4:99", 0, 0.001);
    for (int i = 2; i < Mixer::mostVoices; ++i) hold("a5:99", 0, 0.005);
    listen(mixer, 0.05);
    EXPECT_EQ(mixer.voiceCount(), 64);

    const Mixer::Ticket refused = hold("a6:99", -2, 0.5);
    const Mixer::Ticket first = hold("e6:99", 0, 0.005);
    listen(mixer, 0.05);
    EXPECT_THAT((std::array{mixer.isPlaying(lowly), mixer.isPlaying(quiet),
                            mixer.isPlaying(refused), mixer.isPlaying(first)}),
                ElementsAre(false, true, false, true));
    hold("e7:99", 5, 0.0005);
    const Clip clip = listen(mixer, 0.3).left.between(0.1, 0.3);
    EXPECT_FALSE(mixer.isPlaying(quiet));
    EXPECT_GT(clip.amplitudeNear(hertzOf(100)), 0.0004);
    EXPECT_LT(clip.amplitudeNear(440), 1e-5);
    EXPECT_EQ(mixer.voiceCount(), 64);
}

TEST(Voices, ThatAreFadingKeepNoNewOnesOut) {
    Mixer mixer;
    for (int round = 0; round < 5; ++round) {
        std::vector<Mixer::Ticket> tickets(Mixer::mostVoices);
        for (Mixer::Ticket& each : tickets) each = mixer.play({}, "c:99");
        listen(mixer, 0.02);
        EXPECT_EQ(mixer.voiceCount(), 64);
        for (const Mixer::Ticket each : tickets) mixer.stop(each, 10s);
    }
}

TEST(Phrases, PastTheLimitAreLeftOutAndDoNotHoldUpTheMusic) {
    Mixer mixer;
    int started = 0;
    for (int i = 0; i < 1000; ++i) started += mixer.isPlaying(mixer.play(blip, "c")) ? 1 : 0;
    EXPECT_EQ(started, Mixer::mostPhrases);
    EXPECT_TRUE(mixer.setMusic({}));
    listen(mixer, 0.6);
    EXPECT_TRUE(mixer.isPlaying(mixer.play(blip, "c")));
}

// At 55 Hz a cut at the wrong moment would be a hundred times the wave's own slope.
TEST(NoJump, WhenAVoiceIsStolenStoppedMovedOrTurnedDown) {
    using Act = std::function<void(Mixer&, Mixer::Ticket)>;
    const Act steal = [](Mixer& mixer, Mixer::Ticket /*ticket*/) {
        for (int i = 0; i < 200; ++i) mixer.play({.gain = 0}, "c:9", {.priority = 1});
    };
    for (const Act& act :
         {steal, Act([](Mixer& mixer, Mixer::Ticket ticket) { mixer.stop(ticket); }),
          Act([](Mixer& mixer, Mixer::Ticket ticket) {
              mixer.move(ticket, {.pan = 1, .muffling = 1, .echo = 0});
          }),
          Act([](Mixer& mixer, Mixer::Ticket /*ticket*/) { mixer.setVolumes({.master = 0}); }),
          Act([](Mixer& mixer, Mixer::Ticket /*ticket*/) { mixer.setVolumes({.effects = 0}); })}) {
        Mixer mixer;
        mixer.setReverberation({.reverb = 0});
        const Mixer::Ticket ticket = mixer.play({}, "a1:99", dry());
        Heard heard = listen(mixer, 4.25 / 55);
        act(mixer, ticket);
        const Clip clip = heard.listen(mixer, 0.7).left;
        EXPECT_LT(clip.between(0.01, 1).worstJump(), 1.5 * slopeOf(55, 0.5));
        EXPECT_LT(clip.between(0.65, 1).peak(), 0.002);
    }
}

TEST(NoJump, WhenTheGamePausesAndTheEffectsGoOnFromWhereTheyWere) {
    Mixer mixer;
    mixer.play(blip, "a1:2 r a1", dry());
    Heard heard = listen(mixer, 22.25 / 55);
    mixer.setPaused(true);
    heard.listen(mixer, 3);
    mixer.setPaused(false);
    const Clip clip = heard.listen(mixer, 2).left;
    EXPECT_LT(clip.between(0.01, 3.9).worstJump(), 1.5 * slopeOf(55, 0.5));
    EXPECT_EQ(clip.between(0.5, 3.4).peak(), 0);
    EXPECT_THAT(clip.onsets(), ElementsAre(testing::Lt(0.01), testing::DoubleNear(3.41, 0.01),
                                           testing::DoubleNear(4.47, 0.01)));
}

}  // namespace
