#include <errant/combat/equipment.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/inventory.hpp>
#include <errant/playground/playground.hpp>
#include "combat/blows.hpp"

namespace errant {

namespace {

const Weapon::Traits& traitsOf(const Sprite& bearer) {
    static const Weapon::Traits usual;
    const auto* weapon = bearer.agency().find<Weapon>();
    return weapon != nullptr ? weapon->traits() : usual;
}

const Weapon::Traits& kick() {
    static const Weapon::Traits traits{.impacter = Weapon::blade(0.2, 0.35),
                                       .arc = {},
                                       .thrust = 0.4,
                                       .windup = 0.15s,
                                       .swing = 0.1s,
                                       .knockback = 0.5};
    return traits;
}

bool isLoaded(const Weapon::Traits& traits, const Sprite& creature) {
    const auto* inventory = creature.agency().find<Inventory>();
    return traits.ammunition.empty() ||
           (inventory != nullptr && inventory->find(traits.ammunition) != nullptr);
}

}  // namespace

Armament Armament::of(const Sprite& creature) {
    if (const auto* equipment = creature.agency().find<Equipment>()) {
        for (const Sprite* item : equipment->items()) {
            const bool isWeapon = item->agency().find<Weapon>() != nullptr ||
                                  (item->agency().find<CausesDamage>() != nullptr &&
                                   item == equipment->in(Equipment::hand));
            if (isWeapon && isLoaded(traitsOf(*item), creature)) return {*item, traitsOf(*item)};
        }
    }
    const auto* own = creature.agency().find<Weapon>();
    return {creature, own != nullptr && isLoaded(own->traits(), creature) ? own->traits() : kick()};
}

const Sprite* Armament::emptyWeaponOf(const Sprite& creature) {
    const auto* equipment = creature.agency().find<Equipment>();
    const Sprite* held = equipment != nullptr ? equipment->in(Equipment::hand) : nullptr;
    return held != nullptr && !isLoaded(traitsOf(*held), creature) ? held : nullptr;
}

double Fighter::reachOf(const Sprite& creature) {
    const Armament arms = Armament::of(creature);
    if (arms.isRanged()) return arms.traits.range;
    const double size = combat::sizeFor(
        Modifiers::mean(creature, Modifiers::Stat::toHit, CombatMode::meleeCombat, &arms.bearer));
    return (creature.shape().outerRadius() +
            (arms.traits.impacter.bounds().max.x + arms.traits.thrust) * size) *
           creature.placement().scale();
}

bool Fighter::canReach(const Sprite& creature, const Sprite& target) {
    // A little is kept in hand, since the target may move while the blow comes.
    const double reach = 0.92 * reachOf(creature);
    const Vec2 here = creature.place();
    if (here.distanceTo(target.place()) > reach + target.outerRadius() + HurtBoxes::farthest)
        return false;
    bool isNear = false;
    combat::forEachHurtBox(target, CombatMode::meleeCombat,
                           [&](const PlacedShape& box, double /*factor*/) {
                               isNear = isNear || shapeIsWithin(box, here, reach);
                           });
    return isNear &&
           (Armament::of(creature).isRanged() ||
            combat::heightsInReachOf(creature).overlaps(target.heightRange())) &&
           !combat::isWalledOff(here, target);
}

}  // namespace errant
