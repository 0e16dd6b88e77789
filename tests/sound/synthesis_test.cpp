#include "support/clip.hpp"
#include "support/property.hpp"

namespace {

using Wave = Instrument::Wave;

TEST(EveryWave, IsInTuneToFiveCentsAtAnyRate) {
    for (const int rate : {44'100, 96'000}) {
        for (const Wave wave :
             {Wave::sine, Wave::triangle, Wave::saw, Wave::square, Wave::fm, Wave::pluck}) {
            for (const auto& [note, hertz] : {std::pair("a1:4", 55.0),
                                              {"c#4:4", 277.183},
                                              {"e6:4", 1318.51},
                                              {"bb7:4", 3729.31}}) {
                const Clip clip = played({.wave = wave, .index = 1}, note, 20'000.0 / rate, rate);
                const Clip::Partial found = clip.strongest(hertz / 1.4, hertz * 1.4);
                EXPECT_NEAR(1200 * std::log2(found.hertz / hertz), 0, 5)
                    << enumName(wave) << " " << note << " at " << rate;
                EXPECT_GT(found.amplitude, 0.03) << enumName(wave) << " " << note;
            }
        }
    }
}

// Of the strongest partial that is no harmonic, against the strongest of all.
double aliasingOf(const Clip& clip, double hertz) {
    const std::vector<double> bins = clip.spectrum();
    const double width = clip.rate / 2 / static_cast<double>(bins.size());
    double stray = 0;
    for (std::size_t i = 0; i < bins.size(); ++i) {
        if (std::abs(std::remainder(static_cast<double>(i) * width, hertz)) > 6 * width)
            stray = std::max(stray, bins[i]);
    }
    return decibels(stray / *std::ranges::max_element(bins));
}

TEST(NoWave, AliasesWithin60Decibels) {
    for (const auto& [note, pitch] :
         {std::pair("e3:4", 52), {"f#5:4", 78}, {"d7:4", 98}, {"g#8:4", 116}}) {
        for (const Instrument& each : {Instrument{.wave = Wave::saw},
                                       {.wave = Wave::triangle},
                                       {.wave = Wave::square, .width = 0.2},
                                       {.wave = Wave::fm, .ratio = 3, .index = 12},
                                       {.wave = Wave::fm, .ratio = 1, .index = 32}})
            EXPECT_LT(aliasingOf(played(each, note, 0.3).between(0.1, 0.3), hertzOf(pitch)), -60)
                << enumName(each.wave) << " " << note;
    }
    Clip naive;
    for (int i = 0; i < 8192; ++i)
        naive.values.push_back(static_cast<float>(std::remainder(i * hertzOf(98) / naive.rate, 1)));
    EXPECT_GT(aliasingOf(naive, hertzOf(98)), -25);
}

TEST(Waves, HaveTheirOwnHarmonics) {
    const auto harmonic = [](const Instrument& instrument, int order) {
        const Clip clip = played(instrument, "a4:2", 0.3).between(0.1, 0.3);
        return clip.amplitudeNear(440.0 * order) / clip.amplitudeNear(440);
    };
    EXPECT_LT(harmonic({}, 3), 1e-4);
    EXPECT_NEAR(harmonic({.wave = Wave::saw}, 2), 0.5, 0.05);
    EXPECT_NEAR(harmonic({.wave = Wave::saw}, 30), 1.0 / 30, 0.004);
    EXPECT_NEAR(harmonic({.wave = Wave::triangle}, 3), 1.0 / 9, 0.015);
    EXPECT_LT(harmonic({.wave = Wave::square}, 2), 1e-3);
    EXPECT_GT(harmonic({.wave = Wave::square, .width = 0.25}, 2), 0.6);
    // Bessel's J1(1) / J0(1).
    EXPECT_NEAR(harmonic({.wave = Wave::fm, .ratio = 5, .index = 1}, 6), 0.575, 0.06);
    EXPECT_LT(harmonic({.wave = Wave::fm, .ratio = 5, .index = 1, .mellow = 0.1s}, 6), 0.01);
    const Instrument soft{.wave = Wave::pluck, .brightness = 0};
    EXPECT_GT(harmonic({.wave = Wave::pluck, .brightness = 1}, 8), 3 * harmonic(soft, 8));

    const Clip twins = played({.detune = 200}, "a4:2", 0.4);
    EXPECT_NEAR(twins.strongest(300, 440).pitch(), 68, 0.05);
    EXPECT_NEAR(twins.strongest(440, 600).pitch(), 70, 0.05);
    EXPECT_GT(played({.noise = 0.5}, "a4", 0.2).amplitudeNear(9000), 0.003);
}

TEST(AnEnvelope, RisesFallsHoldsAndDiesAwayInItsTimes) {
    const Clip clip =
        played({.attack = 0.2s, .decay = 0.3s, .sustain = 0.4, .release = 0.6s}, "a5:2", 1.8);
    const auto levelAt = [&](double time) {
        return 2 * clip.between(time, time + 0.004).peak();
    };
    EXPECT_NEAR(levelAt(0.1), 0.5, 0.02);
    EXPECT_NEAR(levelAt(0.2), 1, 0.03);
    EXPECT_NEAR(levelAt(0.3), 0.46, 0.01);
    EXPECT_NEAR(levelAt(0.9), 0.4, 0.005);
    EXPECT_NEAR(decibels(levelAt(1.2) / 0.4), -20, 0.5);
    EXPECT_EQ(levelAt(1.7), 0);
}

TEST(AString, RingsForItsTimeWhetherLowOrHigh) {
    for (const auto& [note, hertz] : {std::pair("a2:4", 110), {"a6:4", 1760}}) {
        const Clip clip = played({.wave = Wave::pluck, .ring = 1.5s}, note, 0.8);
        EXPECT_NEAR(decibels(clip.between(0.55, 0.75).amplitudeNear(hertz) /
                             clip.between(0.05, 0.25).amplitudeNear(hertz)),
                    -20, 1.5);
    }
}

TEST(Filters, PassTheirBandFollowThePitchAndSweep) {
    using enum Instrument::Filter;
    // On a sine, at a cutoff of 880 Hz.
    const auto gainOf = [](Instrument instrument, const Phrase& note) {
        instrument.cutoff = 880;
        return decibels(2 * played(instrument, note, 0.3).between(0.2, 0.3).peak());
    };
    EXPECT_NEAR(gainOf({.filter = lowpass, .tracking = 0}, "a3"), 0, 0.2);
    EXPECT_NEAR(gainOf({.filter = lowpass, .tracking = 0}, "a5"), -3, 0.2);
    EXPECT_NEAR(gainOf({.filter = lowpass, .tracking = 0}, "a7"), -24, 0.6);
    EXPECT_NEAR(gainOf({.filter = highpass, .tracking = 0}, "a3"), -24, 0.6);
    EXPECT_NEAR(gainOf({.filter = highpass, .tracking = 0}, "a7"), 0, 0.2);
    EXPECT_NEAR(gainOf({.filter = bandpass, .tracking = 0, .resonance = 0.8}, "a5"), 0, 0.2);
    EXPECT_LT(gainOf({.filter = bandpass, .tracking = 0, .resonance = 0.8}, "a4"), -12);
    EXPECT_GT(gainOf({.filter = lowpass, .tracking = 0, .resonance = 0.6}, "a5"), 4);
    EXPECT_NEAR(gainOf({.filter = lowpass}, "a7"), 0, 0.2);
    EXPECT_GT(gainOf({.filter = lowpass, .tracking = 0, .sweep = 48, .sweepTime = 20s}, "a7"), -1);
    EXPECT_LT(gainOf({.filter = lowpass, .tracking = 0, .sweep = 48, .sweepTime = 0.2s}, "a7"),
              -23);
    EXPECT_NEAR(
        played({.wave = Wave::noise, .filter = bandpass, .cutoff = 1000, .resonance = 1}, "c5", 0.4)
            .strongest()
            .hertz,
        2000, 80);
}

TEST(APitch, SlidesBendsAndWavers) {
    const auto pitchAt = [](const Clip& clip, double time) {
        return clip.between(time - 0.0213, time + 0.022).strongest().pitch();
    };
    for (const Wave wave : {Wave::sine, Wave::pluck}) {
        const Clip slide = played({.wave = wave, .ring = 20s, .brightness = 0}, "c6~c5:4", 2);
        EXPECT_NEAR(pitchAt(slide, 0.5), 81, 0.1);
        EXPECT_NEAR(pitchAt(slide, 1.5), 75, 0.1);
    }
    const Clip bent = played({.transpose = 12, .bend = 10, .bendTime = 1.5s}, "c5:4", 2);
    EXPECT_NEAR(pitchAt(bent, 0.5), 85, 0.1);
    EXPECT_NEAR(pitchAt(bent, 1.9), 84, 0.05);
    const Clip wavering = played({.vibrato = 2, .tremolo = 0.5, .rate = 1}, "c6:4", 1);
    EXPECT_NEAR(pitchAt(wavering, 0.25), 86, 0.1);
    EXPECT_NEAR(pitchAt(wavering, 0.75), 82, 0.1);
    EXPECT_NEAR(wavering.between(0.74, 0.76).peak() / wavering.between(0.24, 0.26).peak(), 0.5,
                0.02);
}

TEST(BuiltInInstruments, AllSoundAtAboutOneLevelAndEnd) {
    ASSERT_GT(Instrument::names().size(), 20);
    for (const std::string_view name : Instrument::names()) {
        Mixer mixer(22'050);
        mixer.play(Instrument::named(name), "c4", dry(0.25));
        const double peak = 4 * listen(mixer, 4.5).left.peak();
        EXPECT_TRUE(peak > 0.4 && peak < 2.8) << name << " " << peak;
        EXPECT_EQ(mixer.voiceCount(), 0) << name;
    }
    EXPECT_THAT(errorOf([] { Instrument::named("kazoo"); }), HasSubstr("harp, lute"));
}

TEST(NoInstrument, GivesNaNOrFullScaleOrSpoilsWhatFollows) {
    forAllSeeds(25, [](Random& random) {
        const auto wild = [&] {
            return random.pick(std::array{0.0, 1.0, -1.0, 0.5, 7.0, 1e-300, 1e300, -1e300, HUGE_VAL,
                                          std::nan(""), 90.0});
        };
        Mixer mixer(random.pick(std::array{8000, 44'100}));
        for (int i = 0; i < 40; ++i) {
            Instrument own{.wave = static_cast<Wave>(random.integer(0, 7)),
                           .filter = static_cast<Instrument::Filter>(random.integer(0, 4))};
            for (double* number :
                 {&own.gain, &own.transpose, &own.noise, &own.width, &own.detune, &own.ratio,
                  &own.index, &own.brightness, &own.sustain, &own.cutoff, &own.tracking,
                  &own.resonance, &own.sweep, &own.bend, &own.vibrato, &own.tremolo, &own.rate})
                *number = wild();
            for (Seconds* span : {&own.mellow, &own.ring, &own.attack, &own.decay, &own.release,
                                  &own.sweepTime, &own.bendTime})
                *span = Seconds(wild());
            mixer.play(
                own,
                random.pick(std::array{"c0~b9", "36'+b9~c0:1/8", "tempo=9000 1____ a4 b9:1/128"}),
                {.placing = {wild(), wild(), wild(), wild()},
                 .transpose = wild(),
                 .pace = wild(),
                 .repeats = random.chance(0.3)});
        }
        mixer.setReverberation({wild(), Seconds(wild()), wild()});
        const Heard heard = listen(mixer, 0.3);
        RC_ASSERT(std::max(heard.left.peak(), heard.right.peak()) < 0.96);

        // The limiter would hide a NaN that had lodged in a reverb or a filter, as silence.
        mixer.stopEffects();
        mixer.setReverberation({.reverb = 0, .seconds = 0.1s});
        listen(mixer, 4);
        mixer.play({}, "a4:4", {.placing = {.gain = 0.5, .muffling = 0.1}});
        RC_ASSERT(listen(mixer, 0.2).left.peak() > 0.25);
    });
}

}  // namespace
