#pragma once

#include <errant/errant.hpp>

#include <deque>

/// Remembers where its sprite has walked. A component of the game's own, with a responsibility of
/// its own.
class Trail : public errant::Responsibility<Trail, errant::SpriteComponent> {
public:
    void step(errant::Seconds dt) override;
    /// Faintly, so that it takes many passes to wear the grass away.
    void paintOn(const errant::Canvas& ground) const;

    void describe(errant::Fields& fields) override { fields.internal("steps", steps_); }

private:
    std::deque<errant::Vec2> steps_;
};

/// A sprite that wears a trail. The lawn paints that, since it shows while the walker does not.
class Walker : public errant::Sprite {
public:
    Walker() { agency().install<Trail>(); }
};
