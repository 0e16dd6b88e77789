#include "regions/planks.hpp"
#include "regions/sowing.hpp"

#include <errant/regions/levels.hpp>

#include <fmt/core.h>

namespace errant {

IslandSea::IslandSea(Options options) : options_(std::move(options)) {}

std::vector<Coat> IslandSea::usualCoats() {
    return {{.paint = {.color = Color::hex(0x27708c), .feather = 6, .layer = GroundLayer::terrain},
             .margin = 7},
            {.paint = {.color = Color::hex(0x46a5ab),
                       .pattern = GroundPattern::ripples,
                       .accent = Color::hex(0xe4f6f0),
                       .feather = 2.5,
                       .layer = GroundLayer::terrain},
             .margin = 2.6},
            {.paint = {.color = Color::hex(0xd6ece2), .feather = 0.5}, .margin = 0.25},
            {.paint = {.color = Color::hex(0xdcc58c),
                       .pattern = GroundPattern::pebbles,
                       .feather = 0.45},
             .name = "land",
             .isSolid = true},
            {.paint = {.color = Color::hex(0x5f9148),
                       .pattern = GroundPattern::flowers,
                       .accent = Color::hex(0xb9cc6c),
                       .feather = 1.1},
             .margin = -2.8}};
}

const IslandSea::Chart& IslandSea::chart(Groundwork& groundwork) const {
    return groundwork.once([&] {
        Chart made{
            .islands = layIslands(options_.layout, groundwork.seed()), .routes = {}, .roles = {}};
        made.routes = chartRoutes(made.islands, groundwork.seed());
        made.roles = options_.roles.assign(made.islands, groundwork.seed());
        return made;
    });
}

Vec2 IslandSea::berthOf(const Island& island) const {
    return island.dock + Vec2::polar(island.seaward, options_.dockLength + 2);
}

std::optional<Rect> IslandSea::extent(Groundwork& groundwork) const {
    Rect all;
    for (const Island& island : chart(groundwork).islands) all = all.joined(island.center);
    // Square, with open water all round, so that a view of the whole shows no edge.
    return Rect::around(all.center(),
                        1.5 * std::max(all.size().x, all.size().y) + 4 * options_.layout.largest);
}

std::optional<Vec2> IslandSea::entrance(Groundwork& groundwork) const {
    return berthOf(chart(groundwork).islands.front());
}

void IslandSea::plan(Plot& plot, Groundwork& groundwork) const {
    double reach = options_.dockLength;
    for (const Coat& coat : options_.coats) reach = std::max(reach, coat.margin);
    const Rect area = plot.area().grown(1.1 * (options_.layout.largest + reach));
    const Chart& own = chart(groundwork);
    for (std::size_t i = 0; i < own.islands.size(); ++i) {
        if (area.contains(own.islands[i].center))
            raise(plot, own.islands[i], own.roles[i], groundwork.seed() + i);
    }
}

void IslandSea::raise(Plot& plot, const Island& island, const TemplateId& role,
                      std::uint64_t seed) const {
    constexpr double beach = 3.5;
    for (const Lobe& lobe : island.lobes) plot.layDisc(options_.coats, lobe.center, lobe.radius);
    plot.sow({.id = role, .place = island.center});

    const Vec2 out = Vec2::polar(island.seaward);
    const Vec2 side = out.perpendicular() * 1.1;
    const Vec2 root = island.dock - out * 2;
    const Vec2 tip = island.dock + out * options_.dockLength;
    if (options_.dockLength > 0)
        layPlanks(plot, std::array{root - side, root + side, tip + side, tip - side},
                  options_.dockColor, false);
    plot.sow({.id = options_.dock, .place = root, .heading = island.seaward});

    const Rect bounds = Rect::around(island.center, options_.layout.largest);
    DiscField taken(bounds, 256);
    taken.add(island.center, options_.clearing);
    taken.add(root, beach);
    const auto isInland = [&](Vec2 place) {
        return std::ranges::any_of(island.lobes, [&](const Lobe& lobe) {
            return lobe.center.distanceTo(place) < lobe.radius - beach;
        });
    };
    for (const auto& [kind, spawner] : options_.spawners) {
        for (Seedling& each : scatterBy(spawner, bounds.corners(), isInland, taken, {seed, kind}))
            plot.sow(std::move(each));
    }
}

void IslandSea::describe(Fields& fields) {
    options_.layout.describe(fields);
    fields("roles", options_.roles);
    fields("clearing", options_.clearing, {.least = 0, .most = 200});
    fields("spawners", options_.spawners);
    fields("dock", options_.dock);
    fields("dockLength", options_.dockLength, {.least = 0, .most = 100});
    fields("dockColor", options_.dockColor);
    fields("coats", options_.coats);
    if (fields.inContent())
        fields.require(2 * options_.dockLength <= options_.layout.gap,
                       fmt::format(R"(a "dockLength" of {} needs a "gap" of twice that, not {})",
                                   options_.dockLength, options_.layout.gap));
}

}  // namespace errant
