// Each cell is cut out by the bisectors of its near neighbours, on its own. So there is no shared
// structure for sites on one line or one circle to upset.

#include <errant/geometry/convex_polygon.hpp>
#include <errant/geometry/voronoi.hpp>

#include <algorithm>
#include <numeric>

namespace errant {

std::vector<std::vector<Vec2>> voronoiCells(std::span<const Vec2> sites, double reach) {
    for (const Vec2 site : sites) requireInRange(site, "a site");
    const ConvexPolygon whole = ConvexPolygon::regular(12, reach);
    std::vector<std::size_t> byX(sites.size());
    std::ranges::iota(byX, 0UZ);
    const auto xOf = [&](std::size_t index) {
        return sites[index].x;
    };
    std::ranges::sort(byX, {}, xOf);

    std::vector<std::vector<Vec2>> cells(sites.size());
    std::vector<std::pair<double, std::size_t>> near;
    for (std::size_t i = 0; i < sites.size(); ++i) {
        near.clear();
        for (auto other = std::ranges::lower_bound(byX, sites[i].x - 2 * reach, {}, xOf);
             other != byX.end() && xOf(*other) <= sites[i].x + 2 * reach; ++other) {
            const double apart = (sites[*other] - sites[i]).lengthSquared();
            if (apart < 4 * reach * reach) near.emplace_back(apart, *other);
        }
        std::ranges::sort(near);
        if (near.front().second != i) continue;

        std::vector<Vec2> cell(whole.vertices().begin(), whole.vertices().end());
        for (const auto& [apart, other] : near) {
            const Vec2 way = sites[other] - sites[i];
            const double half = apart / 2;
            if (std::ranges::any_of(cell, [&](Vec2 corner) { return corner.dot(way) > half; }))
                cell = clipOutline(cell, way / 2, way);
        }
        for (Vec2& corner : cell) corner += sites[i];
        cells[i] = std::move(cell);
    }
    return cells;
}

}  // namespace errant
