#include "party.hpp"

#include "creatures.hpp"

using namespace errant;

void Prowl::next() {
    steps_ = (steps_ + 1) % 4;
    const std::optional<Percept> prey = Perception::nearestFoeOf(sprite(), 7);
    if (steps_ % 2 == 0) {
        start<Wait>(Seconds(random().between(1, 2.5)));
    } else if (steps_ == 1 && prey && sprite().place().distanceTo(den_) < 12) {
        travel(prey->sprite, {.within = 1.6});
    } else {
        travel(den_ + Vec2{random().between(-5, 5), random().between(-5, 5)},
               {.within = 1.5, .pace = 0.6});
    }
}

void Prowl::describe(Fields& fields) {
    Mission::describe(fields);
    fields("den", den_);
    fields.internal("steps", steps_);
}

void Nibble::carryOut(Sprite& actor, Sprite& /*thing*/) {
    actor.agency().install<Stunned>(4s);
    actor.setTint(Color::hex(0x9b84c9).withAlpha(0.8));
    actor.tween("tint", Color::clear(), 4s, Easing::in);
}

void Stock::carryOut(Sprite& actor, Sprite& thing) {
    for (Morph* each : actor.submorphs()) {
        if (auto* item = dynamic_cast<Sprite*>(each)) PickUp::stack(thing, *item);
    }
}

void gatherParty(Playground& playground) {
    Party::of(playground)
        .add(playground.spawn<Hero>("Scout", {-1.3, 1.5}, {.heading = Angle::degrees(40)}));
    for (const Vec2 place : {Vec2{2.6, 3.6}, Vec2{-9.5, 7.6}})
        playground.spawn("Dizzycap", place).agency().install<Nibble>();
    const Vec2 den{13, 3};
    playground.spawn("Wolf", den).agency().install<Prowl>(den).setReason("it is hungry");
    // They know the clearing, but not the woods.
    playground.agency().install<PlayerView>().reveal({}, 17);
}
