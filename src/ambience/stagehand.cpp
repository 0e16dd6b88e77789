#include "ambience/stagehand.hpp"

#include <errant/ambience/sounds.hpp>

namespace errant::ambience {
namespace {

/// Leaves room for several at once, and for the music.
constexpr double usualGain = 0.34;

}  // namespace

Mixer::Ticket Stagehand::start(const Instrument& instrument, const Phrase& phrase,
                               Mixer::Playing playing, double range, const Setting& setting) {
    const double gain = usualGain * playing.placing.gain * setting.loudness;
    if (!(gain > 0)) return {};
    if (setting.source == nullptr) {
        playing.placing = {.gain = gain, .echo = 0};
        if (!setting.isBackground) playing.bus = Mixer::Bus::interface;
        playing.priority += Mixer::musicPriority;
        return mixer_.play(instrument, phrase, playing);
    }
    if (setting.isBackground) range = std::min(range, Sounds::earshot);
    const Vec2 spot = setting.ear.spotOf(*setting.source);
    playing.placing = setting.ear.placingOf(spot, setting.source, range);
    if (playing.placing.gain == 0) return {};
    playing.placing.gain *= gain;
    if (setting.source == setting.ear.hero()) ++playing.priority;
    const Mixer::Ticket ticket = mixer_.play(instrument, phrase, playing);
    if (phrase.length() > 0.3s || !instrument.sample.empty())
        sounding_.push_back({ticket, *setting.source, spot, range, gain});
    return ticket;
}

Mixer::Playing Stagehand::playingOf(const SoundEffect& effect, const Setting& setting) {
    const auto stray = [&](double most) {
        return effect.variety * random_.between(-most, most);
    };
    return {.placing = {.gain = 1 + stray(0.3)},
            .priority = std::clamp(effect.priority, -100, 100) - (setting.isBackground ? 1 : 0),
            .transpose = stray(3),
            .pace = 1 + stray(0.2)};
}

template <class Layer>
Stagehand::Started Stagehand::startLayer(const Layer& layer, Mixer::Playing playing, double range,
                                         const Setting& setting) {
    static const Phrase plain("c4");
    Instrument instrument = layer.instrument;
    if (!layer.samples.empty()) instrument.sample = random_.pick(layer.samples);
    const Phrase phrase = layer.phrases.empty() ? plain : random_.pick(layer.phrases);
    playing.repeats = playing.repeats && layer.phrases.empty() && layer.samples.size() < 2 &&
                      !instrument.sample.empty();
    if (playing.repeats) {
        instrument.loops = true;
        playing.transpose = 0;
    }
    playing.placing.gain *= layer.volume;
    const Seconds length = std::max(phrase.length() / playing.pace,
                                    instrument.loops ? Seconds() : instrument.sample.length());
    return {start(instrument, phrase, playing, range, setting),
            playing.repeats ? Seconds::max() : length};
}

void Stagehand::start(const SoundEffect& effect, const Setting& setting) {
    const Mixer::Playing playing = playingOf(effect, setting);
    startLayer(effect, playing, effect.range, setting);
    for (const SoundEffect::Layer& each : effect.with)
        startLayer(each, playing, effect.range, setting);
}

Stagehand::Started Stagehand::startHum(const SoundEffect& effect, std::size_t layer,
                                       const Setting& setting) {
    Mixer::Playing playing = playingOf(effect, setting);
    playing.repeats = true;
    return layer == 0 ? startLayer(effect, playing, effect.range, setting)
                      : startLayer(effect.with[layer - 1], playing, effect.range, setting);
}

void Stagehand::step(const Ear& ear) {
    ++steps_;
    std::erase_if(sounding_, [&](const Sounding& each) { return !mixer_.isPlaying(each.ticket); });
    // A third of them at each step.
    for (Sounding& each : sounding_) {
        if ((each.ticket.serial + steps_) % 3 != 0) continue;
        if (each.source) each.spot = ear.spotOf(*each.source);
        Placing placing = ear.placingOf(each.spot, each.source.get(), each.range);
        placing.gain *= each.gain;
        mixer_.move(each.ticket, placing);
    }
}

}  // namespace errant::ambience
