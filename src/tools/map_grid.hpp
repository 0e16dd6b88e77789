#pragma once

#include <errant/playground/sprite.hpp>

namespace errant::tools {

/// The tiles of a map that can be written as rows of characters, one to a square metre.
struct MapGrid {
    struct Tile {
        const Sprite* sprite;
        std::string entity;
    };

    /// Takes those that are upright rectangles on whole metres, unless the rows would be mostly
    /// empty or need too many characters.
    explicit MapGrid(const std::vector<Tile>& tiles);

    std::vector<std::string> rows;
    /// Each character's entities, from the ground up.
    std::vector<std::pair<char, std::vector<std::string>>> mapping;
    std::vector<const Sprite*> taken;
};

}  // namespace errant::tools
