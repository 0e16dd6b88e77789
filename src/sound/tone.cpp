#include "sound/tone.hpp"

#include <errant/sound/tonality.hpp>

namespace errant::sound {
namespace {

constexpr double inaudible = 3e-4;
/// In seconds. Any quicker fall would click.
constexpr double quickestFall = 0.015;

}  // namespace

void Tone::start(const Instrument& instrument, const Note& note, std::uint64_t seed) {
    instrument_ = &instrument;
    age_ = 0;
    const bool playsToItsEnd = !instrument.sample.empty() && !instrument.loops;
    length_ = playsToItsEnd ? std::numeric_limits<double>::infinity() : note.length.count();
    attack_ = std::max(instrument.attack.count(), blockTime_);
    pitch_ = note.pitch + instrument.transpose;
    slide_ = note.slide;
    slideTime_ = std::max(note.length.count(), blockTime_);
    bend_ = {instrument.bend, fallOver(blockTime_, instrument.bendTime.count())};
    sweep_ = {instrument.sweep, fallOver(blockTime_, instrument.sweepTime.count())};
    wobblePhase_ = 0;
    cutoff_ = std::numeric_limits<double>::infinity();
    filter_.clear();

    strength_ = note.strength * instrument.gain;
    decayFall_ = fallOver(blockTime_, std::max(instrument.decay.count(), quickestFall));
    releaseFall_ = fallOver(blockTime_, std::max(instrument.release.count(), quickestFall));
    envelope_ = level_ = fadeStep_ = 0;
    fade_ = 1;
    isOver_ = false;
    const double lowest =
        std::min(0.0, slide_) + std::min(0.0, instrument.bend) - instrument.vibrato;
    oscillator_.start(instrument, {pitch_ + instrument.bend, pitch_ + lowest, note.channel, seed});
}

void Tone::advanceEnvelope() {
    const bool isHeld = age_ < length_ || age_ == 0;
    if (isHeld && age_ < attack_) {
        envelope_ = std::min(1.0, (age_ + blockTime_) / attack_);
        return;
    }
    const double floor = isHeld ? instrument_->sustain : 0;
    const double above = (envelope_ - floor) * (isHeld ? decayFall_ : releaseFall_);
    envelope_ = floor + (above > inaudible ? above : 0);
    isOver_ = envelope_ == 0;
}

void Tone::advance(Block& out) {
    const Instrument& own = *instrument_;
    double wobble = 0;
    if (own.vibrato > 0 || own.tremolo > 0) {
        wobble = sineOf(Words{wobblePhase_})[0];
        wobblePhase_ += phaseOf(own.rate * blockTime_);
    }
    const double pitch = slide_ == 0 ? pitch_ : pitch_ + slide_ * std::min(1.0, age_ / slideTime_);
    const bool goesOn = oscillator_.render(out, pitch + bend_.next() + own.vibrato * wobble);

    const double cutoff = own.tracking * (pitch - middleC) + sweep_.next();
    if (own.filter != Instrument::Filter::none && cutoff != cutoff_) {
        cutoff_ = cutoff;
        filter_.set(own.filter, own.cutoff * std::exp2(cutoff / 12) / rate_, own.resonance);
    }

    advanceEnvelope();
    age_ += blockTime_;
    fade_ = std::max(0.0, fade_ - fadeStep_);
    // What has run out has one block more, in which its filter's ring fades.
    if (!goesOn) fadeStep_ = 1;
    isOver_ = isOver_ || fade_ == 0;
    level_ = strength_ * envelope_ * fade_ * (1 - own.tremolo * (0.5 - 0.5 * wobble));
}

}  // namespace errant::sound
