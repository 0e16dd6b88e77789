#pragma once

// All of <chrono> takes as long to compile as the rest of the standard headers that a game needs.
#if __has_include(<bits/chrono.h>)
#include <bits/chrono.h>
#else
#include <chrono>
#endif
#include <cstdint>

namespace errant {

using namespace std::chrono_literals;

/// A span of game time. `2s` and `250ms` convert to it.
using Seconds = std::chrono::duration<double>;

/// A count of ticks.
using Tick = std::int64_t;

inline constexpr Tick ticksPerSecond = 60;
inline constexpr Seconds tickLength{1.0 / ticksPerSecond};

constexpr Seconds toSeconds(Tick ticks) {
    return Seconds(static_cast<double>(ticks) / ticksPerSecond);
}

/// The nearest whole number of ticks. Throws for a span that is negative, NaN or over 10^12 s.
Tick toTicks(Seconds span);

}  // namespace errant
