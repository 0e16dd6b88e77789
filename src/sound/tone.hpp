#pragma once

#include "sound/filter.hpp"
#include "sound/oscillator.hpp"

namespace errant::sound {

/// One note as it sounds: an oscillator, with its envelope, bend, vibrato and filter.
class Tone {
public:
    struct Note {
        double pitch = 0;
        /// In semitones, by the end of its length.
        double slide = 0;
        Seconds length{};
        double strength = 1;
        /// Of a sample.
        int channel = 0;
    };

    explicit Tone(int rate) : rate_(rate), blockTime_(blockFrames / rate_), oscillator_(rate) {}

    /// The instrument must be tamed, and last until the note has ended.
    void start(const Instrument& instrument, const Note& note, std::uint64_t seed);
    /// Ends the note now, and lets it die away as its instrument does.
    void release() { length_ = std::min(length_, age_); }
    /// Has it silent within `span`, which is then no click.
    void fadeOut(Seconds span) { fadeStep_ = std::max(fadeStep_, blockTime_ / span.count()); }

    [[nodiscard]] bool isFading() const { return fadeStep_ > 0; }
    [[nodiscard]] bool hasSounded() const { return age_ > 0; }
    /// It is true after the block that brings the level to 0.
    [[nodiscard]] bool isOver() const { return isOver_; }
    /// How loud it is, or is about to be.
    [[nodiscard]] double prominence() const {
        return age_ < attack_ + blockTime_ ? strength_ : level_;
    }

    /// Makes the next block, which is still to be filtered and brought to its level.
    void advance(Block& out);
    /// Null if it has none.
    [[nodiscard]] TwoPole* filter() {
        return instrument_->filter != Instrument::Filter::none ? &filter_ : nullptr;
    }
    /// At the end of that block.
    [[nodiscard]] float level() const { return static_cast<float>(level_); }

private:
    /// Something that starts off and settles.
    struct Swerve {
        double semitones = 0;
        double fall = 0;

        double next() {
            const double now = semitones;
            semitones = std::abs(now) > 1e-3 ? now * fall : 0;
            return now;
        }
    };

    void advanceEnvelope();

    double rate_;
    double blockTime_;
    Oscillator oscillator_;
    TwoPole filter_;
    const Instrument* instrument_ = nullptr;

    // Times are in seconds.
    double age_ = 0;
    double length_ = 0;
    double attack_ = 0;
    double pitch_ = 0;
    double slide_ = 0;
    double slideTime_ = 0;
    Swerve bend_;
    Swerve sweep_;
    std::uint32_t wobblePhase_ = 0;
    /// In semitones from the instrument's, as the filter was last set.
    double cutoff_ = 0;

    double strength_ = 0;
    double envelope_ = 0;
    double decayFall_ = 0;
    double releaseFall_ = 0;
    double fade_ = 1;
    double fadeStep_ = 0;
    double level_ = 0;
    bool isOver_ = true;
};

}  // namespace errant::sound
