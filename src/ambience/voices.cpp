#include "ambience/voices.hpp"

#include "ambience/repertoire.hpp"

#include <errant/behavior/activity.hpp>
#include <errant/behavior/mission.hpp>
#include <errant/playground/factions.hpp>

namespace errant::ambience {
namespace {

constexpr int priorityOfSpeech = 2;

}  // namespace

bool Voices::isMood(std::string_view name) { return blankSpeech.phrasesFor(name) != nullptr; }

const Speech& Voices::speechOf(const Sprite& speaker, const Speech& given) {
    const std::string_view kind =
        speaker.templateId().empty() ? typeid(speaker).name() : speaker.templateId();
    auto found = known_.find(kind);
    if (found == known_.end() || found->second.given != given) {
        const double size = speaker.shape().outerRadius() + speaker.height() / 2;
        found =
            known_.insert_or_assign(std::string(kind), Known{given, given.completed(kind, size)})
                .first;
    }
    return found->second.whole;
}

void Voices::speak(std::string_view mood, const Stagehand::Setting& setting) {
    const Sprite& speaker = *setting.source;
    const Speech* given = givenSpeechOf(speaker);
    const Agency& agency = speaker.agency();
    // With no `Voice`, things are dumb, and the hero speaks only in pain.
    const bool isAlive = agency.find<Activity>() != nullptr || agency.find<Mission>() != nullptr ||
                         agency.find<Factions>() != nullptr;
    if (given == nullptr &&
        (&speaker == setting.ear.hero() ? mood != "hurt" && mood != "death" : !isAlive))
        return;

    const Speech& speech = speechOf(speaker, given != nullptr ? *given : blankSpeech);
    const std::vector<Phrase>& phrases = *speech.phrasesFor(mood);
    const Phrase& phrase = phrases[stagehand_.random().index(phrases.size())];
    if (phrase.notes().empty()) return;

    // The same for this individual whenever it speaks.
    Random nature(speaker.id(), "voice");
    const double variety = speech.variety > 0 ? std::min(speech.variety, 1.0) : 0;
    const auto leaning = [&](double most) {
        return variety * nature.between(-most, most);
    };
    const double height = leaning(4);
    Mixer::Playing playing{.placing = {.gain = 0.5 * speech.volume}, .priority = priorityOfSpeech};
    // One that sings in degrees stays in the scale.
    const bool isInDegrees = phrase.notes().front().pitch.steps.has_value();
    playing.shift = isInDegrees ? static_cast<int>(std::lround(height)) : 0;
    playing.transpose = leaning(0.3) + (isInDegrees ? 0 : 1.5 * height);
    playing.pace = std::exp2(leaning(0.5));
    Instrument instrument = *speech.instrument;
    instrument.cutoff *= std::exp2(leaning(0.8));
    instrument.index *= std::exp2(leaning(0.6));
    instrument.rate *= std::exp2(leaning(0.4));
    stagehand_.start(instrument, phrase, playing, range, setting);
}

}  // namespace errant::ambience
