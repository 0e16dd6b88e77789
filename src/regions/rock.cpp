// Solid rock is covered by rectangles. A rough edge is cut by marching squares: each tile has the
// middles of four squares as its corners, and keeps the part about those that are rock.

#include "regions/rock.hpp"

#include "content/rectangles.hpp"

#include <errant/core/random.hpp>

namespace errant {
namespace {

using Square = FloorPlan::Square;

constexpr int blockSide = 8;

std::array<Square, 4> cornersOfTile(Square tile) {
    return {tile, {tile.x + 1, tile.y}, {tile.x + 1, tile.y + 1}, {tile.x, tile.y + 1}};
}

// Nearer to the rock than to the open square, so that the way through is never too narrow.
Vec2 crossing(Square rock, Square open) {
    return lerp(rock.middle(), open.middle(),
                Random(7, rock.x + open.x, rock.y + open.y).between(0.12, 0.5));
}

RockPiece edgeOfRock(const FloorPlan& floor, Square tile) {
    const std::array corners = cornersOfTile(tile);
    RockPiece piece;
    const auto add = [&](Vec2 point, bool isSideHidden) {
        if (isSideHidden) piece.hiddenSides |= std::uint64_t{1} << piece.outline.size();
        piece.outline.push_back(point);
    };
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Square here = corners.at(i);
        const Square next = corners.at((i + 1) % corners.size());
        if (!floor.isOpen(here)) add(here.middle(), true);
        if (floor.isOpen(here) == floor.isOpen(next)) continue;
        add(floor.isOpen(here) ? crossing(next, here) : crossing(here, next), floor.isOpen(here));
    }
    return piece;
}

void addBlock(const FloorPlan& floor, Square first, bool isRough, std::vector<RockPiece>& pieces) {
    const auto isOpen = [&](Square square) {
        return floor.isOpen(square);
    };
    std::vector<std::uint32_t> whole;
    for (int i = 0; i < blockSide * blockSide; ++i) {
        const Square square{first.x + i % blockSide, first.y + i / blockSide};
        const auto open = std::ranges::count_if(
            isRough ? cornersOfTile(square) : std::array{square, square, square, square}, isOpen);
        if (open == 0) whole.push_back(static_cast<std::uint32_t>(i));
        if (open % 4 != 0) pieces.push_back(edgeOfRock(floor, square));
    }
    const Vec2 corner = first.middle() - (isRough ? Vec2{} : Vec2{0.5, 0.5});
    for (const content::CellBlock& block :
         content::BlockFinder(blockSide, blockSide).cover(whole, blockSide)) {
        content::BlockOutline outline = content::outlineOf(
            block, [&](Vec2 point) { return isRough || !isOpen(Square::at(corner + point)); });
        for (Vec2& point : outline.points)
            point += corner + Vec2{static_cast<double>(block.x), static_cast<double>(block.y)};
        pieces.push_back({std::move(outline.points), outline.hiddenSides});
    }
}

}  // namespace

std::vector<RockPiece> rockIn(const FloorPlan& floor, const Rect& area, bool isRough) {
    const Square first = Square::at((area.min - Vec2{0.5, 0.5}) / blockSide);
    const Square last = Square::at(area.max / blockSide);
    std::vector<RockPiece> pieces;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x)
            addBlock(floor, {x * blockSide, y * blockSide}, isRough, pieces);
    }
    return pieces;
}

}  // namespace errant
