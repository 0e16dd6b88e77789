#include <errant/combat/defenses.hpp>
#include "combat/sources.hpp"

namespace errant {

void HurtBoxes::Box::describe(Fields& fields) {
    fields.require(fields("shape", shape), R"(a HurtBox needs a "shape")");
    fields("name", name);
    fields("factor", factor, {.least = 0, .most = 100});
}

void Armor::Traits::describe(Fields& fields) {
    fields("protection", protection, {.least = 0});
    fields("shape", shape);
    fields("blocks", blocks);
    fields("cooldown", cooldown, combat::spans);
}

Armor::Armor(const Traits& traits) : traits_(traits) {
    combat::spans.check(traits.cooldown.count(), "the cooldown of armour");
}

Armor::Traits Armor::shield(Angle width, Seconds cooldown) {
    FieldRange{.least = 1, .most = 170}.check(width.inDegrees(),
                                              "the width of a shield, in degrees");
    const Vec2 edge = Vec2::polar(width * 0.5, 0.35);
    const Vec2 other{edge.x, -edge.y};
    return {.shape = ConvexPolygon{edge, other, other * 1.15, edge * 1.15},
            .blocks = true,
            .cooldown = cooldown};
}

void Armor::describe(Fields& fields) {
    traits_.describe(fields);
    combat::describeTick(fields, "readyAt", readyAt_);
}

double Resistances::factorOf(const Sprite& creature, const DamageType& type) {
    double factor = 1;
    combat::forEachSource<Resistances>(creature, nullptr, [&](const Resistances& each) {
        if (const auto found = each.shares_.find(type); found != each.shares_.end())
            factor *= 1 - found->second;
    });
    return factor;
}

void Resistances::describe(Fields& fields) {
    // In content the table is the whole of it.
    if (Authoring* authoring = fields.format().authoring()) {
        if (!authoring->whole()) return;
        authoring->limit({.least = -100, .most = 1});
        fields.value(shares_);
    } else {
        fields("shares", shares_);
    }
}

}  // namespace errant
