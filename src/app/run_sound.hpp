#pragma once

#include <errant/ambience/soundscape.hpp>
#include <errant/platform/speaker.hpp>
#include <errant/sound/wav_writer.hpp>

namespace errant {

/// Where a run's sound goes: to the audio device, to a file, to both or to neither. Each has a
/// mixer of its own, since the device keeps its own time and the file keeps the game's.
class RunSound {
public:
    explicit RunSound(Soundscape::DangerMeasure danger) : danger_(std::move(danger)) {}

    /// These two come before `listenTo`. The second throws if the file cannot be written.
    void playAloud(const SoundVolumes& volumes);
    void record(const std::string& path) { take_ = std::make_unique<Take>(path); }
    void listenTo(Playground& playground);

    /// After each of the world's ticks. It throws if the recording has had to end, or the measure
    /// of danger threw.
    void step(const SoundVolumes& volumes);
    void finish();

private:
    struct Take {
        explicit Take(const std::string& path) : file(path, mixer.rate()) {}

        Mixer mixer;
        WavWriter file;
        std::optional<Soundscape> soundscape;
    };

    void recordTick();

    Soundscape::DangerMeasure danger_;
    std::optional<Speaker> speaker_;
    std::optional<Soundscape> aloud_;
    std::unique_ptr<Take> take_;
};

}  // namespace errant
