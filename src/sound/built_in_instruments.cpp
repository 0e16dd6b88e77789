#include "sound/notation.hpp"

#include <errant/core/error.hpp>
#include <errant/sound/instrument.hpp>

#include <vector>

namespace errant {
namespace {

const std::vector<std::pair<std::string_view, Instrument>>& builtInInstruments() {
    using enum Instrument::Wave;
    using enum Instrument::Filter;
    // clang-format off
    static const std::vector<std::pair<std::string_view, Instrument>> all{
        {"sine", {}}, {"triangle", {.wave = triangle}}, {"saw", {.wave = saw}}, {"square", {.wave = square}},
        {"noise", {.wave = noise}}, {"fm", {.wave = fm}}, {"pluck", {.wave = pluck}},
        {"harp", {.wave = pluck, .gain = 1.2, .ring = 3s, .brightness = 0.25, .release = 2s}},
        {"lute", {.wave = pluck, .gain = 1.2, .ring = 1.6s, .brightness = 0.6, .release = 0.8s}},
        {"bass", {.wave = saw, .gain = 1.2, .attack = 0.008s, .decay = 2.5s, .sustain = 0.35, .release = 0.3s,
                  .filter = lowpass, .cutoff = 700, .tracking = 0.5, .sweep = 18, .sweepTime = 0.5s}},
        {"strings", {.wave = saw, .detune = 11, .attack = 0.5s, .release = 2s,
                     .filter = lowpass, .cutoff = 1300, .tracking = 0.5, .vibrato = 0.06, .rate = 4.7}},
        {"choir", {.wave = square, .gain = 0.8, .noise = 0.06, .width = 0.3, .detune = 9, .attack = 0.7s,
                   .release = 2.5s, .filter = lowpass, .cutoff = 750, .tracking = 0.2, .resonance = 0.45,
                   .vibrato = 0.09, .rate = 5}},
        {"organ", {.wave = fm, .gain = 0.7, .ratio = 2, .index = 0.9, .attack = 0.06s, .release = 0.5s,
                   .tremolo = 0.12, .rate = 6}},
        {"flute", {.wave = triangle, .noise = 0.1, .attack = 0.06s, .decay = 1.5s, .sustain = 0.75,
                   .release = 0.35s, .filter = lowpass, .cutoff = 1500, .vibrato = 0.12, .rate = 5.2}},
        {"reed", {.wave = square, .gain = 0.7, .width = 0.28, .attack = 0.03s, .decay = 1s, .sustain = 0.7,
                  .release = 0.2s, .filter = lowpass, .cutoff = 1500, .tracking = 0.6, .resonance = 0.3,
                  .vibrato = 0.1}},
        {"horn", {.wave = saw, .detune = 5, .attack = 0.06s, .release = 0.4s, .filter = lowpass,
                  .cutoff = 1000, .tracking = 0.7, .resonance = 0.15, .sweep = -18, .sweepTime = 0.5s,
                  .bend = -0.7, .bendTime = 0.25s, .vibrato = 0.05}},
        {"bell", {.wave = fm, .gain = 0.8, .ratio = 3.5, .index = 2.2, .mellow = 4s, .decay = 3.5s,
                  .sustain = 0, .release = 3s}},
        {"glass", {.wave = fm, .gain = 0.8, .ratio = 4, .index = 0.9, .mellow = 1.5s, .decay = 2.5s,
                   .sustain = 0, .release = 2s}},
        {"marimba", {.wave = fm, .gain = 1.2, .ratio = 3, .index = 1.8, .mellow = 0.15s, .attack = 0.002s,
                     .decay = 0.9s, .sustain = 0, .release = 0.8s}},
        {"drum", {.wave = sine, .gain = 1.4, .transpose = -24, .noise = 0.05, .attack = 0.002s, .decay = 0.55s,
                  .sustain = 0, .release = 0.55s, .filter = lowpass, .cutoff = 1200, .tracking = 0,
                  .bend = 18, .bendTime = 0.2s}},
        {"snare", {.wave = triangle, .transpose = -6, .noise = 0.65, .attack = 0.001s, .decay = 0.25s,
                   .sustain = 0, .release = 0.25s, .filter = lowpass, .cutoff = 5500, .tracking = 0,
                   .bend = 8, .bendTime = 0.1s}},
        {"shaker", {.wave = noise, .gain = 0.8, .attack = 0.008s, .decay = 0.11s, .sustain = 0,
                    .release = 0.11s, .filter = bandpass, .cutoff = 7000, .tracking = 0.3, .resonance = 0.2}},
        {"knock", {.wave = fm, .noise = 0.2, .ratio = 1.47, .index = 2, .mellow = 0.08s, .attack = 0.001s,
                   .decay = 0.16s, .sustain = 0, .release = 0.16s, .filter = lowpass, .cutoff = 2200,
                   .tracking = 0.6, .bend = 5, .bendTime = 0.08s}},
        {"clang", {.wave = fm, .gain = 0.8, .noise = 0.06, .ratio = 2.76, .index = 3, .mellow = 0.6s,
                   .attack = 0.001s, .decay = 0.6s, .sustain = 0, .release = 0.6s}},
        {"scuff", {.wave = noise, .gain = 2.5, .attack = 0.006s, .decay = 0.15s, .sustain = 0,
                   .release = 0.15s, .filter = lowpass, .cutoff = 800, .resonance = 0.1}},
        {"wind", {.wave = noise, .gain = 3.5, .attack = 0.05s, .release = 0.2s, .filter = bandpass,
                  .cutoff = 700, .resonance = 0.35}},
        {"rumble", {.wave = noise, .gain = 3.5, .attack = 0.003s, .decay = 2s, .sustain = 0, .release = 2s,
                    .filter = lowpass, .cutoff = 180, .resonance = 0.2, .sweep = 40, .sweepTime = 1s}},
        {"chirp", {.wave = sine, .gain = 0.7, .attack = 0.008s, .decay = 0.3s, .sustain = 0.5,
                   .release = 0.06s, .bend = -5, .bendTime = 0.12s, .vibrato = 0.35, .rate = 26}},
        {"growl", {.wave = saw, .gain = 1.3, .noise = 0.25, .detune = 35, .attack = 0.03s, .release = 0.2s,
                   .filter = lowpass, .cutoff = 1300, .tracking = 0.5, .resonance = 0.5, .bend = -3,
                   .bendTime = 0.3s, .tremolo = 0.6, .rate = 27}}};
    // clang-format on
    return all;
}

}  // namespace

Instrument Instrument::named(std::string_view name) {
    for (const auto& [own, instrument] : builtInInstruments()) {
        if (own == name) return instrument;
    }
    std::string known;
    for (const std::string_view each : names())
        known += (known.empty() ? "" : ", ") + std::string(each);
    throw Error(sound::quoted(name) + " is none of the built-in instruments: " + known);
}

std::span<const std::string_view> Instrument::names() {
    static const std::vector<std::string_view> all = [] {
        std::vector<std::string_view> found;
        for (const auto& each : builtInInstruments()) found.push_back(each.first);
        return found;
    }();
    return all;
}

}  // namespace errant
