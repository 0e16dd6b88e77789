#pragma once

#include <errant/geometry/vec2.hpp>

#include <cstdint>

namespace errant {

/// From 0 to 1, and changing smoothly over about one unit. It is the same on every platform.
double smoothNoise(std::uint64_t seed, Vec2 point);

}  // namespace errant
