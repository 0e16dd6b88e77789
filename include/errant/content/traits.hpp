#pragma once

// Components that say what a thing is.

#include <errant/core/dice.hpp>
#include <errant/playground/factions.hpp>
#include <errant/playground/sprite_component.hpp>

namespace errant {

/// What the player knows a thing as: keys for `Playground::text`.
class Labeled : public Responsibility<Labeled> {
public:
    /// With no plural, `singular` is the key for any count.
    explicit Labeled(std::string singular = {}, std::string plural = {})
        : singular_(std::move(singular)), plural_(std::move(plural)) {}

    /// In the player's language. With no such component, the key is the sprite's name, or else the
    /// id of its template.
    static std::string of(const Sprite& sprite, int count = 1);
    /// That key, which unlike the text may be kept in the state.
    static std::string keyOf(const Sprite& sprite, int count = 1);
    /// The text of such a key as a sentence needs it: "the wolf", "Odo", or for none "something".
    static std::string inSentence(const Playground& playground, std::string_view key);

    void describe(Fields& fields) override;

private:
    std::string singular_;
    std::string plural_;
};

/// Longer words for a thing, one for each verbosity. In content it is "Description".
class Descriptions : public Responsibility<Descriptions> {
public:
    struct Entry {
        /// A key for `Playground::text`.
        std::string description{};
        std::string verbosity = "Short";

        void describe(Fields& fields);
    };

    explicit Descriptions(std::vector<Entry> entries = {}) : entries_(std::move(entries)) {}

    /// In the player's language: that of this verbosity, else the first, else nothing.
    static std::string of(const Sprite& sprite, std::string_view verbosity = "Short");

    void describe(Fields& fields) override;

private:
    std::vector<Entry> entries_;
};

/// How often spawn tables give a thing.
class Rarity : public Responsibility<Rarity> {
public:
    /// Each is half as likely as the one before.
    enum class Grade : std::uint8_t { veryCommon, common, uncommon, rare, veryRare, extremelyRare };

    explicit Rarity(Grade grade = Grade::common) : grade_(grade) {}

    [[nodiscard]] Grade grade() const { return grade_; }
    /// On its weight in a table: 1 for a common thing.
    [[nodiscard]] double factor() const { return std::ldexp(2, -static_cast<int>(grade_)); }

    void describe(Fields& fields) override;

private:
    Grade grade_;
};

/// Spawn tables do not give a thing below this level.
class MinimumLevel : public Responsibility<MinimumLevel> {
public:
    explicit MinimumLevel(int level = 0) : level_(level) {}

    [[nodiscard]] int level() const { return level_; }

    void describe(Fields& fields) override;

private:
    int level_;
};

/// A whole amount that adds up over a sprite and all that it holds.
template <class Self>
class Amount : public Responsibility<Self> {
public:
    explicit Amount(Dice amount = {}) : amount_(amount) {}

    [[nodiscard]] const Dice& amount() const { return amount_; }
    /// Of the sprite and its submorphs. Amounts that are dice are rolled anew.
    static std::int64_t totalOf(Morph& morph, Random& random) {
        std::int64_t total = 0;
        morph.forEachWithin([&](const Morph& each) {
            if (const Self* own = each.agency().find<Self>()) total += own->amount().roll(random);
        });
        return total;
    }

    void describe(Fields& fields) override { fields("amount", amount_, {.least = 0}); }

private:
    Dice amount_;
};

/// In the game's smallest coin.
class MonetaryValue : public Amount<MonetaryValue> {
public:
    using Amount::Amount;
};

/// In grams.
class Weight : public Amount<Weight> {
public:
    using Amount::Amount;
};

/// Makes its sprite the playground's hero, when it is installed there. In content it is "Player".
class PlayerRole : public Responsibility<PlayerRole, SpriteComponent> {
public:
    void installed() override;
};

}  // namespace errant
