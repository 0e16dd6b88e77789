#include "sound/sample_reader.hpp"

#include <algorithm>

namespace errant::sound {

SampleReader::SampleReader(const SoundSample& sample, int channel, bool loops)
    : values_(sample.values().data() + channel),
      stride_(sample.channels()),
      frames_(std::ssize(sample.values()) / stride_),
      loops_(loops),
      bent_(std::min<std::int64_t>(frames_, sample.rate() / 200)),
      gap_(loops ? gapAtSeam() : -stored(frames_ - 1)) {}

// A loop that was cut with care steps no more at its seam than near it, and is left as it is.
float SampleReader::gapAtSeam() const {
    float steepest = 0;
    for (std::int64_t i = 1; i < std::min<std::int64_t>(32, frames_ / 2); ++i) {
        steepest = std::max({steepest, std::abs(stored(i) - stored(i - 1)),
                             std::abs(stored(frames_ - i) - stored(frames_ - i - 1))});
    }
    const float gap = stored(0) - stored(frames_ - 1);
    return std::abs(gap) > 1.25F * steepest ? gap : 0;
}

float SampleReader::at(std::int64_t frame) const {
    if (loops_) frame = (frame % frames_ + frames_) % frames_;
    if (frame < 0 || frame >= frames_) return 0;
    const std::int64_t into = std::max<std::int64_t>(0, frame + 1 - (frames_ - bent_));
    return stored(frame) + gap_ * static_cast<float>(into) / static_cast<float>(bent_);
}

void SampleReader::copy(std::int64_t first, std::span<float> into) const {
    if (first >= 0 && first + std::ssize(into) <= frames_ - bent_) {
        for (float& value : into) value = stored(first++);
    } else {
        for (float& value : into) value = at(first++);
    }
}

bool SampleReader::render(Block& out, double step) {
    const auto advance = static_cast<std::uint64_t>(std::min(step, SincKernel::fastest) * 0x1p32);
    const std::uint64_t start = position_ & 0xffff'ffffU;
    const auto frame = static_cast<std::int64_t>(position_ >> 32U);
    std::array<float, blockFrames> values;
    if (step == 1 && start == 0) {
        copy(frame, values);
    } else {
        const SincKernel& kernel = SincKernel::forStep(step);
        std::array<float, blockFrames* static_cast<std::size_t>(SincKernel::fastest) +
                              SincKernel::mostTaps>
            near;
        copy(frame + 1 - static_cast<std::int64_t>(kernel.taps() / 2),
             std::span(near).first(((start + (blockFrames - 1) * advance) >> 32U) + kernel.taps()));
        for (std::uint64_t offset = start; float& value : values) {
            value = kernel.valueIn(&near[offset >> 32U], static_cast<std::uint32_t>(offset));
            offset += advance;
        }
    }
    out = std::bit_cast<Block>(values);
    const std::uint64_t end = static_cast<std::uint64_t>(frames_) << 32U;
    position_ += blockFrames * advance;
    if (loops_) position_ %= end;
    return position_ < end;
}

}  // namespace errant::sound
