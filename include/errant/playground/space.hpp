#pragma once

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

    void insert(Sprite& sprite);
    void insertAura(Sprite& sprite);
    void move(Sprite& sprite);
    void erase(Sprite& sprite);
    void updateSolidity(Sprite& sprite);

    SpatialIndex index_;
    /// Apart, so that a mover's cost does not grow with the crowd that it is in.
    SpatialIndex solids_;
    SpatialIndex auras_;
};

}  // namespace errant
