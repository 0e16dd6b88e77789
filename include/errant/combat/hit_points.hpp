#pragma once

#include <errant/playground/vitality.hpp>

namespace errant {

/// The signal that a victim's agency gets once it has lost hit points, and then its attacker's and
/// the playground's. The amount is that after armour and resistances.
struct Hurt {
    Sprite& victim;
    const Damage& damage;
};

/// The signal that those same agencies get just before the victim drops its things and is removed.
/// It is spared if a listener heals it.
struct Died {
    Sprite& victim;
    /// May be null.
    Sprite* killer;
    std::string_view cause;
};

/// Makes its sprite mortal, and by turns a target for all but its allies. Installing it also gives
/// the sprite a `Fighter`. It draws a flash and a number at each hurt, and a bar while it is
/// wounded.
class HitPoints final : public Vitality {
public:
    static constexpr FieldRange amounts{.least = 0, .most = 1e9};

    /// A maximum of 0 counts as 1. Throws outside `amounts`.
    explicit HitPoints(int maximum = 10);

    /// As `find<HitPoints>`, but quicker.
    static HitPoints* of(const Sprite& sprite) {
        auto* own = sprite.agency().find<Vitality>();
        return own != nullptr && typeid(*own) == typeid(HitPoints) ? static_cast<HitPoints*>(own)
                                                                   : nullptr;
    }

    [[nodiscard]] int current() const { return current_; }
    [[nodiscard]] int maximum() const { return maximum_; }
    [[nodiscard]] double share() const { return 1.0 * current_ / maximum_; }
    /// What it has lost stays lost, but for its last point.
    void setMaximum(int maximum);
    /// Whoever has hurt it within `span`, if that is still there.
    [[nodiscard]] Sprite* attackerWithin(Seconds span) const;

    /// Less its `Resistances`. Armour is for blows, and has had its say already.
    int suffer(const Damage& damage) override;
    /// Returns how much it gained.
    int heal(int amount);
    void die(std::string_view cause, Handle<Sprite> killer = {}) override;

    [[nodiscard]] Offer* offer() const override;
    void attached() override;
    void installed() override;
    void describe(Fields& fields) override;

private:
    void onDraw(const AboutToDraw& drawing) const;

    int maximum_;
    int current_;
    int lastLoss_ = 0;
    bool isDying_ = false;
    Handle<Sprite> attacker_;
    Tick hurtAt_ = 0;
};

/// Gives its sprite a hit point back at each interval, while it is wounded.
class HitPointRecovery : public Responsibility<HitPointRecovery, SpriteComponent> {
public:
    static constexpr FieldRange intervals{.least = 0.02, .most = 1e6};

    /// Throws outside `intervals`.
    explicit HitPointRecovery(Seconds oneEvery = Seconds(10))
        : oneEvery_(intervals.check(oneEvery.count(), "the interval of recovery")) {}

    void step(Seconds dt) override;
    void describe(Fields& fields) override;

private:
    friend HitPoints;

    Seconds oneEvery_;
    /// By its next step.
    Tick rested_ = 0;
};

}  // namespace errant
