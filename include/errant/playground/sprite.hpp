#pragma once

#include <errant/geometry/shape_queries.hpp>
#include <errant/geometry/spatial_index.hpp>
#include <errant/graphics/look.hpp>
#include <errant/morphic/morph.hpp>

namespace errant {

class Playground;
class Random;
class Sprite;
class TaskDiary;

/// From `bottom` to `top`, in metres above the ground.
struct HeightRange {
    double bottom = 0;
    double top = 0;

    /// One that only rests on the other does not overlap it.
    [[nodiscard]] constexpr bool overlaps(HeightRange other) const {
        return bottom < other.top && other.bottom < top;
    }
};

/// Which template a sprite was spawned from, and with what luck.
struct SpriteOrigin {
    std::shared_ptr<const std::string> templateId{};
    /// The seed of all that the template left to chance; 0 if it left nothing.
    std::uint32_t luck = 0;

    void describe(Fields& fields);
};

namespace detail {
struct SpriteAccess;

// A sprite's places in the index of all sprites, and in that of the solid ones.
struct AmongAll : SpatialIndex::Node {};
struct AmongSolids : SpatialIndex::Node {};
struct Aura : SpatialIndex::Node {
    Sprite* sprite = nullptr;
    double reach = 0;
};
}  // namespace detail

/// A thing in a playground: it has a convex shape and a height, can be found by place, and is
/// drawn in layers. It may be a submorph of another, which then carries it.
class Sprite : public Morph, private detail::AmongAll, private detail::AmongSolids {
public:
    Sprite();
    ~Sprite() override;

    /// Throws if this is not in one, as it is not yet in its constructor. See `justAdded`.
    [[nodiscard]] Playground& playground() const;
    /// The playground's gameplay stream.
    [[nodiscard]] Random& random() const;
    /// The nearest owner that is a sprite, or null.
    [[nodiscard]] Sprite* carrier() const;

    /// The id of the template that it was spawned from; else empty.
    [[nodiscard]] std::string_view templateId() const {
        return origin_.templateId ? *origin_.templateId : std::string_view();
    }
    /// True if its template is `base`, or has it among its bases.
    [[nodiscard]] bool isA(std::string_view base) const;
    [[nodiscard]] const SpriteOrigin& origin() const { return origin_; }

    /// About its origin, with +x forward. At first an octagon of radius 0.5.
    [[nodiscard]] const ConvexPolygon& shape() const { return shape_; }
    void setShape(const ConvexPolygon& shape);

    /// Its position in the playground's coordinates, whoever owns it.
    [[nodiscard]] Vec2 place() const { return placement_.origin; }
    void setPlace(Vec2 place);
    /// As `setPlace`, but drawn as a jump and not as a quick move.
    void teleport(Vec2 place);
    /// From its coordinates to the playground's.
    [[nodiscard]] const Transform& placement() const { return placement_; }
    [[nodiscard]] PlacedShape placedShape() const { return {shape_, placement_}; }
    /// How far its shape reaches from its place, in the playground's metres.
    [[nodiscard]] double outerRadius() const { return shape_.outerRadius() * placement_.scale(); }

    /// How far its feet are above the ground, or above its carrier's feet. At first 0.
    [[nodiscard]] double elevation() const { return elevation_; }
    void setElevation(double elevation);
    /// How tall it is. At first 1.
    [[nodiscard]] double height() const { return height_; }
    void setHeight(double height);
    [[nodiscard]] HeightRange heightRange() const {
        return {feet_, feet_ + height_ * placement_.scale()};
    }

    /// True if it is in a playground and has a `Solid` of its own.
    [[nodiscard]] bool isSolid() const { return isAmongSolids_; }
    /// For a component that changes how this solid or terrain is mapped. Moves need no call.
    void noteLandmarkChange();

    /// For a component by which it bears on all within `reach`, as a light does: then
    /// `Space::aurasAround` finds it. It is no part of the state, so set it in `attached`.
    void setAura(std::optional<double> reach);

    /// What `drawOn` draws unless it is overridden. With no look, that is the shape as a block.
    [[nodiscard]] const Look& look() const { return look_; }
    void setLook(Look look);
    /// Whether its shape throws a shadow when its look has none of its own. At first true.
    void setCastsShadow(bool casts) { castsShadow_ = casts; }
    /// Mixed into all that it draws, by its alpha. Tween "tint" back to clear for a flash.
    [[nodiscard]] Color tint() const { return tint_; }
    void setTint(Color tint) { tint_ = tint; }
    /// How far beyond its shape and look an overridden `drawOn` may draw, sideways or up, and
    /// still be sure to show at the edge of the view. At first 4 m.
    void setDrawMargin(double margin);

    void drawOn(Canvas& canvas) const override;
    [[nodiscard]] Rect localBounds() const override { return shape_.bounds(); }
    [[nodiscard]] bool containsPoint(Vec2 local) const override { return shape_.contains(local); }

    void describe(Fields& fields) override;

protected:
    void moved() final;
    /// For when it is drawn outside a playground's layers, as in the hand.
    void drawSubmorphs(const Canvas& canvas) override;

private:
    friend Playground;
    friend class Space;
    friend TaskDiary;
    friend detail::SpriteAccess;

    void locate();
    void measure();
    void solidityChanged();
    void sideChanged();
    [[nodiscard]] bool movedLastTick() const;

    Playground* playground_ = nullptr;
    ConvexPolygon shape_;
    Transform placement_;
    double feet_ = 0;

    // Where it was before the tick in which it last moved, for drawing between ticks.
    Tick movedAt_ = -1;
    Transform previous_;

    double elevation_ = 0;
    double height_ = 1;
    double drawMargin_ = 4;
    Look look_;
    Tick arrivedAt_ = -1;
    /// How far from its origin, and how high, it may draw, before scaling.
    float drawnRadius_ = 0;
    float drawnTop_ = 0;
    float previousFeet_ = 0;
    Color tint_ = Color::clear();
    bool castsShadow_ = true;
    bool isAmongSolids_ = false;
    bool isFarReaching_ = false;
    /// It is solid, terrain or a platform; and it is in the playground's list of those that have
    /// changed.
    bool isLandmark_ = false;
    bool isListedAsChanged_ = false;
    SpriteOrigin origin_;
    std::unique_ptr<detail::Aura> aura_;
    std::unique_ptr<TaskDiary> diary_;
};

}  // namespace errant
