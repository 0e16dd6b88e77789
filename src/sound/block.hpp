#pragma once

// Sound is made a block at a time, four frames to an instruction.

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

namespace errant::sound {

using Floats = float __attribute__((vector_size(16)));
using Words = std::uint32_t __attribute__((vector_size(16)));
using Integers = std::int32_t __attribute__((vector_size(16)));

inline constexpr std::size_t lanes = 4;
/// Notes start, and envelopes and pitches are worked out, once in this many frames.
inline constexpr std::size_t blockFrames = 64;
inline constexpr std::size_t blockQuads = blockFrames / lanes;
using Block = std::array<Floats, blockQuads>;

struct Stereo {
    Block left{};
    Block right{};
};

inline Floats loadFour(const float* from) {
    Floats four;
    std::memcpy(&four, from, sizeof four);
    return four;
}

/// Goes evenly from where the last block left off, and arrives on this one's last frame.
class Ramp {
public:
    Ramp(float from, float to)
        : step_((to - from) / blockQuads), value_(from + Floats{0.25F, 0.5F, 0.75F, 1} * step_) {}

    Floats next() {
        const Floats now = value_;
        value_ += step_;
        return now;
    }

private:
    float step_;
    Floats value_;
};

/// A phase is a fraction of a turn in 32 bits, so it wraps by itself.
inline std::uint32_t phaseOf(double turns) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(turns * 0x1p32));
}

/// From -0.5 to 0.5.
inline Floats turnsOf(Words phases) {
    return __builtin_convertvector(reinterpret_cast<Integers>(phases), Floats) * 0x1p-32F;
}

/// A least-squares fit that is exact at the zeros, and within 7e-6 between them.
inline Floats sineOf(Words phases) {
    const Floats x = turnsOf(phases);
    const Floats square = x * x;
    return x * (0.25F - square) *
           (25.1321703F + square * (-64.7928635F + square * (66.2410292F - square * 32.6180114F)));
}

/// The factor for each `step` of time, by which something falls 60 dB in `span`.
inline double fallOver(double step, double span) {
    return span > 0 ? std::pow(1e-3, step / span) : 0;
}

/// Moves `value` a share of the way to `goal`, and lands on it at last.
template <class Number>
void approach(Number& value, Number goal, Number share) {
    value = std::abs(goal - value) < Number(1e-5) ? goal : value + (goal - value) * share;
}

}  // namespace errant::sound
