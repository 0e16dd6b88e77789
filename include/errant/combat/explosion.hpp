#pragma once

#include <errant/combat/effect.hpp>
#include <errant/core/dice.hpp>
#include <errant/playground/vitality.hpp>

namespace errant {

/// Sets off an explosion at the place, on the next tick. It strikes all the living within its
/// radius that no wall shelters, friend or foe, and half as hard at the rim. A shield that faces it
/// counts.
class Explode : public Effect {
public:
    struct Charge {
        double radius = 2.5;
        Dice amount{"2d6"};
        DamageType type = "fire";
        /// In metres, at the middle.
        double knockback = 1.5;
        /// For each whom it hurts.
        Effects effects{};
        Color color = Color::hex(0xff9a3c);

        void describe(Fields& fields);
    };

    Explode() = default;
    explicit Explode(Charge charge) : charge_(std::move(charge)) {}

    [[nodiscard]] std::string inWords() const override;
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    Charge charge_;
};

/// One explosion. It strikes in its first step, and is gone in half a second.
class Explosion : public Sprite {
public:
    Explosion() : Explosion(Explode::Charge()) {}
    /// Throws unless the radius is from 0.1 to 50.
    explicit Explosion(Explode::Charge charge, Handle<Sprite> source = {}, double power = 1);

    void step(Seconds dt) override;
    void drawOn(Canvas& canvas) const override;
    void describe(Fields& fields) override;

private:
    void burst();

    Explode::Charge charge_;
    Handle<Sprite> source_;
    double power_;
    std::uint32_t age_ = 0;
};

}  // namespace errant
