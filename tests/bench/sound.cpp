// 64 voices and a reverb, beside the same patch made of STK's parts.

#include "bench.hpp"

#include <errant/sound/mixer.hpp>

#include <fmt/core.h>

#include <cmath>
#include <memory>

#ifdef ERRANT_HAS_STK
#include <stk/ADSR.h>
#include <stk/BiQuad.h>
#include <stk/BlitSaw.h>
#include <stk/JCRev.h>
#include <stk/Noise.h>
#include <stk/Plucked.h>
#include <stk/SineWave.h>
#endif

namespace {

using namespace errant;
using Wave = Instrument::Wave;

// Each voice strikes a new note twice a second, has an envelope, is panned, and feeds the reverb. A
// saw has vibrato and a lowpass filter, and noise a bandpass.
constexpr int rate = Mixer::usualRate;
constexpr int voiceCount = 64;
constexpr std::size_t framesANote = rate / 2;
constexpr std::size_t framesABuffer = 480;
constexpr double gain = 0.02;
constexpr double cutoff = 1500;

int pitchOf(int voice, int note) { return 40 + (voice * 7 + note * 5) % 44; }
double panOf(int voice) { return voice / 31.5 - 1; }

/// Renders a second at each call, and keeps its level.
class Patch {
public:
    Patch(const Patch&) = delete;
    Patch& operator=(const Patch&) = delete;
    Patch() = default;
    virtual ~Patch() = default;

    void playASecond() {
        energy_ = 0;
        for (int i = 0; i < 2; ++i) {
            strike(notes_++);
            for (std::size_t frame = 0; frame < framesANote; frame += framesABuffer) {
                render(values_);
                for (std::size_t at = 0; at < values_.size(); at += 31)
                    energy_ += double{values_[at] * values_[at]};
            }
        }
    }
    [[nodiscard]] double decibels() const { return 10 * std::log10(energy_ / (2 * rate / 31.0)); }

protected:
    virtual void strike(int note) = 0;
    virtual void render(std::span<float> values) = 0;

private:
    std::array<float, 2 * framesABuffer> values_{};
    int notes_ = 0;
    double energy_ = 0;
};

class OurPatch final : public Patch {
public:
    explicit OurPatch(std::vector<Wave> waves) : waves_(std::move(waves)) {
        mixer_.setReverberation({.reverb = 0.3, .seconds = 2s});
    }

    [[nodiscard]] int voices() const { return mixer_.voiceCount(); }

private:
    void strike(int note) override {
        for (int voice = 0; voice < voiceCount; ++voice) {
            const Wave wave = waves_[static_cast<std::size_t>(voice) % waves_.size()];
            Instrument own{.wave = wave,
                           .attack = 0.01s,
                           .decay = 0.1s,
                           .sustain = 0.7,
                           .cutoff = cutoff,
                           .tracking = 0};
            if (wave == Wave::saw) own.vibrato = 0.2;
            if (wave == Wave::saw) own.filter = Instrument::Filter::lowpass;
            if (wave == Wave::noise) own.filter = Instrument::Filter::bandpass;
            Mixer::Ticket& ticket = tickets_[static_cast<std::size_t>(voice)];
            mixer_.stop(ticket, 10ms);
            ticket = mixer_.play(
                own, phrase_,
                {.placing = {gain, panOf(voice)}, .transpose = pitchOf(voice, note) - 60.0});
        }
    }
    void render(std::span<float> values) override { mixer_.render(values); }

    std::vector<Wave> waves_;
    Mixer mixer_;
    Phrase phrase_{"c4:2"};
    std::array<Mixer::Ticket, voiceCount> tickets_{};
};

#ifdef ERRANT_HAS_STK

// At its best: one voice at a time over a whole buffer, with every tick inlined, vibrato only once
// in 60 frames, and JCRev, which is much cheaper than its FreeVerb.
class StkPatch final : public Patch {
public:
    explicit StkPatch(const std::vector<Wave>& waves) {
        stk::Stk::setSampleRate(rate);
        for (std::size_t i = 0; i < voiceCount; ++i) {
            Voice& own = *voices_.emplace_back(std::make_unique<Voice>());
            own.wave = waves[i % waves.size()];
            own.envelope.setAllTimes(0.01, 0.1, 0.7, 0.15);
            own.vibrato.setFrequency(5.5 * stride);
            own.filter.setResonance(cutoff, 0.87, true);
            if (own.wave == Wave::saw)
                own.filter.setCoefficients(0.008442, 0.016885, 0.008442, -1.723776, 0.757547);
        }
        reverb_.emplace(2.0).setEffectMix(1);
    }

private:
    static constexpr std::size_t stride = 60;

