#include <errant/geometry/shape_queries.hpp>
#include <errant/motion/riding.hpp>
#include <errant/story/interaction.hpp>
#include <errant/story/remark.hpp>
#include "story/occasion.hpp"

namespace errant {

Interaction::Interaction(Options options) : Offer(options.verb), options_(std::move(options)) {}

std::string Interaction::verbFor(const Sprite& actor, const Sprite& thing) const {
    // Requirements only look.
    const Occasion occasion =
        story::occasionOf(const_cast<Sprite&>(thing), const_cast<Sprite&>(actor));
    const bool isOffered =
        !isSpent_ && (!options_.otherwise.empty() || options_.conditions.hold(occasion));
    return isOffered ? Offer::verbFor(actor, thing) : std::string();
}

void Interaction::carryOut(Sprite& actor, Sprite& thing) {
    const Occasion occasion = story::occasionOf(thing, actor);
    if (!options_.conditions.hold(occasion)) {
        actor.agency().install<Remark>(options_.otherwise);
        return;
    }
    isSpent_ = options_.isOnce;
    options_.effects.apply(occasion);
}

void Interaction::describe(Fields& fields) {
    Offer::describe(fields);
    fields("if", options_.conditions);
    fields("do", options_.effects);
    fields("otherwise", options_.otherwise);
    fields("once", options_.isOnce);
    fields.internal("isSpent", isSpent_);
}

void Tripwire::step(Seconds /*dt*/) {
    if (isTripped_ && isOnce_) return setAsleep(true);
    nap(3);
    Sprite* hero = playground().hero();
    const bool isSprung = hero != nullptr &&
                          sprite().shape().contains(sprite().placement().unapply(hero->place())) &&
                          conditions_.hold(story::occasionOf(sprite(), *hero));
    if (!std::exchange(isTripped_, isSprung) && isSprung)
        effects_.apply(story::occasionOf(sprite(), *hero));
}

void Tripwire::describe(Fields& fields) {
    fields("do", effects_);
    fields("if", conditions_);
    fields("once", isOnce_);
    fields.internal("isTripped", isTripped_);
}

std::string Mountable::verbFor(const Sprite& actor, const Sprite& thing) const {
    const bool areFree = &actor != &thing && actor.carrier() == nullptr &&
                         thing.carrier() == nullptr && Riding::riderOf(actor) == nullptr &&
                         Riding::riderOf(thing) == nullptr;
    return areFree ? Offer::verbFor(actor, thing) : std::string();
}

void Mountable::carryOut(Sprite& actor, Sprite& thing) { Riding::mount(actor, thing); }

void DismountCommand::applyTo(Playground& /*playground*/) {
    if (rider_) Riding::dismount(*rider_);
}

}  // namespace errant
