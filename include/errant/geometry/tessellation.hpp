#pragma once

#include <errant/geometry/rect.hpp>

#include <cstdint>
#include <vector>

namespace errant {

enum class CellShape : std::uint8_t { hexagonal, square, voronoi };

struct CellIndex {
    std::int64_t column = 0;
    std::int64_t row = 0;

    auto operator<=>(const CellIndex&) const = default;
};

/// Convex cells that cover the whole plane. Each is worked out by itself, whenever it is asked for.
class Tessellation {
public:
    struct Options {
        CellShape shape = CellShape::hexagonal;
        /// From the middle of a cell to that of the next; for Voronoi cells, on average.
        double size = 1;
        /// The middle of cell (0, 0), or if cells are square, its top left corner.
        Vec2 origin{};
        std::uint64_t seed = 0;
    };

    /// Throws unless the size is from 0.001 to 1e9.
    explicit Tessellation(const Options& options);

    [[nodiscard]] double size() const { return options_.size; }
    /// The one whose site is nearest. Throws if the point is out of range.
    [[nodiscard]] CellIndex cellAt(Vec2 point) const;
    [[nodiscard]] Vec2 siteOf(CellIndex cell) const;
    /// In order of growing angle.
    [[nodiscard]] std::vector<Vec2> outlineOf(CellIndex cell) const;
    /// All that touch the area, and some more, row by row. Throws for more than a million.
    [[nodiscard]] std::vector<CellIndex> cellsAround(const Rect& area) const;

private:
    [[nodiscard]] CellIndex slotAt(Vec2 point) const;

    Options options_;
};

}  // namespace errant
