#include "navigation/tile.hpp"

#include <errant/geometry/outline.hpp>
#include <errant/geometry/transform.hpp>

#include <numeric>

namespace errant::nav {
namespace {

// For an edge that is on the border.
std::size_t sideOf(Point from, Point to) {
    if (from.y == to.y) return from.y == 0 ? 0 : 2;
    return from.x == 0 ? 3 : 1;
}

std::int32_t Point::* axisOf(std::size_t side) { return side % 2 == 0 ? &Point::x : &Point::y; }

}  // namespace

bool Cell::holdsBy(double margin, Vec2 point) const {
    double least = margin;
    for (Vec2 last = corners.back(); const Vec2 corner : corners) {
        least = std::min(least, (corner - last).cross(point - last));
        last = corner;
    }
    return least == margin;
}

double Cell::depthOf(Vec2 point) const {
    double depth = std::numeric_limits<double>::infinity();
    for (Vec2 last = corners.back(); const Vec2 corner : corners) {
        depth = std::min(depth, (corner - last).cross(point - last) / last.distanceTo(corner));
        last = corner;
    }
    return depth;
}

Vec2 Cell::nearestTo(Vec2 point) const {
    return contains(point) ? point : nearestOnOutline(corners, point);
}

Tile::Tile(TileIndex where, Polygons meshed)
    : index(where),
      cells(meshed.polygons.size()),
      square_{where.bounds().min, NavMesh::tileSize},
      polygons_(std::move(meshed)) {
    places_.reserve(polygons_.corners.size());
    for (const Polygons::Corner& corner : polygons_.corners)
        places_.push_back(square_.placeOf(corner.point));
    for (std::size_t i = 0; const Polygons::Polygon& polygon : polygons_.polygons)
        cells[i++] = {.cost = static_cast<float>(polygon.cost),
                      .tile = this,
                      .corners = std::span(places_).subspan(polygon.first, polygon.count)};
    findOpenings();
    findDeadEnds();
    fillBins();
}

std::span<const Polygons::Corner> Tile::cornersOf(const Cell& cell) const {
    return std::span(polygons_.corners)
        .subspan(static_cast<std::size_t>(cell.corners.data() - places_.data()),
                 cell.corners.size());
}

void Tile::findOpenings() {
    for (Cell& cell : cells) {
        for (Polygons::Corner last = cornersOf(cell).back();
             const Polygons::Corner& corner : cornersOf(cell)) {
            const Point from = last.point;
            if (std::exchange(last, corner).beyond != Polygons::border) continue;
            const std::size_t side = sideOf(from, corner.point);
            const auto [low, high] = std::minmax(from.*axisOf(side), corner.point.*axisOf(side));
            openings_.at(side).push_back({low, high, &cell});
        }
    }
    for (std::vector<Opening>& side : openings_) std::ranges::sort(side, {}, &Opening::low);
}

// Peels off cells that have one neighbour, and then those that this leaves with one.
void Tile::findDeadEnds() {
    const auto onlyNeighbour = [&](const Cell& cell) -> Cell* {
        Cell* only = nullptr;
        for (const Polygons::Corner& corner : cornersOf(cell)) {
            if (corner.beyond == Polygons::border) return nullptr;
            if (corner.beyond == Polygons::wall || cells[corner.beyond].wayOut != nullptr) continue;
            if (only != nullptr) return nullptr;
            only = &cells[corner.beyond];
        }
        return only;
    };
    for (Cell& first : cells) {
        for (Cell* cell = &first; cell != nullptr && cell->wayOut == nullptr; cell = cell->wayOut)
            cell->wayOut = onlyNeighbour(*cell);
    }
    for (Cell& cell : cells) {
        cell.isPassage =
            std::ranges::count_if(cornersOf(cell), [&](const Polygons::Corner& corner) {
                return corner.beyond == Polygons::border ||
                       (corner.beyond != Polygons::wall && cells[corner.beyond].wayOut != &cell);
            }) == 2;
    }
}

std::size_t Tile::binOf(double offset) const {
    return static_cast<std::size_t>(
        std::clamp(offset * (binsAcross / square_.side), 0.0, binsAcross - 1.0));
}

void Tile::fillBins() {
    const auto forEachBin = [&](const auto& visit) {
        for (std::uint32_t i = 0; i < cells.size(); ++i) {
            const Rect bounds = Transform{}.bounds(cells[i].corners).moved(-square_.origin);
            for (std::size_t y = binOf(bounds.min.y); y <= binOf(bounds.max.y); ++y) {
                for (std::size_t x = binOf(bounds.min.x); x <= binOf(bounds.max.x); ++x)
                    visit(y * binsAcross + x, i);
            }
        }
    };
    forEachBin([&](std::size_t bin, std::uint32_t /*cell*/) { ++binStarts_[bin]; });
    std::partial_sum(binStarts_.begin(), binStarts_.end(), binStarts_.begin());
    binned_.resize(binStarts_.back());
    forEachBin([&](std::size_t bin, std::uint32_t cell) { binned_[--binStarts_[bin]] = cell; });
}

Cell* Tile::cellAt(Vec2 point) {
    const std::size_t bin =
        binOf(point.y - square_.origin.y) * binsAcross + binOf(point.x - square_.origin.x);
    for (std::uint32_t i = binStarts_[bin]; i < binStarts_[bin + 1]; ++i) {
        if (cells[binned_[i]].contains(point)) return &cells[binned_[i]];
    }
    return nullptr;
}

void Tile::addBorderPortals(Point from, Point to, const std::array<Tile*, 4>& neighbours) {
    // The two tiles round a crossing apart, so an overlap as small as this is no way through.
    constexpr std::int32_t narrowest = 2;
    const std::size_t side = sideOf(from, to);
    const auto axis = axisOf(side);
    const bool ascends = from.*axis < to.*axis;
    const std::int32_t low = std::min(from.*axis, to.*axis);
    const std::int32_t high = std::max(from.*axis, to.*axis);
    const std::vector<Opening>& others = neighbours.at(side)->openings_.at((side + 2) % 4);
    for (auto other = std::ranges::upper_bound(others, low, {}, &Opening::high);
         other != others.end() && other->low < high; ++other) {
        const std::int32_t start = std::max(low, other->low);
        const std::int32_t end = std::min(high, other->high);
        from.*axis = ascends ? start : end;
        to.*axis = ascends ? end : start;
        if (end - start > narrowest)
            portals_.back().push_back({square_.placeOf(from), square_.placeOf(to), other->cell});
    }
}

unsigned Tile::sidesOf(const Cell& cell) const {
    unsigned sides = 0;
    for (Polygons::Corner last = cornersOf(cell).back();
         const Polygons::Corner& corner : cornersOf(cell)) {
        if (last.beyond == Polygons::border) sides |= 1U << sideOf(last.point, corner.point);
        last = corner;
    }
    return sides;
}

void Tile::addPortals(Cell& cell, const std::array<Tile*, 4>& neighbours) {
    std::vector<Portal>& block = portals_.back();
    const std::size_t first = block.size();
    const std::span<const Polygons::Corner> corners = cornersOf(cell);
    for (const bool intoDeadEnds : {false, true}) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::size_t next = (i + 1) % corners.size();
            const std::uint32_t beyond = corners[i].beyond;
            if (beyond == Polygons::border && !intoDeadEnds)
                addBorderPortals(corners[i].point, corners[next].point, neighbours);
            if (beyond < Polygons::border && (cells[beyond].wayOut == &cell) == intoDeadEnds)
                block.push_back({cell.corners[i], cell.corners[next], &cells[beyond]});
        }
        cell.portalCount = static_cast<std::uint16_t>(block.size() - first);
        if (!intoDeadEnds) cell.throughCount = cell.portalCount & 0x7fffU;
    }
}

void Tile::stitch(const std::array<Tile*, 4>& neighbours) {
    unsigned lacking = 0;
    for (std::size_t side = 0; side < neighbours.size(); ++side)
        lacking |= neighbours.at(side) == nullptr ? 1U << side : 0;
    std::vector<Cell*> ready;
    std::size_t corners = 0;
    for (Cell& cell : cells) {
        if (cell.portals != nullptr || (lacking != 0 && (sidesOf(cell) & lacking) != 0)) continue;
        ready.push_back(&cell);
        corners += cell.corners.size();
    }
    portals_.emplace_back().reserve(corners);
    for (Cell* cell : ready) addPortals(*cell, neighbours);
    for (const Portal* next = portals_.back().data(); Cell* cell : ready)
        cell->portals = std::exchange(next, next + cell->portalCount);
}

void Tile::unstitch() {
    for (Cell& cell : cells) cell.portals = nullptr;
    portals_.clear();
}

}  // namespace errant::nav
