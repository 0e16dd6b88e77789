#pragma once

#include <errant/core/random.hpp>
#include <errant/geometry/convex_polygon.hpp>
#include <errant/geometry/rect.hpp>

#include <optional>
#include <span>
#include <vector>

namespace errant {

struct ScatterOptions {
    static constexpr std::size_t maxPoints = 4'000'000;

    /// No two points are nearer.
    double spacing = 1;
    /// Nor is any nearer than this to the outline.
    double margin = 0;
    /// With none, about as many as fit.
    std::optional<std::size_t> count{};
    /// Whether fewer than `count` will do.
    bool isCountOnlyAWish = false;
};

/// Points at random within a convex outline, with a least distance between them: a Poisson-disc
/// sample. Throws, naming the count and the spacing, if that many cannot be placed.
std::vector<Vec2> poissonScatter(std::span<const Vec2> outline, const ScatterOptions& options,
                                 Random& random);

/// Each point of the polygon is as likely as any other.
Vec2 randomPointIn(const ConvexPolygon& polygon, Random& random);

/// Discs, for finding out quickly whether there is room for another.
class DiscField {
public:
    /// It is quickest for about `expected` discs within `area`.
    DiscField(const Rect& area, std::size_t expected);

    /// True if it would overlap none.
    [[nodiscard]] bool hasRoom(Vec2 center, double radius) const;
    void add(Vec2 center, double radius);
    /// Adds it if there is room.
    bool tryAdd(Vec2 center, double radius);

private:
    struct Disc {
        Vec2 center;
        double radius;
        /// Counts from 1.
        std::uint32_t next;
    };

    [[nodiscard]] std::size_t columnOf(double x) const;
    [[nodiscard]] std::size_t rowOf(double y) const;

    Rect area_;
    double step_;
    std::size_t columns_;
    std::vector<std::uint32_t> first_;
    std::vector<Disc> discs_;
    double largest_ = 0;
};

}  // namespace errant
