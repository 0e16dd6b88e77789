#pragma once

#include <errant/core/random.hpp>
#include <errant/sound/music_theme.hpp>

namespace errant::sound {

/// Two bars of a tune, and the ways to vary them. It allocates nothing.
class Motif {
public:
    struct Note {
        /// In beats.
        double start = 0;
        double length = 1;
        /// Up the scale from the keynote, and semitones on top of that.
        int steps = 0;
        int semitones = 0;
        int slide = 0;
        double strength = 1;
    };

    /// What lies past two bars is left out.
    static Motif of(const Phrase& phrase, const Tonality& tonality, int beatsInBar);
    /// Mostly by steps; a leap is followed by a step back. The second bar echoes the rhythm of the
    /// first, and ends on a long note.
    static Motif invented(Random& random, int beatsInBar);

    [[nodiscard]] std::span<const Note> notes() const { return std::span(notes_).first(count_); }

    [[nodiscard]] Motif shifted(int steps) const;
    /// Upside down, about its first note.
    [[nodiscard]] Motif inverted() const;
    /// With each long or stressed note moved to the nearest one of its bar's chord.
    [[nodiscard]] Motif fittedTo(std::array<int, 2> chords, int scaleSize) const;
    /// Its first bar, and then the keynote, held.
    [[nodiscard]] Motif closed(int scaleSize) const;

private:
    void add(const Note& note);
    std::span<Note> own() { return std::span(notes_).first(count_); }

    std::array<Note, MusicTheme::mostMotifNotes> notes_{};
    std::size_t count_ = 0;
    int beats_ = 4;
};

}  // namespace errant::sound
