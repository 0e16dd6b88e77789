#pragma once

#include "sound/block.hpp"

#include <vector>

namespace errant::sound {

/// One cycle of a saw and of a triangle for each half octave, with only the harmonics that lie
/// below half the sampling rate there. So they do not alias.
class WaveTables {
public:
    /// The first call builds them, so it must not be the audio thread's.
    static const WaveTables& get();

    /// `step` is in turns a frame.
    [[nodiscard]] const float* saw(double step) const { return &saws_[offsetFor(step)]; }
    [[nodiscard]] const float* triangle(double step) const { return &triangles_[offsetFor(step)]; }

    static Floats read(const float* table, Words phases) {
        const Words at = phases >> (32 - bits);
        const Floats share =
            __builtin_convertvector(reinterpret_cast<Integers>(phases << bits >> 8U), Floats) *
            0x1p-24F;
        // Each load takes a value and the next.
        const Floats first =
            __builtin_shufflevector(loadFour(table + at[0]), loadFour(table + at[1]), 0, 1, 4, 5);
        const Floats second =
            __builtin_shufflevector(loadFour(table + at[2]), loadFour(table + at[3]), 0, 1, 4, 5);
        const Floats from = __builtin_shufflevector(first, second, 0, 2, 4, 6);
        const Floats to = __builtin_shufflevector(first, second, 1, 3, 5, 7);
        return from + (to - from) * share;
    }

private:
    static constexpr unsigned bits = 11;
    static constexpr std::size_t size = std::size_t{1} << bits;
    static constexpr std::size_t stride = size + lanes;
    static constexpr int levels = 18;

    WaveTables();
    static std::size_t offsetFor(double step);

    std::vector<float> saws_;
    std::vector<float> triangles_;
};

}  // namespace errant::sound
