#include "sound/ranges.hpp"

#include <errant/core/fields.hpp>
#include <errant/sound/music_theme.hpp>

namespace errant {
namespace {

constexpr FieldRange tempos{.least = 20, .most = 300};
constexpr FieldRange metres{.least = 2, .most = 7};
constexpr FieldRange chordDegrees{.least = 1, .most = 12};

}  // namespace

MusicTheme MusicTheme::tamed() const {
    using namespace sound;
    MusicTheme copy = *this;
    copy.tempo = within(tempos, tempo);
    copy.dangerTempo = within(tempos, dangerTempo);
    copy.beats = static_cast<int>(within(metres, beats));
    for (int& degree : copy.chords) degree = static_cast<int>(within(chordDegrees, degree));
    copy.danger = within(shares, danger);
    copy.volume = within(gains, volume);
    for (std::optional<Instrument>* part :
         {&copy.lead, &copy.pad, &copy.figure, &copy.bass, &copy.drum, &copy.shaker, &copy.snare}) {
        if (*part) *part = (*part)->tamed();
    }
    return copy;
}

void MusicTheme::describe(Fields& fields) {
    fields("scale", scale);
    fields("key", key);
    const bool hasTempo = fields("tempo", tempo, tempos);
    if (!fields("dangerTempo", dangerTempo, tempos) && hasTempo)
        dangerTempo = std::min(tempos.most, tempo + 60);
    fields("beats", beats, metres);
    fields("seed", seed);
    fields("motif", motif);
    fields.require(motif.length().count() * Phrase::usualTempo / 60 < 2 * beats + 1e-6 &&
                       motif.notes().size() <= mostMotifNotes,
                   "a motif has two bars and 48 notes at most");
    fields.require(
        !motif.text().contains('=') && std::ranges::all_of(motif.notes(),
                                                           [](const Phrase::Note& note) {
                                                               return note.pitch.steps.has_value();
                                                           }),
        R"(write a motif in degrees, as in "1 3 5:2", with no settings: it takes the key and the tempo of the music)");
    fields("chords", chords, chordDegrees);
    fields("danger", danger, sound::shares);
    fields("volume", volume, sound::gains);
    fields("lead", lead);
    fields("pad", pad);
    fields("figure", figure);
    fields("bass", bass);
    fields("drum", drum);
    fields("shaker", shaker);
    fields("snare", snare);
    fields("track", track);
}

}  // namespace errant
