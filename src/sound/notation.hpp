#pragma once

// What scales, keys and phrases have in common as text.

#include <errant/core/fields.hpp>

namespace errant::sound {

/// A letter with any sharps or flats, and perhaps an octave.
struct NoteName {
    /// Above C.
    int semitones = 0;
    std::optional<int> octave{};

    [[nodiscard]] int pitchIn(int otherwise) const {
        return 12 * (octave.value_or(otherwise) + 1) + semitones;
    }
};

/// These take what they read from the front of `text`.
std::optional<NoteName> takeNoteName(std::string_view& text);
/// Sharps less flats.
int takeAccidentals(std::string_view& text);
/// Digits, and perhaps a point and more digits.
std::optional<double> takeNumber(std::string_view& text);
bool take(std::string_view& text, std::string_view prefix);

/// In quotes, and cut short if it is long.
std::string quoted(std::string_view text);

/// For a `T` that is made from text, and has `text()`.
template <class T>
void describeAsText(Fields& fields, T& value) {
    std::string text(value.text());
    fields.value(text);
    if (fields.format().sets()) value = T(std::string_view(text));
}

}  // namespace errant::sound
