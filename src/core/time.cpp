#include <errant/core/error.hpp>
#include <errant/core/time.hpp>

#include <fmt/core.h>

#include <cmath>

namespace errant {

Tick toTicks(Seconds span) {
    if (std::isnan(span.count()) || span.count() < 0 || span.count() > 1e12) {
        throw Error(fmt::format("a span of time must be from 0 to 1e12 s, not {}", span.count()));
    }
    return std::llround(span.count() * ticksPerSecond);
}

}  // namespace errant
