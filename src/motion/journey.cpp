#include <errant/motion/cartographer.hpp>
#include <errant/motion/journey.hpp>
#include <errant/navigation/nav_chart.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

constexpr double unmeasured = 1e18;
constexpr double sightRange = 24;
constexpr std::uint32_t stallTicks = ticksPerSecond / 2;

}  // namespace

std::string Journey::doing() const {
    auto* current =
        isInstalled() && holdsDestination_ ? agency().find<CurrentDestination>() : nullptr;
    return current != nullptr ? doingFor(current->CurrentDestination::destination())
                              : GoTo::doing();
}

const Destination* Journey::consult() {
    if (!std::exchange(holdsDestination_, true))
        agency().install<CurrentDestination>(destination());
    auto* current = agency().find<CurrentDestination>();
    return current != nullptr ? &current->destination() : nullptr;
}

void Journey::interrupted() {
    if (std::exchange(holdsDestination_, false)) kept_ = agency().take<CurrentDestination>();
}

void Journey::resumed() {
    plannedFor_.reset();
    waypoints_.clear();
    if (!kept_) return;
    agency().adopt(std::move(kept_));
    holdsDestination_ = true;
}

void Journey::ended() {
    if (std::exchange(holdsDestination_, false)) agency().remove<CurrentDestination>();
}

void Journey::step(Seconds dt) {
    if (!waypoints_.empty()) __builtin_prefetch(&waypoints_.back());
    const Destination* destination = consult();
    const std::optional<Vec2> goal = destination != nullptr ? destination->point() : std::nullopt;
    if (!goal) return fail("the destination is gone");
    Sprite& body = CollisionEngine::bodyOf(sprite());
    const double distance = destination->distanceFrom(body);
    if (hasArrived(*destination, distance)) return succeed();

    const Going going{body,         Cartographer::of(playground()),
                      *destination, *goal,
                      distance,     Speed::of(sprite()) * options().pace * dt.count()};
    if (asideFor_ > 0) {
        if (aside_ != Vec2{}) deepLoop().walk(aside_ * going.stride);
        --asideFor_;
        return;
    }
    // The farther off a moving goal is, the less its wandering matters.
    if (plannedFor_ && *plannedFor_ != *goal && plannedFor_->distanceTo(*goal) > 0.3 + distance / 5)
        plannedFor_.reset();
    if (!plannedFor_) plan(going);
    if (plannedFor_ && !waypoints_.empty() && !lookAhead(going)) return;
    waypoints_.empty() ? finishOff(going) : follow(going);
}

void Journey::plan(const Going& going) {
    std::optional<NavPath> path;
    if (!CollisionEngine::of(going.body).meetsObstacles()) {
        path = {PathStatus::complete, {going.body.place(), going.goal}};
    } else {
        path = going.cartographer.route(going.body, going.goal);
    }
    if (!path) return;
    waypoints_.assign(path->points.rbegin(), path->points.rend() - 1);
    status_ = path->status;
    plannedFor_ = going.goal;
    nearest_ = unmeasured;
}

// Now and then it makes sure of the way, and cuts any corner that it can see past. That is how one
// who is jostled, and never meets a corner exactly, gets round it.
bool Journey::lookAhead(const Going& going) {
    const Vec2 place = going.body.place();
    const double toCorner = (waypoints_.back() - place).lengthSquared();
    const bool isAtCorner = waypoints_.size() > 1 && toCorner < 1;
    const auto turn = static_cast<EntityId>(playground().now()) + sprite().id();
    if (turn % (isAtCorner ? 8 : 32) != 0 || !CollisionEngine::of(going.body).meetsObstacles())
        return true;

    // A straighter way may be over dearer ground, and then is taken only by one who is held up.
    const bool mayCut = going.cartographer.chart().hasTerrain()
                            ? isAtCorner && stalledFor_ > stallTicks / 3
                            : toCorner < sightRange * sightRange / 4;
    NavMesh& mesh = going.cartographer.meshFor(going.body);
    const auto sees = [&](Vec2 point) {
        return mesh.isClear(place, place + (point - place).limited(sightRange), &hint_);
    };
    const std::size_t before = waypoints_.size();
    while (mayCut && waypoints_.size() > 1 &&
           (waypoints_.size() == before || waypoints_.back().distanceTo(place) < 1) &&
           sees(waypoints_.end()[-2]))
        waypoints_.pop_back();
    if (waypoints_.size() < before) {
        nearest_ = unmeasured;
        return true;
    }
    if (sees(waypoints_.back()) || !mesh.roomAt(place) || mend(going)) return true;
    report(going, JourneyTrouble::Kind::pathCut);
    return false;
}

// By a short way back to the path, which costs far less than a new one.
bool Journey::mend(const Going& going) {
    constexpr std::int64_t work = 64;
    const Vec2 place = going.body.place();
    const std::optional<NavPath> way =
        going.cartographer.route(going.body, waypoints_.back(), work);
    if (!way) return true;
    if (way->status != PathStatus::complete ||
        way->length() > place.distanceTo(waypoints_.back()) + 3)
        return false;
    waypoints_.insert(waypoints_.end(), way->points.rbegin() + 1, way->points.rend() - 1);
    if (way->points.size() > 2) nearest_ = unmeasured;
    return true;
}

