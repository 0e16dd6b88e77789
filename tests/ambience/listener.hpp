#pragma once

#include "combat/arena.hpp"
#include "support/clip.hpp"

/// An arena that is heard by a hero at its origin. It has no music and no echo.
class Listener : public Arena {
protected:
    Listener() {
        playground.setHero(hero);
        playground.agency().install<Music>(MusicTheme{.volume = 0});
        playground.agency().install<Acoustics>(Reverberation{.reverb = 0});
    }

    /// Runs the world, as a game does.
    Heard hear(double seconds) {
        Heard heard;
        for (Tick left = toTicks(Seconds(seconds)); left > 0; --left) {
            world.tick();
            soundscape.step();
            heard.listen(mixer, tickLength.count());
        }
        return heard;
    }
    /// Lets what was sounding end first.
    Heard hear(const Cue& cue, double seconds = 0.4) {
        hear(0.8);
        playground.cue(cue);
        return hear(seconds);
    }
    double pitchOf(const Cue& cue) {
        const Clip clip = hear(cue, 0.2).left;
        return clip.peak() > 1e-4 ? std::round(clip.strongest().pitch() * 10) / 10 : 0;
    }

    static SoundEffect beep(const Phrase& phrase) { return {.phrases = {phrase}, .variety = 0}; }

    Sprite& hero = addCreature({}, "blue");
    Mixer mixer;
    Soundscape soundscape{mixer, playground};
};
