#include "combat/sources.hpp"

#include <errant/combat/chronicle.hpp>
#include <errant/combat/voice.hpp>
#include <errant/playground/perception.hpp>
#include <errant/senses/hearing.hpp>
#include <errant/senses/sight.hpp>
#include <errant/sound/speech.hpp>

namespace errant {

Voice::Voice(std::string sound, std::string voice, double range)
    : sound_(std::move(sound)),
      voice_(std::move(voice)),
      range_(ranges.check(range, "the range of a Voice")) {}

Voice::Voice(const Speech& speech) : Voice() {
    cries_ = false;
    setSpeech(speech);
}

Voice::~Voice() = default;

const Speech& Voice::speech() const { return *speech_; }
void Voice::setSpeech(const Speech& speech) { speech_ = speech; }

void Voice::cry(Sprite* foe) {
    Sprite& own = sprite();
    const Tick now = playground().now();
    if (!cries_ || now < readyAt_) return;
    readyAt_ = now + 8 * ticksPerSecond;

    const Deferral deferral;
    const Sprite* hero = playground().hero();
    if (hero != nullptr && hero != &own && Sight::sees(*hero, own)) {
        Chronicle::tell(playground(), {"{subject} {detail}!", &own, nullptr, 0, voice_});
    } else if (hero != nullptr && hero != &own && hero->place().distanceTo(own.place()) < range_) {
        Chronicle::tell(playground(), {.text = "You hear {detail}.", .detail = sound_});
    }
    for (Sprite* hearer : Hearing::spread(playground(), {own.place(), range_, own, sound_})) {
        auto* perception = Handle(hearer).find<Perception>();
        if (foe != nullptr && !foe->isRemoved() && perception != nullptr &&
            Factions::areAllies(own, *hearer))
            perception->learn(*foe, foe->place(), Percept::Source::told);
    }
}

void Voice::describe(Fields& fields) {
    // A save leaves these out while they are as at first, and may be loaded into one that a
    // constructor made.
    if (fields.loading() && !fields.inContent() && !fields.format().isPartial()) {
        cries_ = true;
        speech_ = {};
    }
    const std::array given{fields("sound", sound_), fields("voice", voice_),
                           fields("range", range_, ranges)};
    combat::describeTick(fields, "readyAt", readyAt_);
    if (fields.listsAll() || !cries_) fields.internal("cries", cries_);
    if (fields.listsAll() || speech() != Speech()) fields.cosmetics(speech_);
    if (fields.inContent()) cries_ = std::ranges::count(given, true) > 0 || speech() == Speech();
}

}  // namespace errant
