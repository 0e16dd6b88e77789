#include <errant/combat/borrowing.hpp>
#include <errant/combat/chronicle.hpp>
#include <errant/combat/conditions.hpp>
#include <errant/combat/death.hpp>
#include <errant/combat/defenses.hpp>
#include <errant/combat/effects.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/explosion.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/combat/items.hpp>
#include <errant/combat/missile.hpp>
#include <errant/combat/temper.hpp>
#include <errant/core/types.hpp>
#include "combat/stowed.hpp"

namespace errant {

void Fighter::defineTypes(TypeRegistry& types) {
    types.defineYieldingToFields<HitPoints>("HitPoints");
    types.defineYieldingToFields<HitPointRecovery>("HitPointRecovery");
    types.defineYieldingToFields<HurtBoxes>("HurtBox");
    types.defineYieldingToFields<Armor>("Armor");
    types.defineYieldingToFields<Resistances>("Resistances");
    types.defineYieldingToFields<Modifiers>("Modifier");
    types.defineYieldingToFields<Aligned>("Aligned");
    types.defineYieldingToFields<Gendered>("Gendered");
    types.defineYieldingToFields<Chronicle>("Chronicle");
    types.defineYieldingToFields<Weapon>("Weapon");
    types.defineYieldingToFields<CausesDamage>("CausesDamage");
    types.defineYieldingToFields<Fighter>("Fighter");
    types.defineYieldingToFields<Attack>("Attack");
    types.defineYieldingToFields<AttackCommand>("AttackCommand");
    types.defineYieldingToFields<Missile>("Missile");
    types.defineYieldingToFields<MissileScreen>("MissileScreen");
    types.defineYieldingToFields<Payload>("Payload");

    types.defineYieldingToFields<Slowed>("Slowed");
    types.defineYieldingToFields<Poisoned>("Poisoned");
    types.defineYieldingToFields<Burning>("Burning");
    types.defineYieldingToFields<Reeling>("Reeling");
    types.defineYieldingToFields<Harm>("Harm");
    types.defineYieldingToFields<Heal>("Heal");
    types.defineYieldingToFields<Cure>("Cure");
    types.defineYieldingToFields<Push>("Push");
    types.defineYieldingToFields<Stun>("Stun");
    types.defineYieldingToFields<Slow>("Slow");
    types.defineYieldingToFields<Poison>("Poison");
    types.defineYieldingToFields<Ignite>("Ignite");
    types.defineYieldingToFields<Conjure>("Conjure");
    types.defineYieldingToFields<Reveal>("Reveal");
    types.defineYieldingToFields<Explode>("Explode");
    types.defineYieldingToFields<Explosion>("Explosion");
    types.defineYieldingToFields<Borrow>("Borrow");

    types.defineYieldingToFields<Inventory>("Inventory");
    types.defineYieldingToFields<combat::Stowed>("Stowed");
    types.defineYieldingToFields<Contents>("Contents");
    types.defineYieldingToFields<Equippable>("Equippable");
    types.defineYieldingToFields<Equipment>("Equipment");
    types.defineYieldingToFields<DefaultEquipment>("DefaultEquipment");
    types.defineYieldingToFields<Consumable>("Consumable");
    types.defineYieldingToFields<Keepsake>("Keepsake");
    types.defineYieldingToFields<LockKey>("Key");
    types.defineYieldingToFields<Lock>("Lock");
    types.defineYieldingToFields<Container>("Container");
    types.defineYieldingToFields<ItemCommand>("ItemCommand");

    types.defineYieldingToFields<Corpse>("Corpse");
    types.defineYieldingToFields<CanLeaveCorpse>("CanLeaveCorpse");
    types.defineYieldingToFields<Loot>("Loot");
    types.defineYieldingToFields<DeathThroes>("DeathThroes");
    types.defineYieldingToFields<Aggression>("Aggression");
    types.defineYieldingToFields<Morale>("Morale");
    types.defineYieldingToFields<Tracking>("Tracking");
    types.defineYieldingToFields<Voice>("Voice");
    types.defineYieldingToFields<Rider>("Rider");
    types.defineYieldingToFields<Fight>("Fight");
    types.defineYieldingToFields<Hunt>("Hunt");
    types.defineYieldingToFields<Guard>("Guard");
    types.defineYieldingToFields<Ambush>("Ambush");
    types.defineYieldingToFields<AmbushPlayer>("AmbushPlayer");
    types.defineYieldingToFields<Escort>("Escort");
    types.defineYieldingToFields<Retreat>("Retreat");
    types.defineYieldingToFields<Borrowed>("Borrowed");
    types.defineYieldingToFields<SendCommand>("SendCommand");
}

}  // namespace errant
