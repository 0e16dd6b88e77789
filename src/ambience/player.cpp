#include "ambience/player.hpp"

#include "ambience/repertoire.hpp"

#include <errant/behavior/activity.hpp>
#include <errant/behavior/mission.hpp>
#include <errant/playground/factions.hpp>

namespace errant::ambience {
namespace {

/// Leaves room for several at once, and for the music.
constexpr double usualGain = 0.34;
constexpr double farthest = 100;
constexpr double rangeOfSpeech = 26;
constexpr int priorityOfSpeech = 2;

const Speech blankSpeech;

}  // namespace

bool CuePlayer::isFresh(const Cue& cue, const Ear& ear, bool isSpoken) {
    const double distance = cue.source != nullptr ? ear.distanceTo(ear.spotOf(*cue.source)) : 0;
    if (distance > farthest) return false;
    const std::hash<std::string_view> hash;
    // Sounds that a game gives with no name are told apart by their first phrase.
    const bool hasPhrase = cue.sound != nullptr && !cue.sound->phrases.empty();
    const std::size_t key =
        (hash(cue.name) * 3 + hash(hasPhrase ? cue.sound->phrases[0].text() : cue.detail)) * 2 +
        (cue.source == ear.hero() ? 1 : 0);
    auto found = std::ranges::find(recent_, key, &Recent::key);
    if (found != recent_.end() && distance >= 0.6 * found->distance) return false;
    if (found == recent_.end()) found = recent_.emplace(found);
    const Tick gap = isSpoken ? 12 : 4;
    *found = {
        key,
        now_ +
            (cue.source == ear.hero() ? gap : std::lround(static_cast<double>(gap) * crowding())),
        distance};
    return true;
}

void CuePlayer::play(const Cue& cue, const Ear& ear) {
    const bool isSpoken = blankSpeech.phrasesFor(cue.name) != nullptr && cue.source != nullptr;
    if (!isFresh(cue, ear, isSpoken)) return;
    const bool isOfTheCrowd = cue.source != nullptr && cue.source != ear.hero();
    const Setting setting{ear, cue.source, cue.loudness / (isOfTheCrowd ? crowding() : 1),
                          cue.name == "step"};
    // A creature's own voice comes before what the place or the game has for all.
    const bool hasOwnVoice = isSpoken && cue.sound == nullptr &&
                             ownSoundOf(*cue.source, cue.name) == nullptr &&
                             givenSpeechOf(*cue.source) != nullptr;
    if (const SoundEffect* effect = hasOwnVoice ? nullptr : soundFor(cue, ear.playground())) {
        playEffect(*effect, setting);
    } else if (isSpoken) {
        speak(cue.name, setting);
    }
}

void CuePlayer::playEffect(const SoundEffect& effect, const Setting& setting) {
    static const Phrase plain("c4");
    const double loudness = 1 + stray(0.3 * effect.variety);
    Mixer::Playing playing{.priority = std::clamp(effect.priority, -100, 100) -
                                       (setting.isBackground ? 1 : 0)};
    playing.transpose = stray(3 * effect.variety);
    playing.pace = 1 + stray(0.2 * effect.variety);
    const auto playLayer = [&](const auto& layer) {
        Instrument instrument = layer.instrument;
        instrument.loops = instrument.loops || (setting.repeats && layer.phrases.empty());
        playing.placing.gain = loudness * layer.volume;
        start(instrument, layer.phrases.empty() ? plain : random_.pick(layer.phrases), playing,
              effect.range, setting);
    };
    playLayer(effect);
    std::ranges::for_each(effect.with, playLayer);
}

const Speech& CuePlayer::speechOf(const Sprite& speaker, const Speech& given) {
    const std::string_view kind =
        speaker.templateId().empty() ? typeid(speaker).name() : speaker.templateId();
    auto found = speeches_.find(kind);
    if (found == speeches_.end() || found->second.given != given) {
        const double size = speaker.shape().outerRadius() + speaker.height() / 2;
        found = speeches_
                    .insert_or_assign(std::string(kind),
                                      KnownSpeech{given, given.completed(kind, size)})
                    .first;
    }
    return found->second.whole;
}

void CuePlayer::speak(std::string_view mood, const Setting& setting) {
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
    const Phrase& phrase = phrases[random_.index(phrases.size())];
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
    start(instrument, phrase, playing, rangeOfSpeech, setting);
}

void CuePlayer::start(const Instrument& instrument, const Phrase& phrase, Mixer::Playing playing,
                      double range, const Setting& setting) {
    const double gain = usualGain * playing.placing.gain * setting.loudness;
    if (!(gain > 0)) return;
    if (setting.source == nullptr) {
        playing.placing = {.gain = gain, .echo = 0.5};
        playing.bus = Mixer::Bus::interface;
        playing.priority += Mixer::musicPriority;
        mixer_.play(instrument, phrase, playing);
        return;
    }
    const Vec2 spot = setting.ear.spotOf(*setting.source);
    playing.placing = setting.ear.placingOf(spot, setting.source, range);
    if (playing.placing.gain == 0 && !setting.repeats) return;
    if (!setting.isBackground) ++bustle_;
    // A hum swells from nothing, at the next step.
    playing.placing.gain *= setting.repeats ? 0 : gain;
    playing.repeats = setting.repeats;
    if (setting.source == setting.ear.hero()) ++playing.priority;
    const Mixer::Ticket ticket = mixer_.play(instrument, phrase, playing);
    if (setting.repeats || phrase.length() > 0.3s || !instrument.sample.empty())
        sounding_.push_back({ticket, *setting.source, spot, range, gain, setting.repeats});
}

void CuePlayer::hum(std::span<const Sprite* const> sprites, const Ear& ear) {
    std::erase_if(hums_, [&](const Hum& each) {
        const bool goesOn = std::ranges::count(sprites, each.sprite.get()) > 0 &&
                            *ownSoundOf(*each.sprite, "hum") == each.effect;
        for (const Sounding& part : sounding_) {
            if (!goesOn && part.repeats && part.source == each.sprite) mixer_.stop(part.ticket);
        }
        return !goesOn;
    });
    for (const Sprite* sprite : sprites) {
        if (std::ranges::count(hums_, Handle(sprite), &Hum::sprite) > 0) continue;
        playEffect(hums_.emplace_back(Hum{*sprite, *ownSoundOf(*sprite, "hum")}).effect,
                   {.ear = ear, .source = sprite, .isBackground = true, .repeats = true});
    }
}

void CuePlayer::step(const Ear& ear) {
    ++now_;
    bustle_ *= 1 - 1.0 / ticksPerSecond;
    std::erase_if(recent_, [&](const Recent& each) { return each.until <= now_; });
    std::erase_if(sounding_, [&](const Sounding& each) { return !mixer_.isPlaying(each.ticket); });
    // A third of them at each step.
    for (Sounding& each : sounding_) {
        if ((each.ticket.serial + static_cast<std::uint64_t>(now_)) % 3 != 0) continue;
        if (each.source) each.spot = ear.spotOf(*each.source);
        Placing placing = ear.placingOf(each.spot, each.source.get(), each.range);
        placing.gain *= each.gain;
        mixer_.move(each.ticket, placing);
    }
}

}  // namespace errant::ambience
