#include "sound/notation.hpp"

#include <charconv>

namespace errant::sound {

bool take(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

int takeAccidentals(std::string_view& text) {
    int sum = 0;
    for (int count = 0; count < 2; ++count) {
        if (take(text, "#") || take(text, "♯")) {
            ++sum;
        } else if (take(text, "b") || take(text, "♭")) {
            --sum;
        }
    }
    return sum;
}

std::optional<NoteName> takeNoteName(std::string_view& text) {
    // Each letter is at its semitone.
    constexpr std::string_view letters = "c d ef g a bC D EF G A B";
    const std::size_t found =
        text.empty() || text[0] == ' ' ? letters.size() : letters.find(text[0]);
    if (found >= letters.size()) return std::nullopt;
    text.remove_prefix(1);
    NoteName name{.semitones = static_cast<int>(found % 12) + takeAccidentals(text)};
    if (!text.empty() && text[0] >= '0' && text[0] <= '9') {
        name.octave = text[0] - '0';
        text.remove_prefix(1);
    }
    return name;
}

std::optional<double> takeNumber(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    double number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - digits.data()));
    return number;
}

std::string quoted(std::string_view text) {
    std::size_t length = std::min({text.size(), text.find('\0'), std::size_t{30}});
    // Not within a letter.
    while (length > 0 && length < text.size() &&
           (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U)
        --length;
    return '"' + std::string(text.substr(0, length)) + (length < text.size() ? "…\"" : "\"");
}

}  // namespace errant::sound
