#include <errant/core/error.hpp>
#include <errant/core/log.hpp>
#include <errant/platform/speaker.hpp>

#include <RtAudio.h>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <thread>

namespace errant {
namespace {

/// ALSA and JACK print dozens of lines while they look for devices. This hides them.
class HushedErrors {
public:
    HushedErrors() {
        const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
        ::dup2(nowhere, STDERR_FILENO);
        ::close(nowhere);
    }
    HushedErrors(const HushedErrors&) = delete;
    HushedErrors& operator=(const HushedErrors&) = delete;
    ~HushedErrors() {
        ::dup2(former_, STDERR_FILENO);
        ::close(former_);
    }

private:
    int former_ = ::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
};

}  // namespace

class Speaker::Stream {
public:
    /// Throws the reason if it cannot play.
    Stream() {
        audio_.showWarnings(false);
        if (audio_.getDeviceCount() == 0) throw Error("there is no audio device");
        RtAudio::StreamParameters output;
        output.deviceId = audio_.getDefaultOutputDevice();
        const RtAudio::DeviceInfo device = audio_.getDeviceInfo(output.deviceId);
        // RtAudio refuses stereo for a device with one channel, such as a headset in a call.
        isMono_ = device.outputChannels == 1;
        output.nChannels = isMono_ ? 1 : 2;
        const unsigned rate =
            std::ranges::count(device.sampleRates, unsigned{Mixer::usualRate}) > 0 ||
                    device.preferredSampleRate == 0
                ? unsigned{Mixer::usualRate}
                : device.preferredSampleRate;
        mixer.emplace(static_cast<int>(rate));
        RtAudio::StreamOptions options;
        options.streamName = "Errant";
        options.numberOfBuffers = 4;
        unsigned frames = 512;
        // Version 5 throws, and 6 returns codes. Either way, the stream then does not run.
        audio_.openStream(&output, nullptr, RTAUDIO_FLOAT32, rate, &frames, &fill, this, &options);
        audio_.startStream();
        if (!audio_.isStreamRunning()) throw Error("the audio device cannot be opened");
    }

    // A stream whose device has gone either stands still or runs unpaced, and tells no one. The
    // game's own stalls, as under a debugger, count for little.
    bool isAlive() {
        const Clock::time_point now = Clock::now();
        const Seconds passed = now - std::exchange(watchedAt_, now);
        const Seconds played(static_cast<double>(frames_.exchange(0)) / mixer->rate());
        ahead_ = std::max(Seconds(), ahead_ + played - 1.1 * passed);
        stillFor_ = played > 0s ? Seconds() : stillFor_ + std::min(passed, Seconds(0.1));
        return ahead_ < 4s && stillFor_ < 5s;
    }

    /// It may never return.
    void close() {
        try {
            if (audio_.isStreamOpen()) audio_.closeStream();
        } catch (...) {
            logDebug("closing the audio device: " + currentErrorMessage());
        }
    }

    std::optional<Mixer> mixer;
    /// Set once it is being closed.
    std::future<void> closing;

private:
    using Clock = std::chrono::steady_clock;

    static int fill(void* output, void* /*input*/, unsigned frames, double /*time*/,
                    RtAudioStreamStatus /*status*/, void* self) {
        auto& stream = *static_cast<Stream*>(self);
        if (stream.isMono_) {
            stream.renderMono({static_cast<float*>(output), frames});
        } else {
            stream.mixer->render({static_cast<float*>(output), std::size_t{2} * frames});
        }
        stream.frames_.fetch_add(frames, std::memory_order_relaxed);
        return 0;
    }

    void renderMono(std::span<float> values) {
        std::array<float, 1024> sides;
        while (!values.empty()) {
            const std::size_t frames = std::min(values.size(), sides.size() / 2);
            mixer->render(std::span(sides).first(2 * frames));
            for (std::size_t i = 0; i < frames; ++i)
                values[i] = (sides[2 * i] + sides[2 * i + 1]) / 2;
            values = values.subspan(frames);
        }
    }

    bool isMono_ = false;
    std::atomic<std::uint64_t> frames_ = 0;
    Clock::time_point watchedAt_ = Clock::now();
    Seconds ahead_{};
    Seconds stillFor_{};
    /// Last, so that its thread ends before the rest does.
    RtAudio audio_;
};

Speaker::Speaker() {
    try {
        const HushedErrors hushed;
        stream_ = std::make_shared<Stream>();
    } catch (...) {
        logWarning("playing without sound: " + currentErrorMessage());
    }
}

Speaker::~Speaker() {
    if (!stream_) return;
    if (!stream_->closing.valid()) {
        stream_->mixer->setVolumes({.master = 0});
        std::this_thread::sleep_for(120ms);
        beginClosing();
    }
    stream_->closing.wait_for(1s);
}

// On a thread of its own, which keeps the stream for as long as that takes.
void Speaker::beginClosing() {
    std::promise<void> closed;
    stream_->closing = closed.get_future();
    std::thread([stream = stream_, promise = std::move(closed)]() mutable {
        stream->close();
        stream.reset();
        promise.set_value();
    }).detach();
}

Mixer* Speaker::mixer() const { return stream_ ? &*stream_->mixer : nullptr; }

bool Speaker::watch() {
    if (!stream_ || stream_->closing.valid()) return false;
    if (stream_->isAlive()) return true;
    logWarning("playing without sound: the audio device has gone");
    beginClosing();
    return false;
}

}  // namespace errant
