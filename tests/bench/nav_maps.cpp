#include "nav_maps.hpp"

#include "app/program/path_files.hpp"

#include <errant/core/random.hpp>
#include <errant/geometry/convex_polygon.hpp>

#include <filesystem>
#include <fstream>
#include <set>

using namespace errant;
using bench::NavMap;

namespace {

namespace fs = std::filesystem;

void copyObstacles(const NavChart& chart, NavMap& map) {
    for (const NavPatch* patch : chart.patchesIn(map.bounds, {})) map.obstacles.push_back(*patch);
    std::ranges::stable_sort(map.obstacles, {}, [](const NavPatch& patch) {
        return std::pair(patch.outline[0].x, patch.outline[0].y);
    });
}

NavMap readMap(const fs::path& file, const fs::path& answers) {
    NavChart chart;
    NavMap map{.name = answers.stem(),
               .bounds = file.extension() == ".map" ? readGridMap(file, chart)
                                                    : readObstacles(file, chart)};
    copyObstacles(chart, map);
    std::ifstream lines(answers);
    for (bench::NavQuery query{};
         lines >> query.from.x >> query.from.y >> query.to.x >> query.to.y >> query.optimum;)
        map.queries.push_back(query);
    return map;
}

void addBox(NavMap& map, const Rect& box) {
    const std::array corners = box.corners();
    map.obstacles.push_back({.outline = {corners.begin(), corners.end()}});
}

// Fences it in, and finds 200 pairs of points with a way between them.
NavMap finished(NavMap map) {
    const double side = map.bounds.max.x;
    for (const Rect& fence : {Rect{{-99, -99}, {2000, 0}}, Rect{{-99, -99}, {0, 2000}},
                              Rect{{-99, side}, {2000, 2000}}, Rect{{side, -99}, {2000, 2000}}})
        addBox(map, fence);
    NavChart chart;
    map.addTo(chart);
    NavMesh& mesh = chart.meshFor({});
    for (Random random(2); map.queries.size() < 200;) {
        const bench::NavQuery query{Vec2{random.unit(), random.unit()} * side,
                                    Vec2{random.unit(), random.unit()} * side, 0};
        if (mesh.isFree(query.from) &&
            mesh.findPath(query.from, query.to).status == PathStatus::complete)
            map.queries.push_back(query);
    }
    return map;
}

NavMap generatedForest() {
    NavMap map{.name = "generated forest", .bounds = {{0, 0}, {1000, 1000}}};
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        const Transform place =
            Transform::of(Vec2{random.unit(), random.unit()} * 1000, Angle::turns(i * 0.37));
        const ConvexPolygon shape =
            ConvexPolygon::ellipse({random.between(2, 5), random.between(2, 5)}, 5 + i % 4)
                .transformed(place);
        map.obstacles.push_back({.outline = {shape.vertices().begin(), shape.vertices().end()}});
    }
    return finished(std::move(map));
}

NavMap generatedRooms() {
    NavMap map{.name = "generated rooms", .bounds = {{0, 0}, {500, 500}}};
    Random random(1);
    for (int room = 0; room < 25 * 25; ++room) {
        const Vec2 corner = Vec2{1.0 * (room % 25), std::floor(room / 25.0)} * 20;
        for (const Vec2 along : {Vec2{1, 0}, Vec2{0, 1}}) {
            const double door = random.integer(2, 17);
            const Vec2 across{along.y, along.x};
            addBox(map, {corner, corner + along * door + across});
            addBox(map, {corner + along * (door + (random.chance(0.75) ? 2 : 0)),
                         corner + along * 20 + across});
        }
    }
    return finished(std::move(map));
}

// Each file of answers, in order; none if there is no such folder.
std::set<fs::path> answerFiles() {
    const char* named = std::getenv("ERRANT_NAV_DATA");  // NOLINT(concurrency-mt-unsafe)
    std::set<fs::path> files;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(
             named != nullptr ? named : ERRANT_SOURCE_DIR "/../shared/data/nav", ignored)) {
        if (entry.path().extension() == ".euclid") files.insert(entry.path());
    }
    return files;
}

// "forest.short.euclid" is for "forest.obst".
std::optional<fs::path> mapFileFor(const fs::path& answers) {
    for (const char* extension : {".map", ".obst"}) {
        fs::path file = answers.parent_path() / (answers.stem().stem().string() + extension);
        if (fs::exists(file)) return file;
    }
    return std::nullopt;
}

}  // namespace

void NavMap::addTo(NavChart& chart) const {
    for (std::uint64_t id = 0; const NavPatch& patch : obstacles) chart.set(id++, patch);
}

std::vector<NavMap> bench::navMaps() {
    std::vector<NavMap> maps;
    for (const fs::path& answers : answerFiles()) {
        if (const std::optional<fs::path> file = mapFileFor(answers))
            maps.push_back(readMap(*file, answers));
    }
    return maps.empty() ? std::vector{generatedRooms(), generatedForest()} : maps;
}

NavMap bench::forestMap() {
    for (const fs::path& answers : answerFiles()) {
        if (const std::optional<fs::path> file = mapFileFor(answers);
            file && file->extension() == ".obst")
            return readMap(*file, answers);
    }
    return generatedForest();
}
