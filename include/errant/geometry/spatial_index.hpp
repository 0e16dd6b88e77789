#pragma once

#include <errant/core/pool.hpp>
#include <errant/geometry/rect.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace errant {

/// Finds boxes on an unbounded plane. It is always up to date, and what stands still costs nothing.
///
/// Boxes are grouped by size into levels. Each level is a loose grid: a box is kept in the one cell
/// that holds its centre, and a query looks as much wider as the level's boxes reach. Cells wrap
/// round a table of buckets, and their size follows the crowding. None of that shows in a result
/// once it is sorted by `order`.
class SpatialIndex {
public:
    class Node;

    struct Entry {
        Rect box;
        std::uint64_t order;
        Node* node;
    };

    /// The base of whatever is indexed. Erase it before it is destroyed.
    class Node {
        friend SpatialIndex;
        Entry* entry_ = nullptr;
        std::uint32_t bucket_ = 0;
        std::uint32_t level_ = 0;
    };

    using Matches = std::span<const Entry*>;
    using Pair = std::pair<const Entry*, const Entry*>;

    /// `box` must be finite. `order` ranks the node among results, and is unique.
    void insert(Node& node, const Rect& box, std::uint64_t order);
    void move(Node& node, const Rect& box);
    void erase(Node& node);
    [[nodiscard]] static std::uint64_t& orderOf(const Node& node) { return node.entry_->order; }

    [[nodiscard]] std::size_t size() const { return size_; }
    /// Holds every box, and perhaps some places that boxes have left.
    [[nodiscard]] Rect extent() const;

    /// The entries that touch `area`, in no set order. Valid until the next call of any kind.
    [[nodiscard]] Matches touching(const Rect& area) const;
    /// Each pair of entries that touch, once, in no set order. Valid as long as `touching` is.
    [[nodiscard]] std::span<const Pair> touchingPairs() const;

private:
    using Bucket = detail::PooledVector<Entry>;
    /// The least x and y, and the greatest negated. Rounding keeps order, so boxes that touch still
    /// do.
    using RoughBox = std::array<float, 4>;

    struct Level {
        std::vector<Bucket> buckets;
        std::uint32_t mask = 0;
        /// Buckets from a cell to the one below it.
        std::uint32_t stride = 0;
        double cellsPerMetre = 0;
        /// The farthest that a box reaches from its centre.
        double reach = 0;
        Rect centers;
        std::size_t count = 0;
        /// The sum of each bucket's size squared.
        std::size_t crowding = 0;
        std::size_t changesSinceBuild = 0;

        [[nodiscard]] std::int64_t cell(double coordinate) const;
        [[nodiscard]] std::uint32_t bucketAt(std::int64_t column, std::int64_t row) const;
        [[nodiscard]] std::uint32_t bucketOf(const Rect& box) const;
        template <class Visit>
        void forBucketsNear(const Rect& area, const Visit& visit) const;
        void link(const Entry& entry);
        void unlink(const Node& node);
        void tune();
        void rebuild(double newCellsPerMetre);
    };

    std::size_t collect(const Level& level, const Rect& area, std::size_t count) const;

    void pairWithin(const Level& level) const;

    std::vector<Level> levels_;
    std::size_t size_ = 0;
    mutable std::vector<const Entry*> matches_;
    mutable std::vector<Pair> pairs_;
    mutable std::vector<RoughBox> boxes_;
    mutable std::vector<std::array<std::uint32_t, 2>> roughPairs_;
    mutable std::vector<std::size_t> starts_;
};

}  // namespace errant
