#pragma once

#include <errant/core/described.hpp>

namespace errant::detail {

/// While one is `running` on this thread, it is told of each `step` of a component or a morph.
class StepMeter {
public:
    StepMeter() = default;
    StepMeter(const StepMeter&) = delete;
    StepMeter& operator=(const StepMeter&) = delete;
    virtual ~StepMeter() {
        if (running == this) running = nullptr;
    }

    virtual void stepBegins() = 0;
    virtual void stepEnded(const Described& stepper) = 0;

    static constinit inline thread_local StepMeter* running = nullptr;
};

/// Calls `stepper.step(dt)`, measured if there is a meter.
template <class Stepper, class Span>
void stepMeasured(StepMeter* meter, Stepper& stepper, Span dt) {
    if (meter == nullptr) [[likely]]
        return stepper.step(dt);
    meter->stepBegins();
    stepper.step(dt);
    meter->stepEnded(stepper);
}

}  // namespace errant::detail
