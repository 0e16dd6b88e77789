#include <fmt/format.h>
#include <errant/combat/explosion.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/playground/playground.hpp>
#include <errant/senses/hearing.hpp>
#include <errant/senses/light.hpp>
#include "combat/blows.hpp"

namespace errant {

namespace {

constexpr FieldRange blastRadii{.least = 0.1, .most = 50};
constexpr std::uint32_t blastTicks = 28;

}  // namespace

void Explode::Charge::describe(Fields& fields) {
    fields("radius", radius, blastRadii);
    fields("amount", amount);
    fields("type", type);
    fields("knockback", knockback, {.least = 0, .most = 100});
    fields("effects", effects);
    fields("color", color);
}

std::string Explode::inWords() const {
    return fmt::format("explodes for {} {} within {:g} m", charge_.amount.text(),
                       charge_.type.name(), charge_.radius);
}

void Explode::takeHold(const Occasion& occasion) const {
    occasion.playground.add<Explosion>(charge_, Handle(occasion.source), occasion.power)
        .setPosition(occasion.place);
}

void Explode::describe(Fields& fields) {
    charge_.describe(fields);
    Effect::describe(fields);
}

Explosion::Explosion(Explode::Charge charge, Handle<Sprite> source, double power)
    : charge_(std::move(charge)), source_(source), power_(power) {
    setDrawMargin(2 * blastRadii.check(charge_.radius, "the radius of an explosion"));
    setHeight(0.04);
}

void Explosion::burst() {
    const Vec2 middle = place();
    const double radius = charge_.radius;
    agency().install<LightSource>(std::min(100.0, 2 * radius), charge_.color);
    if (const Sprite* hero = playground().hero();
        hero != nullptr && hero->place().distanceTo(middle) < 5 * radius)
        playground().camera().shake(0.3);
    playground().cue(
        {.name = "explode", .source = this, .loudness = std::clamp(radius / 3, 0.4, 1.5)});
    Hearing::spread(playground(),
                    {.place = middle, .range = std::min(20.0, 4 * radius), .kind = "explosion"});

    for (Sprite* victim : playground().space().livingAround(Rect::around(middle, radius))) {
        const double distance = shapeDistance(victim->placedShape(), middle);
        if (!combat::isExposed(*victim) || distance > radius ||
            combat::isWalledOff(middle, *victim))
            continue;
        const double strength = power_ * (1 - distance / radius / 2);
        const int amount = combat::wholePoints(charge_.amount.roll(random()) * strength);
        const Vec2 outwards = (victim->place() - middle).normalized();
        if (combat::strike(*victim, {.middle = victim->place()},
                           {.damages = {{amount, charge_.type, source_}},
                            .source = source_,
                            .from = middle,
                            .knockback = outwards * (charge_.knockback * strength),
                            .mode = CombatMode::missileCombat}))
            charge_.effects.apply(
                {playground(), source_.get(), victim, victim->place(), outwards, power_});
    }
}

void Explosion::step(Seconds /*dt*/) {
    if (age_++ == 0) burst();
    if (age_ >= blastTicks) remove();
}

void Explosion::drawOn(Canvas& canvas) const {
    const double age = 1.0 * age_ / blastTicks;
    const double spread = charge_.radius * (1 - (1 - age) * (1 - age) * (1 - age));
    const Color fire = charge_.color.withAlpha(1 - age);
    canvas.on(GroundLayer::light).glow({}, 1.8 * charge_.radius, fire);
    if (age_ > 0)
        canvas.on(GroundLayer::light)
            .outline(ConvexPolygon::regular(32, spread), 0.2 * (1 - age), fire.brightened(1.4));
    Random scatter(id());
    for (int i = 0; i < 18; ++i) {
        const Vec2 end = Vec2::polar(Angle::turns(i / 18.0), spread * scatter.between(0.2, 0.85));
        const Canvas puff = canvas.raised(0.3 + age * scatter.between(0.3, 1.6));
        puff.spot(end, charge_.radius * (0.25 + 0.2 * age),
                  fire.mixed(Color::hex(0x2a2430).withAlpha(1 - age), std::min(1.0, 1.6 * age)));
        puff.line(end * 1.1, end * 1.3, 0.06, fire.brightened(1.6));
    }
    canvas.raised(0.8).glow({}, charge_.radius, Color::hex(0xfff2c8).withAlpha(1 - 2.5 * age));
}

void Explosion::describe(Fields& fields) {
    Sprite::describe(fields);
    fields("charge", charge_);
    fields.internal("source", source_);
    fields.internal("power", power_);
    fields.internal("age", age_);
}

}  // namespace errant
