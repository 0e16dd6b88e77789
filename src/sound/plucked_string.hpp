#pragma once

#include "sound/hiss.hpp"

#include <errant/sound/instrument.hpp>

#include <vector>

namespace errant::sound {

/// Karplus and Strong's string: a burst of noise that goes round a delay of one cycle, and loses
/// its brightness each time. The loop's filter has no feedback of its own, so four frames can be
/// made at once.
class PluckedString {
public:
    /// It goes no lower than 25 Hz, and takes all its memory now.
    explicit PluckedString(int rate);

    /// `step` is in turns a frame, and `lowestStep` the least that it will be.
    void pluck(const Instrument& instrument, double step, double lowestStep, Hiss& hiss);
    /// False once it has died away.
    bool render(Block& out, double step);

private:
    void tune(double step);

    double rate_;
    std::vector<float> line_;
    /// How many frames before `end_` are kept, and where the next go.
    std::size_t history_ = 0;
    std::size_t end_ = 0;

    double ring_ = 1;
    double damping_ = 0;
    double step_ = 0;
    std::size_t delay_ = 0;
    std::array<float, 4> taps_{};
    double framesLeft_ = 0;
};

}  // namespace errant::sound
