#pragma once

#include <errant/geometry/vec2.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace errant {

/// The player's actions as the playground knows them. They arrive as commands, so game logic that
/// reads them here replays.
class Controls {
public:
    /// From 0 to 1.
    [[nodiscard]] double strength(std::string_view action) const;
    [[nodiscard]] bool isHeld(std::string_view action) const { return strength(action) > 0; }
    /// True for the one tick in which a press arrives, even if it has already ended.
    [[nodiscard]] bool wasPressed(std::string_view action) const;
    /// What "left", "right", "up" and "down" add up to, no longer than 1.
    [[nodiscard]] Vec2 direction() const;
    /// The point of the ground that was under the pointer at the last change of any action.
    [[nodiscard]] Vec2 pointer() const { return pointer_; }

    void describe(Fields& fields);

private:
    friend class Playground;

    void set(const std::string& action, double strength, Vec2 pointer);

    std::map<std::string, double, std::less<>> held_;
    std::vector<std::string> pressed_;
    Vec2 pointer_;
};

}  // namespace errant
