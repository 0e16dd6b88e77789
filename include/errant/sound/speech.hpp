#pragma once

#include <errant/sound/instrument.hpp>
#include <errant/sound/phrase.hpp>

#include <vector>

namespace errant {

/// How a kind of creature speaks: its instrument, and its phrases for each mood. One of a mood's
/// phrases is played each time, and an empty one is silence. Whatever is not given is made up.
struct Speech {
    std::optional<Instrument> instrument{};
    std::vector<Phrase> idle{};
    std::vector<Phrase> alert{};
    std::vector<Phrase> attack{};
    std::vector<Phrase> hurt{};
    std::vector<Phrase> death{};
    double volume = 1;
    /// From 0 to 1: how much individuals differ in pitch, pace and tone.
    double variety = 0.5;
    /// The mean time between its idle phrases.
    Seconds every{14};

    /// Those for "idle", "alert", "attack", "hurt" or "death"; else null.
    [[nodiscard]] const std::vector<Phrase>* phrasesFor(std::string_view mood) const;
    /// With what is not given made up: the same for the same kind, and deeper for a larger body,
    /// whose size is in metres.
    [[nodiscard]] Speech completed(std::string_view kind, double size) const;

    bool operator==(const Speech&) const = default;
    void describe(Fields& fields);
};

}  // namespace errant
