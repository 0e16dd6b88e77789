#pragma once

#include "content/node.hpp"

#include <errant/content/content_error.hpp>

#include <set>
#include <span>

namespace errant::content {

/// Gathers what is wrong with content. A fault that many templates inherit is kept once.
class Faults {
public:
    void add(const Node& at, std::string message) {
        add(at.file->label, at.line, std::move(message));
    }
    void add(std::string file, std::size_t line, std::string message);

    [[nodiscard]] bool empty() const { return all_.empty(); }
    /// Throws a `ContentError` if there are any.
    void raise() const;

    /// To end a message: `; did you mean "Goblin"?`, or nothing if none is near.
    std::string suggest(std::string_view typed, std::span<const std::string_view> names);

private:
    std::set<ContentFault> all_;
    /// So that thousands of unknown names among thousands of known ones do not take their product.
    std::size_t comparisonsLeft_ = 2'000'000;
};

/// "a, b and c", cut short after a dozen.
std::string listInWords(std::span<const std::string_view> names, std::string_view last = "and");

}  // namespace errant::content
