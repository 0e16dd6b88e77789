#pragma once

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>

namespace errant {

inline constexpr FieldRange chances{.least = 0, .most = 1};

/// Throws `fault`, unless it is empty.
inline void refuseFault(const std::string& fault) {
    if (!fault.empty()) throw Error(fault);
}

/// The same for content, which gathers its faults and goes on.
inline void reportFault(Fields& fields, const std::string& fault) {
    fields.require(fault.empty(), fault);
}

}  // namespace errant
