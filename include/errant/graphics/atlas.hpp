#pragma once

#include <errant/graphics/color.hpp>

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace errant {

/// The one texture that glyphs and frames are drawn from, filled as they are first used. Its
/// colours are premultiplied, and its corner is white for shapes that have no texture.
class Atlas {
public:
    static constexpr int width = 4096;
    static constexpr int maxHeight = 4096;

    struct Region {
        int x = 0;
        int y = 0;
        int width = 0;
        int height = 0;
        /// For a glyph, from the pen to the region's corner.
        int offsetX = 0;
        int offsetY = 0;
    };
    using Key = std::pair<std::uint64_t, std::uint64_t>;

    [[nodiscard]] const Region* find(Key key) const;
    /// Copies in premultiplied pixels of the region's size, and sets its place. Null when full.
    const Region* add(Key key, Region region, std::span<const Color> pixels);
    /// Starts afresh if the last frame found it full.
    void beginFrame();

    [[nodiscard]] int height() const { return static_cast<int>(pixels_.size() / width); }
    [[nodiscard]] std::span<const Color> pixels() const { return pixels_; }
    /// The first row changed since the last call, and the one after the last.
    std::pair<int, int> takeChangedRows();

private:
    struct Shelf {
        int y;
        int height;
        int used;
    };

    Shelf* shelfFor(int cellWidth, int cellHeight);

    std::vector<Color> pixels_;
    std::vector<Shelf> shelves_;
    std::map<Key, Region> regions_;
    std::pair<int, int> changed_{maxHeight, 0};
    bool full_ = false;
};

}  // namespace errant
