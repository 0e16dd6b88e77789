#include "combat/blows.hpp"
#include <errant/combat/chronicle.hpp>
#include <errant/combat/conditions.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/perception.hpp>
#include "combat/sources.hpp"

namespace errant::combat {
namespace {

bool isForMode(const CausesDamage::Entry& entry, CombatMode mode) {
    return entry.whenCombatMode == CombatMode::any || entry.whenCombatMode == mode;
}

// The line stops a little short, so that a breastplate that ends at the middle is not met from
// behind.
bool isInTheWay(const Armor& armor, const Sprite& victim, const Wound& wound, Vec2 from) {
    const std::optional<ConvexPolygon>& shape = armor.traits().shape;
    if (!shape) return true;
    const Vec2 back = (from - wound.middle).normalized();
    const double far =
        (shape->outerRadius() + victim.shape().outerRadius()) * victim.placement().scale();
    return back != Vec2{} && castRay({*shape, victim.placement()}, wound.middle + back * (far + 1),
                                     wound.middle + back * 0.01);
}

}  // namespace

HeightRange heightsInReachOf(const Sprite& attacker) {
    constexpr double stretch = 0.5;
    const Sprite* mount = attacker.carrier();
    return {(mount != nullptr ? *mount : attacker).heightRange().bottom - stretch,
            attacker.heightRange().top + stretch};
}

bool isWalledOff(Vec2 from, const Sprite& victim) {
    const HeightRange heights = victim.heightRange();
    const double middle = (heights.bottom + heights.top) / 2;
    return std::ranges::any_of(
        victim.playground().space().solidsAround(Rect{from, from}.joined(victim.place())),
        [&](const Sprite* each) {
            return each->heightRange().overlaps({middle, middle}) && !victim.isWithin(*each) &&
                   !each->isWithin(victim) && Perception::isFixture(*each) &&
                   each->agency().find<Vitality>() == nullptr &&
                   castRay(each->placedShape(), from, victim.place());
        });
}

void addDamageOf(const Sprite& thing, CombatMode mode, std::vector<CausesDamage::Entry>& entries) {
    if (const auto* own = thing.agency().find<CausesDamage>())
        std::ranges::copy_if(
            own->entries(), std::back_inserter(entries),
            [&](const CausesDamage::Entry& each) { return isForMode(each, mode); });
}

void rollInto(Blow& blow, std::span<const CausesDamage::Entry> entries, const Dice& otherwise,
              double bonus, const Sprite& victim) {
    const auto add = [&](const Dice& dice, const DamageType& type) {
        blow.damages.push_back({wholePoints(dice.roll(victim.random()) + std::exchange(bonus, 0)),
                                type, blow.source, true});
    };
    bool hasAny = false;
    for (const CausesDamage::Entry& each : entries) {
        if (!isForMode(each, blow.mode)) continue;
        hasAny = true;
        if (!each.versus || Aligned::leans(victim, *each.versus)) add(each.amount, each.type);
    }
    if (!hasAny) add(otherwise, {});
}

bool strike(Sprite& victim, const Wound& wound, Blow blow) {
    const Deferral deferral;
    Playground& playground = victim.playground();
    const Tick now = playground.now();

    // Shields first, so that armour is not spent on a blow that is blocked.
    detail::PooledVector<std::pair<Sprite*, Armor*>> pieces;
    const auto consider = [&](Sprite& piece) {
        auto* armor = piece.agency().find<Armor>();
        if (armor != nullptr && armor->isReadyAt(now) &&
            isInTheWay(*armor, victim, wound, blow.from))
            pieces.emplace(armor->traits().blocks ? pieces.begin() : pieces.end(), &piece, armor);
    };
    consider(victim);
    if (const auto* equipment = victim.agency().find<Equipment>()) {
        for (Sprite* item : equipment->items()) consider(*item);
    }

    double protection = Modifiers::roll(victim, Modifiers::Stat::protection, blow.mode);
    for (const auto& [piece, armor] : pieces) {
        if (armor->traits().blocks && victim.agency().find<Stunned>() != nullptr) continue;
        armor->takeBlowAt(now);
        if (armor->traits().blocks) {
            Chronicle::tell(
                playground,
                {piece != &victim ? "{subject} {block|blocks} {object} with {their} shield."
                                  : "{subject} {block|blocks} {object}.",
                 &victim, blow.source.get()});
            playground.cue({"block", &victim, piece});
            Reeling::shove(victim, blow.knockback / 2);
            tellAll(Blocked{victim, *piece, blow.source.get()}, victim, blow.source.get());
            return false;
        }
        protection += armor->traits().protection.roll(playground.random());
        if (piece != &victim)
            protection += Modifiers::rollInSlots(*piece, Modifiers::Stat::protection, blow.mode);
    }

    playground.cue({"hit", &victim, blow.weapon,
                    blow.damages.empty() ? std::string_view() : blow.damages.front().type});
    Reeling::shove(victim, blow.knockback);
    double taken = 0;
    for (Damage& damage : blow.damages) {
        const double whole = damage.amount * wound.factor;
        damage.amount = wholePoints(whole - protection);
        protection = std::max(0.0, protection - whole);
        if (auto* vitality = Handle(victim).find<Vitality>()) taken += vitality->suffer(damage);
    }
    if (!victim.isRemoved()) {
        const bool isBad = taken > 0 && &victim == playground.hero();
        Chronicle::tell(playground, {taken > 0 ? "{subject} {hit|hits} {object} for {amount}."
                                               : "{subject} {do|does} {object} no harm.",
                                     blow.source.get(),
                                     &victim,
                                     wholePoints(taken),
                                     {},
                                     isBad ? News::Tone::bad : News::Tone::plain});
    }
    return taken > 0;
}

}  // namespace errant::combat
