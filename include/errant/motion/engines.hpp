#pragma once

// Collision engines for walkers. See also crowd.hpp, projectiles.hpp and riding.hpp.

#include <errant/motion/cartographer.hpp>
#include <errant/playground/collision_engine.hpp>

namespace errant {

/// For a large, slow body. It tests only where a move ends, and is pushed out of what it overlaps
/// there. A move longer than the body is taken in parts, so it does not pass through walls.
class Unswept : public CollisionEngine {
public:
    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override;
};

/// Keeps to the cartographer's mesh, as a circle, and so tests no wall that the mesh knows. It
/// slides along loose solids, and along all of them while it is off the mesh.
class PathFollower : public Sliding {
public:
    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override;
    [[nodiscard]] bool isRound() const override { return true; }

protected:
    /// Whether a loose solid stops it.
    [[nodiscard]] virtual bool heeds(const Sprite& /*loose*/) const { return true; }

private:
    /// A disc that is known to be free. It only saves asking, and changes no answer.
    struct Room {
        Vec2 center;
        double radiusSquared = -1;
        /// Of the chart's revision and the profile that it holds for.
        std::uint64_t digest = 0;
    };

    [[nodiscard]] MoveResult findMesh(const Sprite& mover, Vec2 offset, NavMesh& mesh);

    Room room_;
    MeshHint hint_;
};

/// For a hero. Where `Sliding` would stop at a narrow gap or a tree, it asks the cartographer, and
/// if there is a short way past, takes that at the same speed.
class AssistedDriving : public Sliding {
public:
    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override;
};

}  // namespace errant
