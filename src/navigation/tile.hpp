#pragma once

#include "navigation/mesher.hpp"

namespace errant::nav {

struct Cell;
struct Tile;

/// A way out of a cell, which lies on the inner side of `from` to `to`.
struct Portal {
    Vec2 from;
    Vec2 to;
    Cell* beyond;
};

/// One convex polygon of a mesh.
struct alignas(64) Cell {
    /// Null until it is stitched to its neighbours.
    const Portal* portals = nullptr;
    /// The first this many portals lead somewhere. The rest lead into dead ends.
    std::uint16_t throughCount : 15 = 0;
    /// It has two edges that lead somewhere. This is known before it is stitched.
    std::uint16_t isPassage : 1 = 0;
    std::uint16_t portalCount = 0;
    float cost = 1;

    /// The number of the last search to reach it, and that one's latest arrival here.
    std::uint32_t reachedIn = 0;
    std::uint32_t arrival = 0;
    /// The search whose goal is in this cell, or in a dead end behind it.
    std::uint32_t leadsToGoalIn = 0;
    std::uint32_t floodedIn = 0;
    /// For a cell in a dead end, the next on the way out.
    Cell* wayOut = nullptr;
    Tile* tile = nullptr;
    std::span<const Vec2> corners{};

    /// How far inside its nearest edge the point is; below 0 if it is outside.
    [[nodiscard]] double depthOf(Vec2 point) const;
    /// With its edges; and well clear of them, so that no other cell holds the point.
    [[nodiscard]] bool contains(Vec2 point) const { return holdsBy(0, point); }
    [[nodiscard]] bool surrounds(Vec2 point) const { return holdsBy(1e-5, point); }
    [[nodiscard]] bool holdsBy(double margin, Vec2 point) const;
    [[nodiscard]] Vec2 nearestTo(Vec2 point) const;
};

struct TileIndex {
    std::int32_t x;
    std::int32_t y;

    static TileIndex at(Vec2 point) {
        return {static_cast<std::int32_t>(std::floor(point.x / NavMesh::tileSize)),
                static_cast<std::int32_t>(std::floor(point.y / NavMesh::tileSize))};
    }
    /// Sides go round from the top, as a polygon's edges do.
    [[nodiscard]] TileIndex beyond(std::size_t side) const {
        return {x + std::array{0, 1, 0, -1}[side], y + std::array{-1, 0, 1, 0}[side]};
    }
    [[nodiscard]] Rect bounds() const {
        return Rect::sized(Vec2{1.0 * x, 1.0 * y} * NavMesh::tileSize,
                           {NavMesh::tileSize, NavMesh::tileSize});
    }
    bool operator==(const TileIndex&) const = default;
};

struct Tile {
    Tile(TileIndex where, Polygons meshed);
    Tile(const Tile&) = delete;
    Tile& operator=(const Tile&) = delete;

    /// The first that holds the point, edges included; else null.
    [[nodiscard]] Cell* cellAt(Vec2 point);
    /// Bit i is set if the cell meets side i.
    [[nodiscard]] unsigned sidesOf(const Cell& cell) const;
    /// Gives portals to the cells that have none, bar those that meet a neighbour which is null.
    /// The neighbours are in the order of its sides.
    void stitch(const std::array<Tile*, 4>& neighbours);
    void unstitch();

    TileIndex index;
    std::vector<Cell> cells;

private:
    static constexpr std::size_t binsAcross = 16;

    /// Where a cell meets a side, from and to a coordinate along that.
    struct Opening {
        std::int32_t low;
        std::int32_t high;
        Cell* cell;
    };

    [[nodiscard]] std::span<const Polygons::Corner> cornersOf(const Cell& cell) const;
    [[nodiscard]] std::size_t binOf(double offset) const;
    void findOpenings();
    void findDeadEnds();
    void fillBins();
    void addBorderPortals(Point from, Point to, const std::array<Tile*, 4>& neighbours);
    void addPortals(Cell& cell, const std::array<Tile*, 4>& neighbours);

    Square square_;
    Polygons polygons_;
    std::vector<Vec2> places_;
    /// A block for each time that it was stitched, as a search may hold on to the earlier ones.
    std::vector<std::vector<Portal>> portals_;
    std::array<std::vector<Opening>, 4> openings_;
    /// The cells whose bounds touch each bin of a grid, one bin after another.
    std::vector<std::uint32_t> binned_;
    std::array<std::uint32_t, binsAcross * binsAcross + 1> binStarts_{};
};

}  // namespace errant::nav
