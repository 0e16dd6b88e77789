#pragma once

#include <errant/playground/collision_engine.hpp>

#include <optional>

namespace errant {

/// The signal that both agencies get at each move in which one sprite runs into another.
struct Bumped {
    Sprite& mover;
    Sprite& obstacle;
    /// Of the obstacle's surface.
    Vec2 normal;
    Vec2 wanted;
};

/// The signal that a sprite's agency gets when another has gone right over it in one long move.
struct RushedThrough {
    /// In metres. No shorter move is looked at.
    static constexpr double shortest = 0.25;

    Sprite& mover;
};

/// Carries out a sprite's step, last in its agency, from the commands that its activity gave it in
/// that tick. Subclass it for another way of moving, such as on ice.
class DeepLoop : public Responsibility<DeepLoop, SpriteComponent> {
public:
    /// One tick's commands, in the playground's coordinates.
    struct Commands {
        Vec2 move{};
        std::optional<Angle> face{};
        double rise = 0;
        /// Made one after another, before `move`.
        detail::PooledVector<Vec2> firstMoves{};
        /// The share of each move that is made.
        double pace = 1;

        void describe(Fields& fields);
    };

    /// Moves add up, and pass through the collision engine.
    void move(Vec2 offset);
    /// A move of its own before those, as to get round a corner within one tick.
    void moveFirst(Vec2 offset);
    /// Turns towards `heading`, by at most two turns a second.
    void face(Angle heading);
    void rise(double metres);
    /// Cuts the next step's moves to this share, from 0 to 1. Of several, the least counts.
    void hinder(double pace);
    /// Moves, and faces that way.
    void walk(Vec2 offset);
    /// Walks `stride` metres on from `place`, by each corner in turn, and takes those that it comes
    /// to off the list. The next is last, and there must be one.
    void walkAlong(Vec2 place, PointList& corners, double stride);

    /// What came of the last tick in which it had commands.
    [[nodiscard]] const MoveResult& lastMove() const { return lastMove_; }

    void attached() override { tellLandmarks(); }
    void uninstalled(Component* /*successor*/) override { tellLandmarks(); }
    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const final { return StepPhase::move; }
    void describe(Fields& fields) override;

protected:
    virtual MoveResult carryOut(const Commands& commands, Seconds dt);

private:
    struct Pending : detail::Pooled<Pending, 8> {
        Commands commands;
    };

    Commands& pending();
    void tellLandmarks() const;
    static void noteMove(Sprite& body, Vec2 wanted, const MoveResult& result);

    /// It lasts for part of a tick, so a whole crowd takes turns with one block of memory.
    std::unique_ptr<Pending> pending_;
    MoveResult lastMove_;
};

}  // namespace errant
