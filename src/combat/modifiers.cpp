#include <errant/combat/modifiers.hpp>
#include "combat/sources.hpp"

namespace errant {

void Modifiers::Entry::describe(Fields& fields) {
    fields.require(fields("affects", affects), R"(a Modifier needs "affects")");
    fields("modification", modification);
    fields("whenCombatMode", whenCombatMode);
    fields("description", description);
}

double Modifiers::sum(Stat stat, CombatMode mode, Random* random) const {
    double total = 0;
    for (const Entry& each : *entries_) {
        if (each.affects == stat &&
            (each.whenCombatMode == CombatMode::any || each.whenCombatMode == mode))
            total += random != nullptr ? each.modification.roll(*random) : each.modification.mean();
    }
    return total;
}

double Modifiers::roll(const Sprite& creature, Stat stat, CombatMode mode, const Sprite* inUse) {
    double total = 0;
    combat::forEachSource<Modifiers>(creature, inUse, [&](const Modifiers& each) {
        total += each.sum(stat, mode, &creature.random());
    });
    return total;
}

double Modifiers::mean(const Sprite& creature, Stat stat, CombatMode mode, const Sprite* inUse) {
    double total = 0;
    combat::forEachSource<Modifiers>(
        creature, inUse, [&](const Modifiers& each) { total += each.sum(stat, mode, nullptr); });
    return total;
}

double Modifiers::rollInSlots(const Sprite& item, Stat stat, CombatMode mode) {
    double total = 0;
    combat::forEachInSlots<Modifiers>(
        item, [&](const Modifiers& each) { total += each.sum(stat, mode, &item.random()); });
    return total;
}

bool Aligned::leans(const Sprite& sprite, Leaning leaning) {
    const auto* own = sprite.agency().find<Aligned>();
    return own != nullptr ? own->moral_ == leaning || own->ethical_ == leaning
                          : leaning == Leaning::neutral;
}

void Aligned::describe(Fields& fields) {
    fields("moral", moral_);
    fields("ethical", ethical_);
}

}  // namespace errant
