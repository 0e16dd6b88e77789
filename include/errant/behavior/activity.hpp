#pragma once

#include <errant/behavior/task.hpp>
#include <errant/playground/deep_loop.hpp>

namespace errant {

/// What a sprite is doing this moment. Override `step`, give commands to `deepLoop()`, and call
/// `succeed` or `fail` at the end. The mission then gives the next.
class Activity : public Responsibility<Activity, Task> {
public:
    [[nodiscard]] StepPhase phase() const final { return StepPhase::act; }

protected:
    /// The sprite's, which is installed if it has none.
    [[nodiscard]] DeepLoop& deepLoop() const { return agency().ensure<DeepLoop>(); }
    /// Called on being installed for the first time. An override calls this one.
    void begin() override;

private:
    [[nodiscard]] Level level() const final { return Level::activity; }
    void handOver() final;
};

}  // namespace errant
