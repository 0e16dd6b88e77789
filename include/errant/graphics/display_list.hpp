#pragma once

#include <errant/geometry/transform.hpp>
#include <errant/graphics/atlas.hpp>
#include <errant/graphics/scene.hpp>

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace errant {

/// A corner of a triangle, in pixels, with premultiplied colour and a place on the atlas.
struct Vertex {
    float x;
    float y;
    Color color;
    float u;
    float v;

    bool operator==(const Vertex&) const = default;
};

/// Triangles that go to the GPU in one call.
class Batch {
public:
    [[nodiscard]] std::span<const Vertex> vertices() const { return {storage_.data(), size_}; }
    /// In pixels.
    [[nodiscard]] const Rect& clip() const { return clip_; }
    [[nodiscard]] bool isTextured() const { return textured_; }

    /// Room for `count` more vertices, all of which the caller must set.
    Vertex* extend(std::size_t count) {
        size_ += count;
        if (size_ > storage_.size()) storage_.resize(2 * size_);
        return &storage_[size_ - count];
    }
    void useAtlas() { textured_ = true; }
    /// Empties it, and keeps the memory.
    void reset(const Rect& clip) {
        size_ = 0;
        clip_ = clip;
        textured_ = false;
    }

private:
    std::vector<Vertex> storage_;
    std::size_t size_ = 0;
    Rect clip_;
    bool textured_ = false;
};

namespace detail {

/// What all the canvases on one clipped area, flat or a playground's, have in common.
struct Surface {
    Rect clip;
    /// The pixel at the middle of the view.
    Vec2 center;
    /// Pixels up the screen for each metre of height.
    double rise = 0;
    Scene scene;
    /// From metres about the scene's centre to pixels about the view's.
    Transform ground;
    /// The batch of the lowest layer. A flat surface has none, and draws in the order given.
    std::optional<std::size_t> firstLayer;
};

}  // namespace detail

/// One frame as batches of triangles, back to front. Making it needs no display, and after the
/// first frames allocates nothing.
class DisplayList {
public:
    /// Empties the list for a frame of `size` pixels.
    void beginFrame(Vec2 size);

    [[nodiscard]] Vec2 size() const { return size_; }
    [[nodiscard]] std::span<const Batch> batches() const { return {batches_.data(), batchCount_}; }
    [[nodiscard]] std::size_t triangleCount() const;
    [[nodiscard]] Atlas& atlas() { return atlas_; }

    /// The last batch that is at least half opaque at `pixel`.
    [[nodiscard]] std::optional<std::size_t> topBatchAt(Vec2 pixel) const;
    /// Empties the batches, but leaves canvases valid.
    void eraseTriangles();

private:
    friend class Canvas;

    const detail::Surface& addSurface(const detail::Surface& surface);
    std::size_t addBatches(std::size_t count, const Rect& clip);
    Batch& flatBatch(const Rect& clip);

    Vec2 size_;
    std::vector<Batch> batches_;
    std::size_t batchCount_ = 0;
    bool lastIsFlat_ = false;
    std::vector<std::unique_ptr<detail::Surface>> surfaces_;
    std::size_t surfaceCount_ = 0;
    Atlas atlas_;
};

}  // namespace errant
