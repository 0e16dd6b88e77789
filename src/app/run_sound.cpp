#include "app/run_sound.hpp"

namespace errant {

void RunSound::playAloud(Playground& playground) {
    if (Mixer* mixer = speaker_.emplace().mixer())
        aloud_.emplace(*mixer, playground).setDangerMeasure(danger_);
}

void RunSound::stopPlayingAloud() {
    aloud_.reset();
    speaker_.reset();
}

void RunSound::record(Playground& playground, const std::string& path) {
    take_ = std::make_unique<Take>(playground, path);
    take_->soundscape.setDangerMeasure(danger_);
}

void RunSound::listenTo(Playground& playground) {
    if (aloud_) aloud_->listenTo(playground);
    if (take_) take_->soundscape.listenTo(playground);
}

void RunSound::step(const SoundVolumes& volumes) {
    if (aloud_ && !speaker_->watch()) aloud_.reset();
    if (aloud_) {
        speaker_->mixer()->setVolumes(volumes);
        aloud_->step();
    }
    if (!take_) return;
    take_->mixer.setVolumes(volumes);
    take_->soundscape.step();
    recordTick();
}

void RunSound::recordTick() {
    std::array<float, 2 * Mixer::usualRate / ticksPerSecond> values{};
    take_->mixer.render(values);
    std::unique_ptr<Take> take = std::move(take_);
    if (!take->file.write(values)) {
        take->file.finish();
        throw Error("the sound file ends here, since a WAV holds 4 GiB at most");
    }
    take_ = std::move(take);
}

void RunSound::finishRecording() {
    if (take_) std::exchange(take_, nullptr)->file.finish();
}

}  // namespace errant
