#pragma once

#include "ambience/ear.hpp"

#include <errant/sound/mixer.hpp>
#include <errant/sound/sound_effect.hpp>
#include <errant/sound/speech.hpp>

#include <map>

namespace errant::ambience {

/// Turns cues into phrases on a mixer, and keeps those that last where their sources are.
class CuePlayer {
public:
    CuePlayer(Mixer& mixer, std::uint64_t seed) : mixer_(mixer), random_(seed, "sound") {}

    void play(const Cue& cue, const Ear& ear);
    /// Starts the hums of these sprites, and stops all others and any that has been edited.
    void hum(std::span<const Sprite* const> sprites, const Ear& ear);
    /// Once for each of the world's ticks.
    void step(const Ear& ear);

private:
    /// Where a sound comes from, and how it is to be played.
    struct Setting {
        const Ear& ear;
        const Sprite* source = nullptr;
        double loudness = 1;
        /// It is a step or a hum.
        bool isBackground = false;
        bool repeats = false;
    };
    struct Sounding {
        Mixer::Ticket ticket;
        Handle<const Sprite> source;
        Vec2 spot;
        double range;
        double gain;
        bool repeats;
    };
    struct Hum {
        Handle<const Sprite> sprite;
        SoundEffect effect;
    };
    struct Recent {
        std::size_t key = 0;
        Tick until = 0;
        double distance = 0;
    };
    struct KnownSpeech {
        Speech given;
        Speech whole;
    };

    /// From 1 up. In a battle, sounds are this much rarer and quieter, so that it is not all a
    /// roar.
    [[nodiscard]] double crowding() const { return std::max(1.0, bustle_ / 12); }
    /// False if its like has just been heard from about as near, as in a battle.
    bool isFresh(const Cue& cue, const Ear& ear, bool isSpoken);
    void playEffect(const SoundEffect& effect, const Setting& setting);
    void speak(std::string_view mood, const Setting& setting);
    const Speech& speechOf(const Sprite& speaker, const Speech& given);
    void start(const Instrument& instrument, const Phrase& phrase, Mixer::Playing playing,
               double range, const Setting& setting);
    double stray(double most) { return random_.between(-most, most); }

    Mixer& mixer_;
    /// Its own, so that it draws on neither of the playground's.
    Random random_;
    Tick now_ = 0;
    /// About how many phrases have started in the last second.
    double bustle_ = 0;
    std::vector<Sounding> sounding_;
    std::vector<Hum> hums_;
    std::vector<Recent> recent_;
    std::map<std::string, KnownSpeech, std::less<>> speeches_;
};

}  // namespace errant::ambience
