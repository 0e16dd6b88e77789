#pragma once

#include "sound/desk.hpp"
#include "sound/voice_pool.hpp"

namespace errant::sound {

/// Starts each note of the phrases and of the music when its time comes, and gives loans back.
class Sequencer {
public:
    Sequencer(Desk& desk, VoicePool& voices, int rate);

    /// Moves on by a block. While `effectsWait`, their phrases stand still.
    void advance(bool effectsWait);

private:
    struct Performance {
        Loan* loan = nullptr;
        Group group{};
        /// In seconds, into the phrase.
        double clock = 0;
        std::size_t next = 0;
        /// It will start no more notes.
        bool isDone = false;
    };

    void admit(std::size_t index);
    void follow(Performance& performance) const;
    void playPhrase(Performance& performance);
    void playMusic();
    void beginBeat();

    Desk& desk_;
    VoicePool& voices_;
    double blockTime_;
    std::array<Performance, Desk::loanCount> performances_{};
    std::vector<Performance*> underWay_;

    /// The music, and what waits for its bar line.
    Performance* music_ = nullptr;
    Performance* nextMusic_ = nullptr;
    Composer::Beat beat_;
    /// In seconds: how far the beat has come, and up to where its notes have been started.
    double intoBeat_ = 0;
    double playedTo_ = 0;
    Tonality tonality_;
};

}  // namespace errant::sound
