#pragma once

#include <errant/sound/instrument.hpp>
#include <errant/sound/phrase.hpp>

#include <vector>

namespace errant {

/// A sound that a game makes: a step, a hit, a door.
struct SoundEffect {
    /// One more instrument, which starts with the first.
    struct Layer {
        Instrument instrument{};
        std::vector<SoundSample> samples{};
        std::vector<Phrase> phrases{};
        double volume = 1;

        bool operator==(const Layer&) const = default;
        void describe(Fields& fields);
    };

    Instrument instrument{};
    /// If there are any, one of them is the instrument's sample each time.
    std::vector<SoundSample> samples{};
    /// One of them is played each time. With none it is c4, for half a second or the whole sample.
    std::vector<Phrase> phrases{};
    double volume = 1;
    /// How far it carries, in metres, up to 100; or for a step or a hum, 30.
    double range = 24;
    /// From 0 to 1: how much its pitch, pace and loudness differ from one time to the next.
    double variety = 0.3;
    /// As in `Mixer::Playing`, where voices have 2 and music 10. Steps and hums get one less.
    int priority = 0;
    std::vector<Layer> with{};

    bool operator==(const SoundEffect&) const = default;
    void describe(Fields& fields);
};

}  // namespace errant
