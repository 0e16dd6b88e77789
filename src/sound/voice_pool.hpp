#pragma once

#include "sound/tone.hpp"

#include <errant/sound/mixer.hpp>

namespace errant::sound {

/// What the notes of one phrase, or of one piece of music, have in common.
struct Group {
    Mixer::Bus bus = Mixer::Bus::effects;
    int priority = 0;
    Placing placing{};
    /// How many of its notes are sounding.
    int voices = 0;
};

/// What voices are added into.
struct Buses {
    Stereo direct;
    /// Still to be dulled.
    Stereo muffled;
    /// For the reverb of the place, and for that of the music.
    Block room{};
    Block hall{};
    bool hasMuffled = false;
};

/// The notes that are sounding. All its memory is taken at the start.
class VoicePool {
public:
    /// By `Mixer::Bus`.
    using Levels = std::array<double, 3>;

    explicit VoicePool(int rate);

    /// `spread` is a pan of its own, within its group's. The group must last until it has no
    /// voices.
    void start(Group& group, const Instrument& instrument, Tone::Note note, double spread = 0);
    void release(const Group& group);
    void fadeOut(const Group& group, Seconds span);

    /// While `effectsWait`, those voices stand still.
    void render(Buses& buses, const Levels& levels, bool effectsWait);
    /// Not those that are fading out.
    [[nodiscard]] int count() const;

private:
    struct Sends {
        float left = 0;
        float right = 0;
        float echo = 0;
        float muffledLeft = 0;
        float muffledRight = 0;
    };

    struct Voice {
        explicit Voice(int rate) : tone(rate) {}

        Block block{};
        Tone tone;
        Group* group = nullptr;
        double spread = 0;
        /// As the last block ended.
        Sends sends;
    };

    void startOne(Group& group, const Instrument& instrument, const Tone::Note& note,
                  double spread);
    /// False if the new note matters least.
    bool makeRoomFor(int priority, double loudness);
    template <class Test>
    void endThose(const Test& isEnded);
    static void mix(Voice& voice, Buses& buses, double level);

    std::vector<Voice> all_;
    std::vector<Voice*> sounding_;
    std::vector<Voice*> idle_;
    std::vector<TwoPole::Job> jobs_;
    std::uint64_t notesStarted_ = 0;
};

}  // namespace errant::sound
