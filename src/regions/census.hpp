#pragma once

#include <errant/persistence/stash.hpp>
#include <errant/regions/local_power.hpp>

#include <map>
#include <set>

namespace errant {

/// A morph that a region made, and that may be forgotten and made again while it is unchanged.
struct Native {
    Handle<Morph> morph{};
    std::uint64_t key = 0;
    /// As it was made; 0 if it must be kept in any case, as when something that is suspended has a
    /// handle to it.
    std::uint64_t fingerprint = 0;
    Vec2 birthplace{};

    [[nodiscard]] bool isAsMade(const TypeRegistry& types) const;
    void describe(Fields& fields);
};

struct AwakeRegion {
    Native power{};
    std::uint64_t parent = 0;
    Tick wokenAt = 0;
    int awakeParts = 0;

    // Only for a leaf, and in the playground's coordinates.
    std::vector<Vec2> outline{};
    /// How many of its seedlings have been made.
    std::size_t sown = 0;
    std::vector<Native> natives{};

    [[nodiscard]] bool isLeaf() const { return !outline.empty(); }
    /// To the nearest of the places.
    [[nodiscard]] double distanceTo(std::span<const Vec2> places) const;
    void describe(Fields& fields);
};

/// What a map knows beyond what it can work out again.
struct Census {
    using Square = std::pair<std::int64_t, std::int64_t>;
    struct PlacedStash {
        Vec2 place;
        Stash stash;
        /// If it could not be restored, it is tried again when its region next wakes.
        Tick failedAt = -1;

        void describe(Fields& fields);
    };

    static Square squareOf(Vec2 place);

    /// By the regions' keys.
    std::map<std::uint64_t, AwakeRegion> awake;
    /// The leaves that are not yet whole. The nearest is last.
    std::vector<std::uint64_t> pending;
    /// Where those who keep regions awake were when that was last worked out.
    std::vector<Vec2> keepers;
    bool hasRegionsToSuspend = false;

    /// The keys of the natives that are not to be made again.
    std::set<std::uint64_t> missing;
    /// By place and not by region, so that none is lost if the content cuts the map another way.
    std::map<Square, std::vector<PlacedStash>> stashes;
    /// The powers that have changed, by their regions' keys.
    std::map<std::uint64_t, Stash> powers;

    /// For `prepareWays`, and no part of the state.
    std::uint64_t lastPrepared = 0;

    void describe(Fields& fields);
};

}  // namespace errant
