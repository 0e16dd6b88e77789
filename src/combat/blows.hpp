#pragma once

#include <errant/combat/defenses.hpp>
#include <errant/combat/weapon.hpp>

namespace errant::combat {

/// Where on a victim a blow has landed.
struct Wound {
    /// Of the hurt box.
    Vec2 middle{};
    double factor = 1;
};

struct Blow {
    detail::PooledVector<Damage> damages{};
    Handle<Sprite> source{};
    /// Where its line starts.
    Vec2 from{};
    Vec2 knockback{};
    CombatMode mode = CombatMode::meleeCombat;
    /// May be null.
    const Sprite* weapon = nullptr;
};

inline int wholePoints(double amount) {
    return amount > 0 ? static_cast<int>(std::round(std::min(amount, 1e9))) : 0;
}

/// What `points` of a modifier do to the size of an impacter or a hurt box.
inline double sizeFor(double points) { return std::clamp(1 + 0.05 * points, 0.3, 3.0); }

/// False for one that is gone, or packed away.
inline bool isExposed(const Sprite& victim) { return !victim.isRemoved() && victim.isVisible(); }

/// Those that an attack can reach: its own, its mount's, and a little more.
HeightRange heightsInReachOf(const Sprite& attacker);

/// True if a fixture that is more than half the victim's height stands in the way.
bool isWalledOff(Vec2 from, const Sprite& victim);

/// Calls `visit(shape, factor)` for each of a creature's hurt boxes, as its defence leaves them.
template <class Visit>
void forEachHurtBox(const Sprite& victim, CombatMode mode, const Visit& visit) {
    Transform placement = victim.placement();
    placement.axis *=
        std::min(1.5, sizeFor(-Modifiers::mean(victim, Modifiers::Stat::defense, mode)));
    const auto* own = victim.agency().find<HurtBoxes>();
    if (own == nullptr || own->boxes().empty())
        return visit(PlacedShape{victim.shape(), placement}, 1.0);
    for (const HurtBoxes::Box& box : own->boxes())
        visit(PlacedShape{box.shape, placement}, box.factor);
}

/// Those of its entries that are for this mode.
void addDamageOf(const Sprite& thing, CombatMode mode, std::vector<CausesDamage::Entry>& entries);

/// Rolls those that are for this mode and victim, or `otherwise` if none is for the mode. `bonus`
/// goes to the first.
void rollInto(Blow& blow, std::span<const CausesDamage::Entry> entries, const Dice& otherwise,
              double bonus, const Sprite& victim);

/// Lets armour have its say, and deals the rest. True if any was taken.
bool strike(Sprite& victim, const Wound& wound, Blow blow);

}  // namespace errant::combat
