#include "content/rectangles.hpp"

#include <algorithm>
#include <utility>

namespace errant::content {

bool BlockFinder::isOpen(std::size_t x, std::size_t y, std::size_t length) const {
    return x + length <= width_ && y < height_ &&
           std::ranges::all_of(
               std::span(cells_).subspan(y * width_ + x, length),
               [](Cell cell) { return cell == Cell::open; });
}

std::vector<CellBlock> BlockFinder::cover(std::span<const std::uint32_t> cells,
                                          std::size_t longestSide) {
    for (const std::uint32_t cell : std::exchange(last_, cells)) cells_[cell] = Cell::other;
    for (const std::uint32_t cell : cells) cells_[cell] = Cell::open;
    std::vector<CellBlock> blocks;
    for (const std::uint32_t cell : cells) {
        if (cells_[cell] != Cell::open) continue;
        CellBlock block{cell % width_, cell / width_, 1, 1};
        while (block.width < longestSide && isOpen(block.x + block.width, block.y, 1))
            ++block.width;
        while (block.height < longestSide && isOpen(block.x, block.y + block.height, block.width))
            ++block.height;
        for (std::size_t row = 0; row < block.height; ++row)
            std::ranges::fill(std::span(cells_).subspan(cell + row * width_, block.width),
                              Cell::covered);
        blocks.push_back(block);
    }
    return blocks;
}

BlockOutline BlockFinder::outlineOf(const CellBlock& block) const {
    return content::outlineOf(block, [&](Vec2 point) {
        const auto x = static_cast<std::size_t>(std::max(0.0, point.x));
        const auto y = static_cast<std::size_t>(std::max(0.0, point.y));
        return point.x > 0 && point.y > 0 && x < width_ && y < height_ &&
               cells_[y * width_ + x] == Cell::covered;
    });
}

BlockOutline outlineOf(const CellBlock& block, const std::function<bool(Vec2 point)>& isCovered) {
    const Vec2 origin{static_cast<double>(block.x), static_cast<double>(block.y)};
    BlockOutline outline;
    Vec2 at;
    Vec2 along{1, 0};
    for (const std::size_t length : {block.width, block.height, block.width, block.height}) {
        // Past its share of a polygon's vertices, the rest of a side is drawn whole.
        std::size_t cutsLeft = ConvexPolygon::maxVertices / 4;
        bool wasHidden = false;
        for (std::size_t i = 0; i < length; ++i, at += along) {
            const bool isHidden = cutsLeft > (wasHidden ? 0U : 1U) &&
                                  isCovered(origin + at + (along - along.perpendicular()) / 2);
            if (i > 0 && isHidden == wasHidden) continue;
            if (isHidden) outline.hiddenSides |= std::uint64_t{1} << outline.points.size();
            outline.points.push_back(at);
            wasHidden = isHidden;
            --cutsLeft;
        }
        along = along.perpendicular();
    }
    return outline;
}

}  // namespace errant::content
