#pragma once

#include <errant/combat/chronicle.hpp>
#include <errant/combat/inventory.hpp>
#include <errant/playground/absentee.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/sprite.hpp>

namespace errant::story {

inline constexpr FieldRange coinAmounts{.least = 0, .most = 1e9};
inline constexpr FieldRange itemCounts{.least = 1, .most = Inventory::mostItems};

/// That of a sprite that is there or suspended; else 0.
inline EntityId idOf(const Handle<Sprite>& sprite) {
    if (sprite) return sprite->id();
    const Absentee* away = Absentee::of(sprite);
    return away != nullptr ? away->id() : 0;
}

/// As `Inventory::find` has it.
inline bool isOfKind(const Sprite& sprite, std::string_view kind) {
    return sprite.name() == kind || sprite.isA(kind);
}

/// Whoever has it in an inventory, at any depth; else itself.
template <class S>
S& bearerOf(S& thing) {
    S* bearer = &thing;
    while (S* holder = Inventory::holderOf(*bearer)) bearer = holder;
    return *bearer;
}

/// All that `accepts` does, of what is in the inventory or is carried on top.
template <class Accepts>
SpriteList belongingsOf(const Sprite& holder, const Accepts& accepts) {
    SpriteList found;
    for (Morph* part = holder.firstSubmorph(); part != nullptr; part = part->nextSibling()) {
        part->forEachWithin([&](Morph& each) {
            if (each.isMarked() && accepts(static_cast<Sprite&>(each)))
                found.push_back(&static_cast<Sprite&>(each));
        });
    }
    return found;
}

inline SpriteList belongingsOfKind(const Sprite& holder, std::string_view kind) {
    return belongingsOf(holder, [&](const Sprite& each) { return isOfKind(each, kind); });
}

/// Into the inventory, or at the feet of one who has no room.
inline void handTo(Sprite& item, Sprite& recipient) {
    if (Inventory::of(recipient).add(item)) return;
    Inventory::release(item, recipient.place());
    Chronicle::tell(recipient.playground(),
                    {"{subject} {have|has} no room for {object}, which is left on the ground.",
                     &recipient,
                     &item,
                     0,
                     {},
                     News::Tone::bad});
}

/// For `nap`: until the sprite's next turn, of one in each `interval` ticks.
inline Tick pauseUntilTurn(const Sprite& sprite, Tick interval) {
    return interval - 1 - (sprite.playground().now() + static_cast<Tick>(sprite.id())) % interval;
}

}  // namespace errant::story
