#pragma once

#include <errant/sound/music_theme.hpp>
#include <errant/sound/placing.hpp>
#include <errant/sound/volumes.hpp>

namespace errant {

/// Turns phrases and music into frames. It needs no device.
///
/// `render` may be called from an audio thread, while one other thread calls the rest. It never
/// locks, allocates, frees or logs. Whatever it is given, no frame is NaN or reaches full scale.
class Mixer {
public:
    static constexpr int usualRate = 48'000;
    /// Notes that can sound at once, and phrases that can be under way.
    static constexpr int mostVoices = 64;
    static constexpr int mostPhrases = 256;
    static constexpr int musicPriority = 10;

    /// Which volume it follows. Only `effects` are paused; `interface` has their volume.
    enum class Bus : std::uint8_t { effects, interface, music };

    struct Playing {
        Placing placing{};
        Bus bus = Bus::effects;
        /// With no voice free, a note takes that of the lowest priority, and of those the quietest,
        /// unless it would itself be that one.
        int priority = 0;
        /// In semitones; and for degrees, in steps of their scale.
        double transpose = 0;
        int shift = 0;
        /// A factor on the tempo.
        double pace = 1;
        /// For degrees. By default that of the music, or with none, C major.
        std::optional<Tonality> tonality{};
        /// Until it is stopped.
        bool repeats = false;
    };

    /// Names a phrase that was played. It is of no effect once that is over.
    struct Ticket {
        std::size_t slot = 0;
        std::uint64_t serial = 0;
    };

    /// Throws unless the rate is from 8,000 to 192,000 frames a second.
    explicit Mixer(int rate = usualRate);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    [[nodiscard]] int rate() const;

    /// It starts within 3 ms of the next frame that is rendered. Past `mostPhrases` it is left out.
    Ticket play(const Instrument& instrument, const Phrase& phrase, const Playing& playing);
    Ticket play(const Instrument& instrument, const Phrase& phrase);
    [[nodiscard]] bool isPlaying(Ticket ticket) const;
    /// These, and all the settings below, take effect smoothly.
    void move(Ticket ticket, const Placing& placing);
    void stop(Ticket ticket, Seconds fade = 60ms);
    /// Stops all but the music.
    void stopEffects();

    /// It takes over at the next bar line. One whose volume is 0 is silence. False if too many
    /// changes are waiting, as when nothing is being rendered.
    bool setMusic(const MusicTheme& theme);
    /// From 0 to 1. The music follows it from the next beat.
    void setDanger(double danger);
    void setReverberation(const Reverberation& reverberation);
    void setVolumes(const SoundVolumes& volumes);
    /// Effects fade, and later go on from where they were.
    void setPaused(bool paused);

    /// Fills `values` with left and right by turns. How a stretch is cut into calls changes
    /// nothing.
    void render(std::span<float> values) noexcept;
    /// How many notes were sounding at the end of that.
    [[nodiscard]] int voiceCount() const;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

}  // namespace errant
