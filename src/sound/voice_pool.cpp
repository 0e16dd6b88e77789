#include "sound/voice_pool.hpp"

#include <algorithm>

namespace errant::sound {
namespace {

/// A voice that is stolen fades in its own place, so there are more places than voices.
constexpr std::size_t places = 2 * std::size_t{Mixer::mostVoices};
constexpr Seconds stealing{0.008};

}  // namespace

VoicePool::VoicePool(int rate) {
    all_.reserve(places);
    sounding_.reserve(places);
    jobs_.reserve(places);
    for (std::size_t i = 0; i < places; ++i) idle_.push_back(&all_.emplace_back(rate));
}

int VoicePool::count() const {
    return static_cast<int>(
        std::ranges::count_if(sounding_, [](const Voice* each) { return !each->tone.isFading(); }));
}

template <class Test>
void VoicePool::endThose(const Test& isEnded) {
    std::erase_if(sounding_, [&](Voice* each) {
        if (!isEnded(*each)) return false;
        --each->group->voices;
        idle_.push_back(each);
        return true;
    });
}

bool VoicePool::makeRoomFor(int priority, double loudness) {
    // Slow fades must not keep the next notes out too.
    for (Voice* each : idle_.size() < 8 ? std::span(sounding_) : std::span<Voice*>()) {
        if (each->tone.isFading()) each->tone.fadeOut(stealing);
    }
    if (count() < Mixer::mostVoices) return !idle_.empty();
    const auto weightOf = [](const Voice* each) {
        return std::tuple(each->tone.isFading(), each->group->priority,
                          each->tone.prominence() * each->group->placing.gain);
    };
    Voice* least = *std::ranges::min_element(sounding_, {}, weightOf);
    if (std::tuple(false, priority, loudness) < weightOf(least)) return false;
    if (!least->tone.hasSounded()) {
        endThose([&](const Voice& each) { return &each == least; });
    } else if (!idle_.empty()) {
        least->tone.fadeOut(stealing);
    }
    return !idle_.empty();
}

void VoicePool::startOne(Group& group, const Instrument& instrument, const Tone::Note& note,
                         double spread) {
    if (!makeRoomFor(group.priority, note.strength * instrument.gain * group.placing.gain)) return;
    Voice& voice = *sounding_.emplace_back(idle_.back());
    idle_.pop_back();
    voice.tone.start(instrument, note, ++notesStarted_);
    voice.group = &group;
    voice.spread = spread;
    voice.sends = {};
    ++group.voices;
}

void VoicePool::start(Group& group, const Instrument& instrument, Tone::Note note, double spread) {
    if (instrument.sample.channels() == 1) return startOne(group, instrument, note, spread);
    note.strength *= std::sqrt(0.5);
    startOne(group, instrument, note, -1);
    note.channel = 1;
    startOne(group, instrument, note, 1);
}

void VoicePool::release(const Group& group) {
    for (Voice* each : sounding_) {
        if (each->group == &group) each->tone.release();
    }
}

void VoicePool::fadeOut(const Group& group, Seconds span) {
    for (Voice* each : sounding_) {
        if (each->group == &group) each->tone.fadeOut(span);
    }
}

// Every gain goes evenly from what it was to what it is now, which is why nothing clicks.
void VoicePool::mix(Voice& voice, Buses& buses, double level) {
    const Placing& placing = voice.group->placing;
    const auto gain = static_cast<float>(level * placing.gain) * voice.tone.level();
    const auto pan = static_cast<float>(placing.pan + voice.spread * (1 - std::abs(placing.pan)));
    const auto muffling = static_cast<float>(placing.muffling);
    const float left = gain * std::sqrt(std::max(0.0F, (1 - pan) / 2));
    const float right = gain * std::sqrt(std::max(0.0F, (1 + pan) / 2));
    const float clear = 1 - muffling;
    const Sends now{left * clear, right * clear, gain * clear * static_cast<float>(placing.echo),
                    left * muffling, right * muffling};
    const Sends before = std::exchange(voice.sends, now);

    Block& echoes = voice.group->bus == Mixer::Bus::effects ? buses.room : buses.hall;
    Ramp toLeft(before.left, now.left);
    Ramp toRight(before.right, now.right);
    Ramp toEchoes(before.echo, now.echo);
    for (std::size_t i = 0; i < blockQuads; ++i) {
        const Floats four = voice.block[i];
        buses.direct.left[i] += four * toLeft.next();
        buses.direct.right[i] += four * toRight.next();
        echoes[i] += four * toEchoes.next();
    }
    if (before.muffledLeft + before.muffledRight + now.muffledLeft + now.muffledRight == 0) return;
    buses.hasMuffled = true;
    toLeft = Ramp(before.muffledLeft, now.muffledLeft);
    toRight = Ramp(before.muffledRight, now.muffledRight);
    for (std::size_t i = 0; i < blockQuads; ++i) {
        buses.muffled.left[i] += voice.block[i] * toLeft.next();
        buses.muffled.right[i] += voice.block[i] * toRight.next();
    }
}

void VoicePool::render(Buses& buses, const Levels& levels, bool effectsWait) {
    const auto waits = [&](const Voice& each) {
        return effectsWait && each.group->bus == Mixer::Bus::effects;
    };
    jobs_.clear();
    for (Voice* each : sounding_) {
        if (waits(*each)) continue;
        each->tone.advance(each->block);
        if (TwoPole* filter = each->tone.filter()) jobs_.push_back({filter, &each->block});
    }
    TwoPole::run(jobs_);
    for (Voice* each : sounding_) {
        if (!waits(*each)) mix(*each, buses, levels[static_cast<std::size_t>(each->group->bus)]);
    }
    endThose([&](const Voice& each) {
        return each.tone.isOver() || (waits(each) && each.tone.isFading());
    });
}

}  // namespace errant::sound
