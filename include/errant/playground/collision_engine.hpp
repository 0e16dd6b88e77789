#pragma once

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

    /// In the playground's coordinates. It only answers; the deep loop moves the sprite.
    [[nodiscard]] virtual MoveResult resolve(const Sprite& mover, Vec2 offset) = 0;
};

/// Slides along `Solid` sprites, never through them at any speed, and steps out of any it is in.
class Sliding : public CollisionEngine {
public:
    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override;
};

/// Meets nothing, as a ghost does.
class PassingThrough : public CollisionEngine {
public:
    [[nodiscard]] MoveResult resolve(const Sprite& /*mover*/, Vec2 offset) override {
        return {.offset = offset};
    }
};

}  // namespace errant
