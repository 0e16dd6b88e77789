#pragma once

#include "regions/census.hpp"
#include "regions/survey.hpp"

#include <errant/regions/region_map.hpp>

#include <unordered_map>

namespace errant {

/// One round of suspending: some of the leaves that all keepers have left, and whatever stands on
/// ground that is not awake. What can be made again is dropped, and the rest is stashed.
class Suspension {
public:
    Suspension(RegionMap& map, std::span<const Vec2> keepers)
        : map_(map),
          playground_(map.playground()),
          census_(*map.census_),
          whole_(map.survey().whole()),
          keepers_(keepers) {}

    void run();

private:
    struct Leaver {
        Morph* morph;
        /// Set while it could be dropped, and made again.
        std::optional<std::uint64_t> nativeKey{};
        /// The leavers that it has a handle to, or that have one to it.
        std::vector<std::size_t> linked{};
    };

    std::vector<AwakeRegion> takeLeftLeaves();
    void addLeaver(Leaver leaver);
    void sortNatives(const AwakeRegion& leaf);
    void gatherStrays();
    void followLinks();
    void putAway();
    void putAwayPower(const AwakeRegion& region);
    void store(std::span<Morph* const> morphs);
    Stash stash(std::span<Morph* const> morphs);

    [[nodiscard]] bool isNearAKeeper(const Morph& morph) const;
    [[nodiscard]] bool mustStay(Morph& morph) const;
    /// Null unless the ground there is the map's, and not awake.
    [[nodiscard]] const Region* sleepingLeafAt(Vec2 place) const;
    /// The record of a native or a power of any map that is awake; else null.
    Native* nativeOf(const Entity& morph);

    RegionMap& map_;
    Playground& playground_;
    Census& census_;
    const Region& whole_;
    std::span<const Vec2> keepers_;

    std::vector<Leaver> leavers_;
    /// Each morph in or within a leaver.
    std::unordered_map<const Entity*, std::size_t> leaverOf_;
    /// The leavers, their parts and the powers that a handle leads to.
    std::set<EntityId> linked_;
    std::optional<
        std::unordered_map<const Entity*, Native*, std::hash<const Entity*>, std::equal_to<>,
                           detail::PoolAllocator<std::pair<const Entity* const, Native*>>>>
        natives_;
};

}  // namespace errant
