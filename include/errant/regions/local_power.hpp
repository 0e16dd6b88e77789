#pragma once

#include <errant/playground/playground_component.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

/// The invisible actor of a region, whose components answer for the place. It is a submorph of the
/// power above it, and is in the playground for as long as its region is awake.
class LocalPower : public Sprite {
public:
    LocalPower();

    /// That of the smallest region there that is awake; null off every map.
    static LocalPower* at(const Playground& playground, Vec2 place);

    /// Its own `C`, or else that of the nearest power above it. Null if none has one.
    template <IsComponent C>
    [[nodiscard]] C* answer() const {
        return Geography::findFrom<C>(this);
    }
    /// Null for a map.
    [[nodiscard]] LocalPower* parent() const { return dynamic_cast<LocalPower*>(carrier()); }

    /// Of its region, in the playground's coordinates.
    [[nodiscard]] std::span<const Vec2> outline() const { return outline_; }
    [[nodiscard]] bool governs(Vec2 place) const;

    void drawOn(Canvas& /*canvas*/) const override {}
    [[nodiscard]] bool containsPoint(Vec2 /*local*/) const override { return false; }
    void describe(Fields& fields) override;

protected:
    void ownerResized() override;

private:
    friend class RegionMap;
    friend class Survey;

    void setOutline(std::vector<Vec2> outline);

    std::vector<Vec2> outline_;
    Rect reach_;
    /// Set while a power is being added to this one.
    std::vector<Vec2> outlineOfNext_;
};

/// A component of a power that says what its region is like at first. It is asked from a copy of
/// the power as that was made, perhaps long before the region wakes, so its answers must follow
/// from its fields alone.
class PlaceComponent : public SpriteComponent {};

/// Keeps its sprite from being suspended, and the regions about it awake. The hero and its party
/// need none.
class Important : public Responsibility<Important, SpriteComponent> {
public:
    /// If `wakesRegions` is false it only stays, as a game's own bookkeeper would.
    explicit Important(bool wakesRegions = true) : wakesRegions_(wakesRegions) {}

    [[nodiscard]] bool wakesRegions() const { return wakesRegions_; }

    void installed() override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    bool wakesRegions_;
};

}  // namespace errant
