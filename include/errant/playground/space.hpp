#pragma once

#include <errant/playground/factions.hpp>
#include <errant/playground/sprite.hpp>

#include <functional>
#include <optional>

namespace errant {

/// Oldest first. The pointers are good until the end of the tick; keep a `Handle` for longer.
using SpriteList = detail::PooledVector<Sprite*>;

/// Says which sprites a search may return. It must not change the playground.
using SpriteFilter = std::function<bool(const Sprite&)>;

struct RayHit {
    Sprite* sprite = nullptr;
    Vec2 point;
    Vec2 normal;
    double distance = 0;
};

/// Finds a playground's sprites by place, in its coordinates, however far out. Every answer
/// reflects every move made so far. Heights are ignored; test `heightRange` where they matter.
/// Each search throws if it is given NaN.
class Space {
public:
    /// Those whose upright bounds touch `area`. It is the quickest search, and the roughest.
    [[nodiscard]] SpriteList around(const Rect& area) const;
    /// The same, but only those that are `Solid`.
    [[nodiscard]] SpriteList solidsAround(const Rect& area) const;
    /// Those that have an aura, by the upright bounds of that and of their shapes, and that
    /// `filter` accepts. It must not search.
    [[nodiscard]] SpriteList aurasAround(const Rect& area, const SpriteFilter& filter) const;
    /// Those whose shapes touch the area, the circle or the other sprite.
    [[nodiscard]] SpriteList inArea(const Rect& area) const;
    [[nodiscard]] SpriteList inArea(const PlacedShape& area) const;
    [[nodiscard]] SpriteList inRadius(Vec2 center, double radius) const;
    [[nodiscard]] SpriteList overlapping(const Sprite& sprite) const;
    /// Every two sprites whose shapes touch: the older first, and ordered by that, then the other.
    [[nodiscard]] std::vector<std::pair<Sprite*, Sprite*>> overlappingPairs() const;

    /// The one whose shape is nearest, the oldest of equals, or null if none is within `range`.
    [[nodiscard]] Sprite* nearest(Vec2 point, double range = 4 * maxCoordinate,
                                  const SpriteFilter& filter = {}) const;
    /// The first shape on the way. One that holds `from` is hit at once, so filter out the caster.
    [[nodiscard]] std::optional<RayHit> castRay(Vec2 from, Vec2 to,
                                                const SpriteFilter& filter = {}) const;

    /// As `around`, but only those that have `Vitality`, such as hit points. With `spared`, neither
    /// that nor its allies.
    [[nodiscard]] SpriteList livingAround(const Rect& area, const Sprite* spared = nullptr) const;
    /// Of the living foes of `seeker` whose middles are within `range`, the nearest that `filter`
    /// accepts; or null. It asks about the nearest `mostFoesTried` at most, so that it stays quick
    /// beside an army. The filter may search.
    [[nodiscard]] Sprite* nearestFoe(const Sprite& seeker, double range,
                                     const std::function<bool(Sprite&)>& filter = {}) const;
    static constexpr std::size_t mostFoesTried = 16;

    [[nodiscard]] std::size_t spriteCount() const { return index_.size(); }

private:
    friend Playground;
    friend Sprite;

    template <class Among = detail::AmongAll>
    static Sprite& spriteOf(const SpatialIndex::Entry& entry) {
        if constexpr (std::same_as<Among, detail::Aura>) {
            return *static_cast<Among&>(*entry.node).sprite;
        } else {
            return static_cast<Sprite&>(static_cast<Among&>(*entry.node));
        }
    }
    template <class Among>
    static SpriteList oldestFirst(SpatialIndex::Matches matches);

    static SpatialIndex::Matches search(const SpatialIndex& index, const Rect& area);

    void insert(Sprite& sprite);
    void insertAura(Sprite& sprite);
    void move(Sprite& sprite);
    void erase(Sprite& sprite);
    void updateSolidity(Sprite& sprite);
    void updateSide(Sprite& sprite);
    [[nodiscard]] std::uint64_t orderOf(const Sprite& sprite);
    [[nodiscard]] std::uint64_t sideOf(const Sprite& sprite);

    /// Those whose factions are the same. Each mask has a bit for the number of each side.
    struct Side {
        Interned<Factions::Loyalties> loyalties{};
        std::uint64_t allies = 0;
        std::uint64_t foes = 0;
    };
    [[nodiscard]] const Side* knownSideOf(const Sprite& sprite) const;

    /// An entry's order is its sprite's id and then the number of its side, so that a search for
    /// foes need not touch any other sprite.
    SpatialIndex index_;
    std::vector<Side> sides_;
    /// Apart, so that a mover's cost does not grow with the crowd that it is in.
    SpatialIndex solids_;
    SpatialIndex auras_;
};

}  // namespace errant
