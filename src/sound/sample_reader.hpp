#pragma once

#include "sound/sinc_kernel.hpp"

#include <errant/sound/sample.hpp>

namespace errant::sound {

/// Plays one channel of a sample at any speed. Its last moment is bent, to meet silence or its own
/// beginning, so that no file ends or wraps with a click.
class SampleReader {
public:
    SampleReader() { SincKernel::all(); }
    /// The sample must outlive it.
    SampleReader(const SoundSample& sample, int channel, bool loops);

    /// `step` is in the sample's frames for each of ours. False once it has ended.
    bool render(Block& out, double step);

private:
    [[nodiscard]] float stored(std::int64_t frame) const { return values_[frame * stride_]; }
    [[nodiscard]] float at(std::int64_t frame) const;
    [[nodiscard]] float gapAtSeam() const;
    void copy(std::int64_t first, std::span<float> into) const;

    const float* values_ = nullptr;
    std::int64_t stride_ = 1;
    std::int64_t frames_ = 0;
    bool loops_ = false;
    /// Over this many last frames, this much is added by degrees.
    std::int64_t bent_ = 0;
    float gap_ = 0;
    /// In frames, with 32 bits of fraction.
    std::uint64_t position_ = 0;
};

}  // namespace errant::sound
