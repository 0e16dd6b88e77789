#pragma once

#include <errant/regions/region.hpp>

namespace errant {

class Feature;
class Groundwork;
struct Census;

/// A map that is made as it is walked, and the power above all its regions. It populates those near
/// the hero, its party and whatever is `Important`, suspends those that they have left, and paints
/// the ground. Its components say how it is divided and what lies in it. It lies where it stands
/// when it is first populated, neither turned nor scaled.
class RegionMap : public LocalPower {
public:
    /// How far a map with no border reaches each way. Levels lie beyond that.
    static constexpr double endless = 1e8;

    struct Options {
        /// With none it covers what its features need, or else has no end.
        std::optional<ConvexPolygon> border{};
        /// Regions wake within the first distance, and are suspended beyond the second.
        double near = 56;
        double far = 88;
        /// Mixed with the playground's.
        std::uint64_t seed = 0;
        /// As in `SpawnOptions`. By default, how many levels down it is, if that is any.
        std::optional<int> level{};
        /// Spawned at the entrance if the playground has no hero: at once if the map is from a
        /// template, and else when it is first populated.
        ContainedId hero{};
        /// The most things that are made in one tick, unless they are needed at once.
        int spawnsEachTick = 24;
    };

    /// What it is keeping.
    struct Tally {
        std::size_t awakeRegions = 0;
        std::size_t regionsToPopulate = 0;
        /// How many of its first contents have died, left or changed.
        std::size_t changed = 0;
        /// Of those and of all that is suspended.
        std::size_t storedBytes = 0;
    };

    RegionMap();
    /// Throws unless `near` is from 1 to 1,000, and `far` at least 4 more.
    explicit RegionMap(Options options);
    ~RegionMap() override;

    /// The one that covers a place, or null.
    static RegionMap* at(const Playground& playground, Vec2 place);

    [[nodiscard]] const Options& options() const { return options_; }
    /// Has each region grow this kind too, as its biome says, and none that was not asked for.
    RegionMap& grow(std::string kind);

    /// Where its own coordinates start, in the playground's.
    [[nodiscard]] Vec2 corner() const { return corner_.value_or(place()); }
    [[nodiscard]] std::uint64_t worldSeed() const;
    /// The region that all others are within.
    [[nodiscard]] const Region& whole() const;
    /// These three are in the playground's coordinates. `regionAt` is null off the map.
    [[nodiscard]] const Region* regionAt(Vec2 place) const;
    [[nodiscard]] Vec2 entrance() const;
    [[nodiscard]] bool isAwakeAt(Vec2 place) const;
    /// That of one of its own features, to ask it for its layout.
    [[nodiscard]] Groundwork& groundworkFor(const Feature& feature) const;

    /// Does at once what the coming ticks would: populates all that is near. `Game` calls it after
    /// the set-up.
    virtual void populate();
    /// The same about any place. Unless someone comes, it is soon suspended again.
    void populateAround(Vec2 place);
    [[nodiscard]] Tally tally() const;
    /// What it has made and would make again, of all that is in the playground now.
    [[nodiscard]] std::vector<Morph*> natives() const;
    /// Takes back its natives and powers, wakes all else that it has suspended, and forgets what
    /// has changed. When it is next populated it starts afresh, where it then stands.
    void clear();

    /// Draws its ground and features as a chart, on a canvas in the playground's coordinates.
    void drawChart(const Canvas& canvas) const;

    void justAdded() override;
    /// What is suspended goes with it. What is awake stays in the playground.
    void justRemoved() override;
    void step(Seconds dt) override;
    void paintGround(Canvas& canvas) const override;
    void describe(Fields& fields) override;

    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

protected:
    /// Only while it is clear.
    void setBorder(const ConvexPolygon& border);

private:
    friend class Population;
    friend class Suspension;

    /// Up to date.
    [[nodiscard]] Survey& survey() const;
    void open();

    Options options_;
    std::optional<Vec2> corner_;
    std::unique_ptr<Census> census_;
    mutable std::unique_ptr<Survey> survey_;
};

}  // namespace errant
