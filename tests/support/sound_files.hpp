#pragma once

#include <sndfile.h>

#include <cmath>
#include <numbers>
#include <string>
#include <vector>

namespace support {

struct SineFile {
    int format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    int rate = 48'000;
    double seconds = 0.5;
    /// One for each channel.
    std::vector<double> hertz{440};
};

/// Of an amplitude of 0.5. Returns `path`.
inline std::string writeSine(const std::string& path, const SineFile& sine = {}) {
    SF_INFO info{};
    info.samplerate = sine.rate;
    info.channels = static_cast<int>(sine.hertz.size());
    info.format = sine.format;
    std::vector<double> values;
    for (long frame = 0; frame < std::lround(sine.seconds * sine.rate); ++frame) {
        for (const double hertz : sine.hertz)
            values.push_back(0.5 * std::sin(2 * std::numbers::pi * hertz *
                                            static_cast<double>(frame) / sine.rate));
    }
    SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
    sf_write_double(file, values.data(), std::ssize(values));
    sf_close(file);
    return path;
}

}  // namespace support
