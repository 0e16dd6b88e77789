#ifdef ERRANT_HAS_RECAST

#include "recast_peer.hpp"

#include "navigation/mesher.hpp"

#include <errant/core/error.hpp>

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <utility>

using namespace errant;

namespace bench {
namespace {

constexpr float recastCell = 0.5F;
constexpr int cornersEach = 6;

void require(bool holds, const char* what) {
    if (!holds) throw Error(std::string("the peer failed to ") + what);
}

std::span<unsigned char> packTile(dtNavMeshCreateParams& parameters) {
    const std::vector<unsigned short> flags(static_cast<std::size_t>(parameters.polyCount), 1);
    const std::vector<unsigned char> areas(flags.size(), 0);
    parameters.polyFlags = flags.data();
    parameters.polyAreas = areas.data();
    parameters.nvp = cornersEach;
    parameters.walkableHeight = 2;
    parameters.walkableClimb = 1;
    parameters.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&parameters, &data, &size), "pack a tile");
    return {data, static_cast<std::size_t>(size)};
}

}  // namespace

std::unique_ptr<dtNavMesh> detourMeshOf(const NavMap& map, double radius) {
    const double side =
        std::exp2(std::ceil(std::log2(std::max(map.bounds.max.x, map.bounds.max.y))));
    std::vector<const NavPatch*> patches(map.obstacles.size());
    std::ranges::transform(map.obstacles, patches.begin(),
                           [](const NavPatch& patch) { return &patch; });
    const nav::Polygons own = nav::meshSquare({{}, side}, patches, radius, cornersEach);

    // Its vertices have 16 bits.
    const int shrink = std::max(map.bounds.max.x, map.bounds.max.y) < side ? 8 : 16;
    std::map<nav::Point, unsigned short> indices;
    std::vector<unsigned short> vertices;
    std::vector<unsigned short> polygons(own.polygons.size() * 2 * cornersEach, 0xffff);
    for (std::size_t at = 0; const nav::Polygons::Polygon& polygon : own.polygons) {
        for (std::uint32_t i = 0; i < polygon.count; ++i) {
            // Its polygons go round the other way.
            const nav::Point point =
                own.corners[polygon.first + (polygon.count - i) % polygon.count].point;
            const std::uint32_t beyond = own.corners[polygon.first + polygon.count - 1 - i].beyond;
            const auto [known, isNew] =
                indices.try_emplace(point, static_cast<unsigned short>(indices.size()));
            const auto shrunk = [&](int coordinate) {
                return static_cast<unsigned short>((coordinate + shrink / 2) / shrink);
            };
            if (isNew) vertices.insert(vertices.end(), {shrunk(point.x), 0, shrunk(point.y)});
            polygons[at + i] = known->second;
            polygons[at + cornersEach + i] =
                beyond < nav::Polygons::border ? static_cast<unsigned short>(beyond) : 0xffff;
        }
        at += std::size_t{2} * cornersEach;
    }
    require(indices.size() < 0xffff && own.polygons.size() < 0x8000,
            "hold so large a map in one tile");

    dtNavMeshCreateParams parameters{};
    parameters.verts = vertices.data();
    parameters.vertCount = static_cast<int>(indices.size());
    parameters.polys = polygons.data();
    parameters.polyCount = static_cast<int>(own.polygons.size());
    parameters.cs = parameters.ch = static_cast<float>(side * shrink / nav::latticeSide);
    parameters.bmax[0] = parameters.bmax[2] =
        static_cast<float>(side) - parameters.cs * (shrink == 8 ? 2.0F : 0.0F);
    parameters.bmax[1] = 1;
    const std::span data = packTile(parameters);
    auto mesh = std::make_unique<dtNavMesh>();
    require(
        dtStatusSucceed(mesh->init(data.data(), static_cast<int>(data.size()), DT_TILE_FREE_DATA)),
        "take a mesh");
    return mesh;
}

RecastMesh::RecastMesh(const Rect& bounds, int tileCells) : bounds_(bounds), tileCells_(tileCells) {
    const float side = recastCell * static_cast<float>(tileCells);
    const int tiles = tileCells < 256 ? 2048 : 256;
    const dtNavMeshParams parameters{.orig = {0, 0, 0},
                                     .tileWidth = side,
                                     .tileHeight = side,
                                     .maxTiles = tiles,
                                     .maxPolys = (1 << 22) / tiles};
    require(dtStatusSucceed(mesh_.init(&parameters)), "make a mesh");
}

void RecastMesh::build(const NavChart& chart, const Rect& area) {
    const Rect within = area.cut(bounds_.grown(-0.01));
    const auto tileOf = [&](double coordinate) {
        return static_cast<int>(coordinate / double{recastCell} / tileCells_);
    };
    for (int y = tileOf(within.min.y); y <= tileOf(within.max.y); ++y) {
        for (int x = tileOf(within.min.x); x <= tileOf(within.max.x); ++x) buildTile(chart, x, y);
    }
}

