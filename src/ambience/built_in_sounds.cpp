#include "ambience/repertoire.hpp"

namespace errant::ambience {
namespace {

SoundEffect::Layer with(std::string_view instrument, std::vector<Phrase> phrases, double volume) {
    return {.instrument = Instrument::named(instrument),
            .phrases = std::move(phrases),
            .volume = volume};
}

SoundEffect on(std::string_view instrument, std::vector<Phrase> phrases, double volume,
               std::vector<SoundEffect::Layer> layers = {}) {
    return {.instrument = Instrument::named(instrument),
            .phrases = std::move(phrases),
            .volume = volume,
            .with = std::move(layers)};
}

// Those in degrees are in the key of the music, and so must not stray from their pitch.
SoundEffect inTune(SoundEffect effect) {
    effect.variety = 0;
    return effect;
}

std::map<std::string_view, SoundEffect> makeBuiltInSounds() {
    SoundEffect step = on("scuff", {"g4:1/4", "c5:1/4?", "a4:1/4"}, 0.3);
    step.range = 12;
    step.variety = 0.7;
    SoundEffect blast = on("rumble", {"c4:3"}, 1.3, {with("drum", {"g3!"}, 1.3)});
    blast.range = 60;
    blast.priority = 3;
    const SoundEffect::Layer creak{.instrument = {.wave = Instrument::Wave::saw,
                                                  .attack = 0.04s,
                                                  .filter = Instrument::Filter::bandpass,
                                                  .cutoff = 900,
                                                  .tracking = 0,
                                                  .resonance = 0.85,
                                                  .vibrato = 2,
                                                  .rate = 9},
                                   .phrases = {"r:1/8 e1~c3:0.7"},
                                   .volume = 1.5};
    return {
        {"step", step},
        {"land", on("drum", {"e4"}, 0.5, {with("scuff", {"g3"}, 0.6)})},
        {"swing", on("wind", {"c4~c6:1/4", "a5~a3:1/4"}, 0.4)},
        {"shoot", on("lute", {"g2~d2:1/8", "a2~e2:1/8"}, 0.4, {with("wind", {"c7~c5:1/3"}, 0.15)})},
        {"hit", on("snare", {"e3", "g3"}, 0.8, {with("drum", {"g4", "a4"}, 0.6)})},
        {"block", on("clang", {"f#5", "g#5", "d5"}, 0.6, {with("knock", {"c4"}, 0.7)})},
        {"break", on("knock", {"tempo=900 g3! d4 a3 r e4? b3?"}, 1, {with("snare", {"c3"}, 0.7)})},
        {"explode", blast},
        {"cast", inTune(on("glass", {"tempo=1100 1' 3' 5' 8' 10':2"}, 0.4,
                           {with("wind", {"c4~c7:0.8"}, 0.2)}))},
        {"open", on("knock", {"a3?"}, 0.8, {creak})},
        {"shut", on("knock", {"tempo=800 d3! a3?"}, 1, {with("drum", {"c4"}, 0.4)})},
        {"unlock",
         on("clang", {"tempo=700 c6? r f6? a5"}, 0.35, {with("knock", {"tempo=700 r:3 g4"}, 0.6)})},
        {"take", inTune(on("marimba", {"tempo=700 5 8"}, 0.45))},
        {"equip", on("scuff", {"tempo=600 g5 c5"}, 0.3, {with("clang", {"tempo=600 r e6?"}, 0.2)})},
        {"use", inTune(on("chirp", {"tempo=650 1~3 3~5 5~8:2"}, 0.4))},
        {"travel", inTune(on("harp", {"tempo=520 8 5 3 1 5_ 1_:4"}, 0.4))}};
}

}  // namespace

const SoundEffect* builtInSound(std::string_view name) {
    static const std::map<std::string_view, SoundEffect> all = makeBuiltInSounds();
    const auto found = all.find(name);
    return found != all.end() ? &found->second : nullptr;
}

}  // namespace errant::ambience
