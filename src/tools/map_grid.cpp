#include "tools/map_grid.hpp"

#include <errant/content/tiles.hpp>

#include <map>

namespace errant::tools {
namespace {

constexpr double farthestCell = 2048;

std::optional<Rect> cellsOf(const Sprite& sprite) {
    const Rect area = sprite.placedShape().bounds();
    const auto isWhole = [](double metres) {
        return metres >= 0 && metres <= farthestCell && metres == std::round(metres);
    };
    const bool fits =
        sprite.heading() == Angle() && sprite.scale() == 1 &&
        std::abs(sprite.shape().area() - area.size().x * area.size().y) < 1e-9 &&
        std::ranges::all_of(std::array{area.min.x, area.min.y, area.max.x, area.max.y}, isWhole);
    return fits ? std::optional(area) : std::nullopt;
}

// Ground by its layer, and then walls.
int coatOf(const Sprite& sprite) {
    const auto* ground = sprite.agency().find<GroundTile>();
    return ground != nullptr ? static_cast<int>(ground->style().layer) : 100;
}

std::size_t cellCount(double metres) { return static_cast<std::size_t>(metres); }

struct TileStack {
    std::vector<std::string> entities{};
    bool hasWall = false;
    std::size_t cells = 0;
    char letter = ' ';
};

// The commonest wall and floor get the usual characters, and others their initials if they can.
bool chooseLetters(std::vector<TileStack>& stacks) {
    std::string free = "#.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,:;~+=*%&@";
    std::vector<TileStack*> used;
    for (TileStack& each : stacks) {
        if (each.cells > 0 && !each.entities.empty()) used.push_back(&each);
    }
    if (used.size() > free.size()) return false;
    std::ranges::stable_sort(used, std::greater<>(), &TileStack::cells);
    for (TileStack* stack : used) {
        const auto initial = static_cast<unsigned char>(stack->entities.back().front());
        const auto letter =
            static_cast<char>(stack->hasWall ? std::toupper(initial) : std::tolower(initial));
        std::size_t index = free.find(stack->hasWall ? '#' : '.');
        if (index == std::string::npos) index = free.find(letter);
        if (index == std::string::npos) index = free.size() - 1;
        stack->letter = free[index];
        free.erase(index, 1);
    }
    return true;
}

}  // namespace

MapGrid::MapGrid(const std::vector<Tile>& tiles) {
    std::vector<std::pair<Tile, Rect>> fitting;
    Vec2 size;
    double covered = 0;
    for (const Tile& tile : tiles) {
        const std::optional<Rect> area = cellsOf(*tile.sprite);
        if (!area) continue;
        fitting.emplace_back(tile, *area);
        size = Rect{{}, size}.joined(*area).max;
        covered += area->size().x * area->size().y;
    }
    if (fitting.size() < 4 || covered * 16 < size.x * size.y) return;
    std::ranges::stable_sort(fitting, {},
                             [](const auto& each) { return coatOf(*each.first.sprite); });

    std::vector<TileStack> stacks(1);
    std::map<std::pair<std::size_t, std::string_view>, std::size_t> topped;
    std::vector<std::vector<std::size_t>> cells(cellCount(size.y),
                                                std::vector<std::size_t>(cellCount(size.x)));
    const auto lay = [&](std::size_t& cell, const Tile& tile) {
        const auto [known, isNew] = topped.try_emplace({cell, tile.entity}, stacks.size());
        if (isNew) {
            stacks.push_back(
                {stacks[cell].entities, tile.sprite->agency().find<WallTile>() != nullptr});
            stacks.back().entities.push_back(tile.entity);
        }
        cell = known->second;
    };
    for (const auto& [tile, area] : fitting) {
        for (std::size_t y = cellCount(area.min.y); y < cellCount(area.max.y); ++y) {
            for (std::size_t x = cellCount(area.min.x); x < cellCount(area.max.x); ++x)
                lay(cells[y][x], tile);
        }
    }
    for (const auto& row : cells) {
        for (const std::size_t cell : row) ++stacks[cell].cells;
    }
    if (!chooseLetters(stacks)) return;

    for (const auto& row : cells) {
        std::string& letters = rows.emplace_back();
        for (const std::size_t cell : row) letters += stacks[cell].letter;
    }
    for (const TileStack& stack : stacks) {
        if (stack.cells > 0) mapping.emplace_back(stack.letter, stack.entities);
    }
    std::ranges::sort(mapping);
    for (const auto& each : fitting) taken.push_back(each.first.sprite);
}

}  // namespace errant::tools