// The ground is two triangles and each obstacle is marked on it, which is quicker than rasterising
// them.
void RecastMesh::buildTile(const NavChart& chart, int x, int y) {
    constexpr int border = 3;
    const int cells = tileCells_ + 2 * border;
    const Rect area = Rect::sized(
        Vec2{1.0 * x * tileCells_ - border, 1.0 * y * tileCells_ - border} * double{recastCell},
        Vec2{1, 1} * (double{recastCell} * cells));
    Point3 low = toDetour(area.min);
    Point3 high = toDetour(area.max);
    low[1] = -1;
    high[1] = 4;
    rcContext context(false);
    rcHeightfield field;
    rcCompactHeightfield compact;
    rcContourSet contours;
    rcPolyMesh polygons;
    require(rcCreateHeightfield(&context, field, cells, cells, low.data(), high.data(), recastCell,
                                recastCell),
            "make a heightfield");
    std::array<Point3, 4> ground{};
    std::ranges::transform(area.corners(), ground.begin(), toDetour);
    for (const std::size_t i : {1U, 2U})
        rcRasterizeTriangle(&context, ground[0].data(), ground.at(i).data(),
                            ground.at(i + 1).data(), RC_WALKABLE_AREA, field);
    require(rcBuildCompactHeightfield(&context, 4, 1, field, compact), "compact a heightfield");
    std::vector<Point3> outline;
    for (const NavPatch* patch : chart.patchesIn(area, {})) {
        outline.clear();
        for (const Vec2 point : patch->outline)
            outline.push_back(
                toDetour({std::clamp(point.x, -99.0, 9999.0), std::clamp(point.y, -99.0, 9999.0)}));
        rcMarkConvexPolyArea(&context, outline[0].data(), static_cast<int>(outline.size()), -1, 4,
                             RC_NULL_AREA, compact);
    }
    // Monotone regions are the quickest to build, and watershed ones the best to search.
    const bool hasRegions = tileCells_ < 256
                                ? rcBuildRegionsMonotone(&context, compact, border, 0, 400)
                                : rcBuildDistanceField(&context, compact) &&
                                      rcBuildRegions(&context, compact, border, 0, 400);
    require(hasRegions && rcBuildContours(&context, compact, 1.3F, 0, contours) &&
                rcBuildPolyMesh(&context, contours, cornersEach, polygons),
            "mesh a tile");

    mesh_.removeTile(mesh_.getTileRefAt(x, y, 0), nullptr, nullptr);
    if (polygons.npolys == 0) return;
    dtNavMeshCreateParams parameters{};
    parameters.verts = polygons.verts;
    parameters.vertCount = polygons.nverts;
    parameters.polys = polygons.polys;
    parameters.polyCount = polygons.npolys;
    parameters.tileX = x;
    parameters.tileY = y;
    parameters.cs = parameters.ch = recastCell;
    std::ranges::copy(polygons.bmin, &parameters.bmin[0]);
    std::ranges::copy(polygons.bmax, &parameters.bmax[0]);
    const std::span data = packTile(parameters);
    require(dtStatusSucceed(mesh_.addTile(data.data(), static_cast<int>(data.size()),
                                          DT_TILE_FREE_DATA, 0, nullptr)),
            "add a tile");
}

int RecastMesh::polygonCount() const {
    int count = 0;
    for (int i = 0; i < mesh_.getMaxTiles(); ++i)
        count += mesh_.getTile(i)->header != nullptr ? mesh_.getTile(i)->header->polyCount : 0;
    return count;
}

DetourSearch::DetourSearch(const dtNavMesh& mesh) {
    require(dtStatusSucceed(query_.init(&mesh, 65535)), "make a query");
}

std::span<const dtPolyRef> DetourSearch::corridor(Vec2 from, Vec2 to) {
    const auto locate = [&](Vec2 point, Point3& found) {
        dtPolyRef polygon = 0;
        // Wider only if need be, as where a simplified mesh has moved a wall.
        for (const float reach : {0.05F, 1.5F}) {
            if (polygon == 0)
                query_.findNearestPoly(toDetour(point).data(), Point3{reach, 2, reach}.data(),
                                       &filter_, &polygon, found.data());
        }
        return polygon;
    };
    const dtPolyRef first = locate(from, start_);
    const dtPolyRef last = locate(to, end_);
    int count = 0;
    const dtStatus status =
        query_.findPath(first, last, start_.data(), end_.data(), &filter_, polygons_.data(), &count,
                        static_cast<int>(polygons_.size()));
    return std::span(polygons_).first(status == DT_SUCCESS ? static_cast<std::size_t>(count) : 0);
}

std::optional<double> DetourSearch::length(Vec2 from, Vec2 to) {
    const std::span<const dtPolyRef> way = corridor(from, to);
    if (way.empty()) return std::nullopt;
    int count = 0;
    query_.findStraightPath(start_.data(), end_.data(), way.data(), static_cast<int>(way.size()),
                            corners_.data(), nullptr, nullptr, &count,
                            static_cast<int>(corners_.size() / 3));
    double sum = 0;
    for (std::size_t i = 1; std::cmp_less(i, count); ++i)
        sum += fromDetour(&corners_[3 * i - 3]).distanceTo(fromDetour(&corners_[3 * i]));
    return sum;
}

}  // namespace bench

#endif
