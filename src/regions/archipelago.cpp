#include "regions/faults.hpp"

#include <errant/core/random.hpp>
#include <errant/regions/archipelago.hpp>

#include <fmt/core.h>

#include <set>

namespace errant {
namespace {

constexpr int mostRings = 101;

int slotsOn(int ring, int rings) { return 1 + std::min(ring, rings - 1 - ring); }

int slotsIn(int rings) { return ((rings + 1) / 2) * (rings / 2 + 1); }

// Taken from the widest rings first, so that what is left still widens and then closes.
std::vector<int> countsOn(const ArchipelagoOptions& options) {
    std::vector<int> counts;
    counts.reserve(static_cast<std::size_t>(options.rings));
    for (int ring = 0; ring < options.rings; ++ring) counts.push_back(slotsOn(ring, options.rings));
    for (int spare = slotsIn(options.rings) - options.islands; spare > 0; --spare) {
        const int widest = std::ranges::max(counts);
        --*(spare % 2 == 0 ? &*std::ranges::find(counts, widest)
                           : &*std::ranges::find(counts.rbegin(), counts.rend(), widest));
    }
    return counts;
}

Island raiseIsland(Vec2 center, double reach, Random& random) {
    Island island{.center = center, .lobes = {{center, reach * random.between(0.45, 0.6)}}};
    for (int left = random.integer(4, 7); left > 0; --left) {
        const Lobe root = random.pick(island.lobes);
        const double radius = reach * random.between(0.24, 0.42);
        const Vec2 wanted = root.center + Vec2::polar(Angle::turns(random.unit()), root.radius);
        // Drawn in towards the centre, it still overlaps its root.
        island.lobes.push_back({center + (wanted - center).limited(reach - radius), radius});
    }
    const Lobe outermost = std::ranges::max(island.lobes, {}, [&](const Lobe& lobe) {
        return lobe.center.distanceTo(center) + lobe.radius;
    });
    island.seaward = (outermost.center - center).angle();
    island.dock = outermost.center + Vec2::polar(island.seaward, outermost.radius);
    return island;
}

}  // namespace

double Island::distanceTo(Vec2 point) const {
    double least = std::numeric_limits<double>::infinity();
    for (const Lobe& lobe : lobes)
        least = std::min(least, lobe.center.distanceTo(point) - lobe.radius);
    return std::max(0.0, least);
}

std::string ArchipelagoOptions::fault() const {
    if (rings < 2 || rings > mostRings)
        return fmt::format(R"("rings" must be from 2 to {}, not {})", mostRings, rings);
    if (!(smallest >= 2 && smallest <= largest && largest <= 200))
        return fmt::format(
            R"("smallest" and "largest" must be in order, and from 2 to 200, not {} and {})",
            smallest, largest);
    if (!(gap >= 1 && gap <= 1000))
        return fmt::format(R"("gap" must be from 1 to 1000, not {})", gap);
    if (islands >= rings && islands <= slotsIn(rings)) return {};
    return fmt::format(R"({} "rings" hold from {} to {} islands, but "islands" is {})", rings,
                       rings, slotsIn(rings), islands);
}

void ArchipelagoOptions::describe(Fields& fields) {
    fields("islands", islands);
    fields("rings", rings);
    fields("smallest", smallest);
    fields("largest", largest);
    fields("gap", gap);
    if (fields.inContent()) reportFault(fields, fault());
}

std::vector<Island> layIslands(const ArchipelagoOptions& options, std::uint64_t seed) {
    refuseFault(options.fault());
    Random random(seed, "islands");
    // Each has a disc to stray in. A chord is up to 5% shorter than its arc.
    const double berth = options.largest + 0.2 * options.gap;
    const double step = 1.05 * (2 * berth + options.gap);
    const int last = options.rings - 1;
    const std::vector<int> counts = countsOn(options);
    std::vector<Island> islands;
    for (int ring = 0; ring <= last; ++ring) {
        const bool isClosing = 2 * ring > last;
        const int out = std::min(ring, last - ring);
        const int count = counts[static_cast<std::size_t>(ring)];
        for (int i = 0; i < count; ++i) {
            const Angle bearing = Angle::radians(count > 1 ? 1.0 * i / (count - 1) - 0.5 : 0);
            const Vec2 onArc =
                Vec2{bearing.sin(), isClosing ? bearing.cos() : -bearing.cos()} * (out * step);
            const double reach = random.between(options.smallest, options.largest);
            const Vec2 astray =
                Vec2::polar(Angle::turns(random.unit()), out > 0 ? berth - reach : 0);
            islands.push_back(
                raiseIsland(Vec2{0, isClosing ? -last * step : 0} + onArc + astray, reach, random));
            islands.back().ring = ring;
        }
    }
    return islands;
}

std::vector<SeaRoute> chartRoutes(std::span<const Island> islands, std::uint64_t seed,
                                  double forks) {
    Random random(seed, "routes");
    std::set<SeaRoute> routes;
    const auto nearestOn = [&](int ring, Vec2 point) {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < islands.size(); ++i) {
            if (islands[i].ring == ring) found.push_back(i);
        }
        std::ranges::stable_sort(
            found, {}, [&](std::size_t i) { return islands[i].center.distanceTo(point); });
        return found;
    };
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const std::vector<std::size_t> ahead = nearestOn(islands[i].ring + 1, islands[i].center);
        const std::vector<std::size_t> behind = nearestOn(islands[i].ring - 1, islands[i].center);
        if (!ahead.empty()) routes.insert({i, ahead[0]});
        if (ahead.size() > 1 && random.chance(forks)) routes.insert({i, ahead[1]});
        if (!behind.empty()) routes.insert({behind[0], i});
    }
    return {routes.begin(), routes.end()};
}

std::vector<TemplateId> IslandRoles::assign(std::span<const Island> islands,
                                            std::uint64_t seed) const {
    Random random(seed, "roles");
    std::vector<TemplateId> roles(islands.size());
    for (TemplateId& role : roles) role = others.draw(random);
    if (roles.empty()) return roles;
    roles.front() = first;
    roles.back() = last;
    return roles;
}

void IslandRoles::describe(Fields& fields) {
    fields("first", first);
    fields("last", last);
    fields("others", others);
}

}  // namespace errant
