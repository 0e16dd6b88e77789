#include <fmt/format.h>
#include <errant/behavior/mission.hpp>
#include <errant/combat/defenses.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/combat/items.hpp>
#include <errant/combat/missile.hpp>
#include <errant/content/slots.hpp>
#include <errant/content/traits.hpp>
#include <errant/hud/tooltip.hpp>
#include <errant/magic/ability.hpp>
#include <errant/magic/local_magic.hpp>
#include <errant/playground/playground.hpp>
#include "hud/words.hpp"

namespace errant {

namespace {

using Facts = std::vector<std::string>;

void addAttack(const Sprite& thing, Facts& facts) {
    const Agency& agency = thing.agency();
    if (const auto* damage = agency.find<CausesDamage>()) {
        for (const CausesDamage::Entry& each : damage->entries())
            facts.push_back(fmt::format(
                "{} {}{}{}", each.amount.text(), thing.playground().text(each.type.name()),
                each.versus ? " against " : "", each.versus ? enumName(*each.versus) : ""));
    }
    const auto* weapon = agency.find<Weapon>();
    if (weapon == nullptr) return;
    const Weapon::Traits& traits = weapon->traits();
    facts.push_back(traits.range > 0 ? fmt::format("range {:g} m", traits.range)
                                     : fmt::format("reach {:.1f} m",
                                                   traits.impacter.bounds().max.x + traits.thrust));
    facts.push_back(fmt::format("every {:.1f} s", Armament{thing, traits}.duration().count()));
    if (traits.targets > 1) facts.push_back(fmt::format("hits up to {}", traits.targets));
    if (!weapon->effects().empty()) facts.push_back(weapon->effects().inWords());
}

void addDefence(const Sprite& thing, Facts& facts) {
    const Agency& agency = thing.agency();
    if (const auto* armor = agency.find<Armor>()) {
        const Armor::Traits& traits = armor->traits();
        facts.push_back(traits.blocks
                            ? fmt::format("blocks a blow every {:g} s", traits.cooldown.count())
                            : "stops " + traits.protection.text());
    }
    if (const auto* resistances = agency.find<Resistances>()) {
        for (const auto& [type, share] : resistances->shares())
            facts.push_back(fmt::format("{:+.0f}% from {}", -100 * share,
                                        thing.playground().text(type.name())));
    }
    if (const auto* modifiers = agency.find<Modifiers>()) {
        for (const Modifiers::Entry& each : modifiers->entries()) {
            const std::string_view stat =
                each.affects == Modifiers::Stat::toHit ? "to hit" : enumName(each.affects);
            facts.push_back(!each.description.empty()
                                ? thing.playground().text(each.description)
                                : fmt::format("{}{} {}", each.modification.least() >= 0 ? "+" : "",
                                              each.modification.text(), stat));
        }
    }
}

void addUses(const Sprite& thing, Facts& facts) {
    const Agency& agency = thing.agency();
    if (const auto* consumable = agency.find<Consumable>())
        facts.push_back(consumable->effects().inWords());
    if (const auto* payload = agency.find<Payload>())
        facts.push_back("thrown, it " + payload->effects().inWords());
    if (const auto* abilities = agency.find<Abilities>()) {
        for (const Ability& each : abilities->all())
            facts.push_back(thing.playground().text(each.traits().name));
    }
    if (const auto* magic = agency.find<LocalMagic>();
        magic != nullptr && magic->mood() != LocalMagic::Mood::normal)
        facts.push_back(fmt::format("{} magic", enumName(magic->mood())));
    if (agency.find<Lock>() != nullptr) facts.push_back(thing.playground().text("locked"));
}

void addBelongings(Sprite& thing, Facts& facts) {
    // What a creature or a chest has packed away is its secret.
    const bool hasSecrets =
        thing.agency().find<Inventory>() != nullptr && Inventory::holderOf(thing) == nullptr;
    if (const std::int64_t grams = hasSecrets ? 0 : Inventory::weightOf(thing); grams > 0)
        facts.push_back(hud::weightInWords(grams));
    if (const std::int64_t value = hasSecrets ? 0 : Inventory::valueOf(thing); value > 0)
        facts.push_back(fmt::format("worth {}", value));
    if (const auto* slots = thing.agency().find<Slots>()) {
        for (const Slots::Entry& slot : slots->entries()) {
            if (const Sprite* held = slots->held(slot.name))
                facts.push_back(thing.playground().text(slot.name) + ": " + Labeled::of(*held));
        }
    }
    if (const auto* equipment = thing.agency().find<Equipment>()) {
        for (const Sprite* item : equipment->items()) facts.push_back(Labeled::of(*item));
    }
}

}  // namespace

Tip Tip::about(Sprite& thing) {
    if (thing.agency().find<Labeled>() == nullptr && Inventory::holderOf(thing) == nullptr)
        return {};
    Tip tip{Labeled::of(thing), Descriptions::of(thing, "Long")};
    if (const HitPoints* life = HitPoints::of(thing))
        tip.facts.push_back(fmt::format("{} of {} hit points", life->current(), life->maximum()));
    tip.facts.append_range(hud::conditionsOf(thing));
    addAttack(thing, tip.facts);
    addDefence(thing, tip.facts);
    addUses(thing, tip.facts);
    addBelongings(thing, tip.facts);
    if (const auto* factions = thing.agency().find<Factions>()) {
        for (const std::string& name : factions->names())
            tip.facts.push_back(thing.playground().text(name));
    }
    if (const auto* mission = thing.agency().find<Mission>();
        mission != nullptr && &thing != thing.playground().hero())
        tip.facts.push_back(mission->doing());
    return tip;
}

}  // namespace errant
