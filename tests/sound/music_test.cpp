#include "support/clip.hpp"
#include "support/property.hpp"

#include <set>

namespace {

using Part = Composer::Part;

/// A theme in which only the bass plays: a blip on each beat in danger, and else on each bar.
MusicTheme bassAlone(Keynote key = "a") {
    return {.key = key,
            .tempo = 60,
            .dangerTempo = 150,
            .chords = {1},
            .lead = {},
            .pad = {},
            .figure = {},
            .bass = Instrument{.gain = 4, .transpose = 48, .decay = 0.1s, .sustain = 0},
            .drum = {},
            .shaker = {},
            .snare = {}};
}

/// Each note of a part in the next bars, as its beat from their start, and its pitch.
std::vector<std::pair<double, int>> notesOf(Composer& composer, Part part, int bars,
                                            double danger = 0) {
    std::vector<std::pair<double, int>> notes;
    for (int beat = 0; beat < bars * composer.theme().beats; ++beat) {
        for (const Composer::Note& note : composer.next(danger).notes) {
            if (note.part == part) notes.emplace_back(beat + note.start, note.pitch);
        }
    }
    return notes;
}

TEST(TheMusic, QuickensWithDanger) {
    const auto tempoAt = [](double danger) {
        MusicTheme theme = bassAlone();
        theme.drum = std::exchange(theme.bass, {});
        theme.drum->transpose = 24;
        theme.beats = 2;
        Mixer mixer;
        mixer.setMusic(theme);
        mixer.setDanger(danger);
        listen(mixer, 2.1);
        const std::vector<double> bars = listen(mixer, 5).left.onsets(0.2);
        return bars.size() < 2 ? 0 : 2 * 60 / (bars[bars.size() - 1] - bars[bars.size() - 2]);
    };
    EXPECT_NEAR(tempoAt(0.25), 82.5, 0.3);
    EXPECT_NEAR(tempoAt(0.5), 105, 0.3);
    EXPECT_NEAR(tempoAt(0.75), 127.5, 0.3);
}

TEST(TheMusic, FollowsDangerFromTheNextBeatAndANewThemeFromTheNextBar) {
    const auto near = [](double time) {
        return testing::DoubleNear(time, 0.004);
    };
    Mixer mixer;
    mixer.setMusic(bassAlone());
    Heard heard = listen(mixer, 1.3);
    mixer.setDanger(1.0 / 3);
    mixer.setMusic(bassAlone("c"));
    mixer.setMusic(bassAlone("d"));
    const Clip clip = heard.listen(mixer, 2.6).left;
    EXPECT_THAT(clip.onsets(0.06),
                ElementsAre(near(0), near(2), near(2 + 2.0 / 3), near(2 + 4.0 / 3)));
    EXPECT_NEAR(clip.between(2.66, 2.71).strongest().pitch(), 93, 0.1);
    EXPECT_NEAR(clip.between(3.33, 3.38).strongest().pitch(), 86, 0.1);
}

TEST(TheMusic, GainsPartsAndNotesWithDangerAndCalmsSlowly) {
    std::size_t partsBefore = 0;
    std::size_t notesBefore = 0;
    for (const double danger : {0.0, 0.3, 0.5, 1.0}) {
        Composer composer({});
        std::multiset<Part> notes;
        for (int beat = 0; beat < 64; ++beat) {
            for (const Composer::Note& note : composer.next(danger).notes) notes.insert(note.part);
        }
        const std::size_t parts = std::set(notes.begin(), notes.end()).size();
        EXPECT_GT(parts, std::exchange(partsBefore, parts)) << danger;
        EXPECT_GT(notes.size(), std::exchange(notesBefore, notes.size())) << danger;
    }
    Composer composer({});
    notesOf(composer, Part::drum, 1, 1);
    EXPECT_FALSE(notesOf(composer, Part::drum, 4, 0).empty());
    notesOf(composer, Part::drum, 2, 0);
    EXPECT_THAT(notesOf(composer, Part::drum, 4, 0), IsEmpty());
}

TEST(TheMusic, StaysInItsScaleAndItsTuneReturnsAmongNewOnes) {
    forAllSeeds(30, [](Random& random) {
        const MusicTheme theme{
            .key = random.pick(std::array{"c", "f#", "bb"}),
            .scale = random.pick(std::array{"major", "phrygian", "pentatonic", "blues", "0,7"}),
            .beats = random.integer(2, 7),
            .seed = static_cast<std::uint32_t>(random.bits())};
        std::set<int> allowed;
        for (int step = 0; step < 12; ++step)
            allowed.insert((theme.key.pitch() + theme.scale.semitonesTo(step)) % 12);
        for (const Part part : {Part::lead, Part::pad, Part::figure, Part::bass}) {
            Composer composer(theme);
            for (const auto& [beat, pitch] : notesOf(composer, part, 32, 0.9))
                RC_ASSERT(allowed.contains(pitch % 12));
        }

        Composer composer(theme);
        std::vector<std::vector<std::pair<double, int>>> pairsOfBars(64);
        for (auto& each : pairsOfBars) each = notesOf(composer, Part::lead, 2);
        RC_ASSERT(pairsOfBars[0].size() >= 3U);
        for (const std::size_t again : {2U, 8U, 10U, 16U, 56U})
            RC_ASSERT(pairsOfBars[again] == pairsOfBars[0]);
        RC_ASSERT((pairsOfBars[3].back().second - theme.key.pitch()) % 12 == 0);
        RC_ASSERT(pairsOfBars[12].empty());
        RC_ASSERT(std::set({pairsOfBars[0], pairsOfBars[4], pairsOfBars[20], pairsOfBars[36],
                            pairsOfBars[52]})
                      .size() >= 3U);
    });
}

TEST(TheMusic, PlaysTheMotifAndTheChordsThatItIsGiven) {
    Composer tune({.key = "c", .scale = "minor", .motif = "1 3:1/3 2:1/3 3:1/3 r 5_ | 4#:4"});
    using testing::Pair;
    const auto at = [](double beat) {
        return testing::DoubleNear(beat, 1e-5);
    };
    EXPECT_THAT(notesOf(tune, Part::lead, 2),
                ElementsAre(Pair(0, 72), Pair(1, 75), Pair(at(4.0 / 3), 74), Pair(at(5.0 / 3), 75),
                            Pair(3, 67), Pair(4, 78)));
    Composer bass({.key = "c", .scale = "major", .beats = 3, .chords = {1, 6, 4}});
    EXPECT_THAT(notesOf(bass, Part::bass, 4),
                ElementsAre(Pair(0, 36), Pair(3, 45), Pair(6, 41), Pair(9, 36)));
}

TEST(TheMusic, GivesItsKeyToPhrasesInDegreesAndCanBeSilent) {
    Mixer mixer;
    mixer.setMusic({.key = "f#", .scale = "minor", .volume = 0});
    EXPECT_EQ(listen(mixer, 1).left.peak(), 0);
    mixer.play({}, "3", dry());
    EXPECT_NEAR(listen(mixer, 0.4).left.strongest().pitch(), 69, 0.05);
}

}  // namespace
