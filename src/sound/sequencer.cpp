#include "sound/sequencer.hpp"

namespace errant::sound {

Sequencer::Sequencer(Desk& desk, VoicePool& voices, int rate)
    : desk_(desk), voices_(voices), blockTime_(1.0 * blockFrames / rate) {
    underWay_.reserve(Desk::loanCount);
}

void Sequencer::admit(std::size_t index) {
    Loan& loan = desk_.loans[index];
    Performance& own = *underWay_.emplace_back(&performances_[index]);
    own = {.loan = &loan, .group = {loan.playing.bus, loan.playing.priority, loan.placing()}};
    if (!loan.composer) return;
    if (nextMusic_ != nullptr) nextMusic_->isDone = true;
    nextMusic_ = &own;
}

void Sequencer::follow(Performance& performance) const {
    const double share = blockTime_ / 0.03;
    const Placing wanted = performance.loan->placing();
    Placing& now = performance.group.placing;
    approach(now.gain, wanted.gain, share);
    approach(now.pan, wanted.pan, share);
    approach(now.muffling, wanted.muffling, share);
    approach(now.echo, wanted.echo, share);
}

void Sequencer::playPhrase(Performance& performance) {
    const Loan& loan = *performance.loan;
    const Mixer::Playing& playing = loan.playing;
    const Instrument& instrument = loan.instrument;
    const std::span<const Phrase::Note> notes = loan.phrase.notes();
    const Tonality& tonality = playing.tonality ? *playing.tonality : tonality_;
    // A sample that loops by itself is held, and struck again only if its voice was stolen.
    const bool isHeld = playing.repeats && instrument.loops && !instrument.sample.empty();
    // To the nearest block.
    const double due = performance.clock + blockTime_ * playing.pace / 2;
    for (; performance.next < notes.size() && notes[performance.next].start.count() < due;
         ++performance.next) {
        const Phrase::Note& note = notes[performance.next];
        const int pitch = note.pitch.in(tonality, playing.shift);
        voices_.start(
            performance.group, instrument,
            {.pitch = pitch + playing.transpose,
             .slide = note.slide ? 1.0 * (note.slide->in(tonality, playing.shift) - pitch) : 0,
             .length = isHeld ? Seconds::max() : note.length / playing.pace,
             .strength = note.strength});
    }
    performance.clock += blockTime_ * playing.pace;
    if (performance.next < notes.size()) return;
    performance.isDone = !playing.repeats;
    const double length = loan.phrase.length().count();
    if (performance.isDone || performance.clock < length) return;
    performance.clock = isHeld ? 0 : std::fmod(performance.clock, length);
    if (!isHeld || performance.group.voices == 0) performance.next = 0;
}

void Sequencer::beginBeat() {
    if (nextMusic_ != nullptr && (music_ == nullptr || music_->loan->composer->isAtBarLine())) {
        Composer& successor = *nextMusic_->loan->composer;
        if (music_ != nullptr) {
            successor.takeOverFrom(*music_->loan->composer);
            voices_.release(music_->group);
            music_->isDone = true;
        }
        music_ = std::exchange(nextMusic_, nullptr);
        tonality_ = {successor.theme().key, successor.theme().scale};
    }
    intoBeat_ -= beat_.length.count();
    playedTo_ = -1;
    beat_ = music_->loan->composer->next(desk_.danger.get());
}

void Sequencer::playMusic() {
    if (music_ == nullptr && nextMusic_ == nullptr) return;
    // By part.
    constexpr std::array spreads{-0.15, 0.0, 0.35, 0.0, 0.0, -0.4, 0.1, 0.0};
    const auto startThoseDue = [&] {
        for (const Composer::Note& note : beat_.notes) {
            const double start = note.start * beat_.length.count();
            if (start <= playedTo_ || start > intoBeat_) continue;
            if (note.part == Composer::Part::track && music_->group.voices > 0) continue;
            const double fan = note.part == Composer::Part::pad ? (note.pitch % 5 - 2) * 0.3 : 0;
            voices_.start(
                music_->group, music_->loan->composer->instrumentOf(note.part),
                {1.0 * note.pitch, 1.0 * note.slide, note.length * beat_.length, note.strength},
                spreads[static_cast<std::size_t>(note.part)] + fan);
        }
        playedTo_ = intoBeat_;
    };
    startThoseDue();
    if (intoBeat_ >= beat_.length.count()) {
        beginBeat();
        startThoseDue();
    }
    intoBeat_ += blockTime_;
}

void Sequencer::advance(bool effectsWait) {
    desk_.starts.consume_all([this](std::size_t index) { admit(index); });
    playMusic();
    for (Performance* each : underWay_) {
        if (each->loan->composer) continue;
        follow(*each);
        if (const Seconds fade(each->loan->fade.get()); fade > 0s) {
            each->isDone = true;
            voices_.fadeOut(each->group, fade);
        }
        if (!each->isDone && !(effectsWait && each->group.bus == Mixer::Bus::effects))
            playPhrase(*each);
    }
    std::erase_if(underWay_, [](const Performance* each) {
        if (!each->isDone || each->group.voices > 0) return false;
        each->loan->isLent.store(false, std::memory_order_release);
        return true;
    });
}

}  // namespace errant::sound
