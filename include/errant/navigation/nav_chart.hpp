#pragma once

#include <errant/geometry/spatial_index.hpp>
#include <errant/navigation/nav_mesh.hpp>

#include <functional>
#include <map>
#include <unordered_map>

namespace errant {

/// An obstacle, or a piece of terrain.
struct NavPatch {
    static constexpr double blocked = std::numeric_limits<double>::infinity();

    /// Its convex hull is used, even if that is only a line or a point.
    std::vector<Vec2> outline{};
    /// Of each metre across it, where open ground costs 1. Where terrains overlap, the cheapest
    /// counts.
    double cost = blocked;
    double bottom = 0;
    double top = 1;
    /// For a profile that uses bridges, it covers the obstacles under it that are no higher.
    bool isBridge = false;

    bool operator==(const NavPatch&) const = default;
};

/// The patches of a plane that has no edge, and a mesh for each kind of agent that crosses it. It
/// is pure geometry; in a playground, the `Cartographer` keeps one.
class NavChart {
public:
    static constexpr double maxRadius = 100;

    NavChart();
    NavChart(const NavChart&) = delete;
    NavChart& operator=(const NavChart&) = delete;
    ~NavChart();

    /// Adds a patch, or replaces the one that has this id. Only the tiles that it touches are made
    /// again. Throws if it has no points, one is out of range, or its cost is not above 0.
    void set(std::uint64_t id, NavPatch patch);
    /// It does nothing if there is none.
    void erase(std::uint64_t id);
    [[nodiscard]] bool has(std::uint64_t id) const { return entries_.contains(id); }

    /// Frees the memory of those tiles of its meshes. It changes no answer.
    void forgetTiles(const std::function<bool(const Rect& tile)>& isUnwanted);

    /// Good until the next call. Profiles that the same patches stop share a mesh. Throws unless
    /// the radius is from 0 to `maxRadius`.
    NavMesh& meshFor(NavProfile profile);

    /// Those whose bounds touch `area` and whose heights overlap the profile's, in no set order.
    [[nodiscard]] detail::PooledVector<const NavPatch*> patchesIn(const Rect& area,
                                                                  const NavProfile& profile) const;
    [[nodiscard]] bool hasTerrain() const { return !costs_.empty(); }
    /// The least that a metre costs anywhere.
    [[nodiscard]] double cheapest() const {
        return costs_.empty() ? 1 : std::min(1.0, costs_.begin()->first);
    }
    /// It is another after each change, and no other chart ever has the same.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

private:
    struct Entry : SpatialIndex::Node {
        NavPatch patch;
        Rect bounds;
    };
    /// How many patches have each value.
    using Tally = std::map<double, int>;

    void noteChange(const Entry& entry, int count);

    std::unordered_map<std::uint64_t, Entry> entries_;
    SpatialIndex index_;
    Tally bottoms_;
    Tally tops_;
    Tally costs_;
    int bridgeCount_ = 0;
    /// The last used is last.
    std::vector<std::unique_ptr<NavMesh>> meshes_;
    std::uint64_t revision_;
};

}  // namespace errant
