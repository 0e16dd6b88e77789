#pragma once

#include <errant/combat/effect.hpp>
#include <errant/core/dice.hpp>
#include <errant/core/template_id.hpp>
#include <errant/playground/timed_component.hpp>
#include <errant/playground/vitality.hpp>

namespace errant {

// The effects that Errant has. See also `Explode` and `Borrow`.

/// Damage that no armour stops.
class Harm : public Effect {
public:
    explicit Harm(Dice amount = 1, DamageType type = "magic")
        : amount_(amount), type_(std::move(type)) {}

    [[nodiscard]] std::string inWords() const override;
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    Dice amount_;
    DamageType type_;
};

class Heal : public Effect {
public:
    explicit Heal(Dice amount = 1) : amount_(amount) {}

    [[nodiscard]] std::string inWords() const override { return "heals " + amount_.text(); }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    Dice amount_;
};

/// Ends all of its target's conditions.
class Cure : public Effect {
public:
    [[nodiscard]] std::string inWords() const override { return "cures all conditions"; }

private:
    void takeHold(const Occasion& occasion) const override;
};

/// Knocks its target back, or draws it in if the distance is below 0.
class Push : public Effect {
public:
    explicit Push(double metres = 1) : metres_(metres) {}

    [[nodiscard]] std::string inWords() const override;
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    double metres_;
};

/// Gives its target a condition. A stronger dose replaces a weaker, an equal one makes it last at
/// least this long, and a weaker does nothing.
class ConditionEffect : public Effect {
public:
    void describe(Fields& fields) override;

protected:
    explicit ConditionEffect(Seconds duration) : duration_(toSeconds(toTicks(duration))) {}

    /// Makes the dose, a `TimedComponent`, from its duration and `args`.
    template <class Condition, class... Args>
    void inflict(const Occasion& occasion, const Args&... args) const {
        const Handle<Sprite> target(occasion.target);
        if (target.find<Vitality>() != nullptr)
            administer(*target, create<Condition>(duration_ * occasion.power, args...),
                       target.find<Condition>());
    }
    /// As "stuns for 2 s".
    [[nodiscard]] std::string lasting(std::string_view verb) const;

private:
    static void administer(Sprite& target, std::unique_ptr<TimedComponent> dose,
                           TimedComponent* held);

    Seconds duration_;
};

class Stun : public ConditionEffect {
public:
    explicit Stun(Seconds duration = Seconds(1)) : ConditionEffect(duration) {}

    [[nodiscard]] std::string inWords() const override { return lasting("stuns"); }

private:
    void takeHold(const Occasion& occasion) const override;
};

class Slow : public ConditionEffect {
public:
    explicit Slow(Seconds duration = Seconds(3), double factor = 0.5)
        : ConditionEffect(duration), factor_(factor) {}

    [[nodiscard]] std::string inWords() const override { return lasting("slows"); }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    double factor_;
};

/// Neither this nor `Ignite` takes hold on one who is immune to its damage.
class Poison : public ConditionEffect {
public:
    explicit Poison(Seconds duration = Seconds(4), int eachSecond = 1)
        : ConditionEffect(duration), eachSecond_(eachSecond) {}

    [[nodiscard]] std::string inWords() const override { return lasting("poisons"); }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    int eachSecond_;
};

class Ignite : public ConditionEffect {
public:
    explicit Ignite(Seconds duration = Seconds(3), int eachSecond = 2)
        : ConditionEffect(duration), eachSecond_(eachSecond) {}

    [[nodiscard]] std::string inWords() const override { return lasting("burns"); }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    int eachSecond_;
};

/// Spawns a template at the place.
class Conjure : public Effect {
public:
    explicit Conjure(SpawnedId id = {}) : id_(std::move(id)) {}

    [[nodiscard]] std::string inWords() const override { return "leaves something behind"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    SpawnedId id_;
};

/// Adds a circle about the place to what the `PlayerView` remembers.
class Reveal : public Effect {
public:
    explicit Reveal(double radius = 20) : radius_(radius) {}

    [[nodiscard]] std::string inWords() const override;
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    double radius_;
};

}  // namespace errant
