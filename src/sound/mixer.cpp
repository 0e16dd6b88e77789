// The game's side of a mixer.

#include "sound/engine.hpp"
#include "sound/ranges.hpp"

#include <errant/core/error.hpp>

namespace errant {
namespace {

void setPlacing(sound::Loan& loan, const Placing& placing) {
    using namespace sound;
    loan.gain.set(within(gains, placing.gain));
    loan.pan.set(within({-1, 1}, placing.pan));
    loan.muffling.set(within(shares, placing.muffling));
    loan.echo.set(within(gains, placing.echo));
}

}  // namespace

struct Mixer::Parts {
    explicit Parts(int framesASecond) : rate(framesASecond), engine(desk, rate) {}

    /// The first from `slot` on that is not lent; else `end`.
    [[nodiscard]] std::size_t freeSlot(std::size_t slot, std::size_t end) const {
        while (slot < end && desk.loans[slot].isLent.load(std::memory_order_acquire)) ++slot;
        return slot;
    }

    Ticket lend(std::size_t slot, const Playing& playing) {
        sound::Loan& loan = desk.loans[slot];
        loan.playing = playing;
        loan.playing.bus = std::min(playing.bus, Bus::music);
        loan.playing.transpose = sound::within(sound::intervals, playing.transpose);
        loan.playing.shift = std::clamp(playing.shift, -96, 96);
        loan.playing.pace = sound::within({0.05, 20}, playing.pace);
        setPlacing(loan, playing.placing);
        loan.fade.set(0);
        loan.isLent.store(true, std::memory_order_relaxed);
        desk.starts.push(slot);
        return {slot, serials[slot] = ++lastSerial};
    }

    int rate;
    sound::Desk desk;
    sound::Engine engine;
    std::array<std::uint64_t, sound::Desk::loanCount> serials{};
    std::uint64_t lastSerial = 0;
};

Mixer::Mixer(int rate) {
    FieldRange{.least = 8000, .most = 192'000}.check(rate, "the rate of a mixer");
    parts_ = std::make_unique<Parts>(rate);
    setReverberation({});
}

Mixer::~Mixer() = default;

int Mixer::rate() const { return parts_->rate; }

Mixer::Ticket Mixer::play(const Instrument& instrument, const Phrase& phrase,
                          const Playing& playing) {
    const std::size_t slot = parts_->freeSlot(0, mostPhrases);
    if (slot == mostPhrases || phrase.notes().empty()) return {};
    parts_->desk.loans[slot].instrument = instrument.tamed();
    parts_->desk.loans[slot].phrase = phrase;
    return parts_->lend(slot, playing);
}

Mixer::Ticket Mixer::play(const Instrument& instrument, const Phrase& phrase) {
    return play(instrument, phrase, {});
}

bool Mixer::isPlaying(Ticket ticket) const {
    return ticket.slot < mostPhrases && parts_->serials[ticket.slot] == ticket.serial &&
           parts_->desk.loans[ticket.slot].isLent.load(std::memory_order_relaxed);
}

void Mixer::move(Ticket ticket, const Placing& placing) {
    if (isPlaying(ticket)) setPlacing(parts_->desk.loans[ticket.slot], placing);
}

void Mixer::stop(Ticket ticket, Seconds fade) {
    if (isPlaying(ticket))
        parts_->desk.loans[ticket.slot].fade.set(sound::within({0.01, 60}, fade.count()));
}

void Mixer::stopEffects() {
    for (sound::Loan& loan : parts_->desk.loans) {
        if (loan.playing.bus != Bus::music) loan.fade.set(0.06);
    }
}

bool Mixer::setMusic(const MusicTheme& theme) {
    const std::size_t slot = parts_->freeSlot(mostPhrases, sound::Desk::loanCount);
    if (slot == sound::Desk::loanCount) return false;
    parts_->desk.loans[slot].composer = std::make_unique<Composer>(theme);
    // A recording has its own echoes.
    parts_->lend(slot, {.placing = {.echo = theme.track.empty() ? 1.0 : 0.0},
                        .bus = Bus::music,
                        .priority = musicPriority});
    return true;
}

void Mixer::setDanger(double danger) { parts_->desk.danger.set(danger); }

void Mixer::setReverberation(const Reverberation& reverberation) {
    const Reverberation tamed = reverberation.tamed();
    parts_->desk.reverb.set(tamed.reverb);
    parts_->desk.echoSeconds.set(tamed.seconds.count());
    parts_->desk.damping.set(tamed.damping);
}

void Mixer::setVolumes(const SoundVolumes& volumes) {
    using namespace sound;
    parts_->desk.master.set(within(shares, volumes.master));
    parts_->desk.music.set(within(shares, volumes.music));
    parts_->desk.effects.set(within(shares, volumes.effects));
}

void Mixer::setPaused(bool paused) { parts_->desk.isPaused.set(paused); }

// NOLINTNEXTLINE(bugprone-exception-escape): a composer writes no note that lacks an instrument
void Mixer::render(std::span<float> values) noexcept { parts_->engine.render(values); }

int Mixer::voiceCount() const { return parts_->desk.voiceCount.get(); }

}  // namespace errant
