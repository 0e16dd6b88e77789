#pragma once

#include <errant/core/field_range.hpp>
#include <errant/core/time.hpp>

#include <algorithm>
#include <cmath>

namespace errant::sound {

inline constexpr FieldRange shares{.least = 0, .most = 1};
inline constexpr FieldRange gains{.least = 0, .most = 8};
inline constexpr FieldRange intervals{.least = -96, .most = 96};

/// NaN counts as 0.
inline double within(FieldRange range, double value) {
    return std::clamp(std::isnan(value) ? 0 : value, range.least, range.most);
}
inline Seconds within(FieldRange range, Seconds span) {
    return Seconds(within(range, span.count()));
}

}  // namespace errant::sound
