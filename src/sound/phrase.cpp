#include "sound/notation.hpp"

#include <errant/core/error.hpp>
#include <errant/sound/phrase.hpp>

#include <fmt/core.h>

#include <vector>

namespace errant {
namespace {

using sound::take;

class PhraseReader {
public:
    std::vector<Phrase::Note> notes;
    Seconds now{};

    void read(std::string_view word) {
        if (take(word, "tempo=")) {
            tempo_ = sound::takeNumber(word).value_or(0);
            if (!word.empty() || tempo_ < 10 || tempo_ > 10'000)
                throw Error("a tempo is from 10 to 10000 beats a minute");
        } else if (take(word, "key=")) {
            key_ = Keynote(word);
        } else if (take(word, "scale=")) {
            scale_ = Scale(word);
        } else if (word.contains('=') || word.starts_with("tempo") || word.starts_with("key") ||
                   word.starts_with("scale")) {
            throw Error("the settings are tempo=, key= and scale=, with no space about the sign");
        } else {
            readSounds(word);
        }
    }

private:
    void readSounds(std::string_view word) {
        const std::size_t first = notes.size();
        if (!take(word, "r") && !take(word, "R")) {
            do {
                if (notes.size() == Phrase::mostNotes)
                    throw Error(fmt::format("too many notes: the limit is {}", Phrase::mostNotes));
                Phrase::Note& note = notes.emplace_back(Phrase::Note{now, {}, takePitch(word)});
                if (take(word, "~")) note.slide = takePitch(word);
            } while (take(word, "+"));
        }
        double strength = takeStrength(word);
        const Seconds length(60 / tempo_ * (take(word, ":") ? takeBeats(word) : 1));
        if (strength == 1) strength = takeStrength(word);
        if (word.starts_with('~') || word.starts_with('+'))
            throw Error("a length and an accent come last, as in c4~g4:2! or c4+e4:2");
        if (!word.empty())
            throw Error(sound::quoted(word) +
                        " does not belong: put spaces between notes, and a length as in c4:1/2");
        for (Phrase::Note& note : std::span(notes).subspan(first)) {
            note.length = length;
            note.strength = strength;
        }
        now += length;
        if (now > Phrase::longest)
            throw Error(fmt::format("too long: the limit is {} s", Phrase::longest.count()));
    }

    Phrase::Pitch takePitch(std::string_view& word) {
        if (const std::optional<sound::NoteName> name = sound::takeNoteName(word)) {
            octave_ = name->octave.value_or(octave_);
            return {.semitones = name->pitchIn(octave_)};
        }
        const std::optional<double> degree = sound::takeNumber(word);
        if (!degree)
            throw Error(
                "expected a note from a to g such as f#4, a degree such as 5, or r for a rest");
        if (*degree < 1 || *degree > 36 || *degree != std::floor(*degree))
            throw Error("a degree is a whole number from 1 to 36; a length follows a colon");
        Phrase::Pitch pitch{static_cast<int>(*degree) - 1, sound::takeAccidentals(word), key_,
                            scale_};
        for (int marks = 0; marks < 4; ++marks) {
            if (take(word, "'") || take(word, "’")) {
                pitch.semitones += 12;
            } else if (take(word, "_")) {
                pitch.semitones -= 12;
            }
        }
        return pitch;
    }

    static double takeBeats(std::string_view& word) {
        double beats = sound::takeNumber(word).value_or(0);
        if (take(word, "/")) {
            const double parts = sound::takeNumber(word).value_or(0);
            beats = parts >= 1 && beats < 1e6 ? beats / parts : 0;
        }
        if (beats < 1.0 / 128 || beats > 1000)
            throw Error("a length is from 1/128 to 1000 beats, as in :2, :1.5 or :1/4");
        return beats;
    }

    static double takeStrength(std::string_view& word) {
        if (take(word, "!")) return 1.5;
        return take(word, "?") ? 0.5 : 1;
    }

    double tempo_ = Phrase::usualTempo;
    int octave_ = 4;
    std::optional<Keynote> key_;
    std::optional<Scale> scale_;
};

}  // namespace

struct Phrase::Data {
    std::string text;
    std::vector<Note> notes;
    Seconds length;
};

int Phrase::Pitch::in(const Tonality& tonality, int shift) const {
    if (!steps) return semitones;
    const Tonality own{key.value_or(tonality.key), scale.value_or(tonality.scale)};
    return own.pitchAt(*steps + shift) + semitones;
}

Phrase::Phrase(std::string_view text) {
    if (text.size() > mostBytes)
        throw Error(fmt::format("the phrase is too long: the limit is {} bytes", mostBytes));
    PhraseReader reader;
    int count = 0;
    for (std::string_view rest = text; !rest.empty();) {
        constexpr std::string_view noBreakSpace = "\u00a0";
        if (take(rest, noBreakSpace)) continue;
        std::string_view word = rest.substr(0, rest.find_first_of(" \t\r\n|"));
        word = word.substr(0, word.find(noBreakSpace));
        rest.remove_prefix(std::max<std::size_t>(1, word.size()));
        if (word.empty()) continue;
        ++count;
        try {
            reader.read(word);
        } catch (const Error& error) {
            throw Error(fmt::format("word {} of the phrase, {}: {}", count, sound::quoted(word),
                                    error.what()));
        }
    }
    data_ = std::make_shared<Data>(Data{std::string(text), std::move(reader.notes), reader.now});
}

std::span<const Phrase::Note> Phrase::notes() const {
    return data_ ? data_->notes : std::span<const Note>();
}

Seconds Phrase::length() const { return data_ ? data_->length : Seconds(); }

std::string_view Phrase::text() const { return data_ ? data_->text : std::string_view(); }

void Phrase::describeValue(Fields& fields) { sound::describeAsText(fields, *this); }

}  // namespace errant
