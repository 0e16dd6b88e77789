#pragma once

#include <limits>

namespace errant {

/// The numbers that content may give a field. Both ends are included.
struct FieldRange {
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();
};

}  // namespace errant
