#include <errant/motion/cartographer.hpp>
#include <errant/motion/crowd.hpp>
#include <errant/motion/journey.hpp>
#include <errant/navigation/nav_chart.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

constexpr double unmeasured = 1e18;
constexpr double sightRange = 24;
constexpr std::uint32_t stallTicks = ticksPerSecond / 2;

// Two members of a crowd keep apart, so they have met once they would begin to pass each other.
double distanceToGo(const Sprite& body, const Destination& destination) {
    const Sprite* other = destination.sprite();
    if (other == nullptr || CrowdMember::of(body) == nullptr || CrowdMember::of(*other) == nullptr)
        return destination.distanceFrom(body);
    return std::max(0.0, body.place().distanceTo(other->place()) -
                             1.35 * (body.outerRadius() + other->outerRadius()));
}

// Places from which it has arrived, nearest first: just within an area, or beside a sprite. A small
// sprite that is no obstacle needs none.
std::vector<Vec2> approachesTo(const Destination& destination, const Sprite& body) {
    constexpr std::size_t most = 8;
    const Sprite* other = destination.sprite();
    const bool isWall = other != nullptr && other->isSolid() && !Cartographer::isLoose(*other);
    if (other != nullptr && !isWall && other->outerRadius() < 1) return {};
    const std::vector<Vec2> outline = destination.outline();
    if (outline.empty()) return {};
    const double margin =
        other != nullptr && isWall ? 1.05 * Cartographer::profileOf(body).radius : -0.05;
    const Vec2 nearest = nearestOnOutline(outline, body.place());
    std::vector<Vec2> places{nearest + (body.place() - nearest).normalized() * margin};
    const std::size_t sides = std::min(most, outline.size());
    for (std::size_t i = 0; i < sides; ++i) {
        const std::size_t side = i * outline.size() / sides;
        const Vec2 from = outline[side];
        const Vec2 to = outline[(side + 1) % outline.size()];
        const Vec2 outwards = (from - to).perpendicular().normalized();
        for (const double share : sides > 4 ? std::vector{0.5} : std::vector{0.05, 0.5, 0.95})
            places.push_back(lerp(from, to, share) + outwards * margin);
    }
    std::erase_if(places, [](Vec2 place) { return !isInRange(place); });
    std::ranges::stable_sort(places, {},
                             [&](Vec2 place) { return place.distanceTo(body.place()); });
    return places;
}

bool isWalledOff(const Sprite& body, const Sprite& other, Vec2 nearest) {
    const auto isWall = [&](const Sprite& each) {
        return each.isSolid() && !each.isWithin(body) && !each.isWithin(other) &&
               !other.isWithin(each) && !Cartographer::isLoose(each) &&
               each.heightRange().top >=
                   std::max(body.heightRange().top, other.heightRange().top) &&
               each.heightRange().overlaps(body.heightRange());
    };
    const Vec2 way = nearest - body.place();
    return body.playground()
        .space()
        .castRay(body.place(), nearest - way.limited(0.01), isWall)
        .has_value();
}

bool isShunnedAt(const Sprite& body, Vec2 place) {
    return std::ranges::any_of(body.playground().space().around({place, place}),
                               [&](const Sprite* each) {
                                   const auto* terrain = each->agency().find<TerrainCost>();
                                   return terrain != nullptr && terrain->isShunned() &&
                                          body.heightRange().bottom <= each->heightRange().top &&
                                          shapeIsWithin(each->placedShape(), place, 0);
                               });
}

}  // namespace

std::vector<Vec2> Journey::waypoints() const { return {waypoints_.rbegin(), waypoints_.rend()}; }

std::string Journey::doing() const {
    auto* current =
        isInstalled() && holdsDestination_ ? agency().find<CurrentDestination>() : nullptr;
    return current != nullptr ? doingFor(current->CurrentDestination::destination())
                              : GoTo::doing();
}

Journey::Setbacks& Journey::setbacks() {
    if (!setbacks_) setbacks_ = std::make_unique<Setbacks>();
    return *setbacks_;
}

void Journey::begin() {
    GoTo::begin();
    agency().install<CurrentDestination>(destination());
    holdsDestination_ = true;
}

void Journey::interrupted() {
    if (std::exchange(holdsDestination_, false))
        setbacks().kept = agency().take<CurrentDestination>();
}

void Journey::resumed() {
    plannedFor_.reset();
    waypoints_.clear();
    if (!setbacks_ || !setbacks().kept) return;
    agency().adopt(std::move(setbacks().kept));
    holdsDestination_ = true;
}

void Journey::ended() {
    if (std::exchange(holdsDestination_, false)) agency().remove<CurrentDestination>();
}

