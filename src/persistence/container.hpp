#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace errant {

// A save or a recording is a header and then zstd frames, each with its checksum.
//
//   8 bytes  "ErrantSV" or "ErrantRC"
//   4        the format's version
//   8        how many bytes of frames follow
//   4        a checksum of the above
//
// Numbers are little-endian. A recording's length is raised only after a frame is written whole, so
// bytes beyond it are the mark of a crash, and too few are the mark of damage.

enum class FileKind : std::uint8_t { save, recording };

inline constexpr std::uint32_t formatVersion = 2;
inline constexpr std::size_t headerSize = 24;
/// Of a file, and of what it unpacks to.
inline constexpr std::size_t maxStoredSize = std::size_t{1} << 30U;

std::string makeHeader(FileKind kind, std::uint64_t length, std::uint64_t version = formatVersion);
/// Throws if it is more than `maxStoredSize`.
void requireStorable(std::uint64_t size);
std::string packFrame(std::string_view bytes);

std::string unpackFrames(std::string_view frames);

/// Reads as much of a file as its header asks for. Throws the cause, without the file's name.
std::string readStoredFile(const std::string& path, FileKind kind);

/// Unpacks the frames of a file that is in memory. Throws at any damage.
class FrameReader {
public:
    FrameReader(std::string_view file, FileKind kind);

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    std::string next();
    /// The contents of all the frames that are left, joined.
    std::string rest();

private:
    std::string_view rest_;
};

}  // namespace errant
