#pragma once

#include "sound/limiter.hpp"
#include "sound/reverb.hpp"
#include "sound/sequencer.hpp"

namespace errant::sound {

/// The audio thread's side of a mixer: voices, then muffling, the reverbs, and the limiter.
class Engine {
public:
    Engine(Desk& desk, int rate);

    void render(std::span<float> values);

private:
    void makeBlock();
    void followVolumes();
    void addMuffled(Buses& buses);

    Desk& desk_;
    double blockTime_;
    VoicePool voices_;
    Sequencer sequencer_;
    std::array<TwoPole, 2> mufflers_{};
    /// For how many blocks more they may ring.
    int mufflersRing_ = 0;
    Reverb room_;
    Reverb hall_;
    Limiter limiter_;

    bool hasBegun_ = false;
    SoundVolumes volumes_;
    /// It falls to 0 in a pause.
    double unpaused_ = 1;
    /// Left and right by turns, and how many of them have been handed out.
    std::array<float, 2 * blockFrames> made_{};
    std::size_t taken_ = made_.size();
};

}  // namespace errant::sound
