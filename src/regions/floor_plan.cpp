#include <errant/core/error.hpp>
#include <errant/regions/floor_plan.hpp>

#include <fmt/core.h>

namespace errant {

FloorPlan::FloorPlan(int width, int height) : width_(width), height_(height) {
    if (width < 0 || height < 0 || width > maxSide || height > maxSide)
        throw Error(
            fmt::format("the width and height of a floor plan are from 0 to {}, not {} and {}",
                        maxSide, width, height));
    open_.resize(indexOf({0, height}));
}

std::vector<FloorPlan::Square> FloorPlan::reachedFrom(Square start) const {
    FloorPlan left = *this;
    std::vector<Square> reached;
    const auto reach = [&](Square square) {
        if (!left.isOpen(square)) return;
        left.setOpen(square, false);
        reached.push_back(square);
    };
    reach(start);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const auto [x, y] = reached[i];
        for (const Square next : {Square{x + 1, y}, {x, y + 1}, {x - 1, y}, {x, y - 1}})
            reach(next);
    }
    return reached;
}

std::string FloorPlan::text() const {
    std::string rows;
    for (int y = 0; y < height_; ++y) {
        for (int x = 0; x < width_; ++x) rows += isOpen({x, y}) ? '.' : '#';
        rows += '\n';
    }
    return rows;
}

}  // namespace errant
