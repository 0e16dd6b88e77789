#pragma once

#include "ambience/ear.hpp"

#include <errant/sound/mixer.hpp>
#include <errant/sound/sound_effect.hpp>

namespace errant::ambience {

/// Starts phrases where their sources are, and keeps those that last there.
class Stagehand {
public:
    struct Setting {
        const Ear& ear;
        /// With none, it has no place.
        const Sprite* source = nullptr;
        double loudness = 1;
        /// It is a step or a hum.
        bool isBackground = false;
    };

    struct Started {
        Mixer::Ticket ticket{};
        Seconds length{};
    };

    Stagehand(Mixer& mixer, std::uint64_t seed) : mixer_(mixer), random_(seed, "sound") {}

    [[nodiscard]] Mixer& mixer() const { return mixer_; }
    /// Its own, so that sound draws on neither of the playground's.
    [[nodiscard]] Random& random() { return random_; }

    /// The gain of `playing` is a factor on that of the place.
    Mixer::Ticket start(const Instrument& instrument, const Phrase& phrase, Mixer::Playing playing,
                        double range, const Setting& setting);
    void start(const SoundEffect& effect, const Setting& setting);
    /// The first layer is the effect's own. If it is a lone sample, it loops until it is stopped.
    Started startHum(const SoundEffect& effect, std::size_t layer, const Setting& setting);

    /// Once for each of the world's ticks.
    void step(const Ear& ear);

private:
    struct Sounding {
        Mixer::Ticket ticket;
        Handle<const Sprite> source;
        Vec2 spot;
        double range;
        double gain;
    };

    /// A little different each time.
    Mixer::Playing playingOf(const SoundEffect& effect, const Setting& setting);
    template <class Layer>
    Started startLayer(const Layer& layer, Mixer::Playing playing, double range,
                       const Setting& setting);

    Mixer& mixer_;
    Random random_;
    std::vector<Sounding> sounding_;
    std::uint64_t steps_ = 0;
};

}  // namespace errant::ambience
