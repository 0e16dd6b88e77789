#include "graphics/canvas_internals.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/graphics/image.hpp>
#include <errant/graphics/text.hpp>

#include <fmt/core.h>
#include <xxhash.h>

namespace errant {
namespace {

constexpr double largestGlyph = 192;

Rect texelsOf(const Atlas::Region& region) {
    return Rect::sized({1.0 * region.x, 1.0 * region.y}, {1.0 * region.width, 1.0 * region.height});
}

void addTextured(Batch& batch, const Transform& toPixels, const Rect& area, const Rect& texels,
                 Color painted) {
    const auto corner = [&](std::size_t i) {
        return vertexAt(toPixels.apply(area.corners()[i]), painted, texels.corners()[i]);
    };
    batch.useAtlas();
    addQuad(batch, corner(0), corner(1), corner(2), corner(3));
}

Rect frameOf(const Image& image, const PictureStyle& style) {
    const Rect whole{{}, {1.0 * image.width(), 1.0 * image.height()}};
    const Rect frame = style.frame == Rect{} ? whole : style.frame;
    const Vec2 size = frame.size();
    if (whole.cut(frame) != frame || std::min(size.x, size.y) < 1 ||
        std::max(size.x, size.y) > largestFrame) {
        throw Error(fmt::format(
            "cannot draw {} x {} pixels at ({}, {}) of an image of {} x {}: a frame lies "
            "within its image and is 1 to {} a side",
            size.x, size.y, frame.min.x, frame.min.y, image.width(), image.height(), largestFrame));
    }
    return frame;
}

// `silhouette` keeps only the alpha, for a tint to be drawn through.
const Atlas::Region* packFrame(Atlas& atlas, const Image& image, const Rect& frame,
                               const PictureStyle& style, bool silhouette) {
    const std::uint64_t variant =
        XXH3_64bits_withSeed(style.palette.data(), style.palette.size_bytes(),
                             (silhouette ? 2U : 0U) + (style.pixelated ? 1U : 0U));
    const Atlas::Key key{image.digest(), XXH3_64bits_withSeed(&frame, sizeof frame, variant)};
    if (const Atlas::Region* known = atlas.find(key)) return known;

    // The atlas is filtered. Enlarging first confines the blur to the seams between pixels.
    const double longest = std::max(frame.size().x, frame.size().y);
    const int factor = style.pixelated ? std::clamp(static_cast<int>(256 / longest), 1, 4) : 1;
    const Atlas::Region region{.width = static_cast<int>(frame.size().x) * factor,
                               .height = static_cast<int>(frame.size().y) * factor};
    std::vector<Color> pixels;
    for (int y = 0; y < region.height; ++y) {
        for (int x = 0; x < region.width; ++x) {
            Color color = image.at(static_cast<int>(frame.min.x) + x / factor,
                                   static_cast<int>(frame.min.y) + y / factor);
            const auto swap = std::ranges::find(style.palette, color, &ColorSwap::from);
            if (swap != style.palette.end()) color = swap->to;
            if (silhouette) color = {255, 255, 255, color.a};
            pixels.push_back(color.brightened(color.alpha()));
        }
    }
    return atlas.add(key, region, pixels);
}

}  // namespace

void ColorSwap::describe(Fields& fields) {
    fields("from", from);
    fields("to", to);
}

void Canvas::picture(const Image& image, const PictureStyle& style) const {
    const Rect frame = frameOf(image, style);
    const Vec2 size = frame.size() * (style.width / frame.size().x);
    const Rect area = Rect::sized({-size.x / 2, style.upright ? -size.y : -size.y / 2}, size);
    const Transform toPixels = (style.upright ? unturned() : *this).projection(height_);
    if (!surface_->clip.touches(toPixels.bounds(area.corners()))) return;

    // An upright picture is cut into layers, as the wall that would look as tall is.
    const double top =
        height_ + (style.upright ? size.y * metresPerUnit_ / std::max(0.5, scene().tilt) : 0);
    const auto draw = [&](bool silhouette, Color color) {
        const Atlas::Region* region = packFrame(list_->atlas(), image, frame, style, silhouette);
        if (region == nullptr) return;
        Rect texels = texelsOf(*region);
        if (style.mirrored) std::swap(texels.min.x, texels.max.x);
        double low = height_;
        for (double done = 0; done < 1;) {
            const double high = nextLayerAbove(low, top);
            const double next = high < top ? (high - height_) / (top - height_) : 1;
            const auto strip = [&](const Rect& whole) {
                return Rect{{whole.min.x, std::lerp(whole.max.y, whole.min.y, next)},
                            {whole.max.x, std::lerp(whole.max.y, whole.min.y, done)}};
            };
            addTextured(batch(low), toPixels, strip(area), strip(texels),
                        tinted(Color::clear()).paint(color));
            low = high;
            done = next;
        }
    };
    draw(false, Color::hex(0xffffff));
    if (tint_.a != 0) draw(true, tint_);
}

void Canvas::text(Vec2 corner, const TextLayout& layout) const {
    const TextStyle& style = layout.style();
    const double offset = std::max(1 / pixelsPerUnit_, style.size / 14);
    if (style.shadow.a > 0)
        letters(corner + Vec2{offset, offset}, layout,
                style.shadow.withAlpha(style.shadow.alpha() * style.color.alpha()));
    letters(corner, layout, style.color);
}

void Canvas::letters(Vec2 corner, const TextLayout& layout, Color color) const {
    const TextStyle& style = layout.style();
    const Transform toPixels = at(corner).projection(height_);
    const double em = style.size * toPixels.scale();
    if (!(em >= 2)) return;
    const double drawnEm = std::min(std::round(em), largestGlyph);
    // Level text is drawn pixel for pixel. Any other is turned and stretched from the nearest size.
    const bool isLevel = toPixels.axis.y == 0 && toPixels.axis.x > 0 && em <= largestGlyph;
    const Color painted = paint(color);

    for (const TextLayout::Letter& letter : layout.letters()) {
        Transform pen{toPixels.apply(letter.pen), toPixels.axis * (style.size / drawnEm)};
        if (!inView(pen.origin, 2 * em)) continue;
        int quarters = 0;
        if (isLevel) {
            const double x = std::round(pen.origin.x * 4) / 4;
            pen = {.origin = {std::floor(x), std::round(pen.origin.y)}};
            quarters = static_cast<int>((x - pen.origin.x) * 4);
        }
        const Atlas::Region* region =
            style.font.render(list_->atlas(), letter.glyph, static_cast<int>(drawnEm), quarters);
        if (region == nullptr) continue;
        const Rect texels = texelsOf(*region);
        const Rect area =
            Rect::sized({1.0 * region->offsetX, 1.0 * region->offsetY}, texels.size());
        addTextured(batch(height_), pen, area, texels, painted);
    }
}

void Canvas::text(Vec2 corner, std::string_view text, const TextStyle& style) const {
    this->text(corner, TextLayout(text, style));
}

}  // namespace errant
