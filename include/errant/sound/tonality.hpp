#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace errant {

class Fields;

// A pitch is a number of semitones, as in MIDI: 60 is middle C, "c4", and 69 is 440 Hz.

inline constexpr int middleC = 60;

double hertzOf(double pitch);

/// The steps of an octave that a tune uses.
class Scale {
public:
    /// Major.
    Scale() = default;
    /// A name such as "dorian", or rising semitones from 0, as in "0,2,3,7,8". Else it throws.
    Scale(std::string_view text);
    Scale(const char* text) : Scale(std::string_view(text)) {}

    [[nodiscard]] int size() const { return size_; }
    /// How far that many steps, up or down, lead from the keynote.
    [[nodiscard]] int semitonesTo(int steps) const;
    [[nodiscard]] std::string text() const;

    bool operator==(const Scale&) const = default;
    void describeValue(Fields& fields);

private:
    std::array<std::uint8_t, 12> steps_{0, 2, 4, 5, 7, 9, 11};
    int size_ = 7;
};

/// The note that a scale starts on.
class Keynote {
public:
    Keynote() = default;
    /// As "f#3" or "bb2"; with no octave, the nearest to middle C. Else it throws.
    Keynote(std::string_view text);
    Keynote(const char* text) : Keynote(std::string_view(text)) {}

    [[nodiscard]] int pitch() const { return pitch_; }
    [[nodiscard]] std::string text() const;

    bool operator==(const Keynote&) const = default;
    void describeValue(Fields& fields);

private:
    int pitch_ = middleC;
};

struct Tonality {
    Keynote key{};
    Scale scale{};

    [[nodiscard]] int pitchAt(int steps) const { return key.pitch() + scale.semitonesTo(steps); }
    bool operator==(const Tonality&) const = default;
};

}  // namespace errant
