#include <errant/core/random.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/magic/mandala.hpp>

#include <algorithm>
#include <ranges>

namespace errant {

namespace {

void drawCircle(const Canvas& canvas, double radius, double width, Color color) {
    if (radius > 0.01) canvas.outline(ConvexPolygon::regular(64, radius), width, color);
}

// Two circles, with a script between them that turns slowly.
void drawBorder(const Canvas& canvas, double radius, double pixel, const MandalaStyle& style) {
    const double band = std::min(0.3, radius / 8);
    drawCircle(canvas, radius, 1.2 * pixel, style.color.withAlpha(0.55));
    drawCircle(canvas, radius + band, 2 * pixel, style.color.withAlpha(0.7));
    drawCircle(canvas, radius + band, 9 * pixel, style.color.withAlpha(0.1));
    constexpr int runes = 72;
    Random script(runes);
    for (int i = 0; i < runes; ++i) {
        const Canvas rune = canvas.turned(Angle::turns(1.0 * i / runes + style.time / 90))
                                .at({radius + band / 2, 0});
        const double shimmer = Angle::turns(style.time / 3 - 3.0 * i / runes).sin();
        const Color ink = style.color.brightened(1.25).withAlpha(0.55 + 0.35 * shimmer);
        const auto point = [&] {
            return Vec2{1.0 * script.integer(-1, 1), 1.0 * script.integer(-1, 1)} * (0.27 * band);
        };
        rune.line({-0.3 * band, 0}, {0.3 * band, 0}, 1.2 * pixel, ink);
        const std::array stroke{point(), point()};
        rune.line(stroke[0], stroke[1], 1.2 * pixel, ink);
    }
}

// The circle that a ring lies on, and the star that its middles make.
void drawTracery(const Canvas& canvas, std::span<const MandalaArea> ring, double pixel,
                 Color color) {
    double radius = 0;
    for (const MandalaArea& area : ring)
        radius += area.middle.length() / static_cast<double>(ring.size());
    drawCircle(canvas, radius, pixel, color.withAlpha(0.3));
    const std::size_t skip = std::max<std::size_t>(1, (ring.size() + 1) / 3);
    for (std::size_t i = 0; i < ring.size() && ring.size() > 2; ++i)
        canvas.line(ring[i].middle, ring[(i + skip) % ring.size()].middle, pixel,
                    color.withAlpha(0.36));
}

}  // namespace

void drawMandalaArea(const Canvas& canvas, const ConvexPolygon& outline, Color color,
                     double strength) {
    const double pixel = 1 / canvas.pixelsPerUnit();
    const std::span<const Vec2> corners = outline.vertices();
    const Vec2 middle = outline.bounds().center();
    const Color bright = color.mixed(Color::hex(0xffffff), 0.2 + 0.4 * strength);
    // Dark in the middle and bright at the rim, like stained glass.
    for (Vec2 last = corners.back(); const Vec2 corner : corners) {
        const Color rim = color.withAlpha(0.26 + 0.36 * strength);
        canvas.triangles(std::array{
            Canvas::Corner{middle, color.brightened(0.5).withAlpha(0.1 + 0.3 * strength)},
            Canvas::Corner{last, rim}, Canvas::Corner{corner, rim}});
        canvas.line(lerp(middle, last, 0.55), lerp(middle, corner, 0.55), pixel,
                    bright.withAlpha(0.45));
        canvas.line(lerp(middle, corner, 0.55), corner, pixel, bright.withAlpha(0.25));
        last = corner;
    }
    canvas.outline(outline, 7 * pixel, color.withAlpha(0.1 + 0.15 * strength));
    canvas.outline(outline, (1.4 + 1.2 * strength) * pixel, bright.withAlpha(0.9));
    canvas.glow(middle, 0.9 * outline.bounds().size().length() / 2,
                color.withAlpha(0.1 + 0.35 * strength));
    canvas.circle(middle, 2.2 * pixel, bright);
}

void drawMandala(const Canvas& canvas, std::span<const MandalaArea> areas,
                 const MandalaStyle& style) {
    if (areas.empty()) return;
    const double pixel = 1 / canvas.pixelsPerUnit();
    double radius = 0;
    for (const MandalaArea& area : areas) radius = std::max(radius, area.outline.outerRadius());
    canvas.fillSoft(ConvexPolygon::regular(48, 1.04 * radius), Color::hex(0x090b1c).withAlpha(0.38),
                    0.5);
    canvas.glow({}, 1.15 * radius, style.color.withAlpha(0.12));
    drawBorder(canvas, 1.04 * radius, pixel, style);
    const auto shareRing = [](const MandalaArea& one, const MandalaArea& next) {
        return one.ring == next.ring;
    };
    for (const auto& ring : areas | std::views::chunk_by(shareRing))
        drawTracery(canvas, ring, pixel, style.color);
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const bool isLit = std::ranges::contains(style.lit, i);
        if (isLit)
            canvas.line(areas[i].middle * 0.15, areas[i].middle, 1.5 * pixel,
                        style.color.withAlpha(0.6));
        const double breath =
            0.08 + 0.08 * Angle::turns(style.time / 2.5 - areas[i].middle.length() / 6).sin();
        drawMandalaArea(canvas, areas[i].outline,
                        isLit && style.warns ? Color::hex(0xff4a3c) : style.color,
                        isLit ? 1 : breath);
    }
}

}  // namespace errant
