#include <errant/graphics/atlas.hpp>

#include <bit>
#include <utility>

namespace errant {
namespace {

// Rows kept for the white corner, and the clear space that stops filtering between regions.
constexpr int firstRow = 4;
constexpr int gutter = 1;

}  // namespace

const Atlas::Region* Atlas::find(Key key) const {
    const auto found = regions_.find(key);
    return found == regions_.end() ? nullptr : &found->second;
}

Atlas::Shelf* Atlas::shelfFor(int cellWidth, int cellHeight) {
    for (Shelf& shelf : shelves_) {
        const bool suits = cellHeight <= shelf.height && shelf.height <= 2 * cellHeight + 8;
        if (suits && shelf.used + cellWidth <= width) return &shelf;
    }
    const int y = shelves_.empty() ? firstRow : shelves_.back().y + shelves_.back().height;
    const int shelfHeight = (cellHeight + 7) / 8 * 8;
    if (y + shelfHeight > maxHeight || gutter + cellWidth > width) return nullptr;
    if (y + shelfHeight > height()) {
        pixels_.resize(std::bit_ceil(static_cast<unsigned>(y + shelfHeight)) * std::size_t{width},
                       Color::clear());
        pixels_[0] = pixels_[1] = pixels_[width] = pixels_[width + 1] = Color::hex(0xffffff);
        changed_ = {0, height()};
    }
    return &shelves_.emplace_back(Shelf{y, shelfHeight, gutter});
}

const Atlas::Region* Atlas::add(Key key, Region region, std::span<const Color> pixels) {
    Shelf* shelf = shelfFor(region.width + gutter, region.height + gutter);
    if (shelf == nullptr) {
        full_ = true;
        return nullptr;
    }
    region.x = std::exchange(shelf->used, shelf->used + region.width + gutter);
    region.y = shelf->y;
    for (std::ptrdiff_t row = 0; row < region.height; ++row) {
        std::copy_n(pixels.begin() + row * region.width, region.width,
                    pixels_.begin() + (region.y + row) * width + region.x);
    }
    changed_ = {std::min(changed_.first, region.y),
                std::max(changed_.second, region.y + region.height)};
    return &regions_.insert_or_assign(key, region).first->second;
}

void Atlas::beginFrame() {
    if (full_) *this = Atlas();
}

std::pair<int, int> Atlas::takeChangedRows() { return std::exchange(changed_, {maxHeight, 0}); }

}  // namespace errant
