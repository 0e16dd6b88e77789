#include "crowd.hpp"

#include <errant/errant.hpp>

#include <set>

using namespace errant;

namespace bench {

NavMap cornerOf(const NavMap& forest, int count) {
    const double side = std::round(3 * std::sqrt(count));
    NavMap map{.bounds = {{0, 0}, {side, side}}};
    const Vec2 period = forest.bounds.size();
    for (int row = 0; row * period.y < side; ++row) {
        for (int column = 0; column * period.x < side; ++column) {
            for (NavPatch patch : forest.obstacles) {
                for (Vec2& point : patch.outline) point += {column * period.x, row * period.y};
                const Rect bounds = Transform{}.bounds(patch.outline);
                if (bounds.touches(map.bounds) && bounds.size().x < 50 && bounds.size().y < 50)
                    map.obstacles.push_back(std::move(patch));
            }
        }
    }
    const double far = std::max(600.0, side + 9);
    for (const Rect& fence : {Rect{{-9, -9}, {far, 0}}, Rect{{-9, -9}, {0, far}},
                              Rect{{-9, side}, {far, far}}, Rect{{side, -9}, {far, far}}}) {
        const std::array corners = fence.corners();
        map.obstacles.push_back({.outline = {corners.begin(), corners.end()}});
    }
    return map;
}

std::vector<Trip> tripsOn(const NavMap& map, int count) {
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

void plant(Playground& playground, const NavMap& map) {
    playground.agency().install<Cartographer>();
    for (const NavPatch& patch : map.obstacles) {
        auto& obstacle = playground.add<Sprite>();
        obstacle.setShape(ConvexPolygon::hull(patch.outline));
        obstacle.agency().install<Solid>();
    }
}

}  // namespace bench
