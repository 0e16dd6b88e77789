#pragma once

#include <fmt/format.h>
#include <errant/playground/playground.hpp>
#include <errant/playground/timed_component.hpp>

namespace errant::hud {

inline std::string weightInWords(std::int64_t grams) {
    return grams < 1000 ? fmt::format("{} g", grams)
                        : fmt::format("{:.1f} kg", static_cast<double>(grams) / 1000);
}

/// Each as "stunned 2 s".
inline std::vector<std::string> conditionsOf(const Sprite& creature) {
    std::vector<std::string> all;
    for (const Component* each : creature.agency().components()) {
        if (const auto* condition = dynamic_cast<const TimedComponent*>(each))
            all.push_back(fmt::format("{} {:.0f} s",
                                      creature.playground().text(condition->inWords()),
                                      std::ceil(condition->timeLeft().count())));
    }
    return all;
}

}  // namespace errant::hud
