#pragma once

// All that the game's thread and the audio thread share.

#include <errant/sound/composer.hpp>
#include <errant/sound/mixer.hpp>

#include <boost/lockfree/spsc_queue.hpp>

#include <atomic>

namespace errant::sound {

/// A number that one thread sets and the other reads, in no order with the rest.
template <class T>
class Dial {
public:
    static_assert(std::atomic<T>::is_always_lock_free);

    Dial(T value = {}) : value_(value) {}

    void set(T value) { value_.store(value, std::memory_order_relaxed); }
    [[nodiscard]] T get() const { return value_.load(std::memory_order_relaxed); }

private:
    std::atomic<T> value_;
};

/// A phrase or a piece of music, on loan to the audio thread. The game's thread fills one that is
/// not lent, and so does all the allocating and freeing.
struct Loan {
    Instrument instrument;
    Phrase phrase;
    Mixer::Playing playing;
    /// Set for music, which has no instrument or phrase.
    std::unique_ptr<Composer> composer;

    Dial<double> gain;
    Dial<double> pan;
    Dial<double> muffling;
    Dial<double> echo;
    /// In seconds; 0 until it is stopped.
    Dial<double> fade;
    /// The audio thread clears it, as the last thing that it does with the loan.
    std::atomic<bool> isLent = false;

    [[nodiscard]] Placing placing() const {
        return {gain.get(), pan.get(), muffling.get(), echo.get()};
    }
};

struct Desk {
    /// The last few are for music, so that no flood of effects can hold it up.
    static constexpr std::size_t loanCount = Mixer::mostPhrases + 8;

    std::array<Loan, loanCount> loans;
    /// The loans that are to start. It has room for all, so it never overflows.
    boost::lockfree::spsc_queue<std::size_t, boost::lockfree::capacity<loanCount>> starts;

    Dial<double> master = 1.0;
    Dial<double> music = 1.0;
    Dial<double> effects = 1.0;
    Dial<double> danger;
    Dial<double> reverb;
    Dial<double> echoSeconds;
    Dial<double> damping;
    Dial<bool> isPaused;
    Dial<int> voiceCount;
};

}  // namespace errant::sound
