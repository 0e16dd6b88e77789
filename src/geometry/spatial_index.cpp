#include <errant/geometry/spatial_index.hpp>

#include <bit>

namespace errant {
namespace {

constexpr double smallestLevelReach = 0.9;
constexpr double levelGrowth = 4;

// Cells of a round size would line up with things set out in rows, and fill only some buckets.
constexpr double firstCellSize = 3.7;

// The sizes of bucket that a typical box should find itself in.
constexpr std::size_t tooSparse = 3;
constexpr std::size_t tooCrowded = 11;

constexpr std::size_t fewEntries = 2000;

double reachOf(const Rect& box) { return std::max(box.size().x, box.size().y) / 2; }

std::uint32_t levelFor(double reach) {
    std::uint32_t level = 0;
    for (double most = smallestLevelReach; reach > most; ++level) most *= levelGrowth;
    return level;
}

// Both axes at once, and without short cuts, whose branches would be mispredicted.
std::size_t touch(const Rect& a, const Rect& b) {
    using Both = double __attribute__((vector_size(16)));
    const auto both = [](const Vec2& point) {
        return std::bit_cast<Both>(point);
    };
    const auto apart = (both(a.min) > both(b.max)) | (both(b.min) > both(a.max));
    return static_cast<std::size_t>(1 + (apart[0] | apart[1]));
}

// The same for all four sides at once.
std::size_t touchRoughly(const std::array<float, 4>& a, const std::array<float, 4>& b) {
    using Sides = float __attribute__((vector_size(16)));
    const auto apart = std::bit_cast<std::array<std::uint64_t, 2>>(std::bit_cast<Sides>(b) >
                                                                   -Sides{a[2], a[3], a[0], a[1]});
    return (apart[0] | apart[1]) == 0 ? 1 : 0;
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
    if (right - left >= stride || bottom - top > mask ||
        (bottom - top) * stride + (right - left) > mask) {
        // So large an area would come to some buckets twice.
        for (const Bucket& bucket : buckets) visit(bucket);
        return;
    }
    for (std::int64_t row = top; row <= bottom; ++row) {
        for (std::int64_t column = left; column <= right; ++column)
            visit(buckets[bucketAt(column, row)]);
    }
}

void SpatialIndex::Level::link(const Entry& entry) {
    centers =
        count++ == 0 ? Rect::around(entry.box.center(), 0) : centers.joined(entry.box.center());
    reach = std::max(reach, reachOf(entry.box));
    entry.node->bucket_ = bucketOf(entry.box);
    Bucket& bucket = buckets[entry.node->bucket_];
    crowding += 2 * bucket.size() + 1;
    if (bucket.size() == bucket.capacity()) {
        bucket.reserve(std::max<std::size_t>(2, 2 * bucket.size()));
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
    // Or a crowd would leave memory in every cell that it had passed through.
    if (bucket.empty()) bucket = Bucket();
}

void SpatialIndex::Level::tune() {
    // Waiting for this many changes keeps the cost of rebuilding constant for each.
    if (++changesSinceBuild < count / 2 + buckets.size() / 8 + 16) return;
    const double cellSize = 1 / cellsPerMetre;
    const double smallest = std::max(2.02 * reach, 0.05);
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
    // A box must be narrower than a cell, so that those that touch lie in neighbouring cells.
    while (2.01 * reachOf(box) * level.cellsPerMetre > 1) level.rebuild(level.cellsPerMetre / 2);
    level.link({box, order, &node});
    level.tune();
    ++size_;
}

void SpatialIndex::move(Node& node, const Rect& box) {
    Level& level = levels_[node.level_];
    const double reach = reachOf(box);
    const bool suitsLevel =
        reach <= level.reach && (node.level_ == 0 || 4 * levelGrowth * reach > level.reach);
    if (suitsLevel && level.bucketOf(box) == node.bucket_) {
        node.entry_->box = box;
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
    // Where the entries outgrow the near cache, the buckets are all sent for before any is read.
    if (level.count > fewEntries) {
        level.forBucketsNear(wanted, [](const Bucket& bucket) {
            if (bucket.empty()) return;
            const auto* bytes = reinterpret_cast<const char*>(bucket.data());
            for (const int line : {0, 64, 128, 192}) __builtin_prefetch(bytes + line);
        });
    }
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

// With the buckets laid end to end, the later of a box's neighbours lie in two runs: up to the end
// of the next bucket, and the three buckets a row on.
void SpatialIndex::pairWithin(const Level& level) const {
    const std::size_t bucketCount = level.buckets.size();
    boxes_.resize(std::max(boxes_.size(), 2 * level.count));
    starts_.resize(bucketCount + level.stride + 3);
    for (std::size_t i = 0, count = 0; i < starts_.size(); ++i) {
        __builtin_prefetch(level.buckets[(i + 8) & level.mask].data());
        starts_[i] = count;
        for (const Entry& entry : level.buckets[i & level.mask]) {
            const auto& [least, most] = entry.box;
            boxes_[count] = {static_cast<float>(least.x), static_cast<float>(least.y),
                             -static_cast<float>(most.x), -static_cast<float>(most.y)};
            matches_[count++] = &entry;
        }
    }

    std::size_t found = 0;
    for (std::size_t bucket = 0; bucket < bucketCount; ++bucket) {
        const std::size_t nearEnd = starts_[bucket + 2];
        const std::size_t belowStart = starts_[bucket + level.stride - 1];
        const std::size_t belowEnd = starts_[bucket + level.stride + 2];
        for (std::size_t i = starts_[bucket]; i < starts_[bucket + 1]; ++i) {
            const std::size_t most = found + (nearEnd - i) + (belowEnd - belowStart);
            if (most > roughPairs_.size()) roughPairs_.resize(2 * most);
            const auto scan = [&, own = boxes_[i], boxes = boxes_.data(), out = roughPairs_.data()](
                                  std::size_t from, std::size_t to) {
                for (std::size_t j = from; j < to; ++j) {
                    out[found] = {static_cast<std::uint32_t>(i), static_cast<std::uint32_t>(j)};
                    found += touchRoughly(own, boxes[j]);
                }
            };
            scan(i + 1, nearEnd);
            scan(belowStart, belowEnd);
        }
    }
    for (const auto [first, second] : std::span(roughPairs_).first(found)) {
        if (touch(matches_[first]->box, matches_[second]->box) != 0)
            pairs_.emplace_back(matches_[first], matches_[second]);
    }
}

std::span<const SpatialIndex::Pair> SpatialIndex::touchingPairs() const {
    if (matches_.size() <= 2 * size_) matches_.resize(3 * size_ + 1);
    pairs_.clear();
    for (auto level = levels_.begin(); level != levels_.end(); ++level) {
        if (level->count == 0) continue;
        pairWithin(*level);
        // The large boxes look for the small, since there are fewer of them.
        for (auto smaller = levels_.begin(); smaller != level; ++smaller) {
            for (const Bucket& bucket : level->buckets) {
                for (const Entry& entry : bucket) {
                    const std::size_t count =
                        smaller->count > 0 ? collect(*smaller, entry.box, 0) : 0;
                    for (std::size_t i = 0; i < count; ++i)
                        pairs_.emplace_back(&entry, matches_[i]);
                }
            }
        }
    }
    return pairs_;
}

}  // namespace errant
