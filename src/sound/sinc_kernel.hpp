#pragma once

#include "sound/block.hpp"

#include <vector>

namespace errant::sound {

/// Finds a sound's value between its frames, leaving out what would alias at the speed that it is
/// played: a sinc under Blackman's window, tabled for several offsets.
class SincKernel {
public:
    static constexpr double fastest = 16;
    static constexpr std::size_t mostTaps = 512;

    /// One for each quarter octave of speed. The first call builds them, so it must not be the
    /// audio thread's.
    static const std::vector<SincKernel>& all();
    /// `step` is in the sound's frames for each that is played.
    static const SincKernel& forStep(double step);

    explicit SincKernel(double stretch);

    [[nodiscard]] std::size_t taps() const { return quads_ * lanes; }
    /// At a `fraction`, in 32 bits, of the way from the frame `taps() / 2 - 1` to the next.
    [[nodiscard]] float valueIn(const float* frames, std::uint32_t fraction) const {
        const Floats* before = &weights_[(fraction >> (32 - bits)) * quads_];
        const Floats* after = before + quads_;
        Floats first{};
        Floats second{};
        for (std::size_t i = 0; i < quads_; ++i) {
            const Floats four = loadFour(frames + i * lanes);
            first += four * before[i];
            second += four * after[i];
        }
        const Floats sum =
            first + (second - first) * (static_cast<float>(fraction << bits) * 0x1p-32F);
        return (sum[0] + sum[2]) + (sum[1] + sum[3]);
    }

private:
    static constexpr unsigned bits = 5;

    std::size_t quads_;
    std::vector<Floats> weights_;
};

}  // namespace errant::sound
