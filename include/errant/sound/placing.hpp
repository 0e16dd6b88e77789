#pragma once

#include <errant/core/time.hpp>

namespace errant {

class Fields;

/// Where a sound seems to be.
struct Placing {
    /// From 0 to 8.
    double gain = 1;
    /// From -1, on the left, to 1.
    double pan = 0;
    /// From 0 to 1, which is behind a wall.
    double muffling = 0;
    /// A factor on how much of it echoes, from 0 to 8.
    double echo = 1;
};

/// How a place echoes. At first it is the open air.
struct Reverberation {
    /// How loud the echoes are, from 0 to 1.
    double reverb = 0.1;
    /// How long they take to fall by 60 dB, from 0.1 to 20 s.
    Seconds seconds{0.9};
    /// How much sooner their high notes go, from 0 to 1.
    double damping = 0.7;

    /// With each number brought within its range.
    [[nodiscard]] Reverberation tamed() const;

    bool operator==(const Reverberation&) const = default;
    void describe(Fields& fields);
};

}  // namespace errant
