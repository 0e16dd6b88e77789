#pragma once

#include <errant/combat/effect.hpp>
#include <errant/combat/modifiers.hpp>
#include <errant/core/template_id.hpp>
#include <errant/playground/vitality.hpp>

namespace errant {

/// How a creature attacks: with this component of the item that it wields, or else with its own, as
/// with teeth. With neither it kicks. What a hit deals is in `CausesDamage`.
class Weapon : public Responsibility<Weapon> {
public:
    static constexpr std::size_t mostVertices = 32;

    struct Traits {
        /// With +x forward, and 0 at its wielder's edge. By default a sword's.
        ConvexPolygon impacter{{-0.1, -0.1}, {0.9, -0.1}, {0.9, 0.1}, {-0.1, 0.1}};
        /// In a swing it turns this far about its wielder, from right to left, and goes this far
        /// forward.
        Angle arc = Angle::degrees(100);
        double thrust = 0;
        /// Before a swing, of it, and after it.
        Seconds windup{0.2};
        Seconds swing{0.15};
        Seconds cooldown{0.45};
        /// How many one swing can hit, each once.
        int targets = 1;
        /// In metres.
        double knockback = 0.2;

        /// Above 0 it shoots this far, in place of a swing.
        double range = 0;
        /// Of its missiles, in metres a second.
        double speed = 18;
        /// The most that a shot strays to either side.
        Angle scatter = Angle::degrees(2);
        /// It shoots things of this template or base from its wielder's inventory, and is of no use
        /// without.
        TemplateId ammunition{};
        /// Or it spawns one of these for each shot; with neither, a plain arrow.
        SpawnedId shoots{};

        /// Why they cannot be; else empty.
        [[nodiscard]] std::string fault() const;
        bool operator==(const Traits&) const = default;
        void describe(Fields& fields);
    };

    Weapon() = default;
    /// `effects` are for each whom it hurts. Throws the fault of the traits.
    explicit Weapon(const Traits& traits, Effects effects = {});

    /// An impacter that reaches `length` beyond its wielder's edge.
    static ConvexPolygon blade(double length, double width = 0.2);

    [[nodiscard]] const Traits& traits() const { return *traits_; }
    [[nodiscard]] const Effects& effects() const { return effects_; }
    void describe(Fields& fields) override;

private:
    Interned<Traits> traits_;
    Effects effects_;
};

/// What a weapon, a missile or a creature's own attack deals. All entries that apply are rolled.
class CausesDamage : public Responsibility<CausesDamage> {
public:
    struct Entry {
        Dice amount = 1;
        DamageType type{};
        CombatMode whenCombatMode = CombatMode::any;
        /// It is only for those who lean that way.
        std::optional<Aligned::Leaning> versus{};

        bool operator==(const Entry&) const = default;
        void describe(Fields& fields);
    };

    explicit CausesDamage(std::vector<Entry> entries = {}) : entries_(std::move(entries)) {}
    explicit CausesDamage(Dice amount, DamageType type = {})
        : CausesDamage(std::vector<Entry>{{amount, std::move(type)}}) {}

    [[nodiscard]] const std::vector<Entry>& entries() const { return *entries_; }
    void describe(Fields& fields) override { entries_.describeRepeating(fields, "entries"); }

private:
    Interned<std::vector<Entry>> entries_;
};

}  // namespace errant
