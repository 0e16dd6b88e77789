#include "sound/notation.hpp"

#include <errant/core/error.hpp>
#include <errant/sound/tonality.hpp>

namespace errant {
namespace {

struct NamedScale {
    std::string_view name;
    std::string_view steps;
};

constexpr std::array namedScales{NamedScale{"major", "0,2,4,5,7,9,11"},
                                 NamedScale{"minor", "0,2,3,5,7,8,10"},
                                 NamedScale{"dorian", "0,2,3,5,7,9,10"},
                                 NamedScale{"phrygian", "0,1,3,5,7,8,10"},
                                 NamedScale{"lydian", "0,2,4,6,7,9,11"},
                                 NamedScale{"mixolydian", "0,2,4,5,7,9,10"},
                                 NamedScale{"locrian", "0,1,3,5,6,8,10"},
                                 NamedScale{"harmonicMinor", "0,2,3,5,7,8,11"},
                                 NamedScale{"pentatonic", "0,2,4,7,9"},
                                 NamedScale{"minorPentatonic", "0,3,5,7,10"},
                                 NamedScale{"blues", "0,3,5,6,7,10"},
                                 NamedScale{"wholeTone", "0,2,4,6,8,10"},
                                 NamedScale{"chromatic", "0,1,2,3,4,5,6,7,8,9,10,11"}};

[[noreturn]] void refuseScale(std::string_view text) {
    if (text.contains('.'))
        throw Error(sound::quoted(text) +
                    R"( is no scale; the file of a recording goes under "track")");
    std::string message = sound::quoted(text) + " is no scale: write ";
    for (const NamedScale& each : namedScales) message += std::string(each.name) + ", ";
    throw Error(message + "or rising semitones from 0 to 11, as in 0,2,3,7,8");
}

}  // namespace

double hertzOf(double pitch) { return 440 * std::exp2((pitch - 69) / 12); }

Scale::Scale(std::string_view text) : steps_{}, size_(0) {
    const auto* named = std::ranges::find(namedScales, text, &NamedScale::name);
    std::string_view rest = named != namedScales.end() ? named->steps : text;
    double last = -1;
    do {
        while (sound::take(rest, " ")) {
        }
        const double step = sound::takeNumber(rest).value_or(-1);
        if (step <= last || step > (size_ == 0 ? 0 : 11) || step != std::floor(step))
            refuseScale(text);
        steps_.at(static_cast<std::size_t>(size_++)) = static_cast<std::uint8_t>(step);
        last = step;
    } while (sound::take(rest, ","));
    if (!rest.empty()) refuseScale(text);
}

int Scale::semitonesTo(int steps) const {
    const int within = (steps % size_ + size_) % size_;
    return (steps - within) / size_ * 12 + steps_[static_cast<std::size_t>(within)];
}

std::string Scale::text() const {
    std::string steps = "0";
    for (int i = 1; i < size_; ++i) steps += "," + std::to_string(semitonesTo(i));
    const auto* named = std::ranges::find(namedScales, steps, &NamedScale::steps);
    return named != namedScales.end() ? std::string(named->name) : steps;
}

void Scale::describeValue(Fields& fields) { sound::describeAsText(fields, *this); }

Keynote::Keynote(std::string_view text) {
    std::string_view rest = text;
    const std::optional<sound::NoteName> name = sound::takeNoteName(rest);
    if (name) pitch_ = name->pitchIn(name->semitones > 6 ? 3 : 4);
    if (!name || !rest.empty() || pitch_ < 12 || pitch_ > 108)
        throw Error(sound::quoted(text) +
                    " is no key: write a note from c0 to c8, such as d, f# or bb2");
}

std::string Keynote::text() const {
    constexpr std::array<const char*, 12> names{"c",  "c#", "d",  "eb", "e",  "f",
                                                "f#", "g",  "ab", "a",  "bb", "b"};
    return names.at(static_cast<std::size_t>(pitch_ % 12)) + std::to_string(pitch_ / 12 - 1);
}

void Keynote::describeValue(Fields& fields) { sound::describeAsText(fields, *this); }

}  // namespace errant
