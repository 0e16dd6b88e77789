#include <errant/core/fields.hpp>
#include <errant/playground/controls.hpp>

#include <algorithm>

namespace errant {

double Controls::strength(std::string_view action) const {
    const auto found = held_.find(action);
    return found != held_.end() ? found->second : 0;
}

bool Controls::wasPressed(std::string_view action) const {
    return std::ranges::find(pressed_, action) != pressed_.end();
}

Vec2 Controls::direction() const {
    return Vec2{strength("right") - strength("left"), strength("down") - strength("up")}.limited(1);
}

void Controls::set(const std::string& action, double strength, Vec2 pointer) {
    pointer_ = pointer;
    if (!(strength > 0)) {
        held_.erase(action);
    } else if (held_.insert_or_assign(action, std::min(strength, 1.0)).second) {
        pressed_.push_back(action);
    }
}

void Controls::describe(Fields& fields) {
    fields("held", held_);
    fields("pressed", pressed_);
    fields("pointer", pointer_);
}

}  // namespace errant
