#pragma once

#include "support/process.hpp"

#include <cstdlib>
#include <optional>

namespace support {

/// While it exists, an environment variable such as XDG_CONFIG_HOME names a new, empty folder.
class OwnFolder {
public:
    // NOLINTBEGIN(concurrency-mt-unsafe)
    explicit OwnFolder(const char* variable) : variable_(variable) {
        if (const char* value = std::getenv(variable)) former_ = value;
        ::setenv(variable, (scratch_ / "").c_str(), 1);
    }
    ~OwnFolder() { former_ ? ::setenv(variable_, former_->c_str(), 1) : ::unsetenv(variable_); }
    // NOLINTEND(concurrency-mt-unsafe)
    OwnFolder(const OwnFolder&) = delete;
    OwnFolder& operator=(const OwnFolder&) = delete;

    [[nodiscard]] std::string operator/(std::string_view name) const { return scratch_ / name; }

private:
    Scratch scratch_;
    const char* variable_;
    std::optional<std::string> former_;
};

}  // namespace support
