#include "core/blanks.hpp"

namespace errant {
namespace {

std::string withCapital(std::string words) {
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] += 'A' - 'a';
    return words;
}

}  // namespace

std::string fillBlanks(std::string_view pattern,
                       const std::function<std::string(std::string_view name)>& fill) {
    std::string words;
    while (true) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) return withCapital(words.append(pattern));
        words += pattern.substr(0, open);
        const std::string filling = fill(pattern.substr(open + 1, close - open - 1));
        const bool beginsSentence =
            words.ends_with(". ") || words.ends_with("! ") || words.ends_with("? ");
        words += beginsSentence ? withCapital(filling) : filling;
        pattern.remove_prefix(close + 1);
    }
}

}  // namespace errant
