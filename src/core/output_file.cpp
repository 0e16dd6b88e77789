#include "core/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace errant {
namespace {

void requireSuccess(bool succeeded) {
    if (!succeeded) throw std::system_error(errno, std::generic_category());
}

}  // namespace

OutputFile::OutputFile(const std::string& path, int flags)
    : descriptor_(::open(path.c_str(),
                         ((flags & O_DIRECTORY) != 0 ? O_RDONLY : O_WRONLY) | O_CLOEXEC | flags,
                         0666)) {
    requireSuccess(descriptor_ >= 0);
}

OutputFile::~OutputFile() { ::close(descriptor_); }

void OutputFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        requireSuccess(written >= 0 || errno == EINTR);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void OutputFile::writeAt(std::uint64_t offset, std::string_view bytes) const {
    requireSuccess(::lseek(descriptor_, static_cast<off_t>(offset), SEEK_SET) >= 0);
    write(bytes);
}

// EINVAL is from a file system that has no such thing, as some have none for folders.
void OutputFile::sync() const { requireSuccess(::fsync(descriptor_) == 0 || errno == EINVAL); }

}  // namespace errant
