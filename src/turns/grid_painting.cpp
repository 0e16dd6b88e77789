#include "turns/grid_painting.hpp"

#include <errant/geometry/voronoi.hpp>
#include <errant/motion/offer.hpp>
#include <errant/widgets/theme.hpp>

namespace errant::turns {
namespace {

constexpr Color runColor = Color::hex(0xffa24d);
constexpr Color targetColor = Color::hex(0xff6a5a);
constexpr Color offerColor = Color::hex(0x9fe3ff);

// A little smaller, and with its corners worn off, like a flagstone. It is about the cell's site.
std::optional<ConvexPolygon> stoneOf(const GridCell& cell, double cellSize) {
    const double gap = 0.035 * cellSize;
    const double wear = 0.14 * cellSize;
    std::vector<Vec2> whole(cell.outline.vertices().begin(), cell.outline.vertices().end());
    for (Vec2& corner : whole) corner -= cell.site();
    std::vector<Vec2> inner = whole;
    for (Vec2 last = whole.back(); const Vec2 corner : whole) {
        const Vec2 outwards = (std::exchange(last, corner) - corner).perpendicular().normalized();
        inner = clipOutline(inner, corner - outwards * gap, outwards);
    }
    if (outlineArea(inner) < gap * gap || inner.size() * 3 > ConvexPolygon::maxVertices)
        return std::nullopt;
    std::vector<Vec2> worn;
    for (std::size_t i = 0; i < inner.size(); ++i) {
        const Vec2 back =
            ((inner[(i + inner.size() - 1) % inner.size()] - inner[i]) * 0.45).limited(wear);
        const Vec2 on = ((inner[(i + 1) % inner.size()] - inner[i]) * 0.45).limited(wear);
        worn.insert(worn.end(), {inner[i] + back, inner[i] + (back + on) / 4, inner[i] + on});
    }
    return ConvexPolygon::hull(worn);
}

Color colorOf(const GridCell& cell) {
    const Offer* offer = cell.thing ? Offer::of(*cell.thing) : nullptr;
    if (offer != nullptr) return offer->isTakenAtOnce() ? targetColor : offerColor;
    return cell.isRun ? runColor : theme::text;
}

}  // namespace

void paintWay(const Canvas& ground, std::span<const Vec2> way, Color color) {
    constexpr double spacing = 0.32;
    if (way.size() < 2) return;
    double next = 1.5 * spacing;
    for (std::size_t i = 1; i < way.size(); ++i) {
        const double length = way[i - 1].distanceTo(way[i]);
        while (next < length) {
            const Vec2 dot = lerp(way[i - 1], way[i], next / length);
            if (dot.distanceTo(way.back()) > spacing) ground.circle(dot, 0.06, color);
            next += spacing;
        }
        next -= length;
    }
    ground.at(way.back()).outline(ConvexPolygon::regular(20, 0.17), 0.055, color);
}

void paintGrid(const Canvas& ground, const TurnGrid& grid, const GridCell* picked, Seconds age) {
    const double pixel = 1 / ground.pixelsPerUnit();
    for (const GridCell& cell : grid.cells) {
        const std::optional<ConvexPolygon> stone = stoneOf(cell, grid.shape.cellSize);
        if (!stone) continue;
        const double out =
            cell.site().distanceTo(grid.cells[0].site()) / std::max(grid.shape.radius, 0.1);
        const Canvas canvas =
            ground.at(cell.site()).faded(std::clamp(10 * age.count() + 0.6 - out, 0.0, 1.0));
        const bool isPicked = &cell == picked;
        const double strength = cell.thing ? 0.2 : 0.08;
        canvas.fill(*stone, colorOf(cell).withAlpha(isPicked ? 0.32 : strength));
        // A dark edge keeps it clear on bright ground.
        canvas.outline(*stone, 3.4 * pixel, theme::panel.withAlpha(0.13));
        canvas.outline(*stone, (isPicked ? 2.4 : 1.3) * pixel,
                       colorOf(cell).withAlpha(isPicked ? 0.95 : 0.24 + 2 * strength));
    }
    if (picked != nullptr) paintWay(ground, picked->route, colorOf(*picked));
}

void paintGhost(const Canvas& over, const TurnGrid& grid, const GridCell* picked) {
    for (const GridCell& cell : std::span(grid.cells).subspan(1)) {
        const std::optional<ConvexPolygon> stone = stoneOf(cell, grid.shape.cellSize);
        if (!stone) continue;
        over.at(cell.site())
            .outline(*stone, 1.3 / over.pixelsPerUnit(),
                     colorOf(cell).withAlpha(&cell == picked ? 0.7 : 0.18));
    }
    if (picked != nullptr) paintWay(over.faded(0.5), picked->route, colorOf(*picked));
}

}  // namespace errant::turns
