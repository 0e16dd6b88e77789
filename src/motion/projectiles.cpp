#include <errant/motion/projectiles.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

bool SweptLine::isStoppedBy(const Sprite& other, const Sprite& mover) const {
    return other.isSolid() && isObstacleTo(other, mover) &&
           !(shooter_ && other.isWithin(bodyOf(*shooter_)));
}

MoveResult SweptLine::resolve(const Sprite& mover, Vec2 offset) {
    const double length = offset.length();
    if (length == 0) return {};
    const auto stopsIt = [&](const Sprite& other) {
        return isStoppedBy(other, mover);
    };
    MoveResult result{.offset = offset};
    double free = length;
    if (const std::optional<RayHit> hit =
            mover.playground().space().castRay(mover.place(), mover.place() + offset, stopsIt)) {
        free = hit->distance;
        result = {offset * (std::max(0.0, free - sweepMargin) / length), *hit->sprite, hit->normal};
    }
    if (!target_ || !isObstacleTo(*target_, mover)) return result;
    const bool isTouching = shapesOverlap(mover.placedShape(), target_->placedShape());
    const std::optional<ShapeHit> graze =
        isTouching ? ShapeHit{0, offset / -length}
                   : sweep(mover.placedShape(), offset, target_->placedShape());
    if (graze && graze->fraction * length <= free)
        result = {offset * graze->fraction, target_, graze->normal};
    return result;
}

void SweptLine::describe(Fields& fields) {
    fields("target", target_);
    fields("shooter", shooter_);
}

void FlyStraight::step(Seconds dt) {
    if (std::exchange(hasMoved_, true) && deepLoop().lastMove().normal != Vec2{}) return succeed();
    if (rangeLeft_ <= 0) return fail("it hit nothing");
    const double stride = std::min(rangeLeft_, Speed::of(sprite()) * dt.count());
    rangeLeft_ -= stride;
    deepLoop().move(sprite().placement().axis.normalized() * stride);
}

void FlyStraight::describe(Fields& fields) {
    Activity::describe(fields);
    fields("range", rangeLeft_, distanceRange);
    fields.internal("hasMoved", hasMoved_);
}

}  // namespace errant
