#pragma once

#include "ambience/voices.hpp"

#include <set>

namespace errant::ambience {

/// Finds the sound or the voice for each cue, and thins out a flood of them.
class CuePlayer {
public:
    explicit CuePlayer(Stagehand& stagehand) : stagehand_(stagehand), voices_(stagehand) {}

    void play(const Cue& cue, const Ear& ear);
    /// Once for each of the world's ticks.
    void step();

private:
    struct Recent {
        std::size_t key = 0;
        Tick until = 0;
        double distance = 0;
    };

    /// From 1 up. In a battle, sounds are this much rarer and quieter, so that it is not all a
    /// roar.
    [[nodiscard]] double crowding() const { return std::max(1.0, bustle_ / 9); }
    /// False if its like has just been heard from about as near.
    bool isFresh(const Cue& cue, const Ear& ear, double distance, Tick gap);

    Stagehand& stagehand_;
    Voices voices_;
    Tick now_ = 0;
    /// About how many cues have been heard in the last second, bar steps.
    double bustle_ = 0;
    std::vector<Recent> recent_;
    /// The names that have been logged as having no sound.
    std::set<std::string, std::less<>> unheard_;
};

}  // namespace errant::ambience
