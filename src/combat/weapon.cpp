#include <errant/combat/weapon.hpp>
#include "combat/sources.hpp"

namespace errant {

namespace {

constexpr FieldRange weaponLengths{.least = 0, .most = 100};
constexpr FieldRange weaponRanges{.least = 0, .most = 1e4};
constexpr FieldRange missileSpeeds{.least = 0.1, .most = 1e6};

bool isAllowed(double value, FieldRange range) {
    return value >= range.least && value <= range.most;
}

}  // namespace

std::string Weapon::Traits::fault() const {
    if (impacter.vertices().size() > mostVertices) return "an impacter has at most 32 vertices";
    if (!(std::abs(arc.inDegrees()) <= 720))
        return "the arc of a weapon is from -720 to 720 degrees";
    if (!isAllowed(scatter.inDegrees(), {0, 180}))
        return "the scatter of a weapon is from 0 to 180 degrees";
    if (!ammunition.empty() && !shoots.empty())
        return R"(a weapon has "ammunition" or "shoots", and not both)";
    if (range == 0 && !(ammunition.empty() && shoots.empty()))
        return R"(a weapon that shoots needs a "range")";
    for (const Seconds span : {windup, swing, cooldown}) {
        if (!isAllowed(span.count(), combat::spans))
            return "the times of a weapon are from 0 to 1e6 s";
    }
    if (!isAllowed(thrust, weaponLengths) || !isAllowed(knockback, weaponLengths))
        return "the thrust and the knock-back of a weapon are from 0 to 100 m";
    if (!isAllowed(range, weaponRanges) || !isAllowed(speed, missileSpeeds))
        return "a weapon's range is from 0 to 1e4 m, and its speed from 0.1 to 1e6";
    return targets < 1 ? "a weapon hits at least one target" : "";
}

void Weapon::Traits::describe(Fields& fields) {
    double length = 0;
    if (fields.inContent()) fields("length", length, {.least = 0.01, .most = 100});
    fields("impacter", impacter);
    if (length > 0) impacter = blade(length);
    fields("arc", arc);
    fields("thrust", thrust, weaponLengths);
    fields("windup", windup, combat::spans);
    fields("swing", swing, combat::spans);
    fields("cooldown", cooldown, combat::spans);
    fields("targets", targets, {.least = 1});
    fields("knockback", knockback, weaponLengths);
    fields("range", range, weaponRanges);
    fields("speed", speed, missileSpeeds);
    fields("scatter", scatter);
    fields("ammunition", ammunition);
    fields("shoots", shoots);
    if (!fields.loading()) return;
    const std::string why = fault();
    if (!fields.require(why.empty(), why) && !fields.inContent()) throw Error(why);
}

Weapon::Weapon(const Traits& traits, Effects effects)
    : traits_(traits), effects_(std::move(effects)) {
    if (const std::string why = traits.fault(); !why.empty()) throw Error(why);
}

ConvexPolygon Weapon::blade(double length, double width) {
    return ConvexPolygon::rectangle({length + 0.1, width}).moved({(length - 0.1) / 2, 0});
}

void Weapon::describe(Fields& fields) {
    traits_.describe(fields);
    fields("effects", effects_);
}

void CausesDamage::Entry::describe(Fields& fields) {
    fields.require(fields("amount", amount), R"(CausesDamage needs an "amount")");
    fields("type", type);
    fields("whenCombatMode", whenCombatMode);
    fields("versus", versus);
}

}  // namespace errant
