#pragma once

#include <errant/geometry/transform.hpp>

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace errant {

/// A convex polygon of 3 to 64 vertices. It never changes, and copies share their vertices.
class ConvexPolygon {
public:
    static constexpr std::size_t maxVertices = 64;

    /// An octagon of radius 0.5.
    ConvexPolygon();
    /// In either winding. Throws, naming the vertex, if the outline is concave, crosses itself,
    /// repeats a vertex, has no area or is not finite.
    explicit ConvexPolygon(std::span<const Vec2> vertices);
    ConvexPolygon(std::initializer_list<Vec2> vertices) : ConvexPolygon(std::span(vertices)) {}
    // No moves, so that there is no empty state.
    ConvexPolygon(const ConvexPolygon&) = default;
    ConvexPolygon& operator=(const ConvexPolygon&) = default;

    /// These three are centred on the origin. `regular` has a vertex on the +x axis.
    static ConvexPolygon regular(int sides, double radius);
    static ConvexPolygon ellipse(Vec2 radii, int sides = 16);
    static ConvexPolygon rectangle(Vec2 size);
    /// The smallest convex polygon around the points.
    static ConvexPolygon hull(std::span<const Vec2> points);

    /// In order of growing angle: clockwise on screen.
    [[nodiscard]] std::span<const Vec2> vertices() const { return {vertices_.get(), count_}; }
    [[nodiscard]] Rect bounds() const { return Transform{}.bounds(vertices()); }
    [[nodiscard]] double area() const;
    [[nodiscard]] bool contains(Vec2 point) const;
    /// The distance from the origin to the farthest vertex.
    [[nodiscard]] double outerRadius() const { return outerRadius_; }
    /// The distance from the origin to the nearest edge; negative if the origin is outside.
    [[nodiscard]] double innerRadius() const { return innerRadius_; }

    [[nodiscard]] ConvexPolygon transformed(const Transform& transform) const;
    [[nodiscard]] ConvexPolygon moved(Vec2 offset) const { return transformed({.origin = offset}); }

    bool operator==(const ConvexPolygon& other) const;

    /// As its list of vertices. Content may also give a radius or a size.
    void describeValue(Fields& fields);

private:
    std::shared_ptr<const Vec2[]> vertices_;  // NOLINT(modernize-avoid-c-arrays)
    std::size_t count_ = 0;
    double outerRadius_ = 0;
    double innerRadius_ = 0;
};

/// In order of growing angle, with no three on a line. It has two points if all lie on one line,
/// and one if they are all the same.
std::vector<Vec2> convexHull(std::span<const Vec2> points);

/// The index of the point that lies most nearly that way from `from`, and is nearest, as for moving
/// a cursor by keys. Empty if none lies that way.
std::optional<std::size_t> nextPointTowards(std::span<const Vec2> points, Vec2 from,
                                            Vec2 direction);

/// The nearest point on the edges of a closed outline, which must not be empty.
Vec2 nearestOnOutline(std::span<const Vec2> outline, Vec2 point);

/// The part of a convex outline that is not beyond the line through `origin`, where `outwards`
/// points beyond it. It may be empty.
std::vector<Vec2> clipOutline(std::span<const Vec2> outline, Vec2 origin, Vec2 outwards);

// These take convex outlines in order of growing angle.

/// The part of `outline` that is at least `margin` within `border`. It may be empty.
std::vector<Vec2> cutOutline(std::span<const Vec2> outline, std::span<const Vec2> border,
                             double margin = 0);
inline std::vector<Vec2> insetOutline(std::span<const Vec2> outline, double margin) {
    return cutOutline(outline, outline, margin);
}
/// What is left of `outline` farther than `margin` outside `hole`, as convex pieces.
std::vector<std::vector<Vec2>> subtractOutline(std::vector<Vec2> outline,
                                               std::span<const Vec2> hole, double margin = 0);
/// 0 within it. It must not be empty.
double distanceToOutline(std::span<const Vec2> outline, Vec2 point);

}  // namespace errant
