#pragma once

#include <errant/sound/sample.hpp>

namespace errant {

/// How a note sounds: a wave, through a filter, under an envelope. It is plain data. Content is
/// refused for a number outside its range, and the mixer brings any other within it.
struct Instrument {
    enum class Wave : std::uint8_t { sine, triangle, saw, square, noise, fm, pluck };
    enum class Filter : std::uint8_t { none, lowpass, bandpass, highpass };

    /// Throws unless it is one of `names`.
    static Instrument named(std::string_view name);
    static std::span<const std::string_view> names();

    Wave wave = Wave::sine;
    /// Played in place of the wave: as it was recorded for c4, and to its end unless it loops.
    SoundSample sample{};
    bool loops = false;
    double gain = 1;
    /// In semitones.
    double transpose = 0;
    /// The share of noise that is mixed in.
    double noise = 0;
    /// The share of each cycle for which a square is high.
    double width = 0.5;
    /// In cents, for a sine, a triangle, a saw or a square: two of them, this far apart.
    double detune = 0;

    /// For FM: the modulator's frequency over the note's, and how hard it modulates at first.
    double ratio = 2;
    double index = 2;
    /// The time in which the index dies away; 0 for never.
    Seconds mellow{};

    /// For a plucked string: how long it rings, and from 0 to 1, how hard the plectrum is.
    Seconds ring{2};
    double brightness = 0.5;

    /// The envelope rises, falls to `sustain`, and dies away after the note. A fall is one of 60
    /// dB.
    Seconds attack{0.001};
    Seconds decay{0.5};
    double sustain = 1;
    Seconds release{0.15};

    Filter filter = Filter::none;
    /// In hertz, for c4. It follows the pitch by the share `tracking`.
    double cutoff = 2000;
    double tracking = 1;
    /// From 0 to 1.
    double resonance = 0;
    /// The cutoff starts this many semitones off, and settles within `sweepTime`.
    double sweep = 0;
    Seconds sweepTime{0.5};

    /// So does the pitch.
    double bend = 0;
    Seconds bendTime{0.2};
    /// To either side in semitones; the depth of a shake in loudness; and the hertz of both.
    double vibrato = 0;
    double tremolo = 0;
    double rate = 5.5;

    /// With each number brought within its range.
    [[nodiscard]] Instrument tamed() const;

    bool operator==(const Instrument&) const = default;
    void describe(Fields& fields);
};

}  // namespace errant
