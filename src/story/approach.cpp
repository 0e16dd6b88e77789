#include <errant/behavior/activities.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/motion/offer.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/perception.hpp>
#include <errant/story/approach.hpp>
#include <errant/story/conversation.hpp>

namespace errant {

bool Approach::isWithinReach() const {
    const Sprite* thing = destination_.sprite();
    const Offer* offer = thing != nullptr ? Offer::of(*thing) : nullptr;
    if (offer == nullptr) return false;
    return offer->isTakenAtOnce()
               ? offer->isInRange(sprite(), *thing)
               : destination_.distanceFrom(CollisionEngine::bodyOf(sprite())) <= Offer::reach - 0.1;
}

void Approach::step(Seconds /*dt*/) {
    if (playground().controls().direction() != Vec2{}) return discard();
    const Sprite* thing = destination_.sprite();
    if (destination_.isSuspended() || (thing != nullptr && thing->carrier() != nullptr))
        return fail("it has been taken away");
    if (agency().find<GoTo>() != nullptr && isWithinReach()) next();
}

void Approach::next() {
    Sprite* thing = destination_.sprite();
    if (!destination_.point()) return succeed();
    if (isWithinReach()) {
        hasSetOut_ = false;
        Offer& offer = *Offer::of(*thing);
        if (offer.isTakenAtOnce()) return start<Attack>(*thing);
        // First, since what it takes may interrupt the sprite in its turn.
        succeed();
        offer.take(sprite(), *thing);
    } else if (std::exchange(hasSetOut_, true)) {
        succeed();
    } else {
        // The player has seen it, whether or not the sprite has.
        if (auto* perception = agency().find<Perception>();
            perception != nullptr && thing != nullptr)
            perception->learn(*thing, thing->place(), Percept::Source::told);
        travel(destination_, {.within = 0.1});
    }
}

void Approach::activityFailed(const Activity& activity) {
    if (!isWithinReach()) fail(activity.failure());
}

void Approach::describe(Fields& fields) {
    Mission::describe(fields);
    fields("to", destination_);
    fields.internal("hasSetOut", hasSetOut_);
}

void ApproachCommand::applyTo(Playground& /*playground*/) {
    if (!character_) return;
    Agency& agency = character_->agency();
    agency.remove<Approach>();
    if (agency.find<Steered>() == nullptr) return;
    agency.remove<Conversation>();
    interrupt<Approach>(*character_, destination_).setReason("you pointed there");
}

void ApproachCommand::describe(Fields& fields) {
    fields("character", character_);
    fields("to", destination_);
}

}  // namespace errant
