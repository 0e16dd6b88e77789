#include "regions/faults.hpp"
#include "regions/sowing.hpp"

#include <errant/geometry/voronoi.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr double hectare = 1e4;

using NamedSpawner = std::pair<std::string, const BiomeSpawner*>;

std::vector<NamedSpawner> spawnersIn(const Region& leaf) {
    std::map<std::string, const BiomeSpawner*> known;
    for (const Region* each = &leaf; each != nullptr; each = each->parent()) {
        const auto* biome = each->power().agency().find<Biome>();
        if (biome == nullptr) continue;
        for (const auto& [kind, spawner] : biome->spawners()) known.emplace(kind, &spawner);
    }
    std::vector<NamedSpawner> chosen;
    if (const auto* growth = leaf.answer<Growth>()) {
        for (const std::string& kind : growth->kinds()) {
            if (const auto found = known.extract(kind)) chosen.emplace_back(kind, found.mapped());
        }
    } else {
        chosen.assign(known.begin(), known.end());
        std::ranges::stable_sort(chosen, {},
                                 [](const NamedSpawner& each) { return -each.second->room; });
    }
    return chosen;
}

}  // namespace

std::string BiomeSpawner::fault() const {
    if (!(spacing >= 0 && spacing <= 1e4 && room >= 0 && room <= 100))
        return fmt::format(
            R"("spacing" must be from 0 to 10000 and "room" from 0 to 100, not {} and {})", spacing,
            room);
    if (!(scale[0] >= 0.01 && scale[0] <= scale[1] && scale[1] <= 100))
        return fmt::format(
            R"("scale" must be two numbers in order, from 0.01 to 100, not {} and {})", scale[0],
            scale[1]);
    // As many as random placing can be relied on to fit.
    const double apart = std::max({spacing, 2 * room, 0.25});
    const double most = 0.6 * hectare / (apart * apart);
    if (spawn.empty() || (density >= 0 && density <= most)) return {};
    return fmt::format(
        R"(with a "spacing" of {} and a "room" of {}, "density" must be from 0 to {:.5g}, not {})",
        spacing, room, most, density);
}

void BiomeSpawner::describe(Fields& fields) {
    fields("spawn", spawn);
    fields("density", density);
    fields("spacing", spacing);
    fields("room", room);
    fields("scale", scale);
    if (fields.inContent()) reportFault(fields, fault());
}

Biome::Biome(std::string name) : name_(std::move(name)) {}

Biome& Biome::set(const std::string& kind, BiomeSpawner spawner) {
    if (const std::string fault = spawner.fault(); !fault.empty())
        throw Error(fmt::format(R"(the spawner of "{}": {})", kind, fault));
    spawners_.insert_or_assign(kind, std::move(spawner));
    return *this;
}

void Biome::describe(Fields& fields) {
    fields("name", name_);
    fields("spawners", spawners_);
}

void Turf::describe(Fields& fields) {
    fields("color", paint_.color);
    fields("pattern", paint_.pattern);
    fields("accent", paint_.accent);
}

std::vector<Seedling> scatterBy(const BiomeSpawner& spawner, std::span<const Vec2> outline,
                                const std::function<bool(Vec2 place)>& accepts, DiscField& taken,
                                Random random) {
    refuseFault(spawner.fault());
    std::vector<Seedling> seedlings;
    if (spawner.spawn.empty()) return seedlings;
    const auto count =
        static_cast<std::size_t>(outlineArea(outline) * spawner.density / hectare + random.unit());
    for (const Vec2 place : poissonScatter(outline,
                                           {.spacing = std::max(spawner.spacing, 2 * spawner.room),
                                            .margin = spawner.room,
                                            .count = count,
                                            .isCountOnlyAWish = true},
                                           random)) {
        const double scale = random.between(spawner.scale[0], spawner.scale[1]);
        if (accepts(place) && taken.tryAdd(place, spawner.room))
            seedlings.push_back({.id = spawner.spawn, .place = place, .scale = scale});
    }
    return seedlings;
}

std::vector<Seedling> seedlingsOf(const Region& leaf) {
    std::vector<Seedling> seedlings;
    const Plot& plot = leaf.plot();
    plot.gather(leaf, seedlings);
    DiscField taken(leaf.bounds(), static_cast<std::size_t>(outlineArea(leaf.outline()) / 16));
    for (const NamedSpawner& each : spawnersIn(leaf)) {
        const auto isFree = [&](Vec2 place) {
            return plot.isFree(place, each.second->room);
        };
        std::ranges::move(
            scatterBy(*each.second, leaf.outline(), isFree, taken, {leaf.key(), each.first}),
            std::back_inserter(seedlings));
    }
    return seedlings;
}

void Growth::describe(Fields& fields) { fields("kinds", kinds_); }

}  // namespace errant
