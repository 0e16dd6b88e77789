#include "graphics/canvas_internals.hpp"

#include <errant/core/random.hpp>

namespace errant {
namespace {

constexpr double mostBlocksInARow = 256;

// One side of a wall between two heights, in pixels.
struct Band {
    Vec2 lowFrom;
    Vec2 lowTo;
    Vec2 highFrom;
    Vec2 highTo;

    [[nodiscard]] bool facesViewer() const {
        return (lowTo - lowFrom).cross(highFrom - lowFrom) > 0;
    }
};

// Little light reaches the foot of a wall.
double lightAt(double height) { return 0.74 + 0.26 * std::clamp(height / 1.2, 0.0, 1.0); }

}  // namespace

// A wall is cut into bands, one for each layer that it passes through. Whatever else is in those
// layers then hides it, or is hidden by it, as it would be in three dimensions.
void Canvas::wall(const ConvexPolygon& base, const WallStyle& style) const {
    const double tall = style.top - style.bottom;
    if (!raised(style.bottom).sees({}, base.outerRadius() * std::max(1.0, style.taper), tall))
        return;
    const double bottom = height_ + style.bottom * metresPerUnit_;
    const double top = height_ + style.top * metresPerUnit_;
    const auto ringAt = [&](double height) {
        Transform ring = projection(height);
        ring.axis *=
            1 + (style.taper - 1) * (top > bottom ? (height - bottom) / (top - bottom) : 1);
        return ring;
    };

    const std::span<const Vec2> points = base.vertices();
    const Sunlight& sunlight = scene().sunlight;
    const Vec2 sun = towardsSun();
    // Sides that slope inwards face the sky in part, and so catch more light.
    const double skyward = Vec2{(1 - style.taper) * base.outerRadius(), tall}.normalized().x;

    for (std::size_t side = 0; side < points.size(); ++side) {
        if (((style.hiddenSides >> side) & 1U) != 0) continue;
        const Vec2 from = points[side];
        const Vec2 to = points[(side + 1) % points.size()];
        const double length = from.distanceTo(to);
        const double facing = (from - to).perpendicular().dot(sun) / length;
        const Color color =
            sunlight.shade(style.color, std::min(1.0, facing * 0.85 + skyward * 0.3));
        const double blocks =
            style.blockLength * pixelsPerUnit_ > 4
                ? std::clamp(std::round(length / style.blockLength), 1.0, mostBlocksInARow)
                : 0;
        for (double low = bottom; low < top;) {
            const double high = nextLayerAbove(low, top);
            const Transform lower = ringAt(low);
            const Transform upper = ringAt(high);
            const Band band{lower.apply(from), lower.apply(to), upper.apply(from), upper.apply(to)};
            const auto piece = [&](double start, double end, double light, double joint) {
                const Color under = paint(color.brightened(light * joint * lightAt(low)));
                const Color over = paint(color.brightened(light * lightAt(high)));
                addQuad(batch(low), vertexAt(lerp(band.lowFrom, band.lowTo, start), under),
                        vertexAt(lerp(band.lowFrom, band.lowTo, end), under),
                        vertexAt(lerp(band.highFrom, band.highTo, end), over),
                        vertexAt(lerp(band.highFrom, band.highTo, start), over));
            };
            if (!band.facesViewer()) break;
            if (blocks > 0) {
                const auto course = static_cast<std::int64_t>(
                    std::clamp((low + layerSlack) / layerHeight, 0.0, 1e3));
                Random shades(side, course, static_cast<std::int64_t>(length * 1000));
                for (int i = 0; i < blocks + 0.5 * static_cast<double>(course % 2); ++i) {
                    const double start = i - 0.5 * static_cast<double>(course % 2);
                    piece(std::max(0.0, start / blocks), std::min(1.0, (start + 1) / blocks),
                          shades.between(0.88, 1.12), 0.86);
                }
            } else {
                piece(0, 1, 1, 1);
            }
            low = high;
        }
    }
    if (style.taper > 0) {
        const Color cap = style.cap.a != 0 ? style.cap : sunlight.shade(style.color, 0.6);
        raised(style.top).fan(points, ringAt(top), paint(cap));
    }
}

void Canvas::shadow(const ConvexPolygon& polygon, double bottom, double top, double taper) const {
    const Sunlight& sunlight = scene().sunlight;
    const Canvas ground = on(GroundLayer::shadows).tinted(Color::clear());
    const Vec2 fall = surface_->ground.turn(sunlight.shadow);
    Transform near = projection(0);
    Transform far{near.origin + fall * (height_ + top * metresPerUnit_), near.axis * taper};
    near.origin += fall * (height_ + bottom * metresPerUnit_);

    // The higher a thing is, the softer its shadow, but not so much that it loses its shape.
    const double feather =
        std::min(surface_->ground.scale() * std::min(0.3, 0.07 + 0.03 * (height_ + top)),
                 std::sqrt(polygon.area()) * pixelsPerUnit_ / 4);
    const double reach =
        polygon.outerRadius() * pixelsPerUnit_ * std::max(1.0, taper) + 2 * feather;
    if (!surface_->clip.touches(
            Rect::around(near.origin, reach).joined(Rect::around(far.origin, reach))))
        return;

    // Of each edge, the outline takes the near copy or the far, whichever lies farther out.
    std::array<Vec2, 2 * ConvexPolygon::maxVertices> pixels;
    std::size_t count = 0;
    const auto add = [&](Vec2 pixel) {
        if (count == 0 || pixel.distanceTo(pixels[count - 1]) > 0.01) pixels[count++] = pixel;
    };
    Vec2 from = polygon.vertices().back();
    for (const Vec2 to : polygon.vertices()) {
        const bool farIsOut = near.turn(to - from).cross(far.apply(to) - near.apply(to)) < 0;
        add((farIsOut ? far : near).apply(from));
        add((farIsOut ? far : near).apply(to));
        from = to;
    }
    if (pixels[0].distanceTo(pixels[count - 1]) <= 0.01) --count;
    if (count < 3) return;
    ground.softFan({pixels.data(), count},
                   ground.paint(sunlight.cool.withAlpha(sunlight.shadowStrength)), feather);
}

}  // namespace errant
