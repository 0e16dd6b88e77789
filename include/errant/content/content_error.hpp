#pragma once

#include <errant/core/error.hpp>

#include <vector>

namespace errant {

struct ContentFault {
    std::string file;
    /// From 1.
    std::size_t line = 1;
    std::string message;

    /// As "file:line: message", on one line.
    [[nodiscard]] std::string text() const;
    auto operator<=>(const ContentFault&) const = default;
};

/// All that is wrong with some content, by file and line. Its message has a line for each.
class ContentError : public Error {
public:
    explicit ContentError(std::vector<ContentFault> faults);

    [[nodiscard]] const std::vector<ContentFault>& faults() const { return faults_; }

private:
    std::vector<ContentFault> faults_;
};

}  // namespace errant
