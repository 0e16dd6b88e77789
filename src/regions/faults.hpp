#pragma once

#include <errant/core/error.hpp>
#include <errant/core/field_range.hpp>

namespace errant {

inline constexpr FieldRange chances{.least = 0, .most = 1};

/// Throws `fault`, unless it is empty.
inline void refuseFault(const std::string& fault) {
    if (!fault.empty()) throw Error(fault);
}

}  // namespace errant
