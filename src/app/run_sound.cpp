#include "app/run_sound.hpp"

namespace errant {

void RunSound::playAloud(const SoundVolumes& volumes) {
    if (Mixer* mixer = speaker_.emplace().mixer()) mixer->setVolumes(volumes);
}

void RunSound::listenTo(Playground& playground) {
    const auto attach = [&](std::optional<Soundscape>& soundscape, Mixer& mixer) {
        if (soundscape) return soundscape->listenTo(playground);
        soundscape.emplace(mixer, playground).setDangerMeasure(danger_);
    };
    if (speaker_ && speaker_->watch()) attach(aloud_, *speaker_->mixer());
    if (take_) attach(take_->soundscape, take_->mixer);
}

void RunSound::step(const SoundVolumes& volumes) {
    if (aloud_ && !speaker_->watch()) aloud_.reset();
    if (aloud_) {
        speaker_->mixer()->setVolumes(volumes);
        aloud_->step();
    }
    if (!take_) return;
    take_->mixer.setVolumes(volumes);
    take_->soundscape->step();
    recordTick();
}

void RunSound::recordTick() {
    std::array<float, Mixer::usualRate / ticksPerSecond * 2> values{};
    take_->mixer.render(values);
    std::unique_ptr<Take> take = std::move(take_);
    if (!take->file.write(values)) {
        take->file.finish();
        throw Error("the sound file ends here, since a WAV holds 4 GiB at most");
    }
    take_ = std::move(take);
}

void RunSound::finish() {
    aloud_.reset();
    speaker_.reset();
    if (take_) std::exchange(take_, nullptr)->file.finish();
}

}  // namespace errant
