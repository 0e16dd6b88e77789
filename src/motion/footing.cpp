#include <errant/motion/footing.hpp>
#include <errant/playground/deep_loop.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

// A sprite rests this far above what it stands on, so that rounding never sinks it into that.
constexpr double sole = 1e-6;
// It steps onto a platform from this far, as one may begin where water has stopped it.
constexpr double toe = 0.03;

bool isPlatform(const Sprite& sprite) {
    return sprite.agency().find<StandingPlatform>() != nullptr;
}

bool isWater(const Sprite& sprite) {
    return sprite.isSolid() && !isPlatform(sprite) &&
           sprite.heightRange().top <= Footing::stepHeight;
}

}  // namespace

void Footing::takeOff(double altitude) {
    if (!(altitude >= 0 && altitude <= 1e5)) throw Error("an altitude must be from 0 to 1e5");
    altitude_ = altitude;
    isFalling_ = false;
}

void Footing::land() {
    if (altitude_) altitude_ = 0;
}

void Footing::leap(double speed) {
    if (!(std::abs(speed) <= 1e3)) throw Error("the speed of a leap must be from -1000 to 1000");
    altitude_.reset();
    isFalling_ = true;
    upwardSpeed_ = speed;
}

void Footing::installed() { agency().ensure<DeepLoop>(); }

Footing::Headroom Footing::headroom() const {
    const Sprite& own = sprite();
    const HeightRange heights = own.heightRange();
    const bool mayStepUp = !altitude_ && !isFalling_;
    Headroom room;
    for (Sprite* other : playground().space().around(own.placedShape().bounds().grown(toe))) {
        const bool isStep = mayStepUp && isPlatform(*other);
        if ((!isPlatform(*other) && !other->isSolid()) || other->isWithin(own) || isWater(*other) ||
            shapeDistance(own.placedShape(), other->placedShape()) > (isStep ? toe : 0))
            continue;
        const HeightRange theirs = other->heightRange();
        if (theirs.top <= heights.bottom + (isStep ? stepHeight : 0) &&
            theirs.top + sole > room.floor) {
            room.floor = theirs.top + sole;
            room.support = other;
        } else if (other->isSolid() && theirs.bottom >= heights.top) {
            room.ceiling =
                std::min(room.ceiling, theirs.bottom - sole - (heights.top - heights.bottom));
        }
    }
    return room;
}

void Footing::rideSupport() const {
    if (!support_ || support_.find<StandingPlatform>() == nullptr) return;
    const Transform before{supportOrigin_, supportAxis_};
    const Transform& now = support_->placement();
    if (now.origin != before.origin || now.axis != before.axis)
        agency().ensure<DeepLoop>().move(now.apply(before.unapply(sprite().place())) -
                                         sprite().place());
}

// On a platform it is too high for its engine to meet the water, so it is put back from there.
void Footing::keepOutOfWater() const {
    if (!support_ || !isPlatform(*support_) || altitude_ || isFalling_) return;
    const Vec2 place = sprite().place();
    const SpriteList under = playground().space().inRadius(place, 0);
    if (std::ranges::any_of(under, [](const Sprite* each) { return isPlatform(*each); }) ||
        std::ranges::none_of(under, [&](const Sprite* each) { return isWater(*each); }))
        return;
    const Vec2 edge = nearestOnOutline(support_->placedShape().corners(), place);
    const double stride = agency().ensure<DeepLoop>().lastMove().offset.length();
    // Any farther, and it was put there on purpose.
    if (edge.distanceTo(place) <= stride + 2 * sprite().shape().outerRadius() * sprite().scale())
        sprite().setPlace(place + (edge - place).limited(stride + toe));
}

void Footing::settleOn(const Headroom& room, double speed) {
    const bool wasAloft = altitude_ || isFalling_;
    altitude_.reset();
    isFalling_ = false;
    upwardSpeed_ = 0;
    if (sprite().elevation() != room.floor) sprite().setElevation(room.floor);
    support_ = Handle(room.support);
    if (support_) {
        supportOrigin_ = support_->placement().origin;
        supportAxis_ = support_->placement().axis;
    }
    if (!wasAloft) return;
    Sprite* on = room.support;
    if (on == nullptr) on = playground().space().nearest(sprite().place(), 0, isWater);
    // Its engine puts it ashore.
    if (on != room.support) agency().ensure<DeepLoop>().move({});
    playground().cue(
        {.name = "land", .source = &sprite(), .loudness = std::min(1.5, std::abs(speed) / 5)});
    agency().emit(Landed{speed, on});
}

void Footing::step(Seconds dt) {
    Sprite& own = sprite();
    // What is carried or rides has its carrier's footing.
    if (own.owner() != own.stage()) {
        support_ = {};
        return;
    }
    keepOutOfWater();
    rideSupport();
    const Headroom room = headroom();
    const double feet = own.elevation();
    if (!altitude_ && !isFalling_ && feet - room.floor <= stepHeight) return settleOn(room, 0);

    support_ = {};
    isFalling_ = !altitude_;
    const double climb = climbingSpeed_ * dt.count();
    upwardSpeed_ = altitude_ ? std::clamp(*altitude_ - feet, -climb, climb) / dt.count()
                             : upwardSpeed_ - gravity * dt.count();
    const double next = feet + upwardSpeed_ * dt.count();
    if (next <= room.floor + sole && upwardSpeed_ <= 0 && altitude_.value_or(0) == 0)
        return settleOn(room, -upwardSpeed_);
    if (next > room.ceiling) upwardSpeed_ = 0;
    if (const double allowed = std::max(room.floor, std::min(next, room.ceiling)); allowed != feet)
        own.setElevation(allowed);
}

void Footing::describe(Fields& fields) {
    fields("altitude", altitude_, {.least = 0, .most = 1e5});
    fields("climbingSpeed", climbingSpeed_, {.least = 0.01, .most = 1e3});
    fields.internal("isFalling", isFalling_);
    fields.internal("upwardSpeed", upwardSpeed_);
    fields.internal("support", support_);
    fields.internal("supportOrigin", supportOrigin_);
    fields.internal("supportAxis", supportAxis_);
}

}  // namespace errant
