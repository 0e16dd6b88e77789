#pragma once

#include "core/output_file.hpp"

#include <filesystem>
#include <optional>

namespace errant {

/// A file that takes the place of another in one step, once it is whole. Until then, and if that
/// never comes, the old one stays. A pipe or a device, such as /dev/stdout, is just written to.
/// Each call throws a `std::system_error` if it fails.
class Replacement {
public:
    explicit Replacement(const std::string& path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    [[nodiscard]] const OutputFile& file() const { return *file_; }
    void commit();

private:
    std::filesystem::path target_;
    /// Empty for a device, and once it is committed.
    std::filesystem::path temporary_;
    std::optional<OutputFile> file_;
};

}  // namespace errant
