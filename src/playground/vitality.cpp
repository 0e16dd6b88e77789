#include "playground/sprite_access.hpp"

#include <errant/playground/vitality.hpp>

namespace errant {

DamageType::DamageType(std::string name) : name_(std::move(name)) {
    for (char& letter : name_) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
}

void DamageType::describeValue(Fields& fields) {
    fields.value(name_);
    if (fields.loading()) *this = DamageType(name_);
}

void Vitality::attached() { detail::SpriteAccess::sideChanged(sprite()); }

void Vitality::uninstalled(Component* /*successor*/) {
    detail::SpriteAccess::sideChanged(sprite());
}

}  // namespace errant
