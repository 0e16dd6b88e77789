// Each kind is the Voronoi diagram of a lattice: a square one, a staggered one, or a staggered one
// that is shaken.

#include <errant/core/random.hpp>
#include <errant/geometry/convex_polygon.hpp>
#include <errant/geometry/tessellation.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr double rowHeight = std::numbers::sqrt3 / 2;
// Little enough that the nearest site is always in a slot beside the point's own.
constexpr double shake = 0.28;

double staggerOf(std::int64_t row) { return row % 2 != 0 ? 0.5 : 0; }

}  // namespace

Tessellation::Tessellation(const Options& options) : options_(options) {
    FieldRange{.least = 0.001, .most = maxCoordinate}.check(options.size, "the size of a cell");
    requireInRange(options.origin, "the origin of a tessellation");
}

CellIndex Tessellation::slotAt(Vec2 point) const {
    const Vec2 local = (point - options_.origin) / options_.size;
    const auto below = [](double value) {
        return static_cast<std::int64_t>(std::floor(value));
    };
    if (options_.shape == CellShape::square) return {below(local.x), below(local.y)};
    const std::int64_t row = below(local.y / rowHeight + 0.5);
    return {below(local.x - staggerOf(row) + 0.5), row};
}

Vec2 Tessellation::siteOf(CellIndex cell) const {
    Vec2 local{static_cast<double>(cell.column), static_cast<double>(cell.row)};
    local = options_.shape == CellShape::square
                ? local + Vec2{0.5, 0.5}
                : Vec2{local.x + staggerOf(cell.row), local.y * rowHeight};
    if (options_.shape == CellShape::voronoi) {
        Random random(options_.seed, cell.column, cell.row);
        local += {random.between(-shake, shake), random.between(-shake, shake)};
    }
    return options_.origin + local * options_.size;
}

CellIndex Tessellation::cellAt(Vec2 point) const {
    requireInRange(point, "the point");
    const CellIndex slot = slotAt(point);
    if (options_.shape == CellShape::square) return slot;
    CellIndex best;
    double least = std::numeric_limits<double>::infinity();
    for (std::int64_t row = slot.row - 1; row <= slot.row + 1; ++row) {
        for (std::int64_t column = slot.column - 1; column <= slot.column + 1; ++column) {
            const double distance = (siteOf({column, row}) - point).lengthSquared();
            if (distance >= least) continue;
            least = distance;
            best = {column, row};
        }
    }
    return best;
}

std::vector<Vec2> Tessellation::outlineOf(CellIndex cell) const {
    const Vec2 site = siteOf(cell);
    const bool isSquare = options_.shape == CellShape::square;
    const std::array box = Rect::around({}, options_.size * (isSquare ? 0.5 : 2)).corners();
    std::vector<Vec2> outline(box.begin(), box.end());
    for (std::int64_t row = cell.row - 2; !isSquare && row <= cell.row + 2; ++row) {
        for (std::int64_t column = cell.column - 2; column <= cell.column + 2; ++column) {
            const Vec2 way = siteOf({column, row}) - site;
            const auto isBeyond = [&](Vec2 corner) {
                return corner.dot(way) > way.lengthSquared() / 2;
            };
            if (std::ranges::any_of(outline, isBeyond))
                outline = clipOutline(outline, way / 2, way);
        }
    }
    for (Vec2& corner : outline) corner += site;
    return outline;
}

std::vector<CellIndex> Tessellation::cellsAround(const Rect& area) const {
    requireInRange(area.min, "the area");
    requireInRange(area.max, "the area");
    const Vec2 span = area.size() / options_.size;
    if (span.x < 0 || span.y < 0) return {};
    const bool isSquare = options_.shape == CellShape::square;
    if ((span.x + 4) * (span.y / (isSquare ? 1 : rowHeight) + 4) > 1e6)
        throw Error(fmt::format("{:.0f} by {:.0f} m holds more than a million cells of {} m",
                                area.size().x, area.size().y, options_.size));
    const CellIndex first = slotAt(area.min);
    const CellIndex last = slotAt(area.max);
    const std::int64_t spare = isSquare ? 0 : 2;
    std::vector<CellIndex> cells;
    for (std::int64_t row = first.row - spare; row <= last.row + spare; ++row) {
        for (std::int64_t column = first.column - spare; column <= last.column + spare; ++column) {
            if (Rect::around(siteOf({column, row}), options_.size).touches(area))
                cells.push_back({column, row});
        }
    }
    return cells;
}

}  // namespace errant
