#include <errant/behavior/activities.hpp>
#include <errant/motion/offer.hpp>
#include <errant/motion/passage.hpp>
#include <errant/motion/responses.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/playground_component.hpp>
#include <errant/playground/vitality.hpp>

namespace errant {
namespace {

class DoorOffer final : public Offer {
public:
    DoorOffer() : Offer("open", Seconds(0.3)) {}

private:
    void carryOut(Sprite& /*actor*/, Sprite& thing) override {
        thing.agency().get<SwingDoor>().setOpen(true);
    }
};

class PassageOffer final : public Offer {
public:
    PassageOffer() : Offer("enter", Seconds(0.1)) {}

private:
    void carryOut(Sprite& actor, Sprite& thing) override {
        thing.agency().get<Passage>().send(actor);
    }
};

}  // namespace

Offer* Offer::of(const Sprite& thing) {
    if (auto* own = thing.agency().find<Offer>()) return own;
    if (const auto* vitality = thing.agency().find<Vitality>();
        vitality != nullptr && thing.agency().find<SwingDoor>() == nullptr)
        return vitality->offer();
    // These never change.
    static DoorOffer toOpen;
    static PassageOffer toEnter;
    if (thing.agency().find<Passage>() != nullptr) return &toEnter;
    const auto* door = thing.agency().find<SwingDoor>();
    return door != nullptr && !door->isOpen() && door->opensAtATouch() ? &toOpen : nullptr;
}

Sprite* Offer::nearestTo(const Sprite& actor) {
    // They are always at hand, and would be in the way of all else.
    const SpriteList party = Retinue::membersIn(actor.playground());
    return actor.playground().space().nearest(
        actor.place(), actor.outerRadius() + reach, [&](const Sprite& each) {
            const Offer* offer = of(each);
            return offer != nullptr && !offer->isTakenAtOnce() && each.carrier() == nullptr &&
                   !actor.isWithin(each) && !std::ranges::contains(party, &each) &&
                   !offer->verbFor(actor, each).empty();
        });
}

bool Offer::take(Sprite& actor, Sprite& thing) {
    const std::string verb = verbFor(actor, thing);
    if (verb.empty()) return false;
    const Deferral deferral;
    carryOut(actor, thing);
    for (Sprite* each : {&thing, &actor}) {
        if (!each->isRemoved()) each->agency().emit(OfferTaken{actor, thing, verb});
    }
    return true;
}

void Offer::describe(Fields& fields) {
    fields("verb", verb_);
    fields("seconds", duration_, {.least = 0, .most = 3600});
}

void PickUpOffer::carryOut(Sprite& actor, Sprite& thing) {
    if (auto* stowage = actor.agency().find<Stowage>()) {
        stowage->stow(thing);
    } else {
        PickUp::stack(actor, thing);
    }
}

}  // namespace errant
