#include "graphics/canvas_internals.hpp"

namespace errant {
namespace {

constexpr std::size_t mostSides = 48;

// Every `step`th of these makes a circle of fewer sides.
const std::array<Vec2, mostSides>& unitCircle() {
    static const auto points = [] {
        std::array<Vec2, mostSides> all;
        for (double i = 0; Vec2& point : all) point = Vec2::polar(Angle::turns(i++ / mostSides));
        return all;
    }();
    return points;
}

std::size_t stepForRadius(double pixels) {
    if (pixels > 60) return 1;
    if (pixels > 16) return 2;
    return pixels > 4 ? 4 : 8;
}

// Calls `visit(corner, mitre)` for each corner of a convex outline, and then for the first again.
// A mitre leads from a corner to that corner of the outline grown by 1.
template <class Visit>
void goRound(std::span<const Vec2> points, const Visit& visit) {
    Vec2 before = (points.back() - points.front()).normalized();
    const auto at = [&](Vec2 corner, Vec2 next) {
        const Vec2 after = (corner - next).normalized();
        visit(corner, (before + after).perpendicular() / std::max(0.5, 1 + before.dot(after)));
        before = after;
    };
    for (std::size_t i = 1; i < points.size(); ++i) at(points[i - 1], points[i]);
    at(points.back(), points[0]);
    at(points[0], points[1]);
}

// The band between an inner and an outer edge, which `edgesAt(corner, mitre)` gives at each corner.
template <class EdgesAt>
void addRim(Batch& out, std::span<const Vec2> points, const EdgesAt& edgesAt) {
    std::optional<std::pair<Vertex, Vertex>> previous;
    goRound(points, [&](Vec2 corner, Vec2 mitre) {
        const std::pair<Vertex, Vertex> next = edgesAt(corner, mitre);
        if (previous) addQuad(out, previous->first, previous->second, next.second, next.first);
        previous = next;
    });
}

}  // namespace

void Canvas::fill(const Rect& area, Color color, double cornerRadius) const {
    const Transform toPixels = projection(height_);
    if (!surface_->clip.touches(toPixels.bounds(area.corners()))) return;
    const double radius = std::min({cornerRadius, area.size().x / 2, area.size().y / 2});
    if (!(radius > 0)) {
        fan(area.corners(), toPixels, paint(color));
        return;
    }
    constexpr std::size_t perCorner = 7;
    std::array<Vec2, 4 * perCorner> points;
    const auto centers = area.grown(-radius).corners();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t corner = i / perCorner;
        const std::size_t turn = (corner + 2) * mostSides / 4 + i % perCorner * 2;
        points[i] = centers[corner] + unitCircle()[turn % mostSides] * radius;
    }
    fan(points, toPixels, paint(color));
}

void Canvas::softFan(std::span<const Vec2> pixels, Color painted, double feather) const {
    fan(pixels, {}, painted);
    addRim(batch(height_), pixels, [&](Vec2 corner, Vec2 mitre) {
        return std::pair(vertexAt(corner, painted),
                         vertexAt(corner + mitre * feather, Color::clear()));
    });
}

void Canvas::fillSoft(const ConvexPolygon& polygon, Color color, double feather) const {
    if (!sees({}, polygon.outerRadius() + 2 * feather)) return;
    const Transform toPixels = projection(height_);
    std::array<Vec2, ConvexPolygon::maxVertices> pixels;
    std::ranges::transform(polygon.vertices(), pixels.begin(),
                           [&](Vec2 point) { return toPixels.apply(point); });
    softFan({pixels.data(), polygon.vertices().size()}, paint(color), feather * pixelsPerUnit_);
}

void Canvas::fillShaded(const ConvexPolygon& polygon, Color color, double roundness) const {
    if (!sees({}, polygon.outerRadius())) return;
    const Transform toPixels = projection(height_);
    const Rect bounds = polygon.bounds();
    const Vec2 sun = towardsSun() * (roundness * 2 / std::max(bounds.size().x, bounds.size().y));
    const auto shaded = [&](Vec2 point) {
        const double facing = (point - bounds.center()).dot(sun);
        return vertexAt(toPixels.apply(point), paint(scene().sunlight.shade(color, facing)));
    };
    Batch& out = batch(height_);
    const std::span<const Vec2> points = polygon.vertices();
    const Vertex middle = shaded(bounds.center());
    for (Vertex previous = shaded(points.back()); const Vec2 point : points) {
        const Vertex next = shaded(point);
        addTriangle(out, middle, std::exchange(previous, next), next);
    }
}

