// Refuses a template whose spawn would never end, or would be too large.

#include "content/limits.hpp"
#include "content/map_definition.hpp"

#include <fmt/core.h>

namespace errant::content {
namespace {

struct Bulk {
    double sprites = 0;
    /// The same, if it is in a map's cell and can merge there.
    double inCell = 0;
    std::size_t depth = 0;
};

std::vector<const Step*> stepsOf(const Template& own) {
    std::vector<const Step*> steps = own.components;
    if (own.fields != nullptr) steps.push_back(own.fields);
    if (!own.map) return steps;
    for (const auto& [node, step] : own.map->extras) {
        if (step != nullptr) steps.push_back(step);
    }
    return steps;
}

std::vector<Edge> edgesOf(const Template& own) {
    std::vector<Edge> edges;
    if (own.isAbstract) return edges;
    for (const Step* step : stepsOf(own)) {
        for (const std::vector<Edge>& reading : step->contained) edges.append_range(reading);
    }
    for (const Odds::Entry& entry : own.odds.entries) {
        if (entry.target != nullptr) edges.push_back({entry.target->index, own.table->site.node});
    }
    for (const auto& reading :
         own.map ? std::span(own.map->loads) : std::span<const std::vector<MapPlan::Load>>()) {
        for (const MapPlan::Load& load : reading) edges.push_back(load.edge);
    }
    const auto key = [](const Edge& edge) {
        return std::pair(edge.to, edge.at->line);
    };
    std::ranges::sort(edges, {}, key);
    std::size_t last = SIZE_MAX;
    std::erase_if(edges, [&](const Edge& edge) { return std::exchange(last, edge.to) == edge.to; });
    return edges;
}

// Of the readings of a value, the one that spawns most.
template <class Readings, class Cost>
double heaviest(const Readings& readings, const Cost& cost) {
    double most = 0;
    for (const auto& reading : readings) {
        double sum = 0;
        for (const auto& each : reading) sum += cost(each);
        most = std::max(most, sum);
    }
    return most;
}

Bulk bulkOf(const Template& own, std::span<const Edge> edges, std::span<const Bulk> known) {
    Bulk bulk{.sprites = 1};
    for (const Edge& edge : edges) {
        bulk.depth = std::max(bulk.depth, known[edge.to].depth + 1);
        if (own.table == nullptr) continue;
        bulk.sprites = std::max(bulk.sprites, known[edge.to].sprites);
        bulk.inCell = std::max(bulk.inCell, known[edge.to].inCell);
    }
    if (own.table != nullptr) return bulk;
    for (const Step* step : stepsOf(own))
        bulk.sprites +=
            heaviest(step->contained, [&](const Edge& edge) { return known[edge.to].sprites; });
    if (own.map) {
        bulk.sprites += static_cast<double>(own.map->cells) * limits::cellShare +
                        heaviest(own.map->loads, [&](const MapPlan::Load& load) {
                            return load.count * (load.mayMerge ? known[load.edge.to].inCell
                                                               : known[load.edge.to].sprites);
                        });
    }
    bulk.inCell = bulk.sprites - (own.isWall || own.isGround ? 1 - limits::cellShare : 0);
    return bulk;
}

}  // namespace

void checkContainment(Library& library) {
    std::vector<std::vector<Edge>> edges;
    edges.reserve(library.templates.size());
    for (const Template& each : library.templates) edges.push_back(edgesOf(each));
    const std::vector<std::size_t> order =
        orderByDependency(edges, [&](const Edge& closing, std::span<const std::size_t> cycle) {
            library.faults().add(*closing.at, "containment cycle: " + library.cycleInWords(cycle));
        });
    std::vector<Bulk> bulks(edges.size());
    for (const std::size_t index : order) {
        const Template& own = library.templates[index];
        if (own.isAbstract) continue;
        const Bulk bulk = bulkOf(own, edges[index], bulks);
        // One that is refused keeps no bulk, so that those which hold it are not blamed too.
        if (bulk.depth > limits::containment) {
            library.faults().add(
                own.idNode(),
                fmt::format("{} holds things within things too deeply: the limit is {}",
                            quote(*own.id), limits::containment));
        } else if (bulk.sprites > limits::sprites) {
            library.faults().add(
                own.idNode(),
                fmt::format("{} is too large: it could make {:.0f} sprites, and the limit is {}",
                            quote(*own.id), bulk.sprites, limits::sprites));
        } else {
            bulks[index] = bulk;
        }
    }
}

}  // namespace errant::content
