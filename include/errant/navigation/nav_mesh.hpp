#pragma once

#include <errant/geometry/outline.hpp>
#include <errant/geometry/rect.hpp>

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace errant {

class NavChart;
namespace nav {
struct Cell;
class Tiles;
class PathSearch;
}  // namespace nav

/// Who a mesh is for: an upright cylinder.
struct NavProfile {
    double radius = 0;
    /// In metres above the ground. A patch counts only if its heights overlap these.
    double bottom = 0;
    double top = 1;
    bool usesBridges = false;

    bool operator==(const NavProfile&) const = default;
};

enum class PathStatus : std::uint8_t {
    /// It ends at the goal.
    complete,
    /// The work ran out first. It ends as near to the goal as the search had come.
    partial,
    /// The goal is in an obstacle or cut off. It ends at the nearest point that can be reached.
    unreachable,
};

struct NavPath {
    PathStatus status = PathStatus::unreachable;
    /// The start, each corner, and the end. From within an obstacle it first steps out.
    PointList points{};
    /// About how many polygons were looked at. It does not depend on what was built already.
    std::int64_t work = 0;

    [[nodiscard]] double length() const { return lengthAlong(points); }
};

struct PathOptions {
    std::int64_t workLimit = 200'000;
    /// If false, an unreachable goal gives only the start, and sooner.
    bool settlesForNearest = true;
};

/// How far a straight move over a mesh got.
struct MeshMove {
    Vec2 end{};
    /// Of the wall that stopped it; zero if none did.
    Vec2 normal{};
    /// After a slide that met nothing, as `NavMesh::roomAt(end)`; else 0.
    double room = 0;
};

/// Remembers where on a mesh a move was, so that the next from near there starts sooner. It changes
/// no answer, and is safe to keep for ever.
class MeshHint {
    friend class NavMesh;
    nav::Cell* cell_ = nullptr;
    std::uint64_t epoch_ = 0;
};

/// Where the centre of one kind of agent can be, as convex polygons. The plane is cut into square
/// tiles, each made when it is first needed and from the patches in it alone. So no answer depends
/// on what was asked, or changed, before. Get one from `NavChart::meshFor`.
class NavMesh {
public:
    static constexpr double tileSize = 32;

    NavMesh(const NavChart& chart, const NavProfile& profile);
    ~NavMesh();

    [[nodiscard]] const NavProfile& profile() const { return profile_; }

    /// Nearly the cheapest way; with no terrain, nearly the shortest. It may touch an obstacle, but
    /// never passes between two that touch. Throws if a point is NaN or out of range.
    [[nodiscard]] NavPath findPath(Vec2 from, Vec2 to, const PathOptions& options = {});

    /// True if the agent has room there.
    [[nodiscard]] bool isFree(Vec2 point);
    /// Empty if there is none within `range`.
    [[nodiscard]] std::optional<Vec2> nearestFree(Vec2 point, double range);
    /// How far it can surely go from there in any direction; often it can go farther. Empty if the
    /// point is not on the mesh.
    [[nodiscard]] std::optional<double> roomAt(Vec2 point);
    /// Stops at the first wall. Empty if `from` is not on the mesh.
    [[nodiscard]] std::optional<MeshMove> walk(Vec2 from, Vec2 to, MeshHint* hint = nullptr);
    /// The same, but it slides on along walls.
    [[nodiscard]] std::optional<MeshMove> slide(Vec2 from, Vec2 to, MeshHint* hint = nullptr);
    [[nodiscard]] bool isClear(Vec2 from, Vec2 to, MeshHint* hint = nullptr);

    /// Makes the tiles that touch `area` now, as on a loading screen, to spare a first search.
    void prepare(const Rect& area);
    /// The same a little at a time: makes only the nearest tile within `range`, up to 1,000 m, that
    /// is not yet made. False if there is none.
    bool prepareOne(Vec2 center, double range);
    /// Each polygon of the tiles that touch `area`, and what a metre in it costs.
    void forEachPolygon(
        const Rect& area,
        const std::function<void(std::span<const Vec2> corners, double cost)>& visit);
    [[nodiscard]] std::size_t tileCount() const;

private:
    friend NavChart;

    nav::Cell* startAt(Vec2 from, Vec2 to, MeshHint* hint);

    const NavChart& chart_;
    NavProfile profile_;
    std::unique_ptr<nav::Tiles> tiles_;
    std::unique_ptr<nav::PathSearch> search_;
};

}  // namespace errant
