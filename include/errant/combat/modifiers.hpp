#pragma once

#include <errant/core/dice.hpp>
#include <errant/core/interned.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

enum class CombatMode : std::uint8_t { any, meleeCombat, missileCombat };

/// Bonuses and penalties. Those of a creature, its race and its equipment add up, with those of the
/// material of the item in use. In content each is a "Modifier".
class Modifiers : public Responsibility<Modifiers> {
public:
    enum class Stat : std::uint8_t {
        /// Each point makes its impacter 5% larger, or its shots 10% truer.
        toHit,
        damage,
        /// Each point makes its hurt boxes 5% smaller.
        defense,
        /// Taken off each blow, from any side.
        protection,
    };

    struct Entry {
        Stat affects = Stat::toHit;
        /// Rolled at each use.
        Dice modification{};
        CombatMode whenCombatMode = CombatMode::any;
        /// A key for `Playground::text`.
        std::string description{};

        bool operator==(const Entry&) const = default;
        void describe(Fields& fields);
    };

    explicit Modifiers(std::vector<Entry> entries = {}) : entries_(std::move(entries)) {}

    /// The sum for a creature. `inUse` is the weapon, or null.
    static double roll(const Sprite& creature, Stat stat, CombatMode mode,
                       const Sprite* inUse = nullptr);
    /// The same with each die at its mean, which draws no number.
    static double mean(const Sprite& creature, Stat stat, CombatMode mode,
                       const Sprite* inUse = nullptr);
    /// Only those of an item's material, or whatever else is in its slots.
    static double rollInSlots(const Sprite& item, Stat stat, CombatMode mode);

    [[nodiscard]] const std::vector<Entry>& entries() const { return *entries_; }
    void describe(Fields& fields) override { entries_.describeRepeating(fields, "entries"); }

private:
    /// With no stream, at their means.
    [[nodiscard]] double sum(Stat stat, CombatMode mode, Random* random) const;

    Interned<std::vector<Entry>> entries_;
};

/// Where a creature stands. Damage can be meant for one alignment alone, and a lawful creature's
/// `Morale` holds twice as long, and a chaotic one's half.
class Aligned : public Responsibility<Aligned> {
public:
    enum class Leaning : std::uint8_t { neutral, lawful, chaotic, good, evil };

    explicit Aligned(Leaning moral = Leaning::neutral, Leaning ethical = Leaning::neutral)
        : moral_(moral), ethical_(ethical) {}

    /// True if either of its two is that. One with no such component is neutral.
    static bool leans(const Sprite& sprite, Leaning leaning);
    void describe(Fields& fields) override;

private:
    Leaning moral_;
    Leaning ethical_;
};

}  // namespace errant
