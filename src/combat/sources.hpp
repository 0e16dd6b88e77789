#pragma once

#include <errant/combat/equipment.hpp>
#include <errant/content/slots.hpp>
#include <errant/playground/playground.hpp>

namespace errant::combat {

/// For a field that is a span of time.
inline constexpr FieldRange spans{.least = 0, .most = 1e6};

/// A tick that the game has noted. One out of all range would overflow the sums that use it.
inline void describeTick(Fields& fields, std::string_view name, Tick& tick) {
    if (fields.internal(name, tick)) tick = std::clamp<Tick>(tick, 0, Tick{1} << 53U);
}

template <class C, class Visit>
void forEachInSlots(const Sprite& holder, const Visit& visit) {
    const auto* slots = holder.agency().find<Slots>();
    if (slots == nullptr) return;
    for (const Slots::Entry& entry : slots->entries()) {
        const Sprite* held = slots->held(entry.name);
        if (const C* component = held != nullptr ? held->agency().find<C>() : nullptr)
            visit(*component);
    }
}

/// Visits each `C` that counts for a creature: its own, that of its race or whatever else is in its
/// slots, and those of its equipment. A material counts only for the item that is in use.
template <class C, class Visit>
void forEachSource(const Sprite& creature, const Sprite* inUse, const Visit& visit) {
    if (const C* own = creature.agency().find<C>()) visit(*own);
    forEachInSlots<C>(creature, visit);
    if (const auto* equipment = creature.agency().find<Equipment>()) {
        for (const Sprite* item : equipment->items()) {
            if (const C* component = item->agency().find<C>()) visit(*component);
        }
    }
    if (inUse != nullptr && inUse != &creature) forEachInSlots<C>(*inUse, visit);
}

/// Gives a signal to the victim, to whoever is to blame, and to the playground.
template <class Signal>
void tellAll(const Signal& signal, Sprite& victim, Sprite* source) {
    victim.agency().emit(signal);
    if (source != nullptr && source != &victim && !source->isRemoved())
        source->agency().emit(signal);
    victim.playground().agency().emit(signal);
}

}  // namespace errant::combat
