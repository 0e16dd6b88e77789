#include "regions/exploring.hpp"

#include <errant/regions/plot.hpp>
#include <errant/regions/region_map.hpp>
#include <errant/regions/sites.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

struct Clearing {
    Vec2 middle;
    double radius = 0;
};

bool isUnclaimed(const RegionMap& map, const Clearing& clearing) {
    constexpr int samples = 8;
    for (int i = 0; i <= samples; ++i) {
        const Vec2 offset =
            i < samples ? Vec2::polar(Angle::turns(1.0 * i / samples), clearing.radius) : Vec2{};
        const Region* leaf = map.regionAt(clearing.middle + offset);
        if (leaf == nullptr ||
            !leaf->plot().isFree(clearing.middle - map.corner(), clearing.radius))
            return false;
    }
    return true;
}

// Of a few that would do, the farthest from the others, so that they spread out.
Clearing findClearing(const RegionMap& map, const Sites::Site& site,
                      std::span<const Clearing> taken, Random& random) {
    constexpr int mostTries = 2000;
    constexpr int compared = 4;
    std::optional<Clearing> best;
    double widestGap = 0;
    for (int tries = 0, found = 0; tries < mostTries && found < compared; ++tries) {
        const Angle bearing = Angle::turns(random.unit());
        const double distance =
            random.between(site.distance[0], site.distance[1] + std::max(0, tries - 100) / 2.0);
        const Clearing clearing{map.entrance() + Vec2::polar(bearing, distance), site.radius};
        double gap = maxCoordinate;
        for (const Clearing& other : taken)
            gap = std::min(
                gap, other.middle.distanceTo(clearing.middle) - other.radius - clearing.radius);
        if (gap <= 0 || !isUnclaimed(map, clearing)) continue;
        ++found;
        if (gap <= widestGap) continue;
        widestGap = gap;
        best = clearing;
    }
    if (!best)
        throw Error(fmt::format(R"(the map has no room for the site "{}")", site.spawn.text()));
    return *best;
}

}  // namespace

void Sites::Site::describe(Fields& fields) {
    fields("spawn", spawn);
    fields("distance", distance, {.least = 0, .most = 1e5});
    fields("radius", radius, {.least = 0.1, .most = 50});
    fields.require(!spawn.empty(), R"(a Site needs something to "spawn")");
    fields.require(distance[0] <= distance[1],
                   R"(a Site's "distance" is the least, then the most)");
}

void Sites::describe(Fields& fields) { fields.repeating("sites", sites_, "spawn"); }

void Sites::prepare() {
    auto* map = agency().host<RegionMap>();
    if (map == nullptr) throw Error(R"(a Site belongs to a template whose "Class" is "RegionMap")");
    Random chance(map->worldSeed(), "sites");
    std::vector<Clearing> taken;
    for (const Site& site : sites_) {
        const Clearing& clearing = taken.emplace_back(findClearing(*map, site, taken, chance));
        map->populateAround(clearing.middle);
        for (Morph* native : map->natives()) {
            if (native != playground().hero() &&
                native->position().distanceTo(clearing.middle) < clearing.radius)
                native->remove();
        }
        const EntityId first = playground().nextId();
        playground().trySpawn(site.spawn, clearing.middle);
        Explorer(playground()).exploreNewPortals(first);
    }
}

}  // namespace errant
