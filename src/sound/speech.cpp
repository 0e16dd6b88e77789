#include "sound/ranges.hpp"

#include <errant/core/fields.hpp>
#include <errant/core/random.hpp>
#include <errant/sound/speech.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

Instrument instrumentFor(Random& random, double size) {
    constexpr std::array small{"chirp", "glass", "flute", "marimba"};
    constexpr std::array middling{"reed", "lute", "flute", "horn"};
    constexpr std::array large{"growl", "horn", "reed", "growl"};
    const auto& others = size < 1.2 ? middling : large;
    Instrument own = Instrument::named(random.pick(size < 0.7 ? small : others));
    // By whole octaves, to stay in the key of the music.
    own.transpose = 12 * std::round(std::clamp(-1.5 * std::log2(std::max(size, 0.1)), -2.0, 2.0));
    own.attack = std::min(own.attack, Seconds(0.02));
    own.release = std::min(own.release, Seconds(0.4));
    own.cutoff *= random.between(0.7, 1.6);
    own.bend = random.between(-4, 3);
    own.vibrato = random.between(0.1, 0.5);
    own.rate = random.between(6, 24);
    return own;
}

// In content null is silence, as it is for a sound.
void describeMood(Fields& fields, std::string_view name, std::vector<Phrase>& phrases) {
    if (!fields.inContent()) {
        fields(name, phrases);
    } else if (std::optional<std::vector<Phrase>> typed; fields(name, typed)) {
        phrases = typed.value_or(std::vector{Phrase()});
    }
}

}  // namespace

const std::vector<Phrase>* Speech::phrasesFor(std::string_view mood) const {
    constexpr std::array<std::string_view, 5> moods{"idle", "alert", "attack", "hurt", "death"};
    const auto index = static_cast<std::size_t>(std::ranges::find(moods, mood) - moods.begin());
    return std::array<const std::vector<Phrase>*, 6>{&idle, &alert, &attack, &hurt, &death, nullptr}
        .at(index);
}

// All its phrases come of one call of three notes: it muses on that, raises it in alarm, and lets
// it fall.
Speech Speech::completed(std::string_view kind, double size) const {
    Random random(0, kind);
    const int low = random.integer(1, 3);
    const int high = low + random.integer(2, 4);
    const int middle = random.integer(low + 1, high - 1);
    const int tempo = random.integer(260, 400) + (size < 0.7 ? 150 : 0);
    Speech whole = *this;
    if (!instrument) whole.instrument = instrumentFor(random, size);
    const auto fill = [&](std::vector<Phrase>& mood, std::initializer_list<const char*> patterns) {
        if (!mood.empty()) return;
        for (const char* pattern : patterns)
            mood.emplace_back(fmt::format("tempo={} ", tempo) +
                              fmt::format(fmt::runtime(pattern), low, middle, high));
    };
    fill(whole.idle, {"{0}? {2}? {1}:2?", "{1}? r {1}~{0}:2?", "{2}:1/2? {1}:1/2? {2}:1.5?"});
    fill(whole.alert, {"{0}:1/2 {2}:1/2 {1}~{2}':2!", "{2}:1/2 r:1/4 {2}:1/2 {0}'~{1}':2!"});
    fill(whole.attack, {"{2}~{0}'", "{1}:1/2 {2}:1/2!"});
    fill(whole.hurt, {"{0}'~{1}!", "{1}'~{2}!"});
    fill(whole.death, {"{2}'! {1}' {2} {1}~{0}_:4"});
    return whole;
}

void Speech::describe(Fields& fields) {
    fields("instrument", instrument);
    describeMood(fields, "idle", idle);
    describeMood(fields, "alert", alert);
    describeMood(fields, "attack", attack);
    describeMood(fields, "hurt", hurt);
    describeMood(fields, "death", death);
    fields("volume", volume, sound::gains);
    fields("variety", variety, sound::shares);
    fields("every", every, {.least = 0.5, .most = 3600});
}

}  // namespace errant
