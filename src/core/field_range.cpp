#include <errant/core/error.hpp>
#include <errant/core/field_range.hpp>

#include <fmt/core.h>

namespace errant {

double FieldRange::check(double value, const char* what) const {
    if (!(value >= least && value <= most))
        throw Error(fmt::format("{} must be from {:g} to {:g}, not {}", what, least, most, value));
    return value;
}

}  // namespace errant
