#include "ambience/cue_player.hpp"

#include "ambience/repertoire.hpp"

#include <errant/core/log.hpp>

namespace errant::ambience {

bool CuePlayer::isFresh(const Cue& cue, const Ear& ear, double distance, Tick gap) {
    const std::hash<std::string_view> hash;
    std::size_t key = hash(cue.name) * 3 + hash(cue.detail);
    // Sounds that a game gives with no name are told apart by what they play first.
    if (cue.sound != nullptr && !cue.sound->phrases.empty())
        key = key * 3 + hash(cue.sound->phrases[0].text());
    if (cue.sound != nullptr && !cue.sound->samples.empty())
        key = key * 3 + cue.sound->samples[0].values().size();
    key = key * 2 + (cue.source == ear.hero() ? 1 : 0);
    auto found = std::ranges::find(recent_, key, &Recent::key);
    if (found != recent_.end() && distance >= 0.6 * found->distance) return false;
    if (found == recent_.end()) found = recent_.emplace(found);
    *found = {key, now_ + gap, distance};
    return true;
}

void CuePlayer::play(const Cue& cue, const Ear& ear) {
    constexpr double farthest = 100;
    const double distance = cue.source != nullptr ? ear.distanceTo(ear.spotOf(*cue.source)) : 0;
    const bool isSpoken = cue.source != nullptr && Voices::isMood(cue.name);
    const double crowd = cue.source != nullptr && cue.source != ear.hero() ? crowding() : 1;
    if (distance > farthest ||
        !isFresh(cue, ear, distance, std::lround((isSpoken ? 12 : 4) * crowd)))
        return;

    const Stagehand::Setting setting{ear, cue.source, cue.loudness / crowd, cue.name == "step"};
    // A creature's own voice comes before what the place or the game has for all.
    const bool hasOwnVoice = isSpoken && cue.sound == nullptr &&
                             ownSoundOf(*cue.source, cue.name) == nullptr &&
                             givenSpeechOf(*cue.source) != nullptr;
    const SoundEffect* effect = hasOwnVoice ? nullptr : soundFor(cue, ear);
    if (effect != nullptr) {
        stagehand_.start(*effect, setting);
    } else if (isSpoken) {
        voices_.speak(cue.name, setting);
    } else if (unheard_.size() < 1000 && unheard_.emplace(cue.name).second) {
        logDebug("there is no sound for the cue \"" + std::string(cue.name) + '"');
    }
    const bool isHeard = effect != nullptr ? effect->volume > 0 && distance < effect->range
                                           : isSpoken && distance < Voices::range;
    if (isHeard && !setting.isBackground) ++bustle_;
}

void CuePlayer::step() {
    ++now_;
    bustle_ *= 1 - 1.0 / ticksPerSecond;
    std::erase_if(recent_, [&](const Recent& each) { return each.until <= now_; });
}

}  // namespace errant::ambience
