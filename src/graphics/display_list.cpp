#include <errant/graphics/display_list.hpp>

namespace errant {
namespace {

// From 0 to 1; 0 outside the triangle.
double opacityAt(Vec2 pixel, std::span<const Vertex, 3> corners, const Atlas& atlas) {
    const auto from = [&](std::size_t i) {
        return Vec2{corners[i].x, corners[i].y} - pixel;
    };
    const std::array weights{from(1).cross(from(2)), from(2).cross(from(0)),
                             from(0).cross(from(1))};
    const double total = weights[0] + weights[1] + weights[2];
    double opacity = 0;
    Vec2 texel;
    for (std::size_t i = 0; i < 3; ++i) {
        const double weight = total != 0 ? weights[i] / total : -1;
        if (!(weight >= 0)) return 0;
        opacity += weight * corners[i].color.alpha();
        texel += Vec2{corners[i].u, corners[i].v} * weight;
    }
    const std::size_t index =
        static_cast<std::size_t>(texel.y) * Atlas::width + static_cast<std::size_t>(texel.x);
    return index < atlas.pixels().size() ? opacity * atlas.pixels()[index].alpha() : opacity;
}

}  // namespace

void DisplayList::beginFrame(Vec2 size) {
    size_ = size;
    batchCount_ = 0;
    surfaceCount_ = 0;
    lastIsFlat_ = false;
    atlas_.beginFrame();
}

std::size_t DisplayList::triangleCount() const {
    std::size_t count = 0;
    for (const Batch& batch : batches()) count += batch.vertices().size() / 3;
    return count;
}

std::optional<std::size_t> DisplayList::topBatchAt(Vec2 pixel) const {
    for (std::size_t index = batchCount_; index-- > 0;) {
        for (auto rest = batches_[index].vertices(); !rest.empty(); rest = rest.subspan(3)) {
            if (opacityAt(pixel, rest.first<3>(), atlas_) >= 0.5) return index;
        }
    }
    return std::nullopt;
}

void DisplayList::eraseTriangles() {
    for (Batch& batch : std::span(batches_).first(batchCount_)) batch.reset(batch.clip());
}

const detail::Surface& DisplayList::addSurface(const detail::Surface& surface) {
    if (surfaceCount_ == surfaces_.size()) surfaces_.push_back(std::make_unique<detail::Surface>());
    return *surfaces_[surfaceCount_++] = surface;
}

std::size_t DisplayList::addBatches(std::size_t count, const Rect& clip) {
    const std::size_t first = batchCount_;
    batchCount_ += count;
    if (batchCount_ > batches_.size()) batches_.resize(batchCount_);
    for (Batch& batch : std::span(batches_).subspan(first, count)) batch.reset(clip);
    lastIsFlat_ = false;
    return first;
}

Batch& DisplayList::flatBatch(const Rect& clip) {
    if (!lastIsFlat_ || batches_[batchCount_ - 1].clip() != clip) addBatches(1, clip);
    lastIsFlat_ = true;
    return batches_[batchCount_ - 1];
}

}  // namespace errant
