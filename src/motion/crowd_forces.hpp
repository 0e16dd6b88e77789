#pragma once

#include <errant/geometry/vec2.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace errant::crowd {

struct Walker {
    Vec2 place;
    /// A tick's move.
    float wishX;
    float wishY;
    float radius;
    float impatience;
    float bottom;
    float top;

    [[nodiscard]] bool moves() const { return wishX != 0 || wishY != 0; }
};

/// What the others do to a walker.
struct Force {
    /// In metres, to part those who overlap.
    float pushX = 0;
    float pushY = 0;
    /// As a share of its stride, to pass those who are in its way.
    float swerveX = 0;
    float swerveY = 0;
    /// The share of its stride that those just ahead leave it.
    float pace = 1;
};

/// Finds the force on each of many walkers, from those near it.
class ForceField {
public:
    void solve(std::span<const Walker> walkers);
    /// On the walker that had this index.
    [[nodiscard]] const Force& forceOn(std::size_t index) const {
        return sortedForces_[places_[index]];
    }

private:
    void sortIntoCells(std::span<const Walker> walkers);
    [[nodiscard]] std::int64_t cellOf(double coordinate) const;
    [[nodiscard]] std::size_t bucketAt(std::int64_t column, std::int64_t row) const;
    void meetNeighbours(std::size_t index);
    void meetRun(std::size_t index, std::size_t begin, std::size_t end);

    double cellsPerMetre_ = 1;
    std::size_t mask_ = 0;
    std::size_t stride_ = 0;
    /// Cells wrap round a table of buckets, so the grid has no edge.
    std::vector<std::uint32_t> starts_;
    /// For each walker, first its bucket, and then where it is among the sorted.
    std::vector<std::uint32_t> places_;
    std::vector<Walker> sorted_;
    std::vector<Force> sortedForces_;
};

}  // namespace errant::crowd
