#pragma once

#include <errant/morphic/morph.hpp>

#include <limits>

namespace errant {

struct Morph::Alarm {
    std::string name;
    Tick due = 0;

    void describe(Fields& fields) {
        fields("name", name);
        fields("due", due);
    }
};

// Times are on the stage's clock. Off a stage it stands at 0.
struct Morph::Extras {
    static constexpr Tick never = std::numeric_limits<Tick>::max();

    std::string name;
    std::string fault;
    Vec2 size;
    /// Soonest first, and in the order set among those of one tick.
    std::vector<Alarm> alarms;
    std::vector<Tween> tweens;
    std::vector<std::unique_ptr<Component>> keptAlive;
    bool keepsSpares = false;
    Tick stepTicks = 1;
    Tick nextStep = 0;
    Tick satOutIn = -1;
    /// The soonest wake-up that the stage holds for this morph.
    Tick wakeAt = never;
};

}  // namespace errant
