#pragma once

#include <errant/regions/region.hpp>
#include <errant/regions/terrain.hpp>

#include <any>
#include <functional>

namespace errant {

/// One thing that a region holds at first. With its id, its place tells it from all others.
struct Seedling {
    /// The id of a bare `Sprite`, whatever the content has.
    static constexpr const char* plain = "errant::Sprite";

    /// A template, a spawn table, a map, or the defined name of a kind of sprite.
    TemplateId id{};
    Vec2 place{};
    Angle heading{};
    double scale = 1;
    /// In place of the template's.
    std::optional<ConvexPolygon> shape{};
    /// Called on the sprite once it is there.
    std::function<void(Sprite& sprite)> finish{};

    /// One that covers a convex outline. Empty if that is next to nothing.
    static std::optional<Seedling> covering(TemplateId id, std::span<const Vec2> outline);
};

/// One coat of a river, a road or a pool: its paint, and its rules for those on the ground.
struct Coat {
    /// Its shape and place are not used.
    LookGround paint{};
    /// How much wider it is on each side, or narrower if this is below 0.
    double margin = 0;
    std::string name{};
    /// As deep water is.
    bool isSolid = false;
    /// As for `TerrainCost`, `Hindrance` and `Hazard`.
    double cost = 1;
    double pace = 1;
    std::optional<Peril> hazard{};

    [[nodiscard]] bool needsBridge() const { return isSolid || hazard || cost > 1 || pace < 1; }
    /// Makes a sprite that has a shape into an unseen bearer of the rules.
    void embody(Sprite& body) const;
    void describe(Fields& fields);
};

/// Where features lay a region out, in the map's coordinates. They may lay more than is in it, and
/// the rest is left to its neighbours. Outlines are convex.
class Plot {
public:
    /// Paint on the ground, and on the minimap.
    struct Mark {
        Vec2 place;
        LookGround paint;
        /// Lower ones go first.
        int rank = 0;
        bool isOnlyCharted = false;
    };
    struct Junction {
        Vec2 place;
        std::uint64_t key = 0;
        bool isEntrance = false;
    };

    explicit Plot(const Region& region);

    [[nodiscard]] const Region& region() const { return region_; }
    /// A feature that has no end lays all of itself that touches this.
    [[nodiscard]] Rect area() const { return region_.bounds().grown(16); }

    void sow(Seedling seedling);
    /// Keeps biomes and later features off it.
    void claim(std::span<const Vec2> outline);
    void claim(Vec2 center, double radius);
    /// Shows it on the minimap only.
    void chart(std::span<const Vec2> outline, Color color);
    /// One piece of terrain. `outlineWith(margin)` is called for each coat. The coats must outlive
    /// the plot, as a feature's fields do.
    void lay(std::span<const Coat> coats,
             const std::function<std::vector<Vec2>(double)>& outlineWith, bool claims = true);
    /// The same for a disc that is a little uneven.
    void layDisc(std::span<const Coat> coats, Vec2 center, double radius, bool claims = true);
    /// Takes the rules off the water and hazards under it. False if there were none.
    bool bridge(std::span<const Vec2> outline);
    void addJunction(const Junction& junction);

    /// True if nothing here or in a region above has claimed any of the circle.
    [[nodiscard]] bool isFree(Vec2 center, double radius) const;
    /// True if any of the circle is on ground that was laid here, and would need a bridge.
    [[nodiscard]] bool isWet(Vec2 center, double radius) const;
    /// A free circle wholly within the region, if a few tries find one.
    [[nodiscard]] std::optional<Vec2> findRoom(double radius, Random& random) const;
    /// Throws, naming `what`, if no region of this size could hold the circle.
    void requireRoom(double radius, std::string_view what) const;
    [[nodiscard]] std::span<const Junction> junctions() const { return junctions_; }
    [[nodiscard]] std::span<const Mark> marks() const { return marks_; }

    /// Adds the share of `leaf` in what is laid here and above.
    void gather(const Region& leaf, std::vector<Seedling>& seedlings) const;

private:
    friend Survey;

    struct Patch {
        std::vector<Vec2> outline;
        Rect bounds;
        const Coat* coat = nullptr;

        [[nodiscard]] bool touches(Vec2 center, double radius) const {
            return bounds.grown(radius).contains(center) &&
                   distanceToOutline(outline, center) <= radius;
        }
    };

    [[nodiscard]] const Plot* above() const;
    void keepIfNear(std::vector<Patch>& patches, std::span<const Vec2> outline,
                    const Coat* coat) const;
    void mark(std::span<const Vec2> outline, Mark mark);

    const Region& region_;
    int stage_ = 0;
    std::vector<Seedling> seedlings_;
    std::vector<Patch> claims_;
    std::vector<Patch> bodies_;
    std::vector<Mark> marks_;
    std::vector<Junction> junctions_;
};

/// What a feature has to go on, which is the same for all the plots of one map.
class Groundwork {
public:
    explicit Groundwork(std::uint64_t seed) : seed_(seed) {}

    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// What `make()` returns, which is worked out once and kept: a level's layout, say.
    template <class Make>
    const auto& once(const Make& make) {
        if (!kept_.has_value()) kept_ = make();
        return std::any_cast<const decltype(make())&>(kept_);
    }

private:
    std::uint64_t seed_;
    std::any kept_;
};

/// A component of a power that lays terrain or buildings in its region. One of a map, or of a
/// region over 500 m, does so in each of the largest regions within it that are not. Declare one as
/// `class Moat : public Responsibility<Moat, Feature>`.
class Feature : public PlaceComponent {
public:
    enum class Stage : std::uint8_t { land, water, roads, buildings };

    virtual void plan(Plot& plot, Groundwork& groundwork) const = 0;
    /// Earlier stages are planned first.
    [[nodiscard]] virtual Stage stage() const { return Stage::buildings; }

    // These two are asked only of a map's own features.

    /// All that the map need cover.
    [[nodiscard]] virtual std::optional<Rect> extent(Groundwork& /*groundwork*/) const {
        return {};
    }
    /// Where the hero arrives.
    [[nodiscard]] virtual std::optional<Vec2> entrance(Groundwork& /*groundwork*/) const {
        return {};
    }
};

}  // namespace errant
