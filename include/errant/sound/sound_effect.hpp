#pragma once

#include <errant/sound/instrument.hpp>
#include <errant/sound/phrase.hpp>

#include <vector>

namespace errant {

/// A sound that a game makes: a step, a hit, a door.
struct SoundEffect {
    Instrument instrument{};
    /// One of them is played each time. With none it is c4, for half a second or the whole sample.
    std::vector<Phrase> phrases{};
    double volume = 1;
    /// How far it carries, in metres, up to 100.
    double range = 24;
    /// From 0 to 1: how much its pitch, pace and loudness differ from one time to the next.
    double variety = 0.3;
    /// As in `Mixer::Playing`. Steps have -1, voices 2 and music 10.
    int priority = 0;
    /// Other sounds that start with it.
    std::vector<SoundEffect> with{};

    bool operator==(const SoundEffect&) const = default;
    void describe(Fields& fields);
};

}  // namespace errant