void Journey::step(Seconds dt) {
    if (!waypoints_.empty()) __builtin_prefetch(&waypoints_.back());
    auto* current = agency().find<CurrentDestination>();
    if (current == nullptr) return fail("the destination is gone");
    const Destination& wanted = current->destination();
    Destination guess;
    const Destination* destination = asKnown(wanted, guess);
    const std::optional<Vec2> goal = destination != nullptr ? destination->point() : std::nullopt;
    if (!goal) return miss(wanted);
    Sprite& body = CollisionEngine::bodyOf(sprite());
    const double distance = distanceToGo(body, *destination);
    if (destination == &guess ? distance <= searchReach : hasArrived(*destination, distance))
        return destination == &guess ? miss(wanted) : succeed();

    const Going going{body,         Cartographer::of(playground()),
                      *destination, *goal,
                      distance,     Speed::of(sprite()) * options().pace * dt.count()};
    if (setbacks_ && setbacks().asideFor > 0) {
        if (setbacks().aside != Vec2{}) deepLoop().walk(setbacks().aside * going.stride);
        --setbacks().asideFor;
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
    std::vector<Vec2> goals;
    if (!CollisionEngine::of(going.body).meetsObstacles()) {
        path = {PathStatus::complete, {going.body.place(), going.goal}};
    } else if (goals = approachesTo(going.destination, going.body); goals.empty()) {
        path = going.cartographer.route(going.body, going.goal);
    } else {
        goals.push_back(going.goal);
        path = going.cartographer.routeToAny(going.body, goals);
    }
    if (!path) return;
    waypoints_.assign(path->points.rbegin(), path->points.rend() - 1);
    status_ = path->status;
    approach_ = status_ == PathStatus::complete && !goals.empty() ? path->points.back() - going.goal
                                                                  : Vec2{};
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

    if (turn % 128 == 0) seekShortCut(going);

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

// One that is going a long way round asks again, as a door may have opened or it may have taken
// off.
void Journey::seekShortCut(const Going& going) {
    if (status_ != PathStatus::complete) return;
    const Vec2 place = going.body.place();
    const double left = lengthAlong(waypoints_) + place.distanceTo(waypoints_.back());
    if (left < 1.5 * place.distanceTo(waypoints_.front()) + 8) return;
    const std::optional<NavPath> way = going.cartographer.route(going.body, waypoints_.front());
    if (!way || way->status != PathStatus::complete || way->length() > 0.9 * left) return;
    waypoints_.assign(way->points.rbegin(), way->points.rend() - 1);
    nearest_ = unmeasured;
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
        waypoints_.front() = going.goal + approach_;
    const Vec2 place = going.body.place();
    if (!makesHeadway(going, place.distanceTo(waypoints_.back()))) return;
    const std::size_t before = waypoints_.size();
    deepLoop().walkAlong(place, waypoints_,
                         going.destination.sprite() != nullptr
                             ? std::min(going.stride, going.distance)
                             : going.stride);
    if (waypoints_.size() < before) nearest_ = unmeasured;
}

// With no path left, or none yet.
void Journey::finishOff(const Going& going) {
    if (plannedFor_ && status_ == PathStatus::partial) {
        if (setbacks().partWay && going.distance > *setbacks().partWay - 1)
            return report(going, JourneyTrouble::Kind::noWay);
        setbacks().partWay = going.distance;
        plannedFor_.reset();
    }
    // A mesh keeps the whole of a sprite's circle clear, so its shape can often go a little nearer.
    const double margin = 1.1 * Cartographer::profileOf(going.body).radius;
    const Sprite* other = going.destination.sprite();
    const Vec2 place = going.body.place();
    const bool isNear = going.distance <= options().within + margin;
    const bool isCutOff = status_ == PathStatus::unreachable;
    if (plannedFor_ && isCutOff && !isNear) return report(going, JourneyTrouble::Kind::noWay);
    const Vec2 aim = other != nullptr && isNear
                         ? nearestOnOutline(going.destination.outline(), place)
                         : going.goal + approach_;
    if (plannedFor_ && isNear && stalledFor_ + 1 >= stallTicks &&
        (isCutOff || (other != nullptr && approach_ != Vec2{})))
        return other != nullptr && !isWalledOff(going.body, *other, aim)
                   ? succeed()
                   : report(going, JourneyTrouble::Kind::noWay);
    if (plannedFor_ && !makesHeadway(going, going.distance)) return;
    const Vec2 stride = (aim - place).limited(std::min(going.stride, going.distance));
    // No wall would stop it, as it goes straight.
    if ((!plannedFor_ || isCutOff) && isShunnedAt(going.body, place + stride) &&
        !isShunnedAt(going.body, place)) {
        if (plannedFor_) report(going, JourneyTrouble::Kind::noWay);
        return;
    }
    deepLoop().walk(stride);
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
    if (setbacks().troubles == 0 || place.distanceTo(setbacks().troubleAt) >
                                        1 + 6 * Cartographer::profileOf(going.body).radius) {
        setbacks().troubles = 0;
        setbacks().troubleAt = place;
        setbacks().troubleSince = playground().now();
    }
    const JourneyTrouble trouble{
        .kind = kind,
        .obstacle = deepLoop().lastMove().obstacle,
        .repeats = static_cast<int>(setbacks().troubles++),
        .heldUpFor = toSeconds(playground().now()) - toSeconds(setbacks().troubleSince),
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
    setbacks().asideFor =
        static_cast<std::uint32_t>(std::min<Tick>(toTicks(remedy.duration), UINT32_MAX));
    setbacks().aside = {};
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
    setbacks().aside = (room > 0.15) == (setbacks().troubles <= 4) ? along : -along;
}

void Journey::Setbacks::describe(Fields& fields) {
    fields.internal("asideFor", asideFor);
    fields.internal("aside", aside);
    fields.internal("troubleAt", troubleAt);
    fields.internal("troubleSince", troubleSince);
    fields.internal("troubles", troubles);
    fields.internal("partWay", partWay);
    fields.internal("kept", kept);
}

void Journey::describe(Fields& fields) {
    describeAim(fields);
    fields.internal("waypoints", waypoints_);
    fields.internal("plannedFor", plannedFor_);
    fields.internal("approach", approach_);
    fields.internal("pathStatus", status_);
    fields.internal("holdsDestination", holdsDestination_);
    fields.internal("nearest", nearest_);
    fields.internal("stalledFor", stalledFor_);
    if (setbacks_) return setbacks_->describe(fields);
    Setbacks read;
    read.describe(fields);
    if (read.asideFor != 0 || read.aside != Vec2{} || read.troubleAt != Vec2{} ||
        read.troubleSince != 0 || read.troubles != 0 || read.partWay || read.kept)
        setbacks() = std::move(read);
}

void CurrentDestination::describe(Fields& fields) { fields("destination", destination_); }

}  // namespace errant
