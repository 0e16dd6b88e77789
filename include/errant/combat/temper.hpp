#pragma once

#include <errant/combat/inventory.hpp>
#include <errant/combat/voice.hpp>

namespace errant {

// What sort of fighter a creature is.

/// Interrupts whatever its sprite is doing with a `Fight` when it perceives a foe within its range,
/// or is attacked. The sprite then goes on where it left off.
class Aggression : public Responsibility<Aggression, SpriteComponent> {
public:
    explicit Aggression(double range = 12)
        : range_(checkedDistance(range, "the range of Aggression")) {}

    void step(Seconds dt) override;
    [[nodiscard]] StepPhase phase() const override { return StepPhase::perceive; }
    void describe(Fields& fields) override;

private:
    double range_;
};

/// Interrupts a fight with a `Retreat`, once, when its sprite's share of hit points falls to this.
/// It can break again after the sprite has recovered.
class Morale : public Responsibility<Morale, SpriteComponent> {
public:
    explicit Morale(double share = 0.3)
        : share_(static_cast<float>(shares.check(share, "the share of Morale"))) {}

    /// True at the moment that it breaks.
    bool breaks();
    void describe(Fields& fields) override;

private:
    static constexpr FieldRange shares{.least = 0, .most = 1};

    float share_;
    bool isBroken_ = false;
};

/// For how long a hunter follows the true trail of a quarry that it has lost from sight: 0, 2, 5,
/// 10 or 20 seconds. With none, it only goes to where it last perceived it.
class Tracking : public Responsibility<Tracking> {
public:
    enum class Skill : std::uint8_t { none, poor, average, good, excellent };

    explicit Tracking(Skill skill = Skill::average) : skill_(skill) {}

    static Seconds spanOf(const Sprite& hunter);
    void describe(Fields& fields) override { fields("skill", skill_); }

private:
    Skill skill_;
};

/// Spawns a template, and has it ride this sprite. If either dies, the other fights on.
class Rider : public Responsibility<Rider, Preparation> {
public:
    explicit Rider(ContainedId rider = {}) : rider_(std::move(rider)) {}

    void describe(Fields& fields) override { fields("template", rider_); }

private:
    void prepare() override;

    ContainedId rider_;
};

}  // namespace errant
