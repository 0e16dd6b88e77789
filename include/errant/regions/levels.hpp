#pragma once

// Features that make a whole map from a generator's layout. Give one to the `RegionMap` itself.

#include <errant/regions/archipelago.hpp>
#include <errant/regions/biome.hpp>
#include <errant/regions/plot.hpp>

namespace errant {

/// A level that is dug from rock. Its top left corner is at the map's origin.
class Excavation : public Responsibility<Excavation, Feature> {
public:
    struct Fittings {
        /// The side of a square, in metres.
        double cellSize = 1.5;
        /// Each block of rock is one of these, with a shape of its own: best a `WallTile`. With
        /// none it is grey.
        ContainedId wall{};
        /// For the start and the goal, such as stairs.
        ContainedId entrance{};
        ContainedId exit{};
    };

    /// What is laid where, in squares.
    struct Layout {
        FloorPlan floor;
        LevelEnds ends;
        std::vector<StockedThing> things{};
    };

    [[nodiscard]] const Fittings& fittings() const { return fittings_; }
    [[nodiscard]] const Layout& layout(Groundwork& groundwork) const;

    void plan(Plot& plot, Groundwork& groundwork) const override;
    [[nodiscard]] Stage stage() const override { return Stage::land; }
    [[nodiscard]] std::optional<Rect> extent(Groundwork& groundwork) const override;
    [[nodiscard]] std::optional<Vec2> entrance(Groundwork& groundwork) const override;
    void describe(Fields& fields) override;

protected:
    /// Rough walls cut across the corners of the squares, unevenly.
    Excavation(Fittings fittings, bool isRough)
        : fittings_(std::move(fittings)), isRough_(isRough) {}

    /// Override it for a generator of your own.
    [[nodiscard]] virtual Layout dig(std::uint64_t seed) const = 0;

private:
    Fittings fittings_;
    bool isRough_;
};

/// Rooms and tunnels. In content it is "Dungeon".
class DungeonLevel : public Excavation {
public:
    /// For the middle of a room that has a square to spare all round it. It is left out if none
    /// has.
    struct RoomVault {
        /// With its origin at its middle.
        ContainedId spawn{};
        /// In metres.
        Vec2 size{3, 3};

        void describe(Fields& fields);
    };
    struct Options {
        RoomOptions layout{};
        Fittings fittings{};
        /// For each room but the start's, and those that have vaults. Radii are in metres.
        std::map<std::string, RoomStock> stock{};
        std::vector<RoomVault> vaults{};
    };

    DungeonLevel();
    explicit DungeonLevel(Options options);

    void describe(Fields& fields) override;

private:
    [[nodiscard]] Layout dig(std::uint64_t seed) const override;

    RoomOptions rooms_;
    std::map<std::string, RoomStock> stock_;
    std::vector<RoomVault> vaults_;
};

/// A cave, which the map's biomes fill. In content it is "Cavern".
class CavernLevel : public Excavation {
public:
    CavernLevel() : CavernLevel({}, {.cellSize = 2}) {}
    CavernLevel(const CavernOptions& options, Fittings fittings)
        : Excavation(std::move(fittings), true), options_(options) {}

    void describe(Fields& fields) override;

private:
    [[nodiscard]] Layout dig(std::uint64_t seed) const override;

    CavernOptions options_;
};

/// Islands in a sea, which is the map's turf. Their land is solid, to stop boats, and one who is a
/// little above it can walk there. In content it is "Archipelago".
class IslandSea : public Responsibility<IslandSea, Feature> {
public:
    struct Options {
        ArchipelagoOptions layout{};
        /// For the middle of each island, which keeps `clearing` metres free for it.
        IslandRoles roles{};
        double clearing = 5;
        /// What grows on each, by kinds.
        std::map<std::string, BiomeSpawner> spawners{};
        /// For the landward end of each dock, facing out to sea.
        ContainedId dock{};
        double dockLength = 9;
        Color dockColor = Color::hex(0x9c7048);
        std::vector<Coat> coats = usualCoats();
    };

    struct Chart {
        std::vector<Island> islands;
        std::vector<SeaRoute> routes;
        std::vector<TemplateId> roles;
    };

    IslandSea() = default;
    explicit IslandSea(Options options);

    static std::vector<Coat> usualCoats();

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const Chart& chart(Groundwork& groundwork) const;
    /// The water just off the end of its dock.
    [[nodiscard]] Vec2 berthOf(const Island& island) const;

    void plan(Plot& plot, Groundwork& groundwork) const override;
    [[nodiscard]] Stage stage() const override { return Stage::land; }
    [[nodiscard]] std::optional<Rect> extent(Groundwork& groundwork) const override;
    [[nodiscard]] std::optional<Vec2> entrance(Groundwork& groundwork) const override;
    void describe(Fields& fields) override;

private:
    void raise(Plot& plot, const Island& island, const TemplateId& role, std::uint64_t seed) const;

    Options options_;
};

}  // namespace errant
