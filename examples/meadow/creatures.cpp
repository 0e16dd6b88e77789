#include "creatures.hpp"

#include "palette.hpp"

using namespace errant;

namespace {

constexpr double stampReach = 7;

}  // namespace

void Hero::step(Seconds /*dt*/) {
    if (!playground().controls().wasPressed("stamp") || playground().hero() != this) return;
    Hearing::spread(playground(), {place(), 2 * stampReach, *this, "stamp"});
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

void giveInstincts(Sprite& sprite) {
    Agency& agency = sprite.agency();
    if (agency.find<Activity>() != nullptr) return;
    if (sprite.isA("Gull")) {
        agency.install<Soar>(std::max(1.0, Speed::of(sprite) / 0.4))
            .setReason("the evening air is warm");
    } else if (sprite.isA("Rabbit")) {
        agency.install<Graze>(sprite.place()).setReason("the clover is sweet");
    }
}
