#pragma once

#include <errant/core/template_id.hpp>
#include <errant/geometry/tessellation.hpp>
#include <errant/regions/local_power.hpp>

#include <map>

namespace errant {

class Plot;
class Survey;

/// A convex part of a map as it is at first, whether or not it is awake: a function of the seed,
/// the map's components and the content. It is in the map's coordinates. Keep none past the end of
/// the tick or the frame.
class Region {
public:
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
    ~Region();

    /// Null for the whole map.
    [[nodiscard]] const Region* parent() const { return parent_; }
    /// It tells this from every other, and is the seed of all that is left to chance in it.
    [[nodiscard]] std::uint64_t key() const { return key_; }

    [[nodiscard]] std::span<const Vec2> outline() const { return outline_; }
    /// The same in the playground's coordinates, given the map's `corner`.
    [[nodiscard]] std::vector<Vec2> outlineFrom(Vec2 corner) const;
    [[nodiscard]] const Rect& bounds() const { return bounds_; }
    [[nodiscard]] Vec2 center() const { return center_; }
    /// That of the cells of which it is one.
    [[nodiscard]] double size() const;
    /// A point on a border belongs to just one side.
    [[nodiscard]] bool holds(Vec2 point) const;

    /// A copy of its power as that is made; for the whole map, the map.
    [[nodiscard]] const LocalPower& power() const { return *power_; }
    /// That one's own `C`, or else that of the nearest region above. Null if none has one.
    template <IsComponent C>
    [[nodiscard]] const C* answer() const {
        const C* own = power_->agency().find<C>();
        return own != nullptr || parent_ == nullptr ? own : parent_->answer<C>();
    }

    /// True if it is not subdivided. Those are the ones that are populated and suspended.
    [[nodiscard]] bool isLeaf() const { return !cells_.has_value(); }
    /// The size of its subregions; 0 for a leaf.
    [[nodiscard]] double partSize() const { return cells_ ? cells_->size() : 0; }
    /// The subregions whose bounds touch the area.
    [[nodiscard]] std::vector<const Region*> partsIn(const Rect& area) const;
    [[nodiscard]] const Region& leafAt(Vec2 point) const;

    /// What features have laid in it.
    [[nodiscard]] const Plot& plot() const;

private:
    friend Survey;

    explicit Region(Survey& survey, std::uint64_t key);
    Region(const Region& parent, CellIndex cell);

    void setOutline(std::span<const Vec2> outline);
    void takePower(const LocalPower& power);
    [[nodiscard]] const Region& part(CellIndex cell) const;

    Survey& survey_;
    const Region* parent_ = nullptr;
    CellIndex cell_;
    std::uint64_t key_;
    std::vector<Vec2> outline_;
    Rect bounds_;
    Vec2 center_;
    std::string powerId_;
    const LocalPower* power_ = nullptr;
    std::optional<Tessellation> cells_;
    mutable std::map<CellIndex, std::unique_ptr<Region>> parts_;
    mutable std::unique_ptr<Plot> plot_;
    mutable bool wasUsed_ = true;
};

/// Cuts its power's region into cells, each a region with a power of its own. It is not inherited.
/// A map that has none is cut into hexagons of 48 m.
class Subdivision : public Responsibility<Subdivision, PlaceComponent> {
public:
    static constexpr FieldRange sizes{.least = 1, .most = 1e6};
    /// Regions larger than this must be subdivided.
    static constexpr double largestLeaf = 500;

    struct Zone {
        /// A template, or the defined name of a kind of `LocalPower` or of a component, such as a
        /// kind of `Biome`. If it is empty, the power has no components of its own.
        ContainedId power{};
        double weight = 1;

        void describe(Fields& fields);
    };
    struct Options {
        /// It must be less than that of the cell which is cut.
        double size = 48;
        CellShape cells = CellShape::hexagonal;
        /// Each cell gets one of these.
        std::vector<Zone> zones{};
        /// Above 0, cells this near tend to be alike, and zones lie beside their neighbours in the
        /// list, as a forest lies between fields and its core.
        double clumping = 0;
        /// For the cell at the middle, in place of a zone.
        ContainedId core{};
    };

    Subdivision() = default;
    /// Throws for a size outside `sizes`.
    explicit Subdivision(Options options);

    [[nodiscard]] const Options& options() const { return options_; }
    /// As `Zone::power`. The cell has no power yet, but all else about it is known.
    [[nodiscard]] virtual TemplateId powerFor(const Region& cell) const;

    void describe(Fields& fields) override;

private:
    Options options_;
};

}  // namespace errant
