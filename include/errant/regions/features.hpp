#pragma once

// Features of open country. Those that have no end are functions of the place, so they join up
// whichever region is made first. Lengths are in metres.

#include <errant/regions/plot.hpp>

namespace errant {

/// A muddy bank, shallows that slow, and deep water that stops a walker.
std::vector<Coat> waterCoats();

/// Rivers that wind side by side for ever, with fords.
class Rivers : public Responsibility<Rivers, Feature> {
public:
    struct Options {
        /// From each to the next.
        double spacing = 400;
        double width = 7;
        /// How far each strays to either side.
        double meander = 60;
        Angle heading = Angle::degrees(20);
        /// From the map's origin to the line of one of them, as a share of the spacing.
        double offset = 0.5;
        /// Along each; 0 for no fords.
        double fordSpacing = 120;
        std::vector<Coat> coats = waterCoats();
        std::vector<Coat> fordCoats = usualFordCoats();
    };

    Rivers() = default;
    explicit Rivers(Options options);

    static std::vector<Coat> usualFordCoats();

    void plan(Plot& plot, Groundwork& groundwork) const override;
    [[nodiscard]] Stage stage() const override { return Stage::water; }
    void describe(Fields& fields) override;

private:
    [[nodiscard]] std::string fault() const;

    Options options_;
};

/// A net of roads that has no end, and in which each junction is joined to the next to the east or
/// the south. They are bridged over the water and hazards of the same region.
class Roads : public Responsibility<Roads, Feature> {
public:
    struct Options {
        /// Between junctions.
        double spacing = 220;
        double width = 3;
        double meander = 18;
        /// The chance that a junction has a road both east and south.
        double loops = 0.45;
        std::vector<Coat> coats = usualCoats();
        Color bridgeColor = Color::hex(0x9c7048);
    };

    Roads() = default;
    explicit Roads(Options options);

    static std::vector<Coat> usualCoats();

    void plan(Plot& plot, Groundwork& groundwork) const override;
    [[nodiscard]] Stage stage() const override { return Stage::roads; }
    /// On a road, near the junction at the origin.
    [[nodiscard]] std::optional<Vec2> entrance(Groundwork& groundwork) const override;
    void describe(Fields& fields) override;

private:
    [[nodiscard]] std::string fault() const;
    [[nodiscard]] Plot::Junction junctionAt(CellIndex index, std::uint64_t seed) const;
    [[nodiscard]] std::vector<CellIndex> leadsFrom(CellIndex index, std::uint64_t seed) const;
    [[nodiscard]] std::vector<Vec2> courseOf(CellIndex from, CellIndex to,
                                             std::uint64_t seed) const;

    Options options_;
};

/// Houses that face a square. With `Roads` on the same power they stand at junctions, and always at
/// the entrance; else on free ground. In content it is "Village".
class Villages : public Responsibility<Villages, Feature> {
public:
    struct Options {
        /// It faces +x. One that would stand on a road or in water is left out.
        ContainedId house{};
        int houses = 7;
        /// From the middle to each house, and how much each keeps clear.
        double radius = 15;
        double houseRadius = 4;
        /// For each junction or region.
        double chance = 0.4;
        /// For the middle, such as a well; and for the doorstep of each house.
        ContainedId center{};
        ContainedId folk{};
        /// Of the square.
        std::vector<Coat> coats = Roads::usualCoats();
    };

    Villages() = default;
    explicit Villages(Options options);

    void plan(Plot& plot, Groundwork& groundwork) const override;
    void describe(Fields& fields) override;

private:
    [[nodiscard]] std::string fault() const;
    void build(Plot& plot, Vec2 middle, Random random) const;

    Options options_;
};

/// Lakes, pools of lava and pits: clusters of discs, each wholly within a region. In content it is
/// "Pool", which repeats, once for each name.
class Pools : public Responsibility<Pools, Feature> {
public:
    struct Kind {
        std::string name{};
        /// For each region.
        double chance = 0.5;
        /// The least and the most.
        std::array<double, 2> radius{6, 12};
        std::vector<Coat> coats = waterCoats();
        /// For the middle of each disc, such as a glow.
        ContainedId marker{};

        void describe(Fields& fields);
    };

    explicit Pools(std::vector<Kind> kinds = {});

    void plan(Plot& plot, Groundwork& groundwork) const override;
    void describe(Fields& fields) override;

private:
    std::vector<Kind> kinds_;
};

/// Predefined maps or single things, each stamped on free ground wholly within a region: a dolmen,
/// a camp, a hall. In content it is "Vault", which repeats, once for each thing that it spawns.
class Vaults : public Responsibility<Vaults, Feature> {
public:
    struct Kind {
        ContainedId spawn{};
        /// For each region.
        double chance = 1;
        /// It is all within this distance of its origin, and nothing else is.
        double radius = 6;
        /// Whether it is turned at random.
        bool turns = false;

        void describe(Fields& fields);
    };

    explicit Vaults(std::vector<Kind> kinds = {});

    void plan(Plot& plot, Groundwork& groundwork) const override;
    void describe(Fields& fields) override;

private:
    std::vector<Kind> kinds_;
};

}  // namespace errant
