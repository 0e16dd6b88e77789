#include <errant/content/slots.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

void Slots::Entry::describe(Fields& fields) {
    fields("name", name);
    fields("template", filling);
    fields("at", at);
    fields("elevation", elevation, {.least = -1e4, .most = 1e4});
    fields.internal("held", held);
    fields.require(!name.empty(), R"(a Slot needs a "name")");
}

Sprite* Slots::held(std::string_view name) const {
    const auto found = std::ranges::find(entries_, name, &Entry::name);
    Sprite* thing = found != entries_.end() ? found->held.get() : nullptr;
    return thing != nullptr && thing->owner() == &sprite() ? thing : nullptr;
}

void Slots::installed() {
    for (Entry& entry : entries_) {
        if (entry.held) continue;
        Sprite* thing = playground().trySpawn(entry.filling, entry.at, {.owner = &sprite()});
        if (thing == nullptr) continue;
        entry.held = *thing;
        if (entry.elevation != 0) thing->setElevation(thing->elevation() + entry.elevation);
        if (thing->look().empty() && typeid(*thing) == typeid(Sprite)) thing->setVisible(false);
    }
}

void Slots::describe(Fields& fields) { fields.repeating("entries", entries_, "name"); }

}  // namespace errant
