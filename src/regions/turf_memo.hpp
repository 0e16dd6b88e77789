#pragma once

#include <errant/regions/region.hpp>

#include <bit>

namespace errant {

/// What is known of the points of a lattice from earlier frames. Its table wraps round, so a view
/// that pans works out only the points that come into it.
class TurfMemo {
public:
    struct Point {
        CellIndex index;
        /// The region whose turf shows there; null beyond the map.
        const Region* leaf = nullptr;
        /// About 1.
        double light = 1;
    };

    [[nodiscard]] bool isFor(Vec2 corner, double step) const {
        return corner == corner_ && step == step_;
    }
    /// Keeps what it knows, if that is of the same lattice and there is room for the view.
    void prepare(Vec2 corner, double step, std::size_t columns, std::size_t rows) {
        if (isFor(corner, step) && columns <= columns_ && rows <= rows_) return;
        corner_ = corner;
        step_ = step;
        columns_ = std::bit_ceil(columns);
        rows_ = std::bit_ceil(rows);
        points_.assign(columns_ * rows_, std::nullopt);
    }
    void forget() { step_ = 0; }

    template <class WorkOut>
    const Point& at(CellIndex index, const WorkOut& workOut) {
        std::optional<Point>& point =
            points_[(static_cast<std::size_t>(index.row) & (rows_ - 1)) * columns_ +
                    (static_cast<std::size_t>(index.column) & (columns_ - 1))];
        if (!point || point->index != index) point = workOut(index);
        return *point;
    }

private:
    Vec2 corner_;
    double step_ = 0;
    std::size_t columns_ = 0;
    std::size_t rows_ = 0;
    std::vector<std::optional<Point>> points_;
};

}  // namespace errant
