#pragma once

#include <deque>
#include <errant/playground/playground_component.hpp>
#include <errant/playground/sprite.hpp>

namespace errant {

enum class Gender : std::uint8_t { neuter, male, female };

/// Chooses the pronoun in messages about its sprite.
class Gendered : public Responsibility<Gendered> {
public:
    explicit Gendered(Gender gender = Gender::neuter) : gender_(gender) {}

    static Gender of(const Sprite& sprite);
    void describe(Fields& fields) override { fields("gender", gender_); }

private:
    Gender gender_;
};

/// Something that has happened, for the player to read.
struct News {
    /// For the hero: something done, harm taken, or something gained.
    enum class Tone : std::uint8_t { plain, good, bad, notable };

    /// A key for `Playground::text`. In its text, {subject}, {object}, {amount} and {detail} stand
    /// for those fields, {their} for the subject's pronoun, and {hit|hits} for the first word if
    /// the subject is the hero, and else the second.
    std::string_view text{};
    const Sprite* subject = nullptr;
    const Sprite* object = nullptr;
    int amount = 0;
    /// A key too.
    std::string_view detail{};
    Tone tone = Tone::plain;
};

/// The last messages of a game. They are kept as keys, and so show in the player's language.
class Chronicle : public Responsibility<Chronicle, PlaygroundComponent> {
public:
    static constexpr std::size_t mostKept = 100;

    struct Name {
        /// Empty for one that the hero did not see.
        std::string key{};
        bool isHero = false;
        Gender gender = Gender::neuter;

        bool operator==(const Name&) const = default;
        void describe(Fields& fields);
    };

    struct Entry {
        std::string text{};
        Name subject{};
        Name object{};
        int amount = 0;
        std::string detail{};
        News::Tone tone = News::Tone::plain;
        /// How many times in a row it has come, and when last.
        std::uint32_t repeats = 1;
        Tick at = 0;

        bool operator==(const Entry&) const = default;
        void describe(Fields& fields);
    };

    /// Notes it if it names no one, or if the hero is or sees one whom it names. The first that is
    /// noted installs the playground's chronicle.
    static void tell(Playground& playground, const News& news);

    /// Oldest first.
    [[nodiscard]] const std::deque<Entry>& entries() const { return entries_; }
    /// As a sentence, with "×3" after it for one that was repeated.
    [[nodiscard]] std::string inWords(const Entry& entry) const;
    void describe(Fields& fields) override { fields.internal("entries", entries_); }

private:
    [[nodiscard]] std::string inWords(const Name& name) const;
    [[nodiscard]] std::string fill(std::string_view blank, const Entry& entry) const;

    std::deque<Entry> entries_;
};

}  // namespace errant
