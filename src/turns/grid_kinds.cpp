#include <errant/core/random.hpp>
#include <errant/turns/move_grid.hpp>

namespace errant {
namespace {

// Each row is shifted by `shift` from the last.
std::vector<Vec2> latticeAbout(Vec2 center, double reach, Vec2 spacing, double shift) {
    std::vector<Vec2> sites;
    const int rows = static_cast<int>(reach / spacing.y) + 1;
    const int columns = static_cast<int>(reach / spacing.x) + 2;
    for (int down = -rows; down <= rows; ++down) {
        const double row = std::floor(center.y / spacing.y) + down;
        for (int across = -columns; across <= columns; ++across) {
            const double column =
                std::floor(center.x / spacing.x) + across + std::fmod(std::abs(row), 2) * shift;
            const Vec2 site{(column + 0.5) * spacing.x, (row + 0.5) * spacing.y};
            if (site.distanceTo(center) <= reach) sites.push_back(site);
        }
    }
    return sites;
}

}  // namespace

// A sunflower's spiral fills a disc evenly, and a little chance hides its arms.
std::vector<Vec2> OrganicGrid::sitesAbout(Vec2 center, double reach, double cellSize,
                                          Random& random) const {
    const Angle first = Angle::turns(random.unit());
    std::vector<Vec2> sites;
    for (int i = 1;; ++i) {
        const double out = cellSize * std::sqrt((i + 0.5) / std::numbers::pi);
        if (out > reach) return sites;
        const Vec2 stray{random.between(-0.3, 0.3), random.between(-0.3, 0.3)};
        sites.push_back(center + Vec2::polar(first + Angle::degrees(137.508 * i), out) +
                        stray * cellSize);
    }
}

std::vector<Vec2> SquareGrid::sitesAbout(Vec2 center, double reach, double cellSize,
                                         Random& /*random*/) const {
    return latticeAbout(center, reach, {cellSize, cellSize}, 0);
}

std::vector<Vec2> HexGrid::sitesAbout(Vec2 center, double reach, double cellSize,
                                      Random& /*random*/) const {
    const double apart = cellSize * std::sqrt(2 / std::numbers::sqrt3);
    return latticeAbout(center, reach, {apart, apart * std::numbers::sqrt3 / 2}, 0.5);
}

}  // namespace errant
