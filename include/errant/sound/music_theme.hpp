#pragma once

#include <errant/sound/instrument.hpp>
#include <errant/sound/phrase.hpp>

#include <vector>

namespace errant {

/// What music is made from: a key, a scale, and who plays. A `Composer` does the rest.
struct MusicTheme {
    static constexpr std::size_t mostMotifNotes = 48;

    Keynote key{"d"};
    Scale scale{"dorian"};
    /// In beats a minute, with no danger and with the most.
    double tempo = 72;
    double dangerTempo = 132;
    /// To a bar, from 2 to 7.
    int beats = 4;
    /// Another gives another tune, as does another key or scale.
    std::uint32_t seed = 0;
    /// Two bars at most, with no tempo, to be the tune that returns. With none, one is made up.
    Phrase motif{};
    /// The degree that each bar's chord stands on, in a cycle. With none, four are chosen.
    std::vector<int> chords{};
    /// The least danger that it plays at, as in a lair.
    double danger = 0;
    double volume = 1;

    /// The tune, the chords and the broken chords. A part with no instrument is left out.
    std::optional<Instrument> lead = Instrument::named("flute");
    std::optional<Instrument> pad = Instrument::named("strings");
    std::optional<Instrument> figure = Instrument::named("harp");
    std::optional<Instrument> bass = Instrument::named("bass");
    /// These come in with danger.
    std::optional<Instrument> drum = Instrument::named("drum");
    std::optional<Instrument> shaker = Instrument::named("shaker");
    std::optional<Instrument> snare = Instrument::named("snare");
    /// A recording that loops, in place of all those.
    SoundSample track{};

    /// With each number brought within its range.
    [[nodiscard]] MusicTheme tamed() const;

    bool operator==(const MusicTheme&) const = default;
    void describe(Fields& fields);
};

}  // namespace errant
