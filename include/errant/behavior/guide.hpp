#pragma once

#include <errant/behavior/activities.hpp>

namespace errant {

/// A component of a playground that says how its agents get about. Missions ask it through
/// `travel`, and with none they use a plain `GoTo`. The `Cartographer` is one.
class Guide : public Responsibility<Guide> {
public:
    [[nodiscard]] virtual std::unique_ptr<GoTo> wayTo(const Destination& destination,
                                                      GoTo::Options options) const = 0;
};

}  // namespace errant
