#pragma once

// The parts of Canvas that every shape goes through, inline for the files that draw shapes.

#include <errant/graphics/canvas.hpp>
#include <errant/graphics/display_list.hpp>

#include <bit>
#include <cstring>

namespace errant {

inline constexpr int groundLayers = static_cast<int>(GroundLayer::light) + 1;
inline constexpr int overlayLayer = groundLayers + Canvas::heightLayers;

/// Of an image, in pixels a side. It must fit in the atlas.
inline constexpr double largestFrame = 4000;

/// A height meant to lie on the boundary of a layer may be a hair under it, once scaled.
inline constexpr double layerSlack = 0.01;

inline Vertex vertexAt(Vec2 pixel, Color painted, Vec2 texel = {}) {
    return {static_cast<float>(pixel.x), static_cast<float>(pixel.y), painted,
            static_cast<float>(texel.x), static_cast<float>(texel.y)};
}

/// The corners go round it.
inline void addQuad(Batch& batch, const Vertex& a, const Vertex& b, const Vertex& c,
                    const Vertex& d) {
    Vertex* out = batch.extend(6);
    out[0] = out[3] = a;
    out[1] = b;
    out[2] = out[4] = c;
    out[5] = d;
}

inline void addTriangle(Batch& batch, const Vertex& a, const Vertex& b, const Vertex& c) {
    Vertex* out = batch.extend(3);
    out[0] = a;
    out[1] = b;
    out[2] = c;
}

inline Transform Canvas::projection(double height) const {
    const double growth = 1 + surface_->scene.lean * height;
    return {surface_->center + toView_.origin * growth - Vec2{0, surface_->rise * height},
            toView_.axis * growth};
}

inline bool Canvas::inView(Vec2 pixel, double radius) const {
    return surface_->clip.touches(Rect::around(pixel, radius));
}

inline Batch& Canvas::batch(double height) const {
    const std::optional<std::size_t>& first = surface_->firstLayer;
    if (!first) return list_->flatBatch(surface_->clip);
    const double level =
        std::min(heightLayers - 1.0, std::max(0.0, (height + layerSlack) / layerHeight));
    const int layer = layer_ == byHeight ? groundLayers + static_cast<int>(level) : layer_;
    return list_->batches_[*first + static_cast<std::size_t>(layer)];
}

inline Color Canvas::paint(Color color) const {
    if (tint_.a != 0) {
        const auto mix = [share = unsigned{tint_.a}](unsigned own, unsigned tint) {
            return static_cast<std::uint8_t>((own * (255 - share) + tint * share + 127) / 255);
        };
        color = {mix(color.r, tint_.r), mix(color.g, tint_.g), mix(color.b, tint_.b), color.a};
    }
    if ((color.a & opacity_) == 255) return color;
    const auto times = [](unsigned a, unsigned b) {
        return static_cast<std::uint8_t>((a * b + 127) / 255);
    };
    const std::uint8_t alpha = times(color.a, opacity_);
    return {times(color.r, alpha), times(color.g, alpha), times(color.b, alpha), alpha};
}

inline void Canvas::fan(std::span<const Vec2> points, const Transform& toPixels,
                        Color painted) const {
    Vertex* out = batch(height_).extend(3 * (points.size() - 2));
    const auto pixel = [&](Vec2 point) {
        const Vec2 exact = toPixels.apply(point);
        return std::array{static_cast<float>(exact.x), static_cast<float>(exact.y)};
    };
    // In three stores. A whole vertex would be built on the stack, and stall when read back, and a
    // colour would be stored a byte at a time.
    const auto color = std::bit_cast<std::uint32_t>(painted);
    auto* bytes = reinterpret_cast<unsigned char*>(out);
    const auto put = [&](std::array<float, 2> place) {
        __builtin_prefetch(bytes + 1024, 1);
        std::memcpy(bytes + offsetof(Vertex, x), &place, sizeof place);
        std::memcpy(bytes + offsetof(Vertex, color), &color, sizeof color);
        std::memset(bytes + offsetof(Vertex, u), 0, 2 * sizeof(float));
        bytes += sizeof(Vertex);
    };
    const auto first = pixel(points[0]);
    auto previous = pixel(points[1]);
    for (const Vec2 point : points.subspan(2)) {
        put(first);
        put(previous);
        put(previous = pixel(point));
    }
}

/// Where a solid that stands from `height` to `top` must next be cut.
inline double Canvas::nextLayerAbove(double height, double top) {
    const double next =
        (std::floor(std::max(0.0, height + layerSlack) / layerHeight) + 1) * layerHeight;
    return next < top - layerSlack && next < heightLayers * layerHeight ? next : top;
}

}  // namespace errant
