#include <errant/playground/timed_component.hpp>

namespace errant {

void TimedComponent::step(Seconds dt) {
    left_ -= dt;
    if (left_ < dt / 2 && isInstalled()) agency().retire(agency().takeRivalOf(*this));
}

void TimedComponent::describe(Fields& fields) { fields("seconds", left_, {.least = 0}); }

Stunned::Stunned(Seconds duration) { setTimeLeft(duration); }

}  // namespace errant
