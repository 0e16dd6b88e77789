#pragma once

#include "navigation/lattice.hpp"

#include <span>
#include <vector>

namespace errant::nav {

/// The constrained Delaunay triangulation of the lattice's square. Triangle t has the half-edges 3t
/// to 3t + 2, and lies on their inner sides.
class Triangulation {
public:
    using Index = std::uint32_t;
    static constexpr Index none = UINT32_MAX;

    /// No segment may cross another.
    explicit Triangulation(std::span<const Segment> segments);

    [[nodiscard]] Index edgeCount() const { return static_cast<Index>(starts_.size()); }
    static Index next(Index edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static Index previous(Index edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }
    /// `none` on the square's border.
    [[nodiscard]] Index twin(Index edge) const { return twins_[edge]; }
    [[nodiscard]] Point start(Index edge) const { return points_[starts_[edge]]; }
    [[nodiscard]] Point end(Index edge) const { return start(next(edge)); }

    /// For each triangle, how many outlines of that layer hold it.
    [[nodiscard]] std::vector<std::int32_t> windings(std::int32_t layer) const;

private:
    struct Constraint {
        Index from;
        Index to;
        std::int32_t layer;
        std::int32_t winding;
    };

    void addPoints(std::span<const Segment> segments);
    void insertPoint(Index vertex, Index& near);
    void setTriangle(Index first, Index a, Index b, Index c);
    Index addTriangle(Index a, Index b, Index c);
    void join(Index edge, Index other);
    Index splitAt(Index edge, Index vertex);
    void flip(Index edge);
    [[nodiscard]] bool isIllegal(Index edge) const;
    void legalise();

    void insertConstraint(Constraint constraint);
    /// The half-edge from `from` whose triangle holds the way to `to`, edges included.
    [[nodiscard]] Index wedgeTowards(Index from, Point to) const;
    /// Either half of it; `none` if there is no such edge.
    [[nodiscard]] Index edgeBetween(Index from, Index to) const;
    void flipAway(std::vector<std::pair<Index, Index>>& crossing, Index from, Index to);

    std::vector<Point> points_;
    std::vector<Index> starts_;
    std::vector<Index> twins_;
    std::vector<std::uint8_t> fixed_;
    /// For each vertex, a half-edge that starts there.
    std::vector<Index> edgeFrom_;
    std::vector<Index> suspects_;
    std::vector<Constraint> constraints_;
};

}  // namespace errant::nav
