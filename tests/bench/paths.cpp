#include "bench.hpp"
#include "nav_maps.hpp"

#ifdef ERRANT_HAS_RECAST
#include "recast_peer.hpp"
#endif

#include <errant/core/random.hpp>
#include <errant/geometry/transform.hpp>

#include <fmt/core.h>

using namespace errant;

namespace {

using Lengths = std::vector<std::optional<double>>;

std::string qualityOf(const bench::NavMap& map, const Lengths& lengths) {
    double sum = 0;
    double worst = 0;
    double total = 0;
    const auto failed = std::ranges::count(lengths, std::optional<double>());
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        const double optimum = map.queries[i].optimum;
        const double excess = lengths[i] && optimum > 0 ? 100 * (*lengths[i] / optimum - 1) : 0;
        sum += excess;
        worst = std::max(worst, excess);
        total += lengths[i].value_or(0);
    }
    const auto found =
        static_cast<double>(std::max<std::ptrdiff_t>(1, std::ssize(lengths) - failed));
    if (map.queries.back().optimum == 0)
        return fmt::format("mean {:.1f} m, {} failed", total / found, failed);
    return fmt::format("mean {:+.2f}%, worst {:.1f}%, {} failed", sum / found, worst, failed);
}

template <class Find>
std::function<void()> asking(const bench::NavMap& map, Lengths& lengths, Find find) {
    return [&map, &lengths, find] {
        lengths.clear();
        for (const bench::NavQuery& query : map.queries)
            lengths.push_back(find(query.from, query.to));
    };
}

void pathCases(const bench::NavMap& map, const bench::Report& report) {
    NavChart chart;
    map.addTo(chart);
    NavMesh& mesh = chart.meshFor({});
    Lengths ours;
    Lengths theirs;
    const bench::Side own{asking(map, ours, [&](Vec2 from, Vec2 to) {
        const NavPath path = mesh.findPath(from, to);
        return path.status == PathStatus::complete ? std::optional(path.length()) : std::nullopt;
    })};
    const auto measure = [&](const std::string& name, double goal, const bench::Side& peer) {
        bench::Result result = bench::compare({.name = name,
                                               .peer = "Detour",
                                               .goal = goal,
                                               .unit = "query",
                                               .units = static_cast<double>(map.queries.size())},
                                              5, own, peer);
        result.check = qualityOf(map, ours) + (peer.work ? " / " + qualityOf(map, theirs) : "");
        report(result);
    };
#ifdef ERRANT_HAS_RECAST
    const std::unique_ptr<dtNavMesh> same = bench::detourMeshOf(map, 0);
    bench::DetourSearch onSame(*same);
    measure(map.name, 2,
            {asking(map, theirs, [&](Vec2 from, Vec2 to) { return onSame.length(from, to); })});
    bench::RecastMesh simplified(map.bounds, 256);
    simplified.build(chart, map.bounds);
    bench::DetourSearch onSimplified(simplified.mesh());
    measure(
        map.name + ", Recast's mesh", 0,
        {asking(map, theirs, [&](Vec2 from, Vec2 to) { return onSimplified.length(from, to); })});
#else
    measure(map.name, 2, {});
#endif
}

// Moves one obstacle after another a metre to and fro, and returns where it has been.
class Nudger {
public:
    Nudger(const bench::NavMap& map, NavChart& chart)
        : obstacles_(map.obstacles), bounds_(map.bounds), chart_(chart) {}

    Rect next() {
        std::size_t index = 0;
        Rect before;
        do {
            index = random_.index(obstacles_.size());
            before = Transform{}.bounds(obstacles_[index].outline);
        } while (!bounds_.contains(before.center()));
        const Vec2 offset{random_.chance(0.5) ? 1.0 : -1.0, 0};
        for (Vec2& point : obstacles_[index].outline) point += offset;
        chart_.set(index, obstacles_[index]);
        return before.joined(before.moved(offset)).cut(bounds_);
    }

private:
    std::vector<NavPatch> obstacles_;
    Rect bounds_;
    NavChart& chart_;
    Random random_{1};
};

}  // namespace

void bench::path(const Report& report) {
    for (const NavMap& map : navMaps()) pathCases(map, report);
}

void bench::mesh(const Report& report) {
    constexpr int changes = 100;
    const NavMap map = forestMap();
    const Rect inside = map.bounds.grown(-0.01);
    std::unique_ptr<NavChart> chart;
    const Side ours{[&] {
                        map.addTo(*chart);
                        chart->meshFor({}).prepare(inside);
                    },
                    [&] { chart = std::make_unique<NavChart>(); }};
    Side peer;
    Side peerChanges;
#ifdef ERRANT_HAS_RECAST
    NavChart peerChart;
    map.addTo(peerChart);
    std::unique_ptr<RecastMesh> recast;
    Nudger peerNudger(map, peerChart);
    peer = {[&] { recast->build(peerChart, inside); },
            [&] { recast = std::make_unique<RecastMesh>(map.bounds, 64); }};
    peerChanges.work = [&] {
        for (int i = 0; i < changes; ++i) recast->build(peerChart, peerNudger.next());
    };
#endif
    Result whole = compare(
        {.name = "the whole forest", .peer = "Recast", .goal = 3, .unit = "mesh"}, 2, ours, peer);
    int polygons = 0;
    chart->meshFor({}).forEachPolygon(
        inside, [&](std::span<const Vec2> /*corners*/, double /*cost*/) { ++polygons; });
    whole.check = fmt::format("{} polygons", polygons);
#ifdef ERRANT_HAS_RECAST
    whole.check += fmt::format(" / {}", recast->polygonCount());
#endif
    report(whole);

    Nudger nudger(map, *chart);
    const Side ourChanges{[&] {
        for (int i = 0; i < changes; ++i) {
            // With its neighbours, which must be joined to it again.
            const Rect area = nudger.next().grown(NavMesh::tileSize).cut(inside);
            chart->meshFor({}).prepare(area);
        }
    }};
    report(compare({.name = "one obstacle moves",
                    .peer = "Recast",
                    .goal = 2,
                    .unit = "change",
                    .units = changes},
                   5, ourChanges, peerChanges));
}
