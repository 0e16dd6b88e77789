#include "creatures.hpp"

#include "looks.hpp"
#include "palette.hpp"

using namespace errant;

namespace {

constexpr double stampReach = 7;

}  // namespace

Hero::Hero() {
    setName("traveller");
    setShape(ConvexPolygon::regular(16, 0.36));
    setHeight(1.9);
    setLook(looks::hero());
    agency().install<Speed>(4.2);
    agency().install<Steered>().setReason("you are at the keys");
}

void Hero::step(Seconds /*dt*/) {
    if (!playground().controls().wasPressed("stamp")) return;
    playground().camera().shake(0.25);
    ripple_ = 0;
    tween("ripple", 1.0, 0.6s, Easing::out);
    for (Sprite* other : playground().space().inRadius(place(), stampReach)) {
        if (other->agency().find<Wariness>() == nullptr || other->agency().find<Flee>() != nullptr)
            continue;
        interrupt<Flee>(*other, *this, stampReach + 3).setReason("the ground shook");
    }
}

void Hero::paintGround(Canvas& canvas) const {
    Walker::paintGround(canvas);
    if (ripple_ >= 1) return;
    canvas.on(GroundLayer::light)
        .outline(ConvexPolygon::regular(48, 0.4 + stampReach * ripple_), 0.16,
                 palette::cream.withAlpha(0.6 * (1 - ripple_)));
}

void Hero::describe(Fields& fields) {
    Walker::describe(fields);
    fields("ripple", ripple_);
}

void Soar::step(Seconds dt) {
    const double distance = Speed::of(sprite()) * dt.count();
    deepLoop().walk(Vec2::polar(sprite().heading() + Angle::radians(distance / radius_), distance));
}

void Soar::describe(Fields& fields) {
    Activity::describe(fields);
    fields("radius", radius_);
}

void addBird(Playground& playground, Vec2 center, double radius, Angle start) {
    static const Look look = looks::bird();
    auto& bird = playground.add<Sprite>();
    bird.setName("gull");
    bird.setLook(look);
    bird.setPose(center + Vec2::polar(start, radius), start + Angle::degrees(90));
    bird.setElevation(playground.random().between(4.5, 5.5));
    bird.agency().install<Speed>(radius * 0.4);
    bird.agency().install<PassingThrough>();
    bird.agency().install<Soar>(radius).setReason("the evening air is warm");
}

void addRabbit(Playground& playground, Vec2 burrow, Color fur) {
    auto& rabbit = playground.add<Sprite>();
    rabbit.setName("rabbit");
    rabbit.setShape(ConvexPolygon::regular(8, 0.22));
    rabbit.setHeight(0.5);
    rabbit.setLook(looks::rabbit(fur));
    rabbit.setPosition(burrow);
    rabbit.agency().install<Speed>(2.4);
    rabbit.agency().install<Wariness>(*playground.hero(), 2.8);
    rabbit.agency().install<Graze>(burrow).setReason("the clover is sweet");
}

void addFirefly(Playground& playground, Vec2 place) {
    static const Look look = looks::firefly();
    auto& firefly = playground.add<Sprite>();
    firefly.setName("firefly");
    firefly.setShape(ConvexPolygon::regular(4, 0.05));
    firefly.setLook(look);
    firefly.setCastsShadow(false);
    firefly.setPosition(place);
    firefly.setElevation(playground.random().between(0.8, 2));
    firefly.agency().install<Speed>(0.5);
    firefly.agency().install<PassingThrough>();
    firefly.agency().install<Wander>(2.5).setReason("it is dusk");
}
