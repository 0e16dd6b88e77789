#include <errant/combat/chronicle.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/items.hpp>
#include <errant/combat/missile.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/playground_component.hpp>
#include <errant/playground/timed_component.hpp>
#include "combat/blows.hpp"
#include "combat/remains.hpp"

namespace errant {

bool ItemCommand::carryOut(Sprite& character, Sprite& item, Deed deed) const {
    const auto tell = [&](std::string_view text) {
        Chronicle::tell(character.playground(), {text, &character, &item});
        return true;
    };
    if ((deed == Deed::drop || deed == Deed::hurl) && Keepsake::isIn(item)) {
        tell("{subject} had better keep {object}.");
        return false;
    }
    auto* equipment = character.agency().find<Equipment>();
    switch (deed) {
        case Deed::use:
            if (auto* consumable = item.agency().find<Consumable>()) {
                consumable->useBy(character);
                return true;
            }
            return carryOut(
                character, item,
                equipment != nullptr && equipment->has(item) ? Deed::unequip : Deed::equip);
        case Deed::equip:
            if (!Equipment::slotFor(item).empty() &&
                Equipment::of(character).equip(item, details_.slot)) {
                character.playground().cue({"equip", &character, &item});
                return tell("{subject} {equip|equips} {object}.");
            }
            tell("{subject} {have|has} no place to wear {object}.");
            return false;
        case Deed::unequip:
            return equipment != nullptr && equipment->unequip(item) &&
                   tell("{subject} {put|puts} away {object}.");
        case Deed::drop:
            tell("{subject} {drop|drops} {object}.");
            Inventory::release(item, combat::spotBeside(character));
            return true;
        case Deed::hurl:
            requireInRange(details_.point, "the point of a throw");
            if (character.agency().find<Stunned>() != nullptr) return false;
            tell("{subject} {throw|throws} {object}.");
            Missile::hurl(item, character, details_.point);
            return true;
        case Deed::take: {
            Offer* offer = Offer::of(item);
            return offer != nullptr && !offer->isTakenAtOnce() && item.carrier() == nullptr &&
                   shapeDistance(item.placedShape(), character.placedShape()) <= Offer::reach &&
                   !combat::isWalledOff(character.place(), item) && offer->take(character, item);
        }
        case Deed::pack: {
            auto* inventory = details_.container.find<Inventory>();
            return inventory != nullptr && details_.container->isWithin(character) &&
                   inventory->add(item);
        }
    }
    return false;
}

void ItemCommand::applyTo(Playground& playground) {
    if (!character_ || !item_) return;
    Sprite& character = *character_;
    Sprite& item = *item_;
    if (deed_ != Deed::take &&
        !(Inventory::holderOf(item) != nullptr && item.isWithin(character) && &item != &character))
        return;
    Pacing::spendTurn(character, [&]() -> std::optional<Seconds> {
        if (!carryOut(character, item, deed_)) return std::nullopt;
        if (deed_ == Deed::hurl) playground.cue({"swing", &character, &item});
        // Long enough for a throw to land.
        return deed_ == Deed::hurl ? 0.9s : 0.4s;
    });
}

void ItemCommand::describe(Fields& fields) {
    fields("character", character_);
    fields("item", item_);
    fields("deed", deed_);
    fields("point", details_.point);
    fields("slot", details_.slot);
    fields("container", details_.container);
}

}  // namespace errant
