#include <errant/behavior/activities.hpp>
#include <errant/combat/items.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/regions/portal.hpp>
#include <errant/senses/sight.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/notable.hpp>
#include <errant/story/seek.hpp>
#include <errant/story/trade.hpp>
#include "story/common.hpp"

namespace errant {

bool Seek::isBeside(const Sprite& other) const {
    return Destination(const_cast<Sprite&>(other))
               .distanceFrom(CollisionEngine::bodyOf(sprite())) <= Offer::reach;
}

// For a thing of which there may be others, it picks no quarrel.
std::optional<Target::Lead> Seek::findLead() const {
    return target_.leadFor(sprite(), [&](const Sprite& each) {
        const Sprite& bearer = story::bearerOf(each);
        return deed_ != Deed::take || &bearer == &each ||
               bearer.agency().find<Container>() != nullptr ||
               bearer.agency().find<Merchant>() != nullptr || Factions::areFoes(sprite(), bearer);
    });
}

Sprite* Seek::chooseQuarry() {
    constexpr double chargesFrom = 10;
    if (Sprite* foe = Fight::chooseQuarry()) return foe;
    if (hasFought_ && quarry() == nullptr) return nullptr;
    const std::optional<Target::Lead> lead =
        deed_ == Deed::defeat || obstinate_ ? findLead() : std::nullopt;
    if (!lead || lead->sprite == nullptr || lead->place.distanceTo(sprite().place()) > chargesFrom)
        return nullptr;
    Sprite& prey = story::bearerOf(*lead->sprite);
    const bool isWanted = deed_ == Deed::defeat || &prey == obstinate_.get();
    return isWanted && prey.agency().find<Vitality>() != nullptr &&
                   !Factions::areAllies(sprite(), prey)
               ? &prey
               : nullptr;
}

void Seek::step(Seconds dt) {
    // It sets out afresh when what it is making for has come within reach, or has moved.
    if (quarry() == nullptr && agency().find<GoTo>() != nullptr) {
        const std::optional<Target::Lead> lead = findLead();
        const Sprite* seen =
            lead && lead->sprite != nullptr ? &story::bearerOf(*lead->sprite) : informant_.get();
        if (seen != nullptr &&
            (isBeside(*seen) ||
             seen->place().distanceTo(aim_) > 3 + seen->place().distanceTo(sprite().place()) / 2))
            carryOn();
    }
    if (isInstalled()) Fight::step(dt);
    hasFought_ = hasFought_ || quarry() != nullptr;
}

void Seek::activityFailed(const Activity& activity) {
    wasThwarted_ = quarry() == nullptr;
    Fight::activityFailed(activity);
}

void Seek::roam(double distance) {
    Sprite& body = CollisionEngine::bodyOf(sprite());
    const Vec2 way = Vec2::polar(Angle::turns(random().unit()), distance);
    travel(body.place() + CollisionEngine::of(body).resolve(body, way).offset, {.within = 0.5});
}

void Seek::makeFor(Vec2 place, double within) {
    constexpr double atThePortal = 0.9;
    Sprite& own = sprite();
    aim_ = place;
    const Vec2 turning = LevelPortal::wayTowards(playground(), own.place(), place);
    if (turning == place) return travel(place, {.within = within});
    if (turning.distanceTo(own.place()) > atThePortal)
        return travel(turning, {.within = atThePortal - 0.2});
    const Sprite* portal = playground().space().nearest(
        turning, atThePortal,
        [](const Sprite& each) { return each.agency().find<Passage>() != nullptr; });
    if (portal == nullptr || !portal->agency().get<Passage>().send(own))
        fail("it found no way through");
}

void Seek::ask(Sprite& informant) {
    asked_.insert(informant.id());
    const auto* theirs = informant.agency().find<Intel>();
    if (theirs == nullptr) return;
    const auto found = std::ranges::find_if(theirs->facts(), [&](const Fact& each) {
        return topic_.empty() ? each.place && target_.fits(playground(), each)
                              : Almanac::isAbout(playground(), each, topic_);
    });
    if (found == theirs->facts().end()) return;
    if (!found->isSecret) {
        Intel::of(sprite()).learn(*found);
    } else if (auto* merchant = informant.agency().find<Merchant>()) {
        merchant->sellTo(sprite(), {.fact = *found});
    }
}

void Seek::askAbout() {
    constexpr double asksWithin = 20;
    Sprite& own = sprite();
    if (Sprite* informant = std::exchange(informant_, {}).get()) {
        if (!isBeside(*informant) && informant->place().distanceTo(aim_) > 0.5) {
            informant_ = *informant;
            return makeFor(informant->place(), 0.9);
        }
        asked_.insert(informant->id());
        if (informant->place().distanceTo(own.place()) <= Intel::gossipRange) ask(*informant);
        return start<Wait>(0.6s);
    }
    informant_ =
        Handle(playground().space().nearest(own.place(), asksWithin, [&](const Sprite& each) {
            return &each != &own && &each != playground().hero() &&
                   each.agency().find<Intel>() != nullptr && !asked_.contains(each.id()) &&
                   !Factions::areFoes(own, each);
        }));
    if (informant_) return makeFor(informant_->place(), 0.9);
    if (legs_++ > 0) return fail("no one that it asked knew");
    roam(asksWithin);
}

void Seek::take(Sprite& thing) {
    Sprite& own = sprite();
    Sprite& bearer = story::bearerOf(thing);
    if (&bearer == &thing) {
        Inventory::of(own).stow(thing);
    } else if (auto* container = bearer.agency().find<Container>()) {
        container->take(own, bearer);
    } else if (auto* merchant = bearer.agency().find<Merchant>();
               merchant == nullptr || !merchant->sellTo(own, {.item = thing}).empty()) {
        if ((target_.isOne() || Factions::areFoes(own, bearer)) &&
            std::exchange(obstinate_, bearer).get() != &bearer)
            return start<Wait>(0.5s);
    }
    if (thing.isWithin(own)) return succeed();
    isBalked_ = true;
    start<Wait>(3s);
}

void Seek::carryOn() {
    constexpr int mostLegs = 12;
    if (std::exchange(wasThwarted_, false)) return roam(6);
    if (hasFought_) return succeed();
    if (isBalked_) return fail("it could not get " + target_.inWords());
    if (!topic_.empty())
        return Intel::of(sprite()).find(topic_) != nullptr ? succeed() : askAbout();
    if (target_.isGone())
        return deed_ == Deed::defeat ? succeed() : fail(target_.inWords() + " is gone");
    const std::optional<Target::Lead> lead = findLead();
    if (!lead) return askAbout();
    informant_ = {};
    Sprite* bearer = lead->sprite != nullptr ? &story::bearerOf(*lead->sprite) : nullptr;
    if (bearer != nullptr && isBeside(*bearer) && deed_ != Deed::defeat)
        return deed_ == Deed::take ? take(*lead->sprite) : succeed();
    if (++legs_ > mostLegs) return succeed();
    const double within = CollisionEngine::bodyOf(sprite()).outerRadius() +
                          (bearer != nullptr && bearer->isSolid()
                               ? bearer->shape().innerRadius() * bearer->scale() + 0.3
                               : 0.2);
    // It is there, and must look about before it knows any better.
    if (lead->place.distanceTo(sprite().place()) <= within + 0.05)
        return legs_ % 2 == 0 ? roam(3) : start<Wait>(0.6s);
    makeFor(lead->place, within);
}

std::string Seek::doingAtPeace() const {
    if (informant_) return "asking " + inWords(informant_);
    return topic_.empty() ? "seeking " + target_.inWords() : "asking about " + topic_;
}

void Seek::describe(Fields& fields) {
    fields("target", target_);
    fields("deed", deed_);
    Fight::describe(fields);
    fields.internal("topic", topic_);
    fields.internal("obstinate", obstinate_);
    fields.internal("informant", informant_);
    fields.internal("asked", asked_);
    fields.internal("aim", aim_);
    fields.internal("legs", legs_);
    fields.internal("wasThwarted", wasThwarted_);
    fields.internal("isBalked", isBalked_);
    fields.internal("hasFought", hasFought_);
}

}  // namespace errant
