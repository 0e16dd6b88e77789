#pragma once

#include <errant/magic/spells.hpp>
#include <errant/playground/space.hpp>

namespace errant {

/// An area that a spell has left on the ground. This one only glows and fades; a subclass acts in
/// `takeEffect`.
class MagicArea : public Sprite {
public:
    MagicArea() = default;
    MagicArea(const Casting& casting, const MandalaArea& area, Seconds lasts = {});

    void step(Seconds dt) final;
    void drawOn(Canvas& canvas) const override;
    void describe(Fields& fields) override;

protected:
    /// Called in each tick while it lasts, and at least once. The first has the age 0.
    virtual void takeEffect(Tick /*age*/) {}
    /// Null once that is gone.
    [[nodiscard]] Sprite* caster() const { return caster_.get(); }
    [[nodiscard]] bool isCastersAlly(const Sprite& other) const;
    /// From where the caster stood, and of length 1; or zero.
    [[nodiscard]] Vec2 outwards() const { return outwards_; }
    [[nodiscard]] Color color() const { return color_; }
    [[nodiscard]] Tick age() const { return age_; }
    /// From 1 to 0 once it is over.
    [[nodiscard]] double opacity() const;
    /// Those that stand in it.
    [[nodiscard]] SpriteList living() const;

private:
    Handle<Sprite> caster_;
    Vec2 outwards_;
    Color color_;
    std::uint32_t age_ = 0;
    std::uint32_t lasts_ = 0;
};

/// What `Afflict` leaves.
class AfflictedArea : public MagicArea {
public:
    AfflictedArea() = default;
    AfflictedArea(const Casting& casting, const MandalaArea& area, Afflict::Traits traits);

    /// One who stands in both is left to the other, which is of the same cast.
    void yieldTo(AfflictedArea& other);

    void drawOn(Canvas& canvas) const override;
    void describe(Fields& fields) override;

private:
    void takeEffect(Tick age) override;

    Afflict::Traits traits_;
    double power_ = 1;
    std::vector<Handle<Sprite>> neighbours_;
};

/// What `Ward` leaves.
class WardedArea : public MagicArea {
public:
    WardedArea() = default;
    WardedArea(const Casting& casting, const MandalaArea& area, Seconds lasts);

    void drawOn(Canvas& canvas) const override;

private:
    void takeEffect(Tick age) override;
};

}  // namespace errant
