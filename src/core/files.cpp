#include <errant/core/error.hpp>
#include <errant/core/files.hpp>

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <random>

namespace errant {
namespace {

namespace fs = std::filesystem;

class OutputFile {
public:
    OutputFile(const fs::path& path, int flags)
        : descriptor_(::open(path.c_str(), O_WRONLY | O_CLOEXEC | flags, 0666)) {
        if (descriptor_ < 0) fail();
    }
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile() { ::close(descriptor_); }

    void write(std::string_view bytes) const {
        while (!bytes.empty()) {
            const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR) fail();
            if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    }
    void sync() const {
        if (::fsync(descriptor_) != 0) fail();
    }

private:
    [[noreturn]] static void fail() { throw std::system_error(errno, std::generic_category()); }

    int descriptor_;
};

void replace(const fs::path& target, std::string_view bytes) {
    const fs::path temporary =
        target.parent_path() / fmt::format(".errant-{:08x}.tmp", std::random_device()());
    const OutputFile file(temporary, O_CREAT | O_EXCL);
    try {
        if (fs::exists(target)) fs::permissions(temporary, fs::status(target).permissions());
        file.write(bytes);
        file.sync();
        fs::rename(temporary, target);
    } catch (...) {
        ::unlink(temporary.c_str());
        throw;
    }
}

}  // namespace

std::string findAsset(std::string_view name) {
    std::error_code ignored;
    if (fs::path(name).is_absolute()) {
        if (fs::exists(name, ignored)) return std::string(name);
        throw Error(fmt::format("{}: no such file", name));
    }
    const fs::path program = fs::read_symlink("/proc/self/exe", ignored).parent_path();
    const fs::path here = fs::current_path(ignored);
    std::string tried;
    for (const fs::path& folder :
         {program / "assets", program.parent_path() / "share/errant/assets", here / "assets",
          here}) {
        if (fs::exists(folder / name, ignored)) return folder / name;
        tried += (tried.empty() ? "" : ", ") + folder.string();
    }
    throw Error(fmt::format("{}: no such file in {}", name, tried));
}

void writeFile(const std::string& path, std::string_view bytes) {
    try {
        // A pipe or a device, such as /dev/stdout, is written to; only a file can be replaced.
        if (fs::exists(path) && !fs::is_regular_file(path)) {
            OutputFile(path, 0).write(bytes);
        } else {
            replace(fs::weakly_canonical(fs::absolute(path)), bytes);
        }
    } catch (const std::system_error& error) {
        throw Error(fmt::format("cannot write {}: {}", path, error.code().message()));
    }
}

}  // namespace errant
