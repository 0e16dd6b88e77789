#pragma once

#include <errant/core/time.hpp>
#include <errant/sound/tonality.hpp>

#include <memory>
#include <optional>
#include <span>

namespace errant {

/// A few notes, written as text: "tempo=240 c4 e g:2", or by degrees of a scale, "1 3 5~8:2".
/// It never changes, and is cheap to copy.
class Phrase {
public:
    static constexpr std::size_t mostNotes = 4096;
    static constexpr std::size_t mostBytes = 65536;
    static constexpr Seconds longest{600};
    /// In beats a minute, until the text sets another.
    static constexpr double usualTempo = 120;

    struct Pitch {
        /// Steps from the keynote, which is 0, if it is a degree.
        std::optional<int> steps{};
        /// On top of those; or else the pitch itself.
        int semitones = 0;
        /// Whichever of these the text had set by then.
        std::optional<Keynote> key{};
        std::optional<Scale> scale{};

        /// `shift` moves a degree by that many steps of its scale.
        [[nodiscard]] int in(const Tonality& tonality, int shift = 0) const;
    };

    struct Note {
        Seconds start{};
        Seconds length{};
        Pitch pitch{};
        /// Where it has slid to by its end.
        std::optional<Pitch> slide{};
        /// A factor on its amplitude.
        double strength = 1;
    };

    /// Silence.
    Phrase() = default;
    /// Throws, naming the word and the cause, if it is not a phrase or is past a limit.
    Phrase(std::string_view text);
    Phrase(const char* text) : Phrase(std::string_view(text)) {}

    /// In the order that they start.
    [[nodiscard]] std::span<const Note> notes() const;
    /// With any rests at its end.
    [[nodiscard]] Seconds length() const;
    [[nodiscard]] std::string_view text() const;

    bool operator==(const Phrase& other) const { return text() == other.text(); }
    void describeValue(Fields& fields);

private:
    struct Data;

    std::shared_ptr<const Data> data_;
};

}  // namespace errant
