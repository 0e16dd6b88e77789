#include <errant/behavior/missions.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/combat/missions.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

namespace {

constexpr double nearItsPost = 0.8;

// One who is no foe by its factions, if the sprite perceives it and may fight it.
Sprite* ifPerceived(Sprite& sprite, Sprite* other) {
    if (other == nullptr || other == &sprite || Factions::areAllies(sprite, *other)) return nullptr;
    const std::optional<Percept> percept = Perception::of(sprite, *other);
    return percept && percept->isCurrent ? other : nullptr;
}

}  // namespace

Sprite* Hunt::chooseQuarry() {
    if (!hasPrey_) return Fight::chooseQuarry();
    if (Sprite* prey = ifPerceived(sprite(), prey_.get())) return prey;
    if (Sprite* attacker = foeOf(sprite(), 0)) return attacker;
    return quarry();
}

void Hunt::carryOn() {
    if (hasPrey_ && prey_.isGone()) return succeed();
    if (std::exchange(pauseNext_, !pauseNext_))
        return start<Wait>(Seconds(random().between(0.3, 1.2)));
    Sprite& body = CollisionEngine::bodyOf(sprite());
    const Vec2 way = Vec2::polar(Angle::turns(random().unit()), range() / 2);
    travel(body.place() + CollisionEngine::of(body).resolve(body, way).offset,
           {.within = 0.5, .pace = 0.6});
}

std::string Hunt::doingAtPeace() const {
    return hasPrey_ ? "hunting " + inWords(prey_) : "hunting";
}

void Hunt::describe(Fields& fields) {
    Fight::describe(fields);
    if (fields("prey", prey_) && fields.inContent()) hasPrey_ = true;
    fields.internal("hasPrey", hasPrey_);
    fields.internal("pauseNext", pauseNext_);
}

Guard::Guard(Vec2 post, double range) : Fight(range), post_(post) {
    requireInRange(post, "the post of a Guard");
}

bool Guard::isFairGame(const Sprite& foe) const {
    return !hasArrived_ || !post_ || foe.place().distanceTo(*post_) <= range();
}

void Guard::carryOn() {
    if (post_ && sprite().place().distanceTo(*post_) > nearItsPost)
        return travel(*post_, {.within = nearItsPost / 2});
    start<Wait>(2s);
}

Sprite* Guard::chooseQuarry() {
    if (!post_) post_ = sprite().place();
    hasArrived_ = hasArrived_ || sprite().place().distanceTo(*post_) <= nearItsPost;
    return Fight::chooseQuarry();
}

std::string Guard::doingAtPeace() const {
    return post_ ? "guarding " + Destination(*post_).inWords() : "standing guard";
}

void Guard::describe(Fields& fields) {
    Fight::describe(fields);
    fields("post", post_, {.least = -maxCoordinate, .most = maxCoordinate});
    fields.internal("hasArrived", hasArrived_);
}

Ambush::Ambush(double springsAt, double range)
    : Fight(range),
      springsAt_(ranges.check(springsAt, "the distance at which an ambush springs")) {}

bool Ambush::isFairGame(const Sprite& foe) const {
    return quarry() != nullptr || foe.place().distanceTo(sprite().place()) <= springsAt_;
}

void Ambush::carryOn() { start<Wait>(1h); }

void Ambush::onDraw(const AboutToDraw& drawing) const {
    if (quarry() == nullptr) drawing.canvas = drawing.canvas.faded(0.35);
}

void Ambush::describe(Fields& fields) {
    fields("springsAt", springsAt_, ranges);
    Fight::describe(fields);
}

Sprite* AmbushPlayer::chooseQuarry() {
    Sprite* hero = playground().hero();
    const bool isNear = hero != nullptr && isFairGame(*hero) &&
                        hero->place().distanceTo(sprite().place()) <= range();
    return isNear && ifPerceived(sprite(), hero) != nullptr ? hero : Ambush::chooseQuarry();
}

bool AmbushPlayer::isFairGame(const Sprite& foe) const {
    return &foe == playground().hero() && Ambush::isFairGame(foe);
}

Sprite* Escort::chooseQuarry() {
    if (!ward_) return nullptr;
    const auto* fighter = ward_.find<Fighter>();
    const HitPoints* life = HitPoints::of(*ward_);
    for (Sprite* other : {fighter != nullptr ? fighter->target() : nullptr,
                          life != nullptr ? life->attackerWithin(3s) : nullptr}) {
        if (other != nullptr && other->place().distanceTo(ward_->place()) <= 2 * range() &&
            ifPerceived(sprite(), other) != nullptr)
            return other;
    }
    return Fight::chooseQuarry();
}

bool Escort::isFairGame(const Sprite& foe) const {
    return ward_ && foe.place().distanceTo(ward_->place()) <= range();
}

void Escort::carryOn() {
    constexpr double near = 1.8;
    const std::optional<Vec2> place = Destination(ward_).point();
    if (!place) return fail("its ward is gone");
    if (place->distanceTo(sprite().place()) <= near + sprite().outerRadius())
        return start<Wait>(0.2s);
    // They call to each other, so it is not lost in the dark.
    travel(*place, {.within = std::max(near, place->distanceTo(sprite().place()) / 2)});
}

void Escort::describe(Fields& fields) {
    fields("ward", ward_);
    Fight::describe(fields);
}

Retreat::Retreat(double safeDistance, std::optional<Vec2> refuge)
    : safeDistance_(Fight::ranges.check(safeDistance, "the safe distance of a Retreat")),
      refuge_(refuge) {
    if (refuge) requireInRange(*refuge, "the refuge of a Retreat");
}

void Retreat::next() {
    constexpr std::uint32_t mostPressed = 8;
    constexpr double pace = 1.15;
    Sprite& own = sprite();
    if (refuge_) {
        if (refuge_->distanceTo(own.place()) <= 1) return succeed();
        return travel(*refuge_, {.within = 0.5, .pace = pace});
    }
    Sprite* foe = Fight::foeOf(own, safeDistance_);
    if (foe == nullptr) return succeed();
    const Vec2 spot = Flee::dashFrom(CollisionEngine::bodyOf(own), foe->place());
    const bool isCornered =
        spot.distanceTo(foe->place()) < own.place().distanceTo(foe->place()) + 0.5;
    if (Fighter::canReach(*foe, own) && ++pressedFor_ > mostPressed)
        return fail("it cannot get away");
    if (!isCornered) return travel(spot, {.within = 0.3, .pace = pace});
    if (Fighter::canReach(own, *foe)) Fighter::of(own).attack(*foe);
    start<Wait>(0.4s);
}

void Retreat::describe(Fields& fields) {
    Mission::describe(fields);
    fields("safeDistance", safeDistance_, Fight::ranges);
    fields("refuge", refuge_, {.least = -maxCoordinate, .most = maxCoordinate});
    fields.internal("pressedFor", pressedFor_);
}

}  // namespace errant
