#pragma once

#include <errant/combat/weapon.hpp>
#include <errant/motion/projectiles.hpp>

namespace errant {

/// The engine of an arrow or a thrown thing, which also keeps it going. It ends at the first wall
/// or hurt box on its line, at any speed, and passes its shooter's allies. It deals its own
/// `CausesDamage` with its weapon's.
class Missile : public SweptLine {
public:
    struct Shot {
        double range = 10;
        /// In metres a second.
        double speed = 12;
        double knockback = 0.2;
        std::vector<CausesDamage::Entry> damage{};
        double bonus = 0;
        /// For the one that it hurts.
        Effects effects{};
        /// It lies where it ends, unless it has a `Payload`. Else it is removed.
        bool stays = false;

        void describe(Fields& fields);
    };

    Missile() = default;
    Missile(Sprite& shooter, Shot shot) : SweptLine({}, shooter), shot_(std::move(shot)) {}

    /// Sends `thing` off from the shooter, out of its inventory if it is there. It flies at the
    /// height of `target`, if there is one.
    static void launch(Sprite& thing, Sprite& shooter, Angle heading, Shot shot,
                       const Sprite* target = nullptr);
    /// Throws it at a point, no farther than `farthestThrow`.
    static void hurl(Sprite& thing, Sprite& thrower, Vec2 point);
    static constexpr double farthestThrow = 10;
    /// For a weapon that names no missile.
    static Sprite& addArrow(Playground& playground);

    [[nodiscard]] MoveResult resolve(const Sprite& mover, Vec2 offset) override;
    void noteMove(Vec2 wanted, const MoveResult& result) override;
    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::act; }
    void describe(Fields& fields) override;

private:
    [[nodiscard]] bool isStoppedBy(const Sprite& other, const Sprite& mover) const override;
    void strike(Sprite& victim, Vec2 direction);
    void land(Sprite* victim, Vec2 direction);

    Shot shot_;
    /// Of the hurt box that the last `resolve` met.
    Vec2 woundMiddle_;
    double woundFactor_ = 1;
};

/// Its sprite stops missiles, as a wall does, but for those of its owner and that one's allies.
class MissileScreen : public Responsibility<MissileScreen> {
public:
    explicit MissileScreen(Handle<Sprite> owner = {}) : owner_(owner) {}

    [[nodiscard]] bool lets(const Sprite* shooter) const;
    void describe(Fields& fields) override { fields("owner", owner_); }

private:
    Handle<Sprite> owner_;
};

/// What a missile does where it ends, and to whomever it has hit. It is then used up.
class Payload : public Responsibility<Payload> {
public:
    explicit Payload(Effects effects = {}) : effects_(std::move(effects)) {}

    [[nodiscard]] const Effects& effects() const { return effects_; }
    void describe(Fields& fields) override { fields("effects", effects_); }

private:
    Effects effects_;
};

}  // namespace errant
