#pragma once

#include <errant/geometry/convex_polygon.hpp>
#include <errant/graphics/color.hpp>
#include <errant/graphics/scene.hpp>

#include <span>
#include <string_view>

namespace errant {

class Batch;
class DisplayList;
class Image;
class TextLayout;
struct TextStyle;
namespace detail {
struct Surface;
}

/// The coats of paint on the ground, from the bottom up. `paintGround` starts on `marks`.
enum class GroundLayer : std::uint8_t { terrain, marks, cover, shadows, light };

/// A polygon raised into a solid, whose sides show and are shaded by the sun.
struct WallStyle {
    double bottom = 0;
    double top = 1;
    Color color = Color::hex(0x8d8a86);
    /// The colour of the top; if invisible, the sides' in sunlight.
    Color cap = Color::clear();
    /// The size of the top as a share of the bottom's. 0 makes a cone.
    double taper = 1;
    /// If above 0, the sides are laid in blocks of about this length.
    double blockLength = 0;
    /// Bit i leaves out the side from vertex i to the next, as where it meets another wall.
    std::uint64_t hiddenSides = 0;
};

/// In a picture, draws `to` wherever the image has exactly `from`.
struct ColorSwap {
    Color from{};
    Color to{};

    void describe(Fields& fields);
};

struct PictureStyle {
    /// The part of the image to draw, in pixels; all of it if this is empty. At most 4,000 a side.
    Rect frame{};
    /// The width drawn. The height follows from the frame's proportions.
    double width = 1;
    /// Stands on the origin and faces the viewer, or else lies flat, centred on it.
    bool upright = false;
    bool mirrored = false;
    /// Keeps the edges of pixels sharp.
    bool pixelated = true;
    std::span<const ColorSwap> palette{};
};

/// Draws into a display list, in the coordinates of the morph that was given it. It is a small
/// value: `canvas.at({1, 0}).raised(2).fill(...)` draws elsewhere and leaves `canvas` as it was.
/// What is out of view is dropped at once.
class Canvas {
public:
    /// Things are drawn in layers of this height, lowest first.
    static constexpr double layerHeight = 0.5;
    /// All that is higher than these reach shares the last.
    static constexpr int heightLayers = 64;

    struct Corner {
        Vec2 point;
        Color color;
    };

    /// Draws in pixels, on the frame that the list has begun.
    explicit Canvas(DisplayList& list);

    [[nodiscard]] Canvas transformed(const Transform& transform) const {
        const double scale = transform.scale();
        Canvas next = *this;
        next.toView_ = toView_ * transform;
        next.pixelsPerUnit_ *= scale;
        next.metresPerUnit_ *= scale;
        return next;
    }
    [[nodiscard]] Canvas at(Vec2 origin) const {
        Canvas next = *this;
        next.toView_.origin = toView_.apply(origin);
        return next;
    }
    [[nodiscard]] Canvas turned(Angle angle) const { return transformed(Transform::of({}, angle)); }
    [[nodiscard]] Canvas scaled(double factor) const { return transformed({.axis = {factor, 0}}); }
    /// Higher above the ground.
    [[nodiscard]] Canvas raised(double height) const {
        Canvas next = *this;
        next.height_ += height * metresPerUnit_;
        return next;
    }
    /// At the same place, but with its axes along the screen's, whatever the morph's heading.
    [[nodiscard]] Canvas unturned() const;
    /// From 0, invisible, to 1, unchanged.
    [[nodiscard]] Canvas faded(double opacity) const;
    /// Mixes `tint` into all colours, by its alpha.
    [[nodiscard]] Canvas tinted(Color tint) const;
    /// Shows only the upright bounds of `area`. Within a playground it only culls.
    [[nodiscard]] Canvas clipped(const Rect& area) const;

    /// Paints on the ground, under all sprites.
    [[nodiscard]] Canvas on(GroundLayer layer) const;
    /// Draws over all sprites.
    [[nodiscard]] Canvas overlay() const;
    /// Draws in the playground's coordinates, not the morph's.
    [[nodiscard]] Canvas inPlayground() const;
    /// Opens a layered view of a playground in `area`, and returns a canvas in its coordinates.
    [[nodiscard]] Canvas openScene(const Rect& area, const Scene& scene) const;

    [[nodiscard]] const Scene& scene() const;
    /// Above the ground, in metres.
    [[nodiscard]] double height() const { return height_; }
    /// The pixel where `point` shows.
    [[nodiscard]] Vec2 toPixels(Vec2 point) const;
    [[nodiscard]] double pixelsPerUnit() const { return pixelsPerUnit_; }
    /// Bounds, in this canvas's coordinates, all that is in view at its height.
    [[nodiscard]] Rect visibleArea() const;
    /// False if nothing within `radius` of `center`, and up to `top` above it, can be in view.
    [[nodiscard]] bool sees(Vec2 center, double radius, double top = 0) const;

    void fill(const ConvexPolygon& polygon, Color color) const;
    void fill(const Rect& area, Color color, double cornerRadius = 0) const;
    /// Fades out over `feather` beyond the edge.
    void fillSoft(const ConvexPolygon& polygon, Color color, double feather) const;
    /// Looks domed: lighter towards the sun, darker away. `roundness` is from 0 to 1.
    void fillShaded(const ConvexPolygon& polygon, Color color, double roundness = 1) const;
    void circle(Vec2 center, double radius, Color color) const;
    /// A disc that fades from `color` in the middle to nothing.
    void spot(Vec2 center, double radius, Color color) const;
    /// A spot that adds light to what is under it.
    void glow(Vec2 center, double radius, Color color) const;
    void line(Vec2 from, Vec2 to, double width, Color color) const;
    void outline(const ConvexPolygon& polygon, double width, Color color) const;
    /// Any mesh: three corners to a triangle, with colours blended between them.
    void triangles(std::span<const Corner> corners) const;
    /// Two such triangles, whose corners go round it.
    void quad(const std::array<Corner, 4>& corners) const;

    void wall(const ConvexPolygon& base, const WallStyle& style) const;
    /// Paints on the ground the shadow of `polygon`, from `bottom` to `top` above this canvas.
    void shadow(const ConvexPolygon& polygon, double bottom, double top, double taper = 1) const;

    void picture(const Image& image, const PictureStyle& style) const;
    /// With its top left corner at `corner`.
    void text(Vec2 corner, const TextLayout& layout) const;
    void text(Vec2 corner, std::string_view text, const TextStyle& style) const;

private:
    static constexpr int byHeight = -1;

    [[nodiscard]] Transform projection(double height) const;
    [[nodiscard]] bool inView(Vec2 pixel, double radius) const;
    [[nodiscard]] Batch& batch(double height) const;
    [[nodiscard]] Color paint(Color color) const;
    [[nodiscard]] Vec2 towardsSun() const;
    [[nodiscard]] static double nextLayerAbove(double height, double top);
    void fan(std::span<const Vec2> points, const Transform& toPixels, Color painted) const;
    void softFan(std::span<const Vec2> pixels, Color painted, double feather) const;
    void letters(Vec2 corner, const TextLayout& layout, Color color) const;
    void fadingDisc(Vec2 center, double radius, Color painted) const;

    DisplayList* list_;
    const detail::Surface* surface_;
    /// To pixels about the middle of the view, at height 0.
    Transform toView_;
    double pixelsPerUnit_ = 1;
    double metresPerUnit_ = 1;
    double height_ = 0;
    Color tint_ = Color::clear();
    std::uint8_t opacity_ = 255;
    std::int16_t layer_ = byHeight;
};

}  // namespace errant
