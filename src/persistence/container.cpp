#include "persistence/container.hpp"

#include <errant/core/error.hpp>

#include <fmt/core.h>
#include <xxhash.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>

namespace errant {
namespace {

constexpr std::array<std::string_view, 2> signatures{"ErrantSV", "ErrantRC"};
constexpr std::array<std::string_view, 2> kindNames{"save", "recording"};

void appendNumber(std::string& bytes, std::uint64_t number, std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i));
}

std::uint64_t numberIn(std::string_view bytes) {
    std::uint64_t number = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        number |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
    return number;
}

// Returns the length of the frames.
std::uint64_t checkHeader(std::string_view file, FileKind kind) {
    const auto own = static_cast<std::size_t>(kind);
    if (file.empty()) throw Error("it is empty");
    if (file.starts_with(signatures.at(1 - own)))
        throw Error(fmt::format("it is a {}, not a {}", kindNames.at(1 - own), kindNames.at(own)));
    if (!signatures.at(own).starts_with(file.substr(0, 8)))
        throw Error(fmt::format("it is not an Errant {}", kindNames.at(own)));
    if (file.size() < headerSize) throw Error("it is cut short, within its header");
    const std::uint64_t version = numberIn(file.substr(8, 4));
    const std::uint64_t length = numberIn(file.substr(12, 8));
    if (file.substr(0, headerSize) != makeHeader(kind, length, version))
        throw Error("it is damaged, within its header");
    if (version > formatVersion) {
        throw Error(fmt::format(
            "it has format version {}, from a newer Errant; this one reads up to version {}",
            version, formatVersion));
    }
    requireStorable(length);
    return length;
}

std::size_t checked(std::size_t result) {
    if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD_isError(result) != 0)
        throw Error(fmt::format("it is damaged ({})", ZSTD_getErrorName(result)));
    return result;
}

std::size_t firstFrameSize(std::string_view frames) {
    return checked(ZSTD_findFrameCompressedSize(frames.data(), frames.size()));
}

// As the frames claim it, before any is unpacked.
std::size_t unpackedSize(std::string_view frames) {
    std::uint64_t total = 0;
    while (!frames.empty()) {
        const std::size_t packed = firstFrameSize(frames);
        const unsigned long long size = ZSTD_getFrameContentSize(frames.data(), packed);
        // No block of three bytes or more unpacks to over 128 KiB.
        if (size >= ZSTD_CONTENTSIZE_ERROR || size / ZSTD_BLOCKSIZE_MAX > packed / 3)
            throw Error("it is damaged (a frame has no true size)");
        requireStorable(total += size);
        frames.remove_prefix(packed);
    }
    return total;
}

}  // namespace

void requireStorable(std::uint64_t size) {
    if (size > maxStoredSize)
        throw Error("it is too large: the limit is 1 GiB, packed or unpacked");
}

std::string makeHeader(FileKind kind, std::uint64_t length, std::uint64_t version) {
    std::string header(signatures.at(static_cast<std::size_t>(kind)));
    appendNumber(header, version, 4);
    appendNumber(header, length, 8);
    appendNumber(header, XXH32(header.data(), header.size(), 0), 4);
    return header;
}

std::string packFrame(std::string_view bytes) {
    requireStorable(bytes.size());
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                       &ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    checked(ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1));
    checked(ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1));
    // Left unset, so that the part which is not needed is never touched.
    const std::size_t room = ZSTD_compressBound(bytes.size());
    const auto packed =
        std::make_unique_for_overwrite<char[]>(room);  // NOLINT(modernize-avoid-c-arrays)
    return {packed.get(),
            checked(ZSTD_compress2(context.get(), packed.get(), room, bytes.data(), bytes.size()))};
}

std::string unpackFrames(std::string_view frames) {
    std::string bytes(unpackedSize(frames), '\0');
    bytes.resize(
        checked(ZSTD_decompress(bytes.data(), bytes.size(), frames.data(), frames.size())));
    return bytes;
}

std::string readStoredFile(const std::string& path, FileKind kind) {
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                               &std::fclose);
    std::string bytes;
    // A piece at a time, so that memory follows what is there and not what is claimed.
    const auto readUpTo = [&](std::size_t size) {
        while (file && bytes.size() < size && std::feof(file.get()) == 0 &&
               std::ferror(file.get()) == 0) {
            const std::size_t had = bytes.size();
            bytes.resize(std::min(size, 2 * had + 65536));
            bytes.resize(had + std::fread(&bytes[had], 1, bytes.size() - had, file.get()));
        }
        if (!file || std::ferror(file.get()) != 0)
            throw Error(std::generic_category().message(errno));
    };
    readUpTo(headerSize);
    readUpTo(headerSize + checkHeader(bytes, kind) + 1);
    return bytes;
}

FrameReader::FrameReader(std::string_view file, FileKind kind) {
    const std::uint64_t length = checkHeader(file, kind);
    rest_ = file.substr(headerSize, length);
    if (rest_.size() < length)
        throw Error(fmt::format("it is cut short: it has {} of its {} bytes", file.size(),
                                headerSize + length));
    if (kind == FileKind::save && file.size() > headerSize + length)
        throw Error("it is damaged: there is more data after its end");
    unpackedSize(rest_);
}

std::string FrameReader::next() {
    const std::string_view frame = rest_.substr(0, firstFrameSize(rest_));
    rest_.remove_prefix(frame.size());
    return unpackFrames(frame);
}

std::string FrameReader::rest() { return unpackFrames(std::exchange(rest_, {})); }

}  // namespace errant
