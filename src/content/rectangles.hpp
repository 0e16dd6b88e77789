#pragma once

#include <errant/geometry/convex_polygon.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace errant::content {

/// In cells.
struct CellBlock {
    std::size_t x;
    std::size_t y;
    std::size_t width;
    std::size_t height;
};

/// A block's edge, cut where it begins or ends to meet other cells of its kind.
struct BlockOutline {
    /// In cells, from the block's corner.
    std::vector<Vec2> points;
    /// Bit i is set if the side from point i meets them.
    std::uint64_t hiddenSides = 0;
};

/// `isCovered` is asked about the middle of each cell beside it.
BlockOutline outlineOf(const CellBlock& block, const std::function<bool(Vec2 point)>& isCovered);

/// Covers cells of a grid with few rectangles, which do not overlap.
class BlockFinder {
public:
    BlockFinder(std::size_t width, std::size_t height)
        : width_(width), height_(height), cells_(width * height, Cell::other) {}

    /// `cells` are indices, in reading order, and must last until the next call. It takes time in
    /// proportion to their number.
    std::vector<CellBlock> cover(std::span<const std::uint32_t> cells, std::size_t longestSide);
    /// For a block of the last `cover`.
    [[nodiscard]] BlockOutline outlineOf(const CellBlock& block) const;

private:
    enum class Cell : std::uint8_t { other, open, covered };

    [[nodiscard]] bool isOpen(std::size_t x, std::size_t y, std::size_t length) const;

    std::size_t width_;
    std::size_t height_;
    std::vector<Cell> cells_;
    std::span<const std::uint32_t> last_;
};

}  // namespace errant::content