    struct Voice {
        Wave wave = Wave::sine;
        double hertz = 0;
        stk::BlitSaw saw;
        stk::SineWave carrier;
        stk::SineWave modulator;
        stk::SineWave vibrato;
        stk::Noise noise;
        stk::Plucked string{60};
        stk::BiQuad filter;
        stk::ADSR envelope;
    };

    void strike(int note) override {
        for (int voice = 0; const std::unique_ptr<Voice>& own : voices_) {
            own->hertz = hertzOf(pitchOf(voice++, note));
            own->carrier.setFrequency(own->hertz);
            own->modulator.setFrequency(2 * own->hertz);
            if (own->wave == Wave::pluck) own->string.noteOn(own->hertz, 1);
            own->envelope.keyOn();
        }
    }

    template <class Tick>
    void add(std::size_t voice, std::size_t from, std::size_t count, const Tick& tick) {
        const double pan = panOf(static_cast<int>(voice));
        const double left = std::sqrt((1 - pan) / 2);
        const double right = std::sqrt((1 + pan) / 2);
        stk::ADSR& envelope = voices_[voice]->envelope;
        for (auto& frame : std::span(bus_).subspan(from, count)) {
            const double value = tick() * envelope.tick() * gain;
            frame[0] += value * left;
            frame[1] += value * right;
            frame[2] += value;
        }
    }

    [[gnu::flatten]] void render(std::span<float> values) override {
        bus_ = {};
        for (std::size_t voice = 0; voice < voiceCount; ++voice) {
            Voice& own = *voices_[voice];
            if (own.wave == Wave::pluck)
                add(voice, 0, framesABuffer, [&] { return own.string.stk::Plucked::tick(); });
            if (own.wave == Wave::noise)
                add(voice, 0, framesABuffer, [&] { return own.filter.tick(own.noise.tick()); });
            if (own.wave == Wave::fm) {
                add(voice, 0, framesABuffer, [&] {
                    own.carrier.addPhaseOffset(own.modulator.tick() * (2 / stk::TWO_PI));
                    return own.carrier.tick();
                });
            }
            for (std::size_t from = 0; own.wave == Wave::saw && from < framesABuffer;
                 from += stride) {
                own.saw.setFrequency(own.hertz * (1 + 0.0116 * own.vibrato.tick()));
                add(voice, from, stride, [&] { return own.filter.tick(2 * own.saw.tick()); });
            }
        }
        for (std::size_t i = 0; i < framesABuffer; ++i) {
            reverb_->tick(bus_[i][2]);
            values[2 * i] = static_cast<float>(bus_[i][0] + 0.02 * reverb_->lastOut(0));
            values[2 * i + 1] = static_cast<float>(bus_[i][1] + 0.02 * reverb_->lastOut(1));
        }
    }

    std::vector<std::unique_ptr<Voice>> voices_;
    std::optional<stk::JCRev> reverb_;
    std::array<std::array<double, 3>, framesABuffer> bus_{};
};

#endif

std::unique_ptr<Patch> peerPatch([[maybe_unused]] const std::vector<Wave>& waves) {
#ifdef ERRANT_HAS_STK
    return std::make_unique<StkPatch>(waves);
#else
    return nullptr;
#endif
}

}  // namespace

void bench::sound(const Report& report) {
    using enum Instrument::Wave;
    for (const auto& [name, waves] :
         std::vector<std::pair<std::string, std::vector<Wave>>>{{"mixed", {saw, fm, pluck, noise}},
                                                                {"saws", {saw}},
                                                                {"FM", {fm}},
                                                                {"strings", {pluck}},
                                                                {"noise", {noise}}}) {
        OurPatch ours(waves);
        const std::unique_ptr<Patch> peer = peerPatch(waves);
        Result result = compare(
            {.name = "64 voices, " + name, .peer = "STK", .goal = 2, .unit = "second"}, 8,
            {[&] { ours.playASecond(); }}, peer ? Side{[&] { peer->playASecond(); }} : Side{});
        result.check =
            fmt::format("{:.0f}x real time, {} voices; {:.0f} / {:.0f} dB", 1e9 / result.oursNs,
                        ours.voices(), ours.decibels(), peer ? peer->decibels() : 0);
        report(result);
    }
}
