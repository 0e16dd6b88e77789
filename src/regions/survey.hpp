#pragma once

#include "regions/turf_memo.hpp"

#include <errant/regions/plot.hpp>

namespace errant {

class RegionMap;

/// Makes a sprite from a template, or else from a defined class. Null if a table gives nothing.
Sprite* spawnNamed(Playground& playground, std::string_view id, Vec2 position,
                   const SpawnOptions& options);

/// While it exists, all chance in a playground comes from one seed.
class BorrowedChance {
public:
    BorrowedChance(Playground& playground, std::uint64_t seed)
        : random_(playground.random()), own_(std::exchange(random_, Random(seed))) {}
    BorrowedChance(const BorrowedChance&) = delete;
    BorrowedChance& operator=(const BorrowedChance&) = delete;
    ~BorrowedChance() { random_ = own_; }

private:
    Random& random_;
    Random own_;
};

/// The regions of one map, each worked out when it is first asked for. It is a cache, and no part
/// of the state.
class Survey {
public:
    explicit Survey(const RegionMap& map);

    /// False once the content, or a `PlaceComponent` of the map, has changed.
    [[nodiscard]] bool isCurrent() const;
    [[nodiscard]] const Region& whole() const { return whole_; }
    [[nodiscard]] Vec2 entrance();
    Groundwork& groundworkFor(const Feature& feature);
    /// Good until the next call.
    const std::vector<Seedling>& seedlingsIn(const Region& leaf);

    /// Adds to `owner` a power like the one that the region has.
    static LocalPower& makePower(const Region& region, LocalPower& owner);
    /// The one that was last used for this lattice, or else the one that has waited longest.
    TurfMemo& turfMemoFor(Vec2 corner, double step);
    /// Forgets regions that have not been asked for lately. None may be in use.
    void trim();

private:
    friend Region;

    /// Regions that have one template share these many draws of its luck.
    static constexpr std::uint64_t lucks = 64;

    /// Throws if there would be too many things near a keeper, at `each` to a cell of `size`.
    void requireFewEnough(double size, std::size_t each, const Region& within) const;
    const LocalPower& pristinePower(const Region& region);
    std::unique_ptr<Plot> planPlot(const Region& region);
    [[nodiscard]] std::vector<Vec2> borderOfMap();
    [[nodiscard]] std::uint64_t fingerprintOfMap() const;

    const RegionMap& map_;
    std::uint64_t fingerprint_;
    /// Where the copies of powers are made. It never ticks.
    Playground nursery_;
    LocalPower& cradle_ = nursery_.add<LocalPower>();
    std::map<std::pair<std::string, std::uint64_t>, const LocalPower*> pristine_;
    std::map<const Feature*, Groundwork> groundworks_;
    Region whole_;
    std::optional<std::uint64_t> lastSown_;
    std::vector<Seedling> seedlings_;
    std::size_t partsAfterTrim_ = 0;
    /// For the ground, a minimap and a chart, with the last used first.
    std::array<TurfMemo, 3> turfMemos_;
};

}  // namespace errant
