#pragma once

#include <errant/core/dice.hpp>
#include <errant/core/interned.hpp>
#include <errant/playground/vitality.hpp>
#include <map>

namespace errant {

// Shapes here are in the creature's own coordinates, with +x forward.

/// Where a creature can be hurt. With none, that is its shape. In content each is a "HurtBox".
class HurtBoxes : public Responsibility<HurtBoxes> {
public:
    /// How far a box may reach beyond its creature's shape, in metres, and be sure to be hit.
    static constexpr double farthest = 1;

    struct Box {
        ConvexPolygon shape{};
        std::string name{};
        /// On the damage of a blow that lands there.
        double factor = 1;

        bool operator==(const Box&) const = default;
        void describe(Fields& fields);
    };

    explicit HurtBoxes(std::vector<Box> boxes = {}) : boxes_(std::move(boxes)) {}

    [[nodiscard]] const std::vector<Box>& boxes() const { return *boxes_; }
    void describe(Fields& fields) override { boxes_.describeRepeating(fields, "boxes", "name"); }

private:
    Interned<std::vector<Box>> boxes_;
};

/// Armour or a shield: of a creature itself, or of an item while that is equipped. It counts
/// against a blow whose line, from the attacker to the middle of the hurt box, crosses its shape,
/// and then not again until it has cooled down.
class Armor : public Responsibility<Armor> {
public:
    struct Traits {
        /// Taken off the damage.
        Dice protection{};
        /// With none it is all round.
        std::optional<ConvexPolygon> shape{};
        /// It stops the blow altogether, unless its bearer is stunned.
        bool blocks = false;
        Seconds cooldown{};

        bool operator==(const Traits&) const = default;
        void describe(Fields& fields);
    };

    Armor() = default;
    /// Throws for a negative cooldown.
    explicit Armor(const Traits& traits);
    /// A plate that blocks `width` of the circle about its bearer, centred on the front.
    static Traits shield(Angle width = Angle::degrees(100), Seconds cooldown = Seconds(1));

    [[nodiscard]] const Traits& traits() const { return *traits_; }
    [[nodiscard]] bool isReadyAt(Tick now) const { return now >= readyAt_; }
    /// Starts its cooldown.
    void takeBlowAt(Tick now) { readyAt_ = now + toTicks(traits_->cooldown); }
    void describe(Fields& fields) override;

private:
    Interned<Traits> traits_;
    Tick readyAt_ = 0;
};

/// The share of each type of damage that a creature is spared: 1 for all of it, and -1 for twice as
/// much. Those of its race and its equipment count too, each on what the others leave.
class Resistances : public Responsibility<Resistances> {
public:
    explicit Resistances(std::map<DamageType, double> shares = {}) : shares_(std::move(shares)) {}

    /// What a creature's damage of that type is multiplied by.
    static double factorOf(const Sprite& creature, const DamageType& type);
    [[nodiscard]] const std::map<DamageType, double>& shares() const { return shares_; }
    void describe(Fields& fields) override;

private:
    std::map<DamageType, double> shares_;
};

}  // namespace errant
