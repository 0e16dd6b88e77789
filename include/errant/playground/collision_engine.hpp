#pragma once

#include <errant/playground/space.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

/// What came of an attempt to move.
struct MoveResult {
    /// How far the sprite went.
    Vec2 offset{};
    /// The last obstacle met, if any, and the normal of its surface there.
    Handle<Sprite> obstacle{};
    Vec2 normal{};
    /// It is in an obstacle, and there is no room to step out.
    bool wedged = false;

    void describe(Fields& fields);
};

/// Decides how far a sprite's deep loop can move it. A sprite with none gets `Sliding`.
class CollisionEngine : public Responsibility<CollisionEngine, SpriteComponent> {
public:
    /// The sprite's, which is installed if it has none.
    static CollisionEngine& of(Sprite& sprite);

    /// The sprite that moves when this one is told to: itself, or what it rides.
    static Sprite& bodyOf(Sprite& sprite);

    /// Those that the sprite takes up as it moves.
    static HeightRange heightsWithRider(const Sprite& sprite) {
        return sprite.firstSubmorph() == nullptr ? sprite.heightRange() : heightsWhenLaden(sprite);
    }

    /// In the playground's coordinates. It only answers; the deep loop moves the sprite.
    [[nodiscard]] virtual MoveResult resolve(const Sprite& mover, Vec2 offset) = 0;
    /// Called after each move that the deep loop has made by it.
    virtual void noteMove(Vec2 /*wanted*/, const MoveResult& /*result*/) {}

    /// If false, a journey goes straight.
    [[nodiscard]] virtual bool meetsObstacles() const { return true; }
    /// True if the sprite's heading makes no difference, so that it is never too tight to turn.
    [[nodiscard]] virtual bool isRound() const { return false; }

protected:
    [[nodiscard]] virtual Sprite* movedInstead() const { return nullptr; }

    /// True if their heights overlap, neither is part of the other, and they are not comrades.
    static bool isObstacleTo(const Sprite& other, const Sprite& mover);
    /// The solids about `area` for which that holds.
    static SpriteList obstaclesNear(const Sprite& mover, const Rect& area);

private:
    static HeightRange heightsWhenLaden(const Sprite& sprite);
};

/// Slides along `Solid` sprites, never through them at any speed, and steps out of any it is in.
class Sliding : public CollisionEngine {
public:
    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override {
        return slide(mover, offset, {});
    }

protected:
    /// Heeds only those that `filter` accepts, if there is one.
    static MoveResult slide(const Sprite& mover, Vec2 offset, const SpriteFilter& filter);
};

/// Meets nothing, as a ghost does.
class PassingThrough : public CollisionEngine {
public:
    [[nodiscard]] MoveResult resolve(const Sprite& /*mover*/, Vec2 offset) override {
        return {.offset = offset};
    }
    [[nodiscard]] bool meetsObstacles() const override { return false; }
};

}  // namespace errant
