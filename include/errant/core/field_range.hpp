#pragma once

#include <limits>

namespace errant {

/// The numbers that content may give a field. Both ends are included.
struct FieldRange {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();

    /// Returns `value`, or throws if it is outside. `what` begins the message.
    double check(double value, const char* what) const;  // NOLINT(modernize-use-nodiscard)
};

}  // namespace errant
