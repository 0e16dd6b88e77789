#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace errant {

/// A file that is open for writing. Each call throws a `std::system_error` if it fails.
class OutputFile {
public:
    /// `flags` are those of open(2); it is opened for writing unless they say `O_DIRECTORY`.
    OutputFile(const std::string& path, int flags);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes) const;
    void writeAt(std::uint64_t offset, std::string_view bytes) const;
    void sync() const;
    [[nodiscard]] int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

}  // namespace errant
