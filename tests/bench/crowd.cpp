// Agents go to and fro between two places in the forest, and avoid each other.

#include "bench.hpp"
#include "nav_maps.hpp"

#ifdef ERRANT_HAS_RECAST
#include "recast_peer.hpp"

#include <DetourCrowd.h>
#endif

#include <errant/errant.hpp>

#include <fmt/core.h>

#include <set>

using namespace errant;

namespace {

constexpr double agentRadius = 0.4;
constexpr double agentSpeed = 3.5;
constexpr double arrivalRange = 1;
constexpr int ticksARun = 10;

using Trip = std::array<Vec2, 2>;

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

// A square of the forest, fenced in, with 9 square metres for each agent.
bench::NavMap cornerOf(const bench::NavMap& forest, int count) {
    const double side = std::round(3 * std::sqrt(count));
    bench::NavMap map{.bounds = {{0, 0}, {side, side}}};
    std::ranges::copy_if(forest.obstacles, std::back_inserter(map.obstacles),
                         [&](const NavPatch& patch) {
                             const Rect bounds = Transform{}.bounds(patch.outline);
                             return bounds.touches(map.bounds) && bounds.size().x < 50;
                         });
    for (const Rect& fence : {Rect{{-9, -9}, {600, 0}}, Rect{{-9, -9}, {0, 600}},
                              Rect{{-9, side}, {600, 600}}, Rect{{side, -9}, {600, 600}}}) {
        const std::array corners = fence.corners();
        map.obstacles.push_back({.outline = {corners.begin(), corners.end()}});
    }
    return map;
}

// Each is of 10 to 25 m, and no two start together.
std::vector<Trip> tripsOn(const bench::NavMap& map, int count) {
    NavChart chart;
    map.addTo(chart);
    NavMesh& mesh = chart.meshFor({.radius = agentRadius + 0.2});
    std::set<std::pair<int, int>> taken;
    std::vector<Trip> trips;
    const auto side = static_cast<int>(map.bounds.max.x);
    for (Random random(1); std::ssize(trips) < count;) {
        const std::pair cell{random.integer(1, side - 1), random.integer(1, side - 1)};
        const Vec2 from{1.0 * cell.first, 1.0 * cell.second};
        const Angle bearing = Angle::turns(random.unit());
        const Vec2 to = from + Vec2::polar(bearing, random.between(10, 25));
        if (mesh.isFree(from) &&
            mesh.findPath(from, to, {.settlesForNearest = false}).status == PathStatus::complete &&
            taken.insert(cell).second)
            trips.push_back({from, to});
    }
    return trips;
}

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
        for (int i = 0; Trip & trip : trips_) {
            if (placeOf(i++).distanceTo(trip[1]) > arrivalRange) continue;
            ++tally.arrivals;
            std::swap(trip[0], trip[1]);
            send(i - 1);
        }
    }

    [[nodiscard]] std::vector<Vec2> places() {
        std::vector<Vec2> all(trips_.size());
        for (int i = 0; Vec2 & place : all) place = placeOf(i++);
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
        playground.agency().install<Cartographer>();
        for (const NavPatch& patch : map.obstacles) {
            auto& obstacle = playground.add<Sprite>();
            obstacle.setShape(ConvexPolygon::hull(patch.outline));
            obstacle.agency().install<Solid>();
        }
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
            [&] {
                detour.tally.noteOverlaps(detour.places());
            }};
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
