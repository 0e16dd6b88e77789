#include "sound/engine.hpp"

namespace errant::sound {

Engine::Engine(Desk& desk, int rate)
    : desk_(desk),
      blockTime_(1.0 * blockFrames / rate),
      voices_(rate),
      sequencer_(desk, voices_, rate),
      room_(rate),
      hall_(rate),
      limiter_(rate) {
    constexpr double throughAWall = 450;
    for (TwoPole& each : mufflers_) each.set(Instrument::Filter::lowpass, throughAWall / rate, 0);
    hall_.set({.reverb = 0.4, .seconds = 2.4s, .damping = 0.6});
}

void Engine::followVolumes() {
    const double share = std::exchange(hasBegun_, true) ? blockTime_ / 0.015 : 1;
    approach(volumes_.master, desk_.master.get(), share);
    approach(volumes_.music, desk_.music.get(), share);
    approach(volumes_.effects, desk_.effects.get(), share);
    unpaused_ =
        std::clamp(unpaused_ + (desk_.isPaused.get() ? -blockTime_ : blockTime_) / 0.03, 0.0, 1.0);
}

void Engine::addMuffled(Buses& buses) {
    mufflersRing_ = buses.hasMuffled ? 64 : std::max(0, mufflersRing_ - 1);
    if (mufflersRing_ == 0) return;
    auto& [left, right] = mufflers_;
    TwoPole::run(std::array{TwoPole::Job{&left, &buses.muffled.left},
                            TwoPole::Job{&right, &buses.muffled.right}});
    for (std::size_t i = 0; i < blockQuads; ++i) {
        buses.direct.left[i] += buses.muffled.left[i];
        buses.direct.right[i] += buses.muffled.right[i];
        buses.room[i] += buses.muffled.left[i] + buses.muffled.right[i];
    }
}

void Engine::makeBlock() {
    const bool wasPaused = unpaused_ == 0;
    const auto masterBefore = static_cast<float>(hasBegun_ ? volumes_.master : desk_.master.get());
    followVolumes();
    const bool effectsWait = wasPaused && unpaused_ == 0;
    sequencer_.advance(effectsWait);

    Buses buses;
    voices_.render(buses, {volumes_.effects * unpaused_, volumes_.effects, volumes_.music},
                   effectsWait);
    addMuffled(buses);
    room_.set({desk_.reverb.get(), Seconds(desk_.echoSeconds.get()), desk_.damping.get()});
    Stereo& out = buses.direct;
    room_.add(buses.room, out);
    hall_.add(buses.hall, out);

    Ramp master(masterBefore, static_cast<float>(volumes_.master));
    for (std::size_t i = 0; i < blockQuads; ++i) {
        const Floats gain = master.next();
        out.left[i] *= gain;
        out.right[i] *= gain;
    }
    limiter_.exchange(out);
    for (std::size_t i = 0; i < blockQuads; ++i) {
        const std::array pairs{__builtin_shufflevector(out.left[i], out.right[i], 0, 4, 1, 5),
                               __builtin_shufflevector(out.left[i], out.right[i], 2, 6, 3, 7)};
        std::memcpy(&made_[2 * lanes * i], pairs.data(), sizeof pairs);
    }
    taken_ = 0;
}

void Engine::render(std::span<float> values) {
    while (!values.empty()) {
        if (taken_ == made_.size()) makeBlock();
        const std::size_t count = std::min(values.size(), made_.size() - taken_);
        std::memcpy(values.data(), &made_[taken_], count * sizeof(float));
        taken_ += count;
        values = values.subspan(count);
    }
    desk_.voiceCount.set(voices_.count());
}

}  // namespace errant::sound
