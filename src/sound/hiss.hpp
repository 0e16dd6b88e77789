#pragma once

#include "sound/block.hpp"

#include <errant/core/random.hpp>

namespace errant::sound {

/// White noise from -1 to 1, by four of Marsaglia's xorshift generators.
class Hiss {
public:
    explicit Hiss(std::uint64_t seed = 0) {
        Random random(seed);
        for (std::size_t i = 0; i < lanes; ++i)
            state_[i] = static_cast<std::uint32_t>(random.bits()) | 1U;
    }

    Floats next() {
        state_ ^= state_ << 13U;
        state_ ^= state_ >> 17U;
        state_ ^= state_ << 5U;
        return turnsOf(state_) * 2;
    }

private:
    Words state_{};
};

}  // namespace errant::sound
