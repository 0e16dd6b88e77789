#include <errant/combat/death.hpp>
#include <errant/content/traits.hpp>
#include <errant/graphics/canvas.hpp>
#include "combat/sources.hpp"

namespace errant {

Corpse::Corpse(const Sprite& creature, Seconds lasts)
    : isToppled_(creature.height() > 3 * creature.shape().outerRadius()) {
    setName("corpse");
    setShape(creature.shape());
    setLook(creature.look());
    setScale(std::clamp(creature.placement().scale(), 1e-6, 1e6));
    setHeight(0.04);
    setStepping(false);
    if (lasts > Seconds()) setAlarm("fade", lasts);
}

void Corpse::onAlarm(std::string_view /*name*/) { setStepping(true); }

void Corpse::step(Seconds dt) {
    opacity_ -= dt.count();
    if (opacity_ <= 0) remove();
}

void Corpse::drawOn(Canvas& canvas) const {
    const double radius = shape().outerRadius();
    const Canvas ground = canvas.on(GroundLayer::cover).faded(opacity_);
    ground.spot({}, 2.6 * radius, Color::hex(0x4a0d14).withAlpha(0.9));
    const Canvas body = ground.tinted(Color::hex(0x2a2028).withAlpha(0.42));
    if (look().empty()) body.fill(shape(), WallStyle().color);
    // It has fallen backwards, so each part lies as far behind its feet as it stood above them.
    const auto lay = [&](const ConvexPolygon& part, Vec2 at, double height, Color color) {
        body.at(isToppled_ ? Vec2{at.x * 0.4 + 0.7 * (look().top() / 2 - height), at.y} : at)
            .fill(part, color);
    };
    for (const LookPart& part : look().parts()) {
        if (const auto* slice = std::get_if<LookSlice>(&part))
            lay(slice->shape, slice->at, slice->height, slice->color);
        if (const auto* wall = std::get_if<LookWall>(&part))
            lay(wall->shape, wall->at, (wall->bottom + wall->top) / 2, wall->color);
    }
}

void Corpse::describe(Fields& fields) {
    Sprite::describe(fields);
    fields.internal("opacity", opacity_);
    fields("toppled", isToppled_);
}

void CanLeaveCorpse::Traits::describe(Fields& fields) {
    fields("percent", percent, {.least = 0, .most = 100});
    fields("lasts", lasts, combat::spans);
    fields("template", corpse);
}

}  // namespace errant
