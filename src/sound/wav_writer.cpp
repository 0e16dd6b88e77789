#include "core/replacement.hpp"

#include <errant/core/error.hpp>
#include <errant/core/field_range.hpp>
#include <errant/sound/wav_writer.hpp>

#include <sndfile.h>

namespace errant {

struct WavWriter::File {
    explicit File(const std::string& path) : replacement(path) {}

    Replacement replacement;
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound{nullptr, &sf_close};
    std::uint64_t bytes = 0;
};

WavWriter::WavWriter(const std::string& path, int rate)
    : context_("cannot write " + path),
      file_(inContext(context_, [&] { return std::make_unique<File>(path); })) {
    FieldRange{.least = 1000, .most = 384'000}.check(rate, "the rate of a WAV file");
    SF_INFO info{};
    info.samplerate = rate;
    info.channels = 2;
    info.format = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    file_->sound.reset(
        sf_open_fd(file_->replacement.file().descriptor(), SFM_WRITE, &info, SF_FALSE));
    if (!file_->sound) throw Error(context_ + ": " + sf_strerror(nullptr));
    sf_command(file_->sound.get(), SFC_SET_CLIPPING, nullptr, SF_TRUE);
}

WavWriter::~WavWriter() = default;

bool WavWriter::write(std::span<const float> values) {
    constexpr std::uint64_t mostBytes = 0xffff'0000;
    if (!file_->sound) throw Error(context_ + ": it is finished");
    if (file_->bytes + 2 * values.size() > mostBytes) return false;
    file_->bytes += 2 * values.size();
    if (sf_write_float(file_->sound.get(), values.data(), std::ssize(values)) != std::ssize(values))
        throw Error(context_ + ": " + sf_strerror(file_->sound.get()));
    return true;
}

void WavWriter::finish() {
    if (!file_->sound) return;
    if (const int error = sf_close(file_->sound.release()); error != 0)
        throw Error(context_ + ": " + sf_error_number(error));
    inContext(context_, [&] { file_->replacement.commit(); });
}

}  // namespace errant
