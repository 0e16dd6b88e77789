#include "core/read_file.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/files.hpp>
#include <errant/sound/sample.hpp>

#include <fmt/core.h>
#include <sndfile.h>
#include <xxhash.h>

#include <map>
#include <mutex>
#include <vector>

namespace errant {
namespace {

/// Lets libsndfile read bytes as it would a file.
struct MemoryFile {
    std::string_view bytes;
    sf_count_t at = 0;

    static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }
    static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).at; }
    static sf_count_t seek(sf_count_t offset, int from, void* self) {
        const sf_count_t start = from == SEEK_END ? size(self) : tell(self);
        const sf_count_t step = std::clamp(offset, -size(self), size(self));
        return of(self).at =
                   std::clamp<sf_count_t>((from == SEEK_SET ? 0 : start) + step, 0, size(self));
    }
    static sf_count_t read(void* into, sf_count_t count, void* self) {
        const auto copied = static_cast<sf_count_t>(
            of(self).bytes.copy(static_cast<char*>(into), static_cast<std::size_t>(count),
                                static_cast<std::size_t>(tell(self))));
        of(self).at += copied;
        return copied;
    }
};

std::vector<float> readValues(SNDFILE* file, const SF_INFO& info) {
    constexpr std::size_t chunk = 16384;
    std::vector<float> values;
    if (info.frames >= 0 && info.frames < sf_count_t{SoundSample::mostValues} / info.channels)
        values.reserve(static_cast<std::size_t>(info.frames * info.channels) + chunk);
    for (std::size_t count = chunk; count == chunk;) {
        const std::size_t before = values.size();
        values.resize(before + chunk);
        count = static_cast<std::size_t>(sf_read_float(file, &values[before], chunk));
        values.resize(before + count);
        if (values.size() >= SoundSample::mostValues)
            throw Error("it is too long: the limit is some 11 minutes of stereo at 48 kHz");
    }
    for (float& value : values) value = std::isnan(value) ? 0 : std::clamp(value, -1.0F, 1.0F);
    if (values.size() < values.capacity() / 2) values.shrink_to_fit();
    return values;
}

}  // namespace

struct SoundSample::Data {
    static std::shared_ptr<const Data> of(std::string bytes, std::uint64_t digest);

    /// For saving.
    std::string bytes;
    std::uint64_t digest;
    int rate;
    int channels;
    std::vector<float> values;
};

// Content is read whole at each edit, so one that is still in use is not decoded again.
SoundSample SoundSample::decode(std::string bytes) {
    static std::mutex mutex;
    static std::map<std::uint64_t, std::weak_ptr<const Data>> decoded;
    const std::uint64_t digest = XXH3_64bits(bytes.data(), bytes.size()) | 1U;
    // It also guards libsndfile's last error, which is global.
    const std::scoped_lock lock(mutex);
    std::weak_ptr<const Data>& known = decoded[digest];
    SoundSample sample;
    sample.data_ = known.lock();
    if (!sample.data_) known = sample.data_ = Data::of(std::move(bytes), digest);
    return sample;
}

std::shared_ptr<const SoundSample::Data> SoundSample::Data::of(std::string bytes,
                                                               std::uint64_t digest) {
    MemoryFile memory{bytes};
    SF_VIRTUAL_IO access{&MemoryFile::size, &MemoryFile::seek, &MemoryFile::read, nullptr,
                         &MemoryFile::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(
        sf_open_virtual(&access, SFM_READ, &info, &memory), &sf_close);
    if (!file)
        throw Error(fmt::format("it cannot be read as WAV, Ogg or FLAC: {}", sf_strerror(nullptr)));
    if (info.channels > 2)
        throw Error(fmt::format("it has {} channels; save it as mono or stereo", info.channels));
    if (info.samplerate < 1000 || info.samplerate > 384'000)
        throw Error(fmt::format("its rate of {} Hz is not from 1 kHz to 384 kHz", info.samplerate));
    std::vector<float> values = readValues(file.get(), info);
    if (sf_error(file.get()) != SF_ERR_NO_ERROR)
        throw Error(fmt::format("it is damaged: {}", sf_strerror(file.get())));
    // An Ogg stream of unknown length has lost its last page. Other formats need not know theirs.
    const int kind = info.format & SF_FORMAT_TYPEMASK;
    const bool isLengthSure =
        kind == SF_FORMAT_OGG || (kind == SF_FORMAT_FLAC && info.frames != SF_COUNT_MAX);
    if (isLengthSure && std::ssize(values) / info.channels < info.frames)
        throw Error(
            "it is damaged or cut short, or has other bytes after its end, such as an ID3 tag");
    if (std::ssize(values) < info.channels) throw Error("it has no sound in it, or is cut short");

    return std::make_shared<Data>(
        Data{std::move(bytes), digest, info.samplerate, info.channels, std::move(values)});
}

SoundSample SoundSample::load(std::string_view name) {
    const std::string path = findAsset(name);
    return inContext(path, [&] { return decode(readFile(path, sizeof(float) * mostValues)); });
}

int SoundSample::rate() const { return data_ ? data_->rate : 1; }
int SoundSample::channels() const { return data_ ? data_->channels : 1; }
std::uint64_t SoundSample::digest() const { return data_ ? data_->digest : 0; }

std::span<const float> SoundSample::values() const {
    return data_ ? data_->values : std::span<const float>();
}

Seconds SoundSample::length() const {
    return Seconds(static_cast<double>(values().size()) / channels() / rate());
}

void SoundSample::describeValue(Fields& fields) {
    Format& format = fields.format();
    std::shared_ptr<const void> shared = data_;
    if (Authoring* authoring = format.authoring()) {
        authoring->file(shared, [](std::string bytes) {
            const SoundSample sample = decode(std::move(bytes));
            return Authoring::Decoded{sample.data_, sample.values().size_bytes()};
        });
    } else if (fields.loading() || format.purpose() == Format::Purpose::save) {
        format.shared(digest(), shared, [](Fields& inner, std::shared_ptr<const void>& value) {
            std::string bytes = value ? static_cast<const Data*>(value.get())->bytes : "";
            inner.value(bytes);
            if (inner.loading() && !bytes.empty()) value = decode(std::move(bytes)).data_;
        });
    } else {
        std::uint64_t shown = digest();
        fields.value(shown);
    }
    data_ = std::static_pointer_cast<const Data>(shared);
}

}  // namespace errant
