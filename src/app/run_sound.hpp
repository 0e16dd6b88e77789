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

    void playAloud(Playground& playground);
    void stopPlayingAloud();
    /// Throws if it cannot be written.
    void record(Playground& playground, const std::string& path);
    /// For another game.
    void listenTo(Playground& playground);

    /// After each of the world's ticks. If it throws, the recording has ended.
    void step(const SoundVolumes& volumes);
    void finishRecording();

private:
    struct Take {
        Take(Playground& playground, const std::string& path)
            : file(path, mixer.rate()), soundscape(mixer, playground) {}

        Mixer mixer;
        WavWriter file;
        Soundscape soundscape;
    };

    void recordTick();

    Soundscape::DangerMeasure danger_;
    std::optional<Speaker> speaker_;
    std::optional<Soundscape> aloud_;
    std::unique_ptr<Take> take_;
};

}  // namespace errant
