#pragma once

#include <fmt/format.h>
#include <errant/playground/playground.hpp>
#include <errant/playground/timed_component.hpp>
#include <errant/widgets/label.hpp>

namespace errant::hud {

/// As `setText(fmt::format(...))`, but with no allocation if the label says that already.
template <class... Args>
void setFormatted(Label& label, fmt::format_string<Args...> pattern, Args&&... args) {
    fmt::memory_buffer buffer;
    fmt::format_to(std::back_inserter(buffer), pattern, std::forward<Args>(args)...);
    const std::string_view text(buffer.data(), buffer.size());
    if (text != label.text()) label.setText(std::string(text));
}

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
