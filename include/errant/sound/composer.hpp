#pragma once

#include <errant/sound/music_theme.hpp>

namespace errant {

/// Makes music from a theme, a beat at a time, for ever. Its form is 32 bars: the tune, a new one
/// that answers it, the tune again, and eight bars without. Danger quickens it, fills it in, and
/// brings in the drums. A `Mixer` runs one by itself; this is for those who want the notes.
class Composer {
public:
    /// A `track` is offered at each bar, to be started only if it is not sounding.
    enum class Part : std::uint8_t { lead, pad, figure, bass, drum, shaker, snare, track };

    struct Note {
        Part part = Part::lead;
        /// Both are in beats, and it starts within this one.
        double start = 0;
        double length = 1;
        int pitch = middleC;
        /// In semitones, by its end.
        int slide = 0;
        double strength = 1;
    };

    struct Beat {
        /// Both count from 0.
        std::int64_t bar = 0;
        int inBar = 0;
        Seconds length{};
        /// Good until the next beat.
        std::span<const Note> notes{};
    };

    explicit Composer(const MusicTheme& theme);
    Composer(const Composer&) = delete;
    Composer& operator=(const Composer&) = delete;
    ~Composer();

    /// `danger` is from 0 to 1. The music rises to it within three beats, and takes some bars to
    /// calm down. It allocates nothing.
    Beat next(double danger);
    [[nodiscard]] bool isAtBarLine() const;
    /// Goes on as excited as `former` was.
    void takeOverFrom(const Composer& former);

    [[nodiscard]] const MusicTheme& theme() const;
    /// Of a part that it has given notes to.
    [[nodiscard]] const Instrument& instrumentOf(Part part) const;

private:
    class Score;

    std::unique_ptr<Score> score_;
};

}  // namespace errant
