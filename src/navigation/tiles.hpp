#pragma once

#include "navigation/tile.hpp"

namespace errant::nav {

/// One that has not been given before, in the whole process.
std::uint64_t unusedNumber();

/// A point, and a cell that it is in or on the edge of.
struct Spot {
    Cell* cell = nullptr;
    Vec2 point{};
};

/// The tiles of one mesh, each made when it is first asked for.
class Tiles {
public:
    Tiles(const NavChart& chart, const NavProfile& profile) : chart_(chart), profile_(profile) {}

    Tile& at(TileIndex index);
    [[nodiscard]] bool has(TileIndex index) const { return tiles_.contains(index); }
    /// Null if the point is not on the mesh.
    Cell* cellAt(Vec2 point) { return at(TileIndex::at(point)).cellAt(point); }
    std::span<const Portal> portalsOf(Cell& cell) {
        if (cell.portals == nullptr) [[unlikely]]
            stitch(cell);
        return {cell.portals, cell.portalCount};
    }
    /// The nearest that is within `range`, in a cell that `accepts`; else one with no cell. Each
    /// tile that it looks at adds to `work`, and it gives up at `workLimit`.
    Spot nearest(Vec2 point, double range, const std::function<bool(const Cell&)>& accepts,
                 std::int64_t& work, std::int64_t workLimit);

    /// Drops those that a patch within these bounds could change.
    void forget(const Rect& bounds);
    void forgetIf(const std::function<bool(const Rect& tile)>& isUnwanted);
    /// Drops them all if they take too much memory. No cell may be in use.
    void trim();
    void clear();
    /// It is another whenever a tile has been dropped.
    [[nodiscard]] std::uint64_t epoch() const { return epoch_; }
    [[nodiscard]] std::size_t count() const { return tiles_.size(); }

private:
    struct Hash {
        std::size_t operator()(TileIndex index) const {
            return static_cast<std::size_t>(std::int64_t{index.y} * 1'000'003 + index.x);
        }
    };

    void stitch(Cell& cell);
    void drop(TileIndex index);

    const NavChart& chart_;
    NavProfile profile_;
    std::unordered_map<TileIndex, Tile, Hash> tiles_;
    std::size_t cellCount_ = 0;
    std::uint64_t epoch_ = unusedNumber();
};

}  // namespace errant::nav
