// Agents go to and fro between two places in the forest, and avoid each other.

#include "crowd.hpp"

#ifdef ERRANT_HAS_RECAST
#include "recast_peer.hpp"

#include <DetourCrowd.h>
#endif

#include <errant/errant.hpp>

#include <fmt/core.h>

using namespace errant;
using namespace bench;

namespace {

struct Tally {
    int arrivals = 0;
    double deepest = 0;

    void noteOverlaps(std::vector<Vec2> places) {
        std::ranges::sort(places, {}, &Vec2::x);
        for (std::size_t i = 0; i < places.size(); ++i) {
            for (std::size_t j = i + 1;
                 j < places.size() && places[j].x - places[i].x < 2 * agentRadius; ++j)
                deepest = std::max(deepest, 2 * agentRadius - places[i].distanceTo(places[j]));
        }
    }
    [[nodiscard]] std::string inWords() const {
        return fmt::format("{} arrivals, deepest overlap {:.2f} m", arrivals, deepest);
    }
};

class Shuttle : public Mission {
public:
    Shuttle(const Trip& trip, Tally& tally) : trip_(trip), tally_(tally) {}
    [[nodiscard]] std::string doing() const override { return "going to and fro"; }

protected:
    void next() override {
        if (sprite().place().distanceTo(trip_[1]) <= arrivalRange + 0.01) {
            ++tally_.arrivals;
            std::swap(trip_[0], trip_[1]);
        }
        travel(trip_[1], {.within = arrivalRange});
    }
    void activityFailed(const Activity& /*activity*/) override {}

private:
    Trip trip_;
    Tally& tally_;
};

#ifdef ERRANT_HAS_RECAST
class DetourAgents {
public:
    DetourAgents(const bench::NavMap& map, std::vector<Trip> trips)
        : mesh_(bench::detourMeshOf(map, agentRadius)), search_(*mesh_), trips_(std::move(trips)) {
        constexpr auto radius = static_cast<float>(agentRadius);
        crowd_.init(static_cast<int>(trips_.size()), radius, mesh_.get());
        // The "low" setting of Recast's own demo.
        dtObstacleAvoidanceParams low = *crowd_.getObstacleAvoidanceParams(0);
        low.velBias = 0.5F;
        low.adaptiveDivs = 5;
        low.adaptiveRings = 2;
        low.adaptiveDepth = 1;
        crowd_.setObstacleAvoidanceParams(0, &low);
        dtCrowdAgentParams parameters{};
        parameters.radius = radius;
        parameters.height = 1;
        parameters.maxAcceleration = 20;
        parameters.maxSpeed = static_cast<float>(agentSpeed);
        parameters.collisionQueryRange = 6 * radius;
        parameters.pathOptimizationRange = 30 * radius;
        parameters.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE;
        for (const Trip& trip : trips_)
            send(crowd_.addAgent(bench::toDetour(trip[0]).data(), &parameters));
    }

    void tick() {
        crowd_.update(static_cast<float>(tickLength.count()), nullptr);
        for (int i = 0; Trip& trip : trips_) {
            if (placeOf(i++).distanceTo(trip[1]) > arrivalRange) continue;
            ++tally.arrivals;
            std::swap(trip[0], trip[1]);
            send(i - 1);
        }
    }

    [[nodiscard]] std::vector<Vec2> places() {
        std::vector<Vec2> all(trips_.size());
        for (int i = 0; Vec2& place : all) place = placeOf(i++);
        return all;
    }

    Tally tally;

private:
    Vec2 placeOf(int index) { return bench::fromDetour(&crowd_.getAgent(index)->npos[0]); }

    // At once, and not through its queue, which would keep thousands waiting.
    void send(int index) {
        const Vec2 goal = trips_[static_cast<std::size_t>(index)][1];
        const std::span<const dtPolyRef> way = search_.corridor(placeOf(index), goal);
        if (way.empty() || way.size() > 255) return;
        dtCrowdAgent& agent = *crowd_.getEditableAgent(index);
        std::ranges::copy(bench::toDetour(goal), &agent.targetPos[0]);
        agent.corridor.setCorridor(&agent.targetPos[0], way.data(), static_cast<int>(way.size()));
        agent.targetRef = way.back();
        agent.targetState = DT_CROWDAGENT_TARGET_VALID;
        agent.targetReplanTime = 0;
    }

    std::unique_ptr<dtNavMesh> mesh_;
    bench::DetourSearch search_;
    std::vector<Trip> trips_;
    dtCrowd crowd_;
};
#endif

class OurAgents {
public:
    OurAgents(const bench::NavMap& map, const std::vector<Trip>& trips) {
        plant(playground, map);
        const ConvexPolygon shape = ConvexPolygon::regular(8, agentRadius);
        for (const Trip& trip : trips) {
            auto& agent = playground.add<Sprite>();
            agent.setShape(shape);
            agent.setPosition(trip[0]);
            agent.agency().install<Speed>(agentSpeed);
            agent.agency().install<CrowdMember>();
            agent.agency().install<Shuttle>(trip, tally);
            agents.push_back(&agent);
        }
    }

    Tally tally;
    Playground playground;
    std::vector<const Sprite*> agents;
};

void crowdCase(const bench::NavMap& map, int count, const bench::Report& report) {
    const std::vector<Trip> trips = tripsOn(map, count);
    OurAgents crowd(map, trips);
    const bench::Side ours{[&] {
                               for (int i = 0; i < ticksARun; ++i) crowd.playground.tick();
                           },
                           [&] {
                               std::vector<Vec2> places(crowd.agents.size());
                               std::ranges::transform(crowd.agents, places.begin(), &Sprite::place);
                               crowd.tally.noteOverlaps(std::move(places));
                           }};
    bench::Side peer;
#ifdef ERRANT_HAS_RECAST
    DetourAgents detour(map, trips);
    peer = {[&] {
                for (int i = 0; i < ticksARun; ++i) detour.tick();
            },
            [&] { detour.tally.noteOverlaps(detour.places()); }};
#endif
    bench::Result result = bench::compare({.name = fmt::format("{}k", count / 1000),
                                           .peer = "Detour",
                                           .goal = 4,
                                           .unit = "tick",
                                           .units = ticksARun},
                                          24, ours, peer);
    result.check = crowd.tally.inWords();
#ifdef ERRANT_HAS_RECAST
    result.check += " / " + detour.tally.inWords();
#endif
    report(result);
}

}  // namespace

void bench::crowd(const Report& report) {
    const NavMap forest = forestMap();
    for (const int count : {1000, 10'000}) crowdCase(cornerOf(forest, count), count, report);
}

std::function<void()> bench::crowdTicker(int count) {
    const NavMap map = cornerOf(forestMap(), count);
    auto crowd = std::make_shared<OurAgents>(map, tripsOn(map, count));
    // Until all have their paths, and are on the way.
    for (int i = 0; i < 2 * ticksPerSecond; ++i) crowd->playground.tick();
    return [crowd] {
        crowd->playground.tick();
    };
}

bench::Side bench::detourCrowdSide([[maybe_unused]] const NavMap& map,
                                   [[maybe_unused]] const std::vector<Trip>& trips) {
#ifdef ERRANT_HAS_RECAST
    return {[detour = std::make_shared<DetourAgents>(map, trips)] {
        for (int i = 0; i < ticksARun; ++i) detour->tick();
    }};
#else
    return {};
#endif
}
