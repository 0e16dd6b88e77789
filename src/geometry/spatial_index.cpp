#include <errant/geometry/spatial_index.hpp>

#include <bit>

namespace errant {
namespace {

constexpr double smallestLevelReach = 1.5;
constexpr double levelGrowth = 4;

// Cells of a round size would line up with things set out in rows, and fill only some buckets.
constexpr double firstCellSize = 3.7;

// The sizes of bucket that a typical box should find itself in.
constexpr std::size_t tooSparse = 4;
constexpr std::size_t tooCrowded = 20;

double reachOf(const Rect& box) { return std::max(box.size().x, box.size().y) / 2; }

std::uint32_t levelFor(double reach) {
    std::uint32_t level = 0;
    for (double most = smallestLevelReach; reach > most; most *= levelGrowth) ++level;
    return level;
}

// Without short cuts, whose branches would be mispredicted.
std::size_t touch(const Rect& a, const Rect& b) {
    return std::size_t{a.min.x <= b.max.x} & std::size_t{b.min.x <= a.max.x} &
           std::size_t{a.min.y <= b.max.y} & std::size_t{b.min.y <= a.max.y};
}

}  // namespace

std::int64_t SpatialIndex::Level::cell(double coordinate) const {
    // Shifted to be positive, where truncation rounds down.
    return static_cast<std::int64_t>(coordinate * cellsPerMetre + 0x1p44);
}

std::uint32_t SpatialIndex::Level::bucketAt(std::int64_t column, std::int64_t row) const {
    return (static_cast<std::uint32_t>(column) + static_cast<std::uint32_t>(row) * stride) & mask;
}

std::uint32_t SpatialIndex::Level::bucketOf(const Rect& box) const {
    return bucketAt(cell(box.center().x), cell(box.center().y));
}

template <class Visit>
void SpatialIndex::Level::forBucketsNear(const Rect& area, const Visit& visit) const {
    // The slack covers rounding in the centres of boxes that only just touch the area.
    const Rect wide = area.grown(reach + 1e-6).cut(centers);
    if (!(wide.min.x <= wide.max.x && wide.min.y <= wide.max.y)) return;
    const std::int64_t left = cell(wide.min.x);
    const std::int64_t right = cell(wide.max.x);
    const std::int64_t top = cell(wide.min.y);
    const std::int64_t bottom = cell(wide.max.y);
    if (right - left >= stride || bottom - top > mask || (bottom - top) * stride + (right - left) > mask) {
        // So large an area would come to some buckets twice.
        for (const Bucket& bucket : buckets) visit(bucket);
        return;
    }
    for (std::int64_t row = top; row <= bottom; ++row) {
        for (std::int64_t column = left; column <= right; ++column) visit(buckets[bucketAt(column, row)]);
    }
}

void SpatialIndex::Level::link(const Entry& entry) {
    centers = count++ == 0 ? Rect::around(entry.box.center(), 0) : centers.joined(entry.box.center());
    reach = std::max(reach, reachOf(entry.box));
    entry.node->bucket_ = bucketOf(entry.box);
    Bucket& bucket = buckets[entry.node->bucket_];
    crowding += 2 * bucket.size() + 1;
    if (bucket.size() == bucket.capacity()) {
        bucket.reserve(std::max<std::size_t>(4, 2 * bucket.size()));
        for (Entry& moved : bucket) moved.node->entry_ = &moved;
    }
    entry.node->entry_ = &bucket.emplace_back(entry);
}

void SpatialIndex::Level::unlink(const Node& node) {
    Bucket& bucket = buckets[node.bucket_];
    *node.entry_ = bucket.back();
    bucket.back().node->entry_ = node.entry_;
    bucket.pop_back();
    crowding -= 2 * bucket.size() + 1;
    --count;
}

void SpatialIndex::Level::tune() {
    // Waiting for this many changes keeps the cost of rebuilding constant for each.
    if (++changesSinceBuild < count / 2 + buckets.size() / 8 + 16) return;
    const double cellSize = 1 / cellsPerMetre;
    const double smallest = std::max(2 * reach, 0.05);
    if (crowding > tooCrowded * count && cellSize > 2 * smallest) {
        rebuild(cellsPerMetre * 2);
    } else if (crowding < tooSparse * count && cellSize < 8 * std::max(smallest, 2.0)) {
        rebuild(cellsPerMetre / 2);
    } else if (count > 2 * buckets.size() || (buckets.size() > 64 && 8 * count < buckets.size())) {
        rebuild(cellsPerMetre);
    }
}

void SpatialIndex::Level::rebuild(double newCellsPerMetre) {
    const std::size_t bucketCount = std::bit_ceil(std::max<std::size_t>(count, 64));
    const Level old = std::exchange(*this, {});
    buckets.resize(bucketCount);
    mask = static_cast<std::uint32_t>(bucketCount - 1);
    stride = static_cast<std::uint32_t>(std::sqrt(static_cast<double>(bucketCount))) | 1U;
    cellsPerMetre = newCellsPerMetre;
    for (const Bucket& bucket : old.buckets) {
        for (const Entry& entry : bucket) link(entry);
    }
}

void SpatialIndex::insert(Node& node, const Rect& box, std::uint64_t order) {
    node.level_ = levelFor(reachOf(box));
    while (levels_.size() <= node.level_) {
        const double cellSize = firstCellSize * std::pow(levelGrowth, levels_.size());
        levels_.emplace_back().rebuild(1 / cellSize);
    }
    Level& level = levels_[node.level_];
    level.link({box, order, &node});
    level.tune();
    ++size_;
}

void SpatialIndex::move(Node& node, const Rect& box) {
    Level& level = levels_[node.level_];
    const double reach = reachOf(box);
    if (levelFor(reach) == node.level_ && level.bucketOf(box) == node.bucket_) {
        node.entry_->box = box;
        level.reach = std::max(level.reach, reach);
        level.centers = level.centers.joined(box.center());
        return;
    }
    const std::uint64_t order = node.entry_->order;
    erase(node);
    insert(node, box, order);
}

void SpatialIndex::erase(Node& node) {
    levels_[node.level_].unlink(node);
    node.entry_ = nullptr;
    --size_;
}

Rect SpatialIndex::extent() const {
    Rect all;
    bool first = true;
    for (const Level& level : levels_) {
        if (level.count == 0) continue;
        const Rect own = level.centers.grown(level.reach + 1e-6);
        all = std::exchange(first, false) ? own : all.joined(own);
    }
    return all;
}

std::size_t SpatialIndex::collect(const Level& level, const Rect& area, std::size_t count) const {
    const Entry** out = matches_.data();
    const Rect wanted = area;
    level.forBucketsNear(wanted, [&](const Bucket& bucket) {
        for (const Entry& entry : bucket) {
            out[count] = &entry;
            count += touch(entry.box, wanted);
        }
    });
    return count;
}

SpatialIndex::Matches SpatialIndex::touching(const Rect& area) const {
    if (matches_.size() <= size_) matches_.resize(2 * size_ + 1);
    std::size_t count = 0;
    for (const Level& level : levels_) {
        if (level.count > 0) count = collect(level, area, count);
    }
    return {matches_.data(), count};
}

std::span<const SpatialIndex::Pair> SpatialIndex::touchingPairs() const {
    if (matches_.size() <= size_) matches_.resize(2 * size_ + 1);
    pairs_.clear();
    for (auto level = levels_.begin(); level != levels_.end(); ++level) {
        for (const Bucket& bucket : level->buckets) {
            for (const Entry& entry : bucket) {
                const std::size_t peers = collect(*level, entry.box, 0);
                std::size_t count = peers;
                for (auto larger = level + 1; larger != levels_.end(); ++larger) {
                    if (larger->count > 0) count = collect(*larger, entry.box, count);
                }
                for (std::size_t i = 0; i < count; ++i) {
                    if (i >= peers || matches_[i]->order > entry.order) pairs_.emplace_back(&entry, matches_[i]);
                }
            }
        }
    }
    return pairs_;
}

}  // namespace errant
