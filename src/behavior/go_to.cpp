#include <errant/behavior/activities.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/perception.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr Tick longestStuck = 6 * ticksPerSecond;

}  // namespace

GoTo::GoTo(Destination destination, Options options)
    : destination_(std::move(destination)), options_(options) {
    if (!(options.within >= 0 && options.pace > 0)) {
        throw Error(
            fmt::format("GoTo needs a distance of 0 or more and a pace above 0, not {} and {}",
                        options.within, options.pace));
    }
}

std::string GoTo::doing() const { return doingFor(destination_); }

std::string GoTo::doingFor(const Destination& destination) const {
    return (options_.pace > 1.2 ? "running to " : "going to ") + destination.inWords();
}

bool GoTo::hasArrived(const Destination& destination, double distance) const {
    // Solid shapes stop a little short of each other.
    return distance <= options_.within + (destination.sprite() != nullptr ? 2 * sweepMargin : 1e-6);
}

const Destination* GoTo::asKnown(const Destination& destination, Destination& guess) {
    Sprite* target = destination.sprite();
    if (target == nullptr && (destination.point() || !lastKnown_)) return &destination;
    const auto* perception = agency().find<Perception>();
    if (perception == nullptr) return &destination;
    if (const std::optional<Percept> percept = Perception::of(sprite(), Handle(target))) {
        lastKnown_ = percept->place;
        if (percept->isCurrent && (percept->source == Percept::Source::seen ||
                                   percept->place.distanceTo(target->place()) < 1))
            return &destination;
    } else if (!lastKnown_ || perception->seesPlace(*lastKnown_)) {
        return nullptr;
    }
    guess = *lastKnown_;
    return &guess;
}

void GoTo::miss(const Destination& destination) {
    if (destination.sprite() == nullptr) return fail("the destination is gone");
    fail((lastKnown_ ? "it lost track of " : "it does not know where to find ") +
         destination.inWords());
}

void GoTo::step(Seconds dt) {
    Destination guess;
    const Destination* known = asKnown(destination_, guess);
    const std::optional<Vec2> goal = known != nullptr ? known->point() : std::nullopt;
    if (!goal) return miss(destination_);
    const double distance = known->distanceFrom(sprite());
    if (known == &guess && distance <= searchReach) {
        miss(destination_);
    } else if (known != &guess && hasArrived(destination_, distance)) {
        succeed();
    } else if (stuckFor_ > longestStuck) {
        fail("it found no way to " + destination_.inWords());
    } else {
        const double stride = std::min(distance, Speed::of(sprite()) * options_.pace * dt.count());
        deepLoop().walk(steer((*goal - sprite().place()).normalized(), distance) * stride);
    }
}

Vec2 GoTo::steer(Vec2 direction, double distance) {
    const MoveResult& last = deepLoop().lastMove();
    const bool hasMoved = nearest_.has_value();
    if (!nearest_ || distance < *nearest_ - 0.25) {
        nearest_ = distance;
        stuckFor_ = 0;
    }
    if (!hasMoved || !last.obstacle || last.normal.dot(direction) > -0.05) {
        if (side_ != 0 && ++freeFor_ > ticksPerSecond / 2) side_ = 0;
        return direction;
    }
    // Keeping to one side takes it round a corner where two obstacles meet.
    ++stuckFor_;
    freeFor_ = 0;
    const Vec2 along = last.normal.perpendicular();
    if (side_ == 0) side_ = along.dot(direction) >= 0 ? 1 : -1;
    // It leans on the obstacle, so as to know when that ends.
    return (along * side_ - last.normal * 0.4).normalized();
}

void GoTo::describeAim(Fields& fields) {
    Activity::describe(fields);
    fields("destination", destination_);
    fields("within", options_.within, distanceRange);
    fields("pace", options_.pace, {.least = 0.01, .most = 100});
    if (fields.listsAll() || lastKnown_) fields.internal("lastKnown", lastKnown_);
}

void GoTo::describe(Fields& fields) {
    describeAim(fields);
    fields.internal("nearest", nearest_);
    if (fields.internal("stuckFor", stuckFor_))
        stuckFor_ = std::min<std::int16_t>(stuckFor_, longestStuck + 1);
    fields.internal("freeFor", freeFor_);
    fields.internal("side", side_);
}

}  // namespace errant
