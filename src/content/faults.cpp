#include "content/faults.hpp"

#include "core/printable.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace errant {
namespace {

std::string linesOf(const std::vector<ContentFault>& faults) {
    std::string lines;
    for (const ContentFault& fault : faults) lines += (lines.empty() ? "" : "\n") + fault.text();
    return lines;
}

constexpr std::size_t longestCompared = 63;

bool sameLetter(char a, char b) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    };
    return lower(a) == lower(b);
}

// Damerau and Levenshtein's: letters added, dropped, changed or swapped. Case does not count.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::array<std::array<std::size_t, longestCompared + 1>, 3> rows;
    std::ranges::iota(rows[0], 0UZ);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1,
                               above[j - 1] + (sameLetter(a[i - 1], b[j - 1]) ? 0 : 1)});
            if (i > 1 && j > 1 && sameLetter(a[i - 1], b[j - 2]) && sameLetter(a[i - 2], b[j - 1]))
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[a.size() % 3][b.size()];
}

}  // namespace

std::string ContentFault::text() const {
    return printable(fmt::format("{}:{}: {}", file, line, message));
}

ContentError::ContentError(std::vector<ContentFault> faults)
    : Error(linesOf(faults)), faults_(std::move(faults)) {}

namespace content {

void Faults::add(std::string file, std::size_t line, std::string message) {
    all_.insert({std::move(file), line, std::move(message)});
}

void Faults::raise() const {
    if (!all_.empty()) throw ContentError({all_.begin(), all_.end()});
}

std::string Faults::suggest(std::string_view typed, std::span<const std::string_view> names) {
    if (typed.size() > longestCompared || names.size() > comparisonsLeft_) return {};
    if (names.size() > 200) comparisonsLeft_ -= names.size();
    std::size_t tooFar = std::clamp<std::size_t>((typed.size() + 1) / 3, 1, 3) + 1;
    std::string_view best;
    for (const std::string_view name : names) {
        const std::size_t longer = std::max(name.size(), typed.size());
        if (longer > longestCompared || longer - std::min(name.size(), typed.size()) >= tooFar)
            continue;
        const std::size_t distance = editDistance(typed, name);
        if (distance >= std::min(tooFar, longer)) continue;
        tooFar = distance;
        best = name;
    }
    return best.empty() ? "" : fmt::format("; did you mean {}?", quote(best));
}

std::string listInWords(std::span<const std::string_view> names, std::string_view last) {
    constexpr std::size_t most = 12;
    std::string words;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
        if (i > 0) words += i + 1 == names.size() ? fmt::format(" {} ", last) : ", ";
        words += quote(names[i]);
    }
    return names.size() > most ? fmt::format("{} {} others", words, last) : words;
}

}  // namespace content
}  // namespace errant