void Canvas::circle(Vec2 center, double radius, Color color) const {
    if (!sees(center, radius)) return;
    std::array<Vec2, mostSides> points;
    const std::size_t step = stepForRadius(radius * pixelsPerUnit_);
    for (std::size_t i = 0; i < mostSides / step; ++i)
        points[i] = center + unitCircle()[i * step] * radius;
    fan({points.data(), mostSides / step}, projection(height_), paint(color));
}

// Two rings, steep and then shallow, so that the rim does not show.
void Canvas::fadingDisc(Vec2 center, double radius, Color painted) const {
    if (!sees(center, radius)) return;
    const Transform toPixels = projection(height_) * Transform{center, {radius, 0}};
    const Color dim = painted.mixed(Color::clear(), 0.72);
    const std::size_t step =
        std::clamp<std::size_t>(stepForRadius(radius * pixelsPerUnit_ / 4), 2, 6);
    Batch& out = batch(height_);
    for (std::size_t i = 0; i < mostSides; i += step) {
        const Vec2 from = unitCircle()[i];
        const Vec2 to = unitCircle()[(i + step) % mostSides];
        const Vertex left = vertexAt(toPixels.apply(from * 0.5), dim);
        const Vertex right = vertexAt(toPixels.apply(to * 0.5), dim);
        addTriangle(out, vertexAt(toPixels.origin, painted), left, right);
        addQuad(out, left, vertexAt(toPixels.apply(from), Color::clear()),
                vertexAt(toPixels.apply(to), Color::clear()), right);
    }
}

void Canvas::spot(Vec2 center, double radius, Color color) const {
    fadingDisc(center, radius, paint(color));
}

void Canvas::glow(Vec2 center, double radius, Color color) const {
    Color light = paint(color);
    light.a = 0;  // A premultiplied colour that hides nothing is added.
    fadingDisc(center, radius, light);
}

void Canvas::line(Vec2 from, Vec2 to, double width, Color color) const {
    const Vec2 side = (to - from).normalized().perpendicular() * (width / 2);
    const std::array corners{from - side, to - side, to + side, from + side};
    const Transform toPixels = projection(height_);
    if (surface_->clip.touches(toPixels.bounds(corners))) fan(corners, toPixels, paint(color));
}

void Canvas::outline(const ConvexPolygon& polygon, double width, Color color) const {
    if (!sees({}, polygon.outerRadius() + width)) return;
    const Transform toPixels = projection(height_);
    const Color painted = paint(color);
    addRim(batch(height_), polygon.vertices(), [&](Vec2 corner, Vec2 mitre) {
        return std::pair(vertexAt(toPixels.apply(corner - mitre * (width / 2)), painted),
                         vertexAt(toPixels.apply(corner + mitre * (width / 2)), painted));
    });
}

void Canvas::quad(const std::array<Corner, 4>& corners) const {
    const auto& [a, b, c, d] = corners;
    if ((a.color.a | b.color.a | c.color.a | d.color.a) == 0) return;
    const Transform toPixels = projection(height_);
    const std::array at{toPixels.apply(a.point), toPixels.apply(b.point), toPixels.apply(c.point),
                        toPixels.apply(d.point)};
    if (!surface_->clip.touches(Rect{at[0], at[0]}.joined(at[1]).joined(at[2]).joined(at[3])))
        return;
    addQuad(batch(height_), vertexAt(at[0], paint(a.color)), vertexAt(at[1], paint(b.color)),
            vertexAt(at[2], paint(c.color)), vertexAt(at[3], paint(d.color)));
}

void Canvas::triangles(std::span<const Corner> corners) const {
    const Transform toPixels = projection(height_);
    Batch& out = batch(height_);
    for (; corners.size() >= 3; corners = corners.subspan(3)) {
        const Vec2 a = toPixels.apply(corners[0].point);
        const Vec2 b = toPixels.apply(corners[1].point);
        const Vec2 c = toPixels.apply(corners[2].point);
        if (!surface_->clip.touches(Rect{a, a}.joined(b).joined(c))) continue;
        addTriangle(out, vertexAt(a, paint(corners[0].color)), vertexAt(b, paint(corners[1].color)),
                    vertexAt(c, paint(corners[2].color)));
    }
}

}  // namespace errant
