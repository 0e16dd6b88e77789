#include "navigation/mesher.hpp"

#include "navigation/outlines.hpp"
#include "navigation/snap_rounding.hpp"
#include "navigation/triangulation.hpp"

#include <numeric>

namespace errant::nav {
namespace {

using Index = Triangulation::Index;

// Hertel and Mehlhorn's: drops each edge whose two sides make a convex polygon, the longest first.
class Merger {
public:
    Merger(const Triangulation& triangles, std::vector<double> costs)
        : triangles_(triangles),
          costs_(std::move(costs)),
          after_(triangles.edgeCount()),
          before_(triangles.edgeCount()) {
        for (Index edge = 0; edge < triangles.edgeCount(); ++edge)
            link(edge, Triangulation::next(edge));
    }

    void merge(std::uint32_t mostCorners) {
        std::vector<std::pair<std::int64_t, Index>> inner;
        for (Index edge = 0; edge < triangles_.edgeCount(); ++edge) {
            const Index twin = triangles_.twin(edge);
            if (twin < edge && isFree(edge) && costs_[edge / 3] == costs_[twin / 3])
                inner.emplace_back(
                    -along(triangles_.start(edge), triangles_.end(edge), triangles_.end(edge)),
                    edge);
        }
        std::ranges::sort(inner);
        for (const auto& [length, edge] : inner) {
            const Index twin = triangles_.twin(edge);
            if (!isConvex(before_[edge], after_[twin]) || !isConvex(before_[twin], after_[edge]))
                continue;
            if (mostCorners != UINT32_MAX && cornersOf(edge) + cornersOf(twin) - 2 > mostCorners)
                continue;
            link(before_[edge], after_[twin]);
            link(before_[twin], after_[edge]);
            after_[edge] = after_[twin] = Triangulation::none;
        }
    }

    [[nodiscard]] Polygons polygons() const {
        Polygons result;
        std::vector<std::uint32_t> owners(triangles_.edgeCount(), Polygons::wall);
        std::vector<Index> edges;
        for (Index first = 0; first < triangles_.edgeCount(); ++first) {
            if (!isFree(first) || after_[first] == Triangulation::none ||
                owners[first] != Polygons::wall)
                continue;
            const auto start = static_cast<std::uint32_t>(edges.size());
            for (Index edge = first; owners[edge] == Polygons::wall; edge = after_[edge]) {
                owners[edge] = static_cast<std::uint32_t>(result.polygons.size());
                edges.push_back(edge);
            }
            result.polygons.push_back(
                {start, static_cast<std::uint32_t>(edges.size()) - start, costs_[first / 3]});
        }
        result.corners.reserve(edges.size());
        for (const Index edge : edges) {
            const Index twin = triangles_.twin(edge);
            result.corners.push_back({triangles_.start(edge), twin == Triangulation::none
                                                                  ? Polygons::border
                                                                  : owners[twin]});
        }
        return result;
    }

private:
    [[nodiscard]] bool isFree(Index edge) const { return costs_[edge / 3] != NavPatch::blocked; }
    [[nodiscard]] bool isConvex(Index into, Index out) const {
        const std::int64_t bend =
            turn(triangles_.start(into), triangles_.start(out), triangles_.end(out));
        return bend > 0 || (bend == 0 && along(triangles_.start(out), triangles_.start(into),
                                               triangles_.end(out)) < 0);
    }
    [[nodiscard]] std::uint32_t cornersOf(Index first) const {
        std::uint32_t count = 1;
        for (Index edge = after_[first]; edge != first; edge = after_[edge]) ++count;
        return count;
    }
    void link(Index edge, Index next) {
        after_[edge] = next;
        before_[next] = edge;
    }

    const Triangulation& triangles_;
    std::vector<double> costs_;
    std::vector<Index> after_;
    std::vector<Index> before_;
};

}  // namespace

Polygons meshSquare(const Square& square, std::span<const NavPatch* const> patches, double radius,
                    std::uint32_t mostCorners) {
    // Each cost is a layer. They are painted dearest first, and the obstacles last.
    std::vector<double> layers;
    for (const NavPatch* patch : patches) {
        if (patch->cost != NavPatch::blocked && !std::ranges::contains(layers, patch->cost))
            layers.push_back(patch->cost);
    }
    std::ranges::sort(layers, std::greater<>());
    layers.push_back(NavPatch::blocked);
    std::vector<Segment> segments;
    for (const NavPatch* patch : patches)
        addOutline(
            segments, square, *patch, radius,
            static_cast<std::int32_t>(std::ranges::find(layers, patch->cost) - layers.begin()));

    const Triangulation triangles(snapRound(std::move(segments)));
    std::vector<double> costs(triangles.edgeCount() / 3, 1);
    for (std::int32_t layer = 0; const double cost : layers) {
        const std::vector<std::int32_t> windings = triangles.windings(layer++);
        for (std::size_t i = 0; i < costs.size(); ++i) costs[i] = windings[i] > 0 ? cost : costs[i];
    }
    Merger merger(triangles, std::move(costs));
    merger.merge(mostCorners);
    return merger.polygons();
}

}  // namespace errant::nav
