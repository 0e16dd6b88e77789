#include "sound/limiter.hpp"

#include <algorithm>

namespace errant::sound {

void Limiter::exchange(Stereo& block) {
    Floats peaks{};
    for (Block* side : {&block.left, &block.right}) {
        for (Floats& four : *side) {
            // NaN fails the test too.
            four = four * four < 1e24F ? four : Floats{};
            peaks = four * four > peaks ? four * four : peaks;
        }
    }
    const float peak = std::sqrt(std::max({peaks[0], peaks[1], peaks[2], peaks[3]}));
    const float allowed = ceiling / std::max(peak, ceiling);
    float gain = gain_;
    approach(gain, 1.0F, recovery_);
    gain = std::min({gain, allowed, allowed_});
    allowed_ = allowed;

    std::swap(block, held_);
    for (std::size_t i = 0; i < blockQuads; ++i) {
        // Worked out anew for each, as a sum of steps could stray by more than a tiny gain.
        const Floats share =
            (Floats{1, 2, 3, 4} + static_cast<float>(i * lanes)) / float{blockFrames};
        const Floats now = gain_ * (1 - share) + gain * share;
        block.left[i] *= now;
        block.right[i] *= now;
    }
    gain_ = gain;
}

}  // namespace errant::sound
