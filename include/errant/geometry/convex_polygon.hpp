#pragma once

#include <errant/geometry/outline.hpp>
#include <errant/geometry/transform.hpp>

#include <initializer_list>
#include <memory>
#include <span>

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

}  // namespace errant
