#pragma once

#include <errant/sound/mixer.hpp>

namespace errant {

/// Plays a mixer through the default audio device. With no device, or once that has gone, it logs
/// one line and the game goes on in silence. It is never the game's clock.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    /// Fades out. It does not wait long for a device that hangs.
    ~Speaker();

    /// Null if there was no device. It lasts as long as this, even if the device does not.
    [[nodiscard]] Mixer* mixer() const;
    /// Call it once a frame or so, to notice a device that has gone. False from then on.
    bool watch();

private:
    class Stream;

    void beginClosing();

    std::shared_ptr<Stream> stream_;
};

}  // namespace errant
