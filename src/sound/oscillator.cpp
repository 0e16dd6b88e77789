#include "sound/oscillator.hpp"

#include <errant/sound/tonality.hpp>

#include <algorithm>
#include <numbers>

namespace errant::sound {
namespace {

/// In turns a frame. Half a turn is the most that frames can carry.
constexpr double highestStep = 0.48;

/// The phases of the next four frames, and then of the next four.
class Phases {
public:
    /// It moves `phase` on by a block.
    Phases(std::uint32_t& phase, double step)
        : stride_(4 * phaseOf(step)), now_(phase + Words{0, 1, 2, 3} * phaseOf(step)) {
        phase += stride_ * std::uint32_t{blockQuads};
    }

    Words next() {
        const Words now = now_;
        now_ += stride_;
        return now;
    }

private:
    std::uint32_t stride_;
    Words now_;
};

}  // namespace

double Oscillator::stepAt(double pitch) const {
    if (instrument_->sample.empty()) return std::clamp(hertzOf(pitch) / rate_, 1e-6, highestStep);
    return instrument_->sample.rate() / rate_ *
           std::exp2(std::clamp((pitch - middleC) / 12, -6.0, 4.0));
}

void Oscillator::start(const Instrument& instrument, const Start& start) {
    instrument_ = &instrument;
    pitch_ = start.pitch;
    step_ = stepAt(pitch_);
    phases_ = {};
    spread_ = std::exp2(instrument.detune / 2400);
    index_ = instrument.index;
    indexFall_ =
        instrument.mellow > 0s ? fallOver(blockFrames / rate_, instrument.mellow.count()) : 1;
    depth_ = -1;
    hiss_ = Hiss(start.seed);
    if (!instrument.sample.empty()) {
        reader_ = SampleReader(instrument.sample, start.channel, instrument.loops);
    } else if (instrument.wave == Instrument::Wave::pluck) {
        string_.pluck(instrument, step_, stepAt(start.lowestPitch), hiss_);
    }
}

void Oscillator::addWave(Block& out, std::uint32_t& phase, double step, float gain) const {
    using enum Instrument::Wave;
    step = std::min(step, highestStep);
    Phases phases(phase, step);
    const Instrument::Wave wave = instrument_->wave;
    const float* table = wave == triangle ? tables_->triangle(step) : tables_->saw(step);
    if (wave == square) {
        // A saw, less the same a little later.
        const std::uint32_t lag = phaseOf(instrument_->width);
        for (Floats& four : out) {
            const Words now = phases.next();
            four += (WaveTables::read(table, now - lag) - WaveTables::read(table, now)) * gain;
        }
    } else if (wave == saw || wave == triangle) {
        for (Floats& four : out) four += WaveTables::read(table, phases.next()) * gain;
    } else {
        for (Floats& four : out) four += sineOf(phases.next()) * gain;
    }
}

void Oscillator::renderPeriodic(Block& out) {
    out = {};
    if (spread_ == 1) return addWave(out, phases_[0], step_, 1);
    addWave(out, phases_[0], step_ / spread_, 0.7F);
    addWave(out, phases_[1], step_ * spread_, 0.5F);
}

void Oscillator::renderModulated(Block& out) {
    const double modulatorStep = std::min(step_ * instrument_->ratio, highestStep);
    // Sidebands die out a little past the index, which is held down so that none folds over.
    const double room = (0.5 - step_) / modulatorStep;
    const double index = std::clamp(0.55 * (room - 2), 0.0, std::max(index_, 0.0));
    index_ = index_ > 1e-4 ? index_ * indexFall_ : 0;
    // In phases of 24 bits, which leaves room for several turns.
    const auto depth = static_cast<float>(index / (2 * std::numbers::pi) * 0x1p24);
    Ramp depths(depth_ < 0 ? depth : depth_, depth);
    depth_ = depth;
    Phases carrier(phases_[0], step_);
    Phases modulator(phases_[1], modulatorStep);
    for (Floats& four : out) four = sineOf(modulator.next()) * depths.next();
    for (Floats& four : out) {
        const auto swing = reinterpret_cast<Words>(__builtin_convertvector(four, Integers));
        four = sineOf(carrier.next() + (swing << 8U));
    }
}

bool Oscillator::render(Block& out, double pitch) {
    using enum Instrument::Wave;
    if (pitch != pitch_) step_ = stepAt(pitch_ = pitch);
    bool goesOn = true;
    if (!instrument_->sample.empty()) {
        goesOn = reader_.render(out, step_);
    } else if (instrument_->wave == pluck) {
        goesOn = string_.render(out, step_);
    } else if (instrument_->wave == fm) {
        renderModulated(out);
    } else if (instrument_->wave == noise) {
        for (Floats& four : out) four = hiss_.next();
    } else {
        renderPeriodic(out);
    }
    if (const auto share = static_cast<float>(instrument_->noise); share > 0) {
        for (Floats& four : out) four += (hiss_.next() - four) * share;
    }
    return goesOn;
}

}  // namespace errant::sound
