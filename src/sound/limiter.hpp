#pragma once

#include "sound/block.hpp"

namespace errant::sound {

/// Keeps every frame below full scale. It looks one block ahead, so its gain has come down smoothly
/// by the time that a peak arrives, and no wave is clipped.
class Limiter {
public:
    static constexpr float ceiling = 0.95F;

    explicit Limiter(int rate) : recovery_(blockFrames / (0.2F * static_cast<float>(rate))) {}

    /// Takes a block, and gives the one before in its place.
    void exchange(Stereo& block);

private:
    float recovery_;
    Stereo held_;
    /// The most that the held block can bear.
    float allowed_ = 1;
    float gain_ = 1;
};

}  // namespace errant::sound
