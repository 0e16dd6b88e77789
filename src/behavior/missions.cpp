#include <errant/behavior/missions.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// Where the sprite would end if it made straight for `goal`.
Vec2 reachedTowards(Sprite& sprite, Vec2 goal) {
    return sprite.place() +
           CollisionEngine::of(sprite).resolve(sprite, goal - sprite.place()).offset;
}

}  // namespace

Wander::Wander(double radius, int strolls)
    : radius_(checkedDistance(radius, "the radius of Wander")), strolls_(strolls) {}

void Wander::next() {
    if (!home_) home_ = sprite().place();
    if (std::exchange(pauseNext_, !pauseNext_)) {
        start<Wait>(Seconds(random().between(0.4, 2.5)));
    } else if (strolls_ > 0 && done_ >= strolls_) {
        succeed();
    } else {
        if (strolls_ > 0) ++done_;
        const Angle bearing = Angle::turns(random().unit());
        const Vec2 goal = *home_ + Vec2::polar(bearing, radius_ * std::sqrt(random().unit()));
        travel(*home_ + (reachedTowards(sprite(), goal) - *home_).limited(radius_),
               {.within = std::min(0.2, radius_ / 8)});
    }
}

void Wander::describe(Fields& fields) {
    Mission::describe(fields);
    fields("radius", radius_, distanceRange);
    fields("strolls", strolls_, {.least = 0});
    fields.internal("done", done_);
    fields.internal("pauseNext", pauseNext_);
    fields.internal("home", home_);
}

Patrol::Patrol(std::vector<Vec2> stops, Options options)
    : stops_(std::move(stops)), options_(options) {
    if (stops_.empty()) throw Error("a Patrol needs at least one stop");
    for (const Vec2 stop : stops_) requireInRange(stop, "a stop of a Patrol");
    static_cast<void>(toTicks(options_.pause));
}

std::string Patrol::doing() const {
    return stops_.size() == 1 ? "heading for " + Destination(stops_[0]).inWords()
                              : fmt::format("patrolling {} stops", stops_.size());
}

void Patrol::next() {
    if (std::exchange(relative_, false)) {
        for (Vec2& stop : stops_) stop += sprite().place();
    }
    if (std::exchange(pauseNext_, false)) {
        missedInARow_ = 0;
        if (options_.pause > Seconds(0)) {
            start<Wait>(options_.pause);
            return;
        }
    }
    if (missedInARow_ >= stops_.size()) {
        fail(stops_.size() == 1 ? "it found no way there" : "it can reach none of its stops");
    } else if (options_.laps > 0 &&
               legsBegun_ / stops_.size() >= static_cast<std::size_t>(options_.laps)) {
        succeed();
    } else {
        travel(stops_[legsBegun_++ % stops_.size()]);
        pauseNext_ = true;
    }
}

void Patrol::activityFailed(const Activity& /*activity*/) {
    ++missedInARow_;
    pauseNext_ = false;
}

void Patrol::describe(Fields& fields) {
    Mission::describe(fields);
    fields("stops", stops_);
    fields("pause", options_.pause, {.least = 0, .most = 1e9});
    fields("laps", options_.laps, {.least = 0});
    if (fields.listsAll() || relative_) fields("relative", relative_);
    fields.require(!stops_.empty(), "a Patrol needs at least one stop");
    fields.internal("legsBegun", legsBegun_);
    fields.internal("missedInARow", missedInARow_);
    fields.internal("pauseNext", pauseNext_);
}

std::string Fetch::doing() const {
    return isInstalled() && isCarrying()
               ? fmt::format("bringing {} to {}", inWords(item_), to_.inWords())
               : "fetching " + inWords(item_);
}

void Fetch::next() {
    constexpr double near = PickUp::reach / 2;
    const Destination goal = isCarrying() ? to_ : Destination(item_);
    if (delivering_ && !isCarrying()) {
        succeed();
    } else if (item_.isGone() || !to_.point()) {
        fail(item_.isGone() ? "the item is gone" : "the destination is gone");
    } else if (goal.distanceFrom(sprite()) > PickUp::reach) {
        travel(goal, {.within = near});
    } else if (goal.isSuspended()) {
        start<Wait>(Seconds(0.2));
    } else if (isCarrying()) {
        delivering_ = true;
        start<PutDown>(item_, to_);
    } else {
        start<PickUp>(item_);
    }
}

void Fetch::activityFailed(const Activity& activity) {
    // After an interruption it may have been left out of reach, and then need only go back.
    const bool isStillPossible =
        item_.isSuspended() ||
        (item_ && (isCarrying() || (item_->carrier() == nullptr && !delivering_)));
    delivering_ = false;
    if (!isStillPossible || dynamic_cast<const GoTo*>(&activity) != nullptr)
        fail(activity.failure());
}

void Fetch::ended() {
    if (!isCarrying()) return;
    playground().adopt(*item_);
    item_->setElevation(0);
}

void Fetch::describe(Fields& fields) {
    Mission::describe(fields);
    fields("item", item_);
    fields("to", to_);
    fields.internal("delivering", delivering_);
}

Follow::Follow(Handle<Sprite> leader, double distance)
    : leader_(leader), distance_(checkedDistance(distance, "the distance of Follow")) {}

std::string Follow::doing() const { return "following " + inWords(leader_); }

void Follow::next() {
    if (leader_.isGone()) return fail("the leader is gone");
    if (leader_.isSuspended() && Destination(leader_).distanceFrom(sprite()) > distance_ + 0.02)
        return travel(leader_, {.within = distance_ * 0.6});
    const std::optional<Percept> known = Perception::of(sprite(), leader_);
    if (known && (known->isCurrent ? Destination(leader_).distanceFrom(sprite()) > distance_ + 0.02
                                   : known->place.distanceTo(sprite().place()) > 0.5)) {
        // Nearer than it must, so that it does not stop and start at every tick.
        travel(leader_, {.within = distance_ * 0.6});
    } else {
        start<Wait>(Seconds(0.2));
    }
}

void Follow::describe(Fields& fields) {
    Mission::describe(fields);
    fields("leader", leader_);
    fields("distance", distance_, distanceRange);
}

Flee::Flee(Handle<Sprite> threat, double safeDistance)
    : threat_(threat), safeDistance_(checkedDistance(safeDistance, "the safe distance of Flee")) {}

Vec2 Flee::dashFrom(Sprite& sprite, Vec2 threat) {
    constexpr double dash = 2;
    const Vec2 here = sprite.place();
    const Angle away = (here - threat).angle() + Angle::degrees(sprite.random().between(-15, 15));
    Vec2 best = here;
    double bestScore = -std::numeric_limits<double>::infinity();
    for (const double degrees : {0, 40, -40, 80, -80, 120, -120}) {
        const Vec2 spot =
            reachedTowards(sprite, here + Vec2::polar(away + Angle::degrees(degrees), dash));
        const double score = threat.distanceTo(spot) + here.distanceTo(spot);
        if (score <= bestScore) continue;
        best = spot;
        bestScore = score;
    }
    return best;
}

std::string Flee::doing() const { return "fleeing " + inWords(threat_); }

void Flee::next() {
    const std::optional<Percept> threat = Perception::of(sprite(), threat_);
    if (!threat || threat->place.distanceTo(sprite().place()) >= safeDistance_) return succeed();
    travel(dashFrom(sprite(), threat->place), {.within = 0.2, .pace = 1.8});
}

void Flee::describe(Fields& fields) {
    Mission::describe(fields);
    fields("threat", threat_);
    fields("safeDistance", safeDistance_, distanceRange);
}

}  // namespace errant
