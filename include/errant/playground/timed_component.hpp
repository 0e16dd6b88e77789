#pragma once

#include <errant/playground/sprite_component.hpp>

namespace errant {

/// A component that lasts for a while and then removes itself, as a condition does:
/// `class Drunk : public Responsibility<Drunk, TimedComponent>`.
class TimedComponent : public SpriteComponent {
public:
    /// For the player, as "stunned". It is a key for `Playground::text`.
    [[nodiscard]] virtual std::string inWords() const = 0;
    /// A `ConditionEffect` puts a dose with more in the place of one with less.
    [[nodiscard]] virtual double severity() const { return 0; }
    [[nodiscard]] Seconds timeLeft() const { return left_; }
    /// Throws if it is negative.
    void setTimeLeft(Seconds left) { left_ = toSeconds(toTicks(left)); }

    /// An override calls this one.
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Seconds left_{3};
};

/// Makes its sprite clumsy: its grid has larger cells, and it cannot attack, cast or use a shield.
class Stunned : public Responsibility<Stunned, TimedComponent> {
public:
    explicit Stunned(Seconds duration = Seconds(3));

    [[nodiscard]] std::string inWords() const override { return "stunned"; }
};

/// What `Speed::of` multiplies a sprite's speed by. `Slowed` is one.
class SpeedFactor : public Responsibility<SpeedFactor, TimedComponent> {
public:
    [[nodiscard]] virtual double factor() const = 0;
};

}  // namespace errant
