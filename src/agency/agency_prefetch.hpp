#pragma once

#include <errant/agency/agency.hpp>

namespace errant::detail {

/// Asks the processor for what `Agency::step` will read: the list first, and a little later the
/// components on it.
struct AgencyPrefetch {
    static void list(const Agency& agency) { __builtin_prefetch(agency.steppers_.data()); }

    static void steppers(const Agency& agency) {
        for (const Agency::Stepper each : agency.steppers_) {
            if (each.isAsleep != 0 || each.nap > 0) continue;
            const auto* bytes = reinterpret_cast<const char*>(each.component());
            __builtin_prefetch(bytes);
            __builtin_prefetch(bytes + 56);
            if (each.isSmall != 0) continue;
            __builtin_prefetch(bytes + 120);
            __builtin_prefetch(bytes + 184);
        }
    }
};

}  // namespace errant::detail
