#pragma once

#include <errant/core/time.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace errant {

class Fields;

/// A recording, from a WAV, Ogg or FLAC file. It never changes, and is cheap to copy.
class SoundSample {
public:
    /// Of both channels together: some 11 minutes of stereo at 48 kHz.
    static constexpr std::size_t mostValues = std::size_t{1} << 26U;

    /// None.
    SoundSample() = default;
    /// Finds the file as `findAsset` does. Throws, naming it and the cause.
    static SoundSample load(std::string_view name);
    /// From the bytes of a file. Throws the cause.
    static SoundSample decode(std::string bytes);

    [[nodiscard]] bool empty() const { return !data_; }
    /// Frames a second.
    [[nodiscard]] int rate() const;
    /// 1 or 2.
    [[nodiscard]] int channels() const;
    /// From -1 to 1; in stereo, left and right by turns.
    [[nodiscard]] std::span<const float> values() const;
    [[nodiscard]] Seconds length() const;

    bool operator==(const SoundSample& other) const { return digest() == other.digest(); }
    void describeValue(Fields& fields);

private:
    struct Data;

    [[nodiscard]] std::uint64_t digest() const;

    std::shared_ptr<const Data> data_;
};

}  // namespace errant
