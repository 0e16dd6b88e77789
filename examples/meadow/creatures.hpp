#pragma once

#include "walker.hpp"

/// Steered by the player. The action "stamp" shakes the ground and scatters all who are near.
class Hero : public Walker {
public:
    void step(errant::Seconds dt) override;
    void paintGround(errant::Canvas& canvas) const override;
    void describe(errant::Fields& fields) override;

private:
    /// How far the last stamp has spread, from 0 to 1.
    double ripple_ = 1;
};

/// An activity of the game's own: flying round in a circle.
class Soar : public errant::Activity {
public:
    explicit Soar(double radius = 10) : radius_(radius) {}

    [[nodiscard]] std::string doing() const override { return "circling"; }
    void step(errant::Seconds dt) override;
    void describe(errant::Fields& fields) override;

private:
    double radius_;
};

/// A mission of the game's own: hop a little way, nibble, and so on, never far from the burrow.
class Graze : public errant::Mission {
public:
    explicit Graze(errant::Vec2 burrow = {}) : burrow_(burrow) {}

    [[nodiscard]] std::string doing() const override { return "grazing"; }
    void describe(errant::Fields& fields) override {
        Mission::describe(fields);
        fields("burrow", burrow_);
    }

protected:
    void next() override {
        if (random().chance(0.5))
            return start<errant::Wait>(errant::Seconds(random().between(1, 4)));
        const errant::Vec2 clover =
            burrow_ + errant::Vec2{random().between(-3, 3), random().between(-2, 2)};
        travel(sprite().place() + (clover - sprite().place()).limited(2));
    }
    void activityFailed(const errant::Activity& /*activity*/) override {}

private:
    errant::Vec2 burrow_;
};

/// Sets a gull soaring and a rabbit grazing, unless a mod has given it something else to do.
void giveInstincts(errant::Sprite& sprite);
