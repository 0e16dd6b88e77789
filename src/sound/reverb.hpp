#pragma once

#include "sound/block.hpp"

#include <errant/sound/placing.hpp>

#include <vector>

namespace errant::sound {

/// Jot's feedback delay network of eight lines, after Schroeder's allpass diffusers. Every delay is
/// longer than a block, so all of a block's frames can be worked on at once.
class Reverb {
public:
    explicit Reverb(int rate);

    /// It changes over a moment.
    void set(const Reverberation& wanted) { wanted_ = wanted; }
    /// Adds the echoes to `out`. It costs nothing once they have died away.
    void add(const Block& input, Stereo& out);

private:
    static constexpr std::size_t lineCount = 8;

    /// Its memory holds two laps, so that what is read is always in one piece.
    class Delay {
    public:
        Delay(double seconds, double rate);

        [[nodiscard]] std::size_t frames() const { return frames_; }
        /// What was written `frames()` before the next block. Three more may be read before it.
        [[nodiscard]] const float* past() const { return &memory_[at_ + lap_ - frames_]; }
        void write(const Block& block);

    private:
        std::size_t frames_;
        std::size_t lap_;
        std::size_t at_ = 0;
        std::vector<float> memory_;
    };

    void follow();

    double rate_;
    std::vector<Delay> diffusers_;
    std::vector<Delay> lines_;
    Reverberation wanted_;
    Reverberation now_{.seconds = {}};
    std::array<float, lineCount> gains_{};
    float wet_ = 0;
    /// In seconds, until all that is in it is too quiet to hear.
    double tail_ = 0;
};

}  // namespace errant::sound
