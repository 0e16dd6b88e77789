#pragma once

// Recast and Detour, at their best settings for flat ground. Their z is our y.

#include "nav_maps.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <array>

namespace bench {

using Point3 = std::array<float, 3>;

inline Point3 toDetour(errant::Vec2 point) {
    return {static_cast<float>(point.x), 0, static_cast<float>(point.y)};
}
inline errant::Vec2 fromDetour(const float* point) { return {double{point[0]}, double{point[2]}}; }

/// Errant's own polygons for a map, as one tile with at most 6 vertices to each.
std::unique_ptr<dtNavMesh> detourMeshOf(const NavMap& map, double radius);

/// Recast's own mesh, in tiles of that many cells of 0.5 m.
class RecastMesh {
public:
    RecastMesh(const errant::Rect& bounds, int tileCells);

    /// Builds again each tile that touches `area`. The chart only finds the obstacles.
    void build(const errant::NavChart& chart, const errant::Rect& area);
    [[nodiscard]] dtNavMesh& mesh() { return mesh_; }
    [[nodiscard]] int polygonCount() const;

private:
    void buildTile(const errant::NavChart& chart, int x, int y);

    errant::Rect bounds_;
    int tileCells_;
    dtNavMesh mesh_;
};

class DetourSearch {
public:
    explicit DetourSearch(const dtNavMesh& mesh);

    /// The polygons of the way; none if it does not get there.
    std::span<const dtPolyRef> corridor(errant::Vec2 from, errant::Vec2 to);
    /// Of the way, straightened; empty if it does not get there.
    std::optional<double> length(errant::Vec2 from, errant::Vec2 to);

private:
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    Point3 start_{};
    Point3 end_{};
    std::vector<dtPolyRef> polygons_ = std::vector<dtPolyRef>(16384);
    std::vector<float> corners_ = std::vector<float>(std::size_t{3} * 16384);
};

}  // namespace bench
