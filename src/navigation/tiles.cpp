#include "navigation/tiles.hpp"

#include "navigation/bridging.hpp"

#include <errant/core/error.hpp>

#include <fmt/core.h>

#include <atomic>

namespace errant::nav {

std::uint64_t unusedNumber() {
    static constinit std::atomic<std::uint64_t> last = 0;
    return ++last;
}

Tile& Tiles::at(TileIndex index) {
    if (const auto found = tiles_.find(index); found != tiles_.end()) return found->second;
    const Rect bounds = index.bounds();
    std::vector<const NavPatch*> patches(
        std::from_range, chart_.patchesIn(bounds.grown(reachOf(profile_.radius)), profile_));
    std::deque<NavPatch> pieces;
    if (profile_.usesBridges) cutOutBridges(patches, pieces);
    const std::string where = fmt::format("from ({}, {}) to ({}, {})", bounds.min.x, bounds.min.y,
                                          bounds.max.x, bounds.max.y);
    auto mesh = inContext(where, [&] {
        return meshSquare({bounds.min, NavMesh::tileSize}, patches, profile_.radius);
    });
    Tile& tile = tiles_.try_emplace(index, index, std::move(mesh)).first->second;
    cellCount_ += tile.cells.size();
    return tile;
}

// It makes only the neighbours that this cell needs.
void Tiles::stitch(Cell& cell) {
    Tile& tile = *cell.tile;
    const unsigned needed = tile.sidesOf(cell);
    std::array<Tile*, 4> neighbours{};
    for (std::size_t side = 0; side < 4; ++side) {
        const TileIndex beyond = tile.index.beyond(side);
        if ((needed >> side & 1U) != 0 || has(beyond)) neighbours.at(side) = &at(beyond);
    }
    tile.stitch(neighbours);
}

Spot Tiles::nearest(Vec2 point, double range, const std::function<bool(const Cell&)>& accepts,
                    std::int64_t& work, std::int64_t workLimit) {
    constexpr std::int64_t workOfTile = 16;
    const TileIndex middle = TileIndex::at(point);
    Spot best;
    const auto search = [&](TileIndex index) {
        if (index.bounds().nearestTo(point).distanceTo(point) > range) return;
        work += workOfTile;
        for (Cell& cell : at(index).cells) {
            const Vec2 found = cell.nearestTo(point);
            const double distance = found.distanceTo(point);
            if (distance > range || (distance == range && best.cell != nullptr) ||
                (accepts && !accepts(cell)))
                continue;
            best = {&cell, found};
            range = distance;
        }
    };
    search(middle);
    for (std::int32_t ring = 1; (ring - 1) * NavMesh::tileSize <= range; ++ring) {
        if (work >= workLimit) return {};
        for (std::int32_t i = -ring; i < ring; ++i) {
            for (const TileIndex offset : {TileIndex{i, -ring}, TileIndex{ring, i},
                                           TileIndex{-i, ring}, TileIndex{-ring, -i}})
                search({middle.x + offset.x, middle.y + offset.y});
        }
    }
    return best;
}

void Tiles::drop(TileIndex index) {
    const auto found = tiles_.find(index);
    if (found == tiles_.end()) return;
    cellCount_ -= found->second.cells.size();
    tiles_.erase(found);
    epoch_ = unusedNumber();
    for (std::size_t side = 0; side < 4; ++side) {
        if (const auto other = tiles_.find(index.beyond(side)); other != tiles_.end())
            other->second.unstitch();
    }
}

void Tiles::forget(const Rect& bounds) {
    const Rect area = bounds.grown(reachOf(profile_.radius));
    const TileIndex first = TileIndex::at(area.min);
    const TileIndex last = TileIndex::at(area.max);
    if ((last.x - first.x + 1.0) * (last.y - first.y + 1.0) >
        16 + 4 * static_cast<double>(tiles_.size()))
        return clear();
    for (std::int32_t y = first.y; y <= last.y; ++y) {
        for (std::int32_t x = first.x; x <= last.x; ++x) drop({x, y});
    }
}

void Tiles::forgetIf(const std::function<bool(const Rect& tile)>& isUnwanted) {
    std::vector<TileIndex> unwanted;
    for (const auto& [index, tile] : tiles_) {
        if (isUnwanted(index.bounds())) unwanted.push_back(index);
    }
    for (const TileIndex index : unwanted) drop(index);
}

void Tiles::trim() {
    // Some 400 MB in all.
    constexpr std::size_t mostCells = 1'000'000;
    constexpr std::size_t cellsOfTile = 8;
    if (cellCount_ + cellsOfTile * tiles_.size() > mostCells) clear();
}

void Tiles::clear() {
    tiles_.clear();
    cellCount_ = 0;
    epoch_ = unusedNumber();
}

}  // namespace errant::nav
