#pragma once

#include <memory>
#include <span>
#include <string>

namespace errant {

/// Writes stereo frames to a 16-bit WAV file as they come. The file replaces any of its name only
/// at `finish`. Each call throws, naming the file and the cause.
class WavWriter {
public:
    WavWriter(const std::string& path, int rate);
    WavWriter(const WavWriter&) = delete;
    WavWriter& operator=(const WavWriter&) = delete;
    ~WavWriter();

    /// Left and right by turns. False, with nothing written, if that would pass the 4 GiB that the
    /// format holds: some six hours.
    bool write(std::span<const float> values);
    void finish();

private:
    struct File;

    std::string context_;
    std::unique_ptr<File> file_;
};

}  // namespace errant
