#include "support/clip.hpp"
#include "support/process.hpp"
#include "support/sound_files.hpp"

namespace {

constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;

TEST(ASample, PlaysAtItsOwnPitchLevelAndLengthWhateverItsFormat) {
    const Scratch scratch;
    for (const SineFile& sine : {SineFile{},
                                 {SF_FORMAT_WAV | SF_FORMAT_PCM_U8, 11'025},
                                 {SF_FORMAT_WAVEX | SF_FORMAT_PCM_24, 96'000},
                                 {SF_FORMAT_WAV | SF_FORMAT_FLOAT, 44'100},
                                 {vorbis, 44'100},
                                 {SF_FORMAT_FLAC | SF_FORMAT_PCM_16}}) {
        const Instrument instrument{.sample =
                                        SoundSample::load(writeSine(scratch / "a tône", sine))};
        const Clip clip = played(instrument, "c4:1/8", 0.6);
        EXPECT_NEAR(clip.strongest().pitch(), 69, 0.05) << sine.format;
        EXPECT_NEAR(clip.between(0.4, 0.49).level(), 0.25 / std::sqrt(2), 0.01);
        EXPECT_EQ(clip.between(0.505, 0.6).peak(), 0);
        EXPECT_NEAR(played(instrument, "g4", 0.2).strongest().pitch(), 76, 0.05);
    }
}

TEST(ASample, DoesNotAliasAtAnotherRateOrPitch) {
    const Scratch scratch;
    const auto heardAs = [&](double hertz, const Phrase& note) {
        const std::string path =
            writeSine(scratch / "a", {.rate = 44'100, .seconds = 2, .hertz = {hertz}});
        return played({.sample = SoundSample::load(path)}, note, 0.25).between(0.05, 0.25);
    };
    for (const auto& [hertz, note, heard] :
         {std::tuple(15'000, "c4", 15'000), {15'000, "c3", 7500}, {1000, "c7", 8000}}) {
        const Clip clip = heardAs(hertz, note);
        EXPECT_NEAR(clip.level(), 0.25 / std::sqrt(2), 0.002);
        EXPECT_LT(decibels(4 * std::max(clip.strongest(20, heard - 50).amplitude,
                                        clip.strongest(heard + 50, 24'000).amplitude)),
                  -60)
            << note;
    }
    EXPECT_LT(decibels(4 * heardAs(15'000, "c5").peak()), -60);
}

TEST(ASample, InStereoKeepsItsSides) {
    const Scratch scratch;
    Mixer mixer;
    mixer.play({.sample = SoundSample::load(writeSine(scratch / "a", {.hertz = {440, 660}}))}, "c4",
               {.placing = {.echo = 0}});
    const Heard heard = listen(mixer, 0.3);
    EXPECT_NEAR(heard.left.strongest().hertz, 440, 1);
    EXPECT_NEAR(heard.right.strongest().hertz, 660, 1);
    EXPECT_LT(heard.left.amplitudeNear(660), 1e-3);
}

TEST(NoJump, WhenALoopWrapsOrASampleEndsInMidWave) {
    const Scratch scratch;
    // It stops on a crest.
    const SoundSample cut = SoundSample::load(
        writeSine(scratch / "a", {.rate = 44'100, .seconds = 5.25 / 55, .hertz = {55}}));
    const double slope = 2 * std::numbers::pi * 55 / 48'000 * 0.25;
    const Clip looped = played({.sample = cut, .loops = true}, "c4:4", 1);
    EXPECT_LT(looped.between(0.01, 1).worstJump(), 1.7 * slope);
    EXPECT_GT(looped.between(0.9, 1).level(), 0.15);
    EXPECT_LT(played({.sample = cut}, "c4", 0.2).between(0.01, 1).worstJump(), 1.7 * slope);

    const SoundSample whole =
        SoundSample::load(writeSine(scratch / "a", {.seconds = 0.05, .hertz = {2000}}));
    const Clip pure = played({.sample = whole, .loops = true}, "c4:4", 0.5).between(0.1, 0.5);
    EXPECT_LT(
        decibels(std::max(pure.strongest(20, 1950).amplitude, pure.strongest(2050).amplitude)),
        -85);
}

TEST(ASample, CanBeTheMusic) {
    const Scratch scratch;
    Mixer mixer;
    mixer.setMusic({.track = SoundSample::load(writeSine(scratch / "a", {.format = vorbis}))});
    const Clip late = listen(mixer, 9).left.between(8, 9);
    EXPECT_NEAR(late.strongest().hertz, 440, 1);
    EXPECT_LT(late.strongest(20, 400).amplitude, 0.02 * late.strongest().amplitude);
    for (int i = 0; i < Mixer::mostVoices; ++i) mixer.play({.gain = 0}, "c", {.priority = 99});
    const Clip robbed = listen(mixer, 2).left;
    EXPECT_EQ(robbed.between(0.1, 0.5).peak(), 0);
    EXPECT_NEAR(robbed.between(1.5, 2).level(), late.level(), 0.01);
    mixer.setMusic({.volume = 0});
    EXPECT_EQ(listen(mixer, 7).left.between(6.5, 7).peak(), 0);
}

TEST(ASample, ThatIsBadIsRefusedWithTheCause) {
    const Scratch scratch;
    const auto refusalOf = [](const std::string& path) {
        return errorOf([&] { SoundSample::load(path); });
    };
    writeFile(scratch / "words.wav", "These are only words.");
    EXPECT_THAT(refusalOf(scratch / "words.wav"),
                HasSubstr("words.wav: it cannot be read as WAV, Ogg or FLAC"));
    EXPECT_THAT(refusalOf(writeSine(scratch / "a", {.seconds = 0})), HasSubstr("no sound in it"));
    EXPECT_THAT(refusalOf(writeSine(scratch / "a", {.hertz = {1, 2, 3}})), HasSubstr("3 channels"));
    EXPECT_THAT(refusalOf(scratch / "none"), HasSubstr("no such file"));
    const std::string ogg = contentsOf(writeSine(scratch / "a", {.format = vorbis, .seconds = 20}));
    writeFile(scratch / "a", ogg.substr(0, ogg.size() * 2 / 3));
    EXPECT_THAT(refusalOf(scratch / "a"), HasSubstr("cut short"));
}

TEST(AWavFile, ReplacesTheOldOneOnlyWhenItIsFinished) {
    const Scratch scratch;
    writeFile(scratch / "a.wav", "old");
    WavWriter(scratch / "a.wav", 8000).write(std::vector<float>(100));
    EXPECT_EQ(contentsOf(scratch / "a.wav"), "old");
    WavWriter file(scratch / "a.wav", 8000);
    file.write(std::vector{0.5F, -0.25F, 2.0F, -2.0F});
    file.finish();
    const SoundSample read = SoundSample::load(scratch / "a.wav");
    EXPECT_THAT(std::vector(read.values().begin(), read.values().end()),
                testing::Pointwise(testing::FloatNear(1e-4F), {0.5F, -0.25F, 1.0F, -1.0F}));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / ""), {}), 1);
    EXPECT_THAT(errorOf([] { WavWriter("/dev/full", 8000); }), HasSubstr("cannot write /dev/full"));
}

}  // namespace
