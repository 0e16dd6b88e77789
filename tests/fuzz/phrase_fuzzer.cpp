#include <errant/core/error.hpp>
#include <errant/sound/mixer.hpp>

#include <cstdlib>

using namespace errant;

// Whatever is taken as a phrase must have its notes in order and within its length, and must play,
// by itself and as a motif, within full scale.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Phrase phrase;
    try {
        phrase = Phrase(std::string_view(reinterpret_cast<const char*>(data), size));
    } catch (const Error&) {
        return 0;
    }
    Seconds last{};
    for (const Phrase::Note& note : phrase.notes()) {
        if (note.start < last || !(note.length > 0s) || note.start + note.length > phrase.length())
            std::abort();
        last = note.start;
    }
    static Mixer mixer(8000);
    mixer.stopEffects();
    mixer.setMusic({.tempo = 300, .beats = 2, .motif = phrase});
    mixer.play(Instrument::named(Instrument::names()[size % Instrument::names().size()]), phrase,
               {.pace = 20});
    std::array<float, 256> values{};
    mixer.render(values);
    for (const float value : values) {
        if (!(std::abs(value) < 1)) std::abort();
    }
    return 0;
}
