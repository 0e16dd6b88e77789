#pragma once

#include <errant/behavior/activity.hpp>
#include <errant/combat/weapon.hpp>
#include <errant/motion/offer.hpp>
#include <errant/playground/command.hpp>

namespace errant {

/// The signal that a victim's agency gets when a shield has stopped a blow, and then its attacker's
/// and the playground's.
struct Blocked {
    Sprite& victim;
    /// The item, or the victim itself.
    Sprite& shield;
    /// May be null.
    Sprite* attacker;
};

/// What a creature would attack with now.
struct Armament {
    /// The item that it wields, or the creature itself.
    const Sprite& bearer;
    const Weapon::Traits& traits;

    static Armament of(const Sprite& creature);
    /// One in its hand that has run out of ammunition; or null.
    static const Sprite* emptyWeaponOf(const Sprite& creature);
    [[nodiscard]] bool isRanged() const { return traits.range > 0; }
    /// Of a whole attack, with its cooldown.
    [[nodiscard]] Seconds duration() const {
        return traits.windup + traits.swing + traits.cooldown;
    }
};

/// Makes a sprite's attacks, whatever its activity. A swing hurts all the living that its impacter
/// meets on the way, however fast, but for allies and those behind walls. Walking into a foe
/// attacks it, by a kick if need be.
class Fighter : public Responsibility<Fighter, SpriteComponent> {
public:
    /// The sprite's, which is installed if it has none.
    static Fighter& of(Sprite& sprite) { return sprite.agency().ensure<Fighter>(); }

    /// From its middle to the farthest that it can hit or shoot, in metres.
    static double reachOf(const Sprite& creature);
    /// True if an attack made now should land, as things stand.
    static bool canReach(const Sprite& creature, const Sprite& target);

    /// These begin an attack, and return false if it is not ready for one.
    bool attack(Sprite& target);
    bool attack(Vec2 point);
    /// False during an attack and its cooldown, and while it is stunned.
    [[nodiscard]] bool isReady() const;
    /// When its cooldown ends.
    [[nodiscard]] Tick readyAt() const { return readyAt_; }
    /// True until the end of the swing.
    [[nodiscard]] bool isAttacking() const { return swing_ != nullptr; }
    /// The last that it attacked or hit.
    [[nodiscard]] Sprite* target() const { return target_.get(); }
    /// Where its impacter is, in the playground's coordinates, while that can hurt.
    [[nodiscard]] std::optional<ConvexPolygon> impacter() const;
    /// How a weapon in its hand is turned, and how far it is pushed forward, for drawing.
    [[nodiscard]] std::pair<Angle, double> weaponPose() const;

    void attached() override;
    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::act; }
    void describe(Fields& fields) override;
    /// Defines the types of this module.
    static void defineTypes(TypeRegistry& types);

private:
    struct Swing : detail::Pooled<Swing, 8> {
        Handle<const Sprite> weapon;
        /// From the wielder, in the playground's coordinates.
        Vec2 aim{1, 0};
        /// The modifiers to hit, as they were rolled.
        double toHit = 0;
        std::uint32_t age = 0;
        /// In ticks.
        std::uint32_t windup = 0;
        Vec2 lastPlace;
        detail::PooledVector<Handle<Sprite>> struck;

        void describe(Fields& fields);
    };

    /// From 0 to 1 in the swing, after `ticks` more; below 0 before it.
    [[nodiscard]] double progress(const Weapon::Traits& traits, int ticks = 0) const;
    [[nodiscard]] Transform poseAt(const Weapon::Traits& traits, double progress, Vec2 place) const;
    void sweep(const Armament& arms, double from, double to);
    void hit(const Armament& arms, Sprite& victim, std::span<const Vec2> swept);
    void shoot(const Armament& arms);
    void onBump(const Bumped& bump);
    void onDraw(const AboutToDraw& drawing) const;

    std::unique_ptr<Swing> swing_;
    Handle<Sprite> target_;
    Tick readyAt_ = 0;
};

/// Stands and attacks for as long as the target is within reach. It succeeds when it is ready for
/// another blow, and that is gone or has got away.
class Attack : public Activity {
public:
    explicit Attack(Handle<Sprite> target = {}) : target_(target) {}

    [[nodiscard]] std::string doing() const override;
    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> target_;
};

/// What `HitPoints` offers.
class AttackOffer : public Offer {
public:
    AttackOffer() : Offer("attack") {}

    [[nodiscard]] std::string verbFor(const Sprite& actor, const Sprite& thing) const override;
    [[nodiscard]] Seconds durationFor(const Sprite& actor) const override;
    [[nodiscard]] bool isTakenAtOnce() const override { return true; }
    [[nodiscard]] bool isInRange(const Sprite& actor, const Sprite& thing) const override;

private:
    void carryOut(Sprite& actor, Sprite& thing) override { Fighter::of(actor).attack(thing); }
};

/// For the interface: an attack towards a point. By turns it spends the character's turn.
class AttackCommand : public Command {
public:
    AttackCommand() = default;
    AttackCommand(Sprite& attacker, Vec2 point) : attacker_(attacker), point_(point) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> attacker_;
    Vec2 point_;
};

}  // namespace errant
