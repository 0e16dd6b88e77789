// The part of `Orders` that takes a character far, a turn at a time.

#include "turns/grid_layout.hpp"

#include <errant/behavior/destination.hpp>
#include <errant/motion/cartographer.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/factions.hpp>
#include <errant/senses/player_view.hpp>
#include <errant/turns/orders.hpp>
#include <errant/turns/party.hpp>
#include <errant/turns/timekeeper.hpp>

namespace errant {
namespace {

constexpr double arrivalRange = 0.15;

std::vector<Vec2> firstStretch(std::span<const Vec2> way, double length) {
    std::vector<Vec2> stretch{way.front()};
    for (const Vec2 corner : way.subspan(1)) {
        const Vec2 leg = (corner - stretch.back()).limited(length);
        stretch.push_back(stretch.back() + leg);
        length -= leg.length();
        if (length < 1e-6) break;
    }
    return stretch;
}

}  // namespace

std::vector<Vec2> Orders::wayTo(Sprite& character, Vec2 goal) {
    constexpr double widestDetour = 64;
    const Sprite& body = CollisionEngine::bodyOf(character);
    if (!(body.place().distanceTo(goal) <= farthestTravel) ||
        Speed::of(character) < turns::leastSpeed)
        return {};
    const Playground& playground = character.playground();
    const auto* view = playground.agency().find<PlayerView>();
    NavChart chart;
    for (const Sprite* each :
         playground.space().around(Rect{goal, goal}.joined(body.place()).grown(widestDetour))) {
        std::optional<NavPatch> patch = Cartographer::patchOf(*each);
        if (patch && (view == nullptr || view->shows(*each)))
            chart.set(each->id(), *std::move(patch));
    }
    NavPath path = chart.meshFor(Cartographer::profileOf(body)).findPath(body.place(), goal);
    return path.length() > arrivalRange ? path.points : PointList();
}

void Orders::watchForFoes() {
    detail::PooledVector<Handle<Sprite>> inView;
    SpriteList watchers = Party::membersIn(playground());
    if (!std::ranges::contains(watchers, &sprite())) watchers = {&sprite()};
    for (const Sprite* watcher : watchers) {
        for (Sprite* other : playground().space().around(
                 Rect::around(watcher->place(), Sight::optionsOf(*watcher).range))) {
            if (Factions::areFoes(sprite(), *other) && Sight::sees(*watcher, *other))
                inView.emplace_back(*other);
        }
    }
    const auto isNew = [&](const Handle<Sprite>& foe) {
        return !std::ranges::contains(foesInView_, foe);
    };
    if (const auto found = std::ranges::find_if(inView, isNew); goal_ && found != inView.end())
        stop(inWords(*found) + " came into view");
    foesInView_.assign_range(inView);
}

void Orders::stop(const std::string& reason) {
    goal_.reset();
    whyStopped_ = reason;
    agency().emit(TravelEnded{reason});
}

void Orders::travelOn() {
    if (goal_) watchForFoes();
    if (!goal_ || isBusy_) return;
    const Vec2 here = CollisionEngine::bodyOf(sprite()).place();
    const std::vector<Vec2> way = wayTo(sprite(), *goal_);
    if (way.empty()) return stop(here.distanceTo(*goal_) < 1.5 ? "" : "there is no way on");
    if (legFrom_ && legFrom_->distanceTo(here) < arrivalRange / 2)
        return stop("the way is blocked");
    legFrom_ = here;

    const GridShape shape = MoveGrid::shapeOf(sprite());
    // However slow it is, the player soon has a say again.
    constexpr double longestLeg = 4;
    const double slowest = Speed::of(sprite()) * shape.slowestPace;
    GridCell leg{.route = firstStretch(way, std::min({shape.radius, turns::legOfTravel(shape),
                                                      slowest * longestLeg}))};
    const double length = lengthAlong(leg.route);
    leg.pace = shape.paceFor(length);
    leg.duration = turns::timeToWalk(sprite(), length, leg.pace);
    begin(leg, {}, {});
}

void Orders::step(Seconds /*dt*/) {
    if (!goal_) return setAsleep(true);
    const TimeMode* mode = Timekeeper::modeOf(sprite());
    mode != nullptr && mode->takesOrders() ? watchForFoes() : travelOn();
}

}  // namespace errant