void Journey::follow(const Going& going) {
    if (status_ == PathStatus::complete && plannedFor_ && waypoints_.size() == 1)
        waypoints_.front() = going.goal;
    Vec2 place = going.body.place();
    Vec2 way = waypoints_.back() - place;
    double length = way.length();
    if (!makesHeadway(going, length)) return;

    // A long stride goes by each corner in turn, and not through what it is the corner of.
    DeepLoop& loop = deepLoop();
    double stride = going.destination.sprite() != nullptr ? std::min(going.stride, going.distance)
                                                          : going.stride;
    while (length <= stride) {
        place = waypoints_.back();
        waypoints_.pop_back();
        nearest_ = unmeasured;
        if (waypoints_.empty()) return loop.walk(way);
        loop.moveFirst(way);
        stride -= length;
        way = waypoints_.back() - place;
        length = way.length();
    }
    loop.walk(way * (stride / length));
}

// With no path left, or none yet.
void Journey::finishOff(const Going& going) {
    if (plannedFor_ && status_ == PathStatus::partial) {
        if (partWay_ && going.distance > *partWay_ - 1)
            return report(going, JourneyTrouble::Kind::noWay);
        partWay_ = going.distance;
        plannedFor_.reset();
    }
    // A mesh keeps the whole of a sprite's circle clear, so its shape can often go a little nearer.
    const double margin = 1.1 * Cartographer::profileOf(going.body).radius;
    if (plannedFor_ && status_ == PathStatus::unreachable &&
        going.distance > options().within + margin)
        return report(going, JourneyTrouble::Kind::noWay);
    if (plannedFor_ && stalledFor_ + 1 >= stallTicks &&
        going.distance <= options().within + margin && status_ == PathStatus::unreachable)
        return going.destination.sprite() != nullptr ? succeed()
                                                     : report(going, JourneyTrouble::Kind::noWay);
    if (plannedFor_ && !makesHeadway(going, going.distance)) return;
    deepLoop().walk(
        (going.goal - going.body.place()).limited(std::min(going.stride, going.distance)));
}

bool Journey::makesHeadway(const Going& going, double distance) {
    // At less than a quarter of its speed, it is held up. One that chases is not, if it is moving.
    const bool isChasing = going.destination.sprite() != nullptr &&
                           !deepLoop().lastMove().obstacle &&
                           deepLoop().lastMove().offset.length() > going.stride / 2;
    if (distance < nearest_ - going.stride * stallTicks / 4 || isChasing) {
        nearest_ = distance;
        stalledFor_ = 0;
    }
    if (++stalledFor_ <= stallTicks) return true;
    report(going, JourneyTrouble::Kind::stalled);
    return false;
}

void Journey::report(const Going& going, JourneyTrouble::Kind kind) {
    const Vec2 place = going.body.place();
    if (troubles_ == 0 ||
        place.distanceTo(troubleAt_) > 1 + 6 * Cartographer::profileOf(going.body).radius) {
        troubles_ = 0;
        troubleAt_ = place;
        troubleSince_ = playground().now();
    }
    const JourneyTrouble trouble{
        .kind = kind,
        .obstacle = deepLoop().lastMove().obstacle,
        .repeats = static_cast<int>(troubles_++),
        .heldUpFor = toSeconds(playground().now()) - toSeconds(troubleSince_),
        .destination = going.destination.inWords()};
    auto* monitor = agency().find<JourneyMonitor>();
    JourneyRemedy remedy = monitor != nullptr ? monitor->remedyFor(going.body, trouble)
                                              : JourneyMonitor().remedyFor(going.body, trouble);
    stalledFor_ = 0;
    nearest_ = unmeasured;
    if (remedy.kind == JourneyRemedy::Kind::giveUp) return fail(std::move(remedy.reason));
    if (remedy.kind == JourneyRemedy::Kind::carryOn) return;
    plannedFor_.reset();
    if (remedy.kind == JourneyRemedy::Kind::replan) return;
    asideFor_ = static_cast<std::uint32_t>(std::min<Tick>(toTicks(remedy.duration), UINT32_MAX));
    aside_ = {};
    if (remedy.kind == JourneyRemedy::Kind::sidestep) startSidestep(going);
}

// Along the obstacle. It keeps to one hand for a while, so that each step aside adds to the last.
void Journey::startSidestep(const Going& going) {
    const Vec2 ahead =
        ((waypoints_.empty() ? going.goal : waypoints_.back()) - going.body.place()).normalized();
    const Vec2 normal = deepLoop().lastMove().normal;
    const Vec2 along = (normal != Vec2{} ? normal : -ahead).perpendicular();
    const double room =
        CollisionEngine::of(going.body).resolve(going.body, along * 0.3).offset.dot(along);
    aside_ = (room > 0.15) == (troubles_ <= 4) ? along : -along;
}

void Journey::describe(Fields& fields) {
    describeAim(fields);
    fields.internal("waypoints", waypoints_);
    fields.internal("plannedFor", plannedFor_);
    fields.internal("pathStatus", status_);
    fields.internal("holdsDestination", holdsDestination_);
    fields.internal("nearest", nearest_);
    fields.internal("stalledFor", stalledFor_);
    fields.internal("asideFor", asideFor_);
    fields.internal("aside", aside_);
    fields.internal("troubleAt", troubleAt_);
    fields.internal("troubleSince", troubleSince_);
    fields.internal("troubles", troubles_);
    fields.internal("partWay", partWay_);
    fields.internal("kept", kept_);
}

}  // namespace errant
