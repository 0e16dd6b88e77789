#pragma once

#include "regions/census.hpp"
#include "regions/survey.hpp"

#include <errant/regions/region_map.hpp>

namespace errant {

/// Wakes a map's regions and fills them, for one step.
class Population {
public:
    explicit Population(RegionMap& map)
        : map_(map), playground_(map.playground()), census_(*map.census_), survey_(map.survey()) {}

    /// Wakes the leaves that are near any of the places, and fills those within `urgent` at once.
    void wakeAround(std::span<const Vec2> places, double urgent);
    /// Goes on with the nearest that is not yet whole.
    void goOn(int budget);

private:
    void wakeWithin(const Region& region, Vec2 point);
    AwakeRegion& wake(const Region& region);
    /// These two take what they spend from `budget`, and return true once they are done.
    bool sow(std::uint64_t key, int& budget);
    bool bringBack(const AwakeRegion& leaf, int& budget);
    Native raisePower(const Region& region, LocalPower& owner);
    /// The playground's own submorphs that have that id or a later one.
    [[nodiscard]] std::vector<Morph*> looseSince(EntityId first) const;
    void finish(std::uint64_t key);
    void raise(const Seedling& seedling, std::uint64_t leafKey);
    void remind(Morph& arrival) const;

    RegionMap& map_;
    Playground& playground_;
    Census& census_;
    Survey& survey_;
};

}  // namespace errant
