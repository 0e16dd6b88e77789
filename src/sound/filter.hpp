#pragma once

#include "sound/block.hpp"

#include <errant/sound/instrument.hpp>

#include <span>

namespace errant::sound {

/// A state-variable filter of two poles, by Simper's trapezoidal form, which stays stable while it
/// is swept.
class TwoPole {
public:
    struct Job {
        TwoPole* filter;
        Block* block;
    };

    /// `cutoff` is in turns a frame, and `resonance` from 0 to 1.
    void set(Instrument::Filter kind, double cutoff, double resonance);
    void clear() { band_ = low_ = 0; }

    /// Filters each block in place. A frame needs the one before, so the speed comes from running
    /// eight filters abreast.
    static void run(std::span<const Job> jobs);

private:
    class Four;

    /// What a value takes of the input and of the two states.
    struct Weights {
        float input = 0;
        float band = 0;
        float low = 0;
    };

    Weights toBand_;
    Weights toLow_;
    Weights toOutput_;
    float band_ = 0;
    float low_ = 0;
};

}  // namespace errant::sound
