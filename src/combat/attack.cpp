#include <errant/behavior/destination.hpp>
#include <errant/combat/chronicle.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/playground_component.hpp>

namespace errant {

std::string Attack::doing() const { return "attacking " + inWords(target_); }

void Attack::step(Seconds /*dt*/) {
    Fighter& fighter = Fighter::of(sprite());
    if (fighter.isReady()) {
        if (!target_ || Factions::areAllies(sprite(), *target_) ||
            !Fighter::canReach(sprite(), *target_))
            return succeed();
        fighter.attack(*target_);
    }
    nap(fighter.readyAt() - playground().now() - 1);
}

void Attack::describe(Fields& fields) {
    Activity::describe(fields);
    fields("target", target_);
}

std::string AttackOffer::verbFor(const Sprite& actor, const Sprite& thing) const {
    const bool isFriend =
        &actor == &thing || Factions::areAllies(actor, thing) ||
        (actor.agency().find<Comrade>() != nullptr && thing.agency().find<Comrade>() != nullptr);
    return isFriend ? std::string() : Offer::verbFor(actor, thing);
}

Seconds AttackOffer::durationFor(const Sprite& actor) const {
    return Armament::of(actor).duration() + tickLength;
}

bool AttackOffer::isInRange(const Sprite& actor, const Sprite& thing) const {
    const auto* fighter = actor.agency().find<Fighter>();
    return (fighter == nullptr || fighter->isReady()) && Fighter::canReach(actor, thing);
}

void AttackCommand::applyTo(Playground& playground) {
    if (!attacker_) return;
    Pacing::spendTurn(*attacker_, [&]() -> std::optional<Seconds> {
        if (!Fighter::of(*attacker_).attack(point_)) return std::nullopt;
        if (const Sprite* held = Armament::emptyWeaponOf(*attacker_))
            Chronicle::tell(playground, {"{subject} {have|has} nothing to shoot from {object}.",
                                         attacker_.get(), held});
        return Armament::of(*attacker_).duration() + tickLength;
    });
}

void AttackCommand::describe(Fields& fields) {
    fields("attacker", attacker_);
    fields("point", point_);
}

}  // namespace errant
