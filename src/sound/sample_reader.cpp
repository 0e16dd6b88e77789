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
    if (loops_) frame = (frame + frames_) % frames_;
    if (frame < 0 || frame >= frames_) return 0;
    const std::int64_t into = std::max<std::int64_t>(0, frame + 1 - (frames_ - bent_));
    return stored(frame) + gap_ * static_cast<float>(into) / static_cast<float>(bent_);
}

// By Catmull and Rom's cubic through four frames.
bool SampleReader::render(Block& out, double step) {
    const auto advance = static_cast<std::int64_t>(step * 0x1p32);
    const auto interpolate = [&](const auto& valueAt) {
        for (Floats& four : out) {
            const std::int64_t first = position_;
            position_ += 4 * advance;
            const std::array frames{first >> 32, (first + advance) >> 32,
                                    (first + 2 * advance) >> 32, (first + 3 * advance) >> 32};
            const auto gather = [&](std::int64_t offset) {
                return Floats{valueAt(frames[0] + offset), valueAt(frames[1] + offset),
                              valueAt(frames[2] + offset), valueAt(frames[3] + offset)};
            };
            const Words fractions = static_cast<std::uint32_t>(first) +
                                    Words{0, 1, 2, 3} * static_cast<std::uint32_t>(advance);
            const Floats t = turnsOf(fractions >> 1U) * 2;
            const Floats a = gather(-1);
            const Floats b = gather(0);
            const Floats c = gather(1);
            const Floats d = gather(2);
            four = b +
                   0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
        }
    };
    const std::int64_t last = (position_ + std::int64_t{blockFrames} * advance) >> 32;
    if (position_ >> 32 > 0 && last + 2 < frames_ - bent_) {
        interpolate([&](std::int64_t frame) { return stored(frame); });
    } else {
        interpolate([&](std::int64_t frame) { return at(frame); });
    }
    if (loops_) position_ %= frames_ << 32;
    return position_ >> 32 < frames_;
}

}  // namespace errant::sound
