#include "sound/motif.hpp"
#include "sound/ranges.hpp"

#include <errant/sound/composer.hpp>

namespace errant {
namespace {

constexpr std::int64_t barsInPeriod = 8;

/// The pitch of that name which lies in the octave from `lowest`.
int foldedAbove(int lowest, int pitch) { return lowest + ((pitch - lowest) % 12 + 12) % 12; }

// The keynote's, and three more. One with a perfect fifth is at rest enough to be held for a bar.
std::vector<int> chooseChords(const Scale& scale, Random& random) {
    std::vector<int> candidates;
    for (int root = 1; root < scale.size(); ++root) {
        const int fifth = scale.semitonesTo(root + 4) - scale.semitonesTo(root);
        if (fifth == 7 || scale.size() != 7) candidates.push_back(root);
    }
    std::vector<int> chords{0};
    while (chords.size() < 4 && !candidates.empty()) {
        chords.push_back(random.pick(candidates));
        std::erase(candidates, chords.back());
    }
    return chords;
}

}  // namespace

class Composer::Score {
public:
    explicit Score(const MusicTheme& given)
        : theme(given.tamed()),
          tonality_{theme.key, theme.scale},
          random_(theme.seed, theme.key.text() + theme.scale.text()),
          chords_(chooseChords(theme.scale, random_)) {
        if (!theme.chords.empty()) chords_.clear();
        for (const int degree : theme.chords) chords_.push_back(degree - 1);
        tune_ = theme.motif.notes().empty() ? fitted(sound::Motif::invented(random_, theme.beats))
                                            : sound::Motif::of(theme.motif, tonality_, theme.beats);
        for (int& tone : brokenChord_) tone = random_.integer(0, 4);
        track_ = {.sample = theme.track, .loops = true, .attack = 0.3s, .release = 3s};
    }

    Beat next(double danger) {
        const double goal = std::max(sound::within(sound::shares, danger), theme.danger);
        heat = std::clamp(goal, heat - 0.04, heat + 0.34);
        count_ = 0;
        if (theme.track.empty()) {
            playChords();
            playTune();
            playBass();
            playDrums();
        } else if (beat == 0) {
            add({.part = Part::track, .length = 1e9, .strength = 0.5});
        }
        const Beat made{bar_, beat, Seconds(60 / std::lerp(theme.tempo, theme.dangerTempo, heat)),
                        std::span(notes_).first(count_)};
        beat = (beat + 1) % theme.beats;
        if (beat == 0) ++bar_;
        return made;
    }

    /// Null for a part that is left out.
    [[nodiscard]] const Instrument* instrumentOf(Part part) const {
        const std::array parts{&theme.lead, &theme.pad,    &theme.figure, &theme.bass,
                               &theme.drum, &theme.shaker, &theme.snare};
        if (part == Part::track) return &track_;
        const std::optional<Instrument>& own = *parts[static_cast<std::size_t>(part)];
        return own ? &*own : nullptr;
    }

    const MusicTheme theme;
    /// The danger that the music has come to.
    double heat = 0;
    int beat = 0;

private:
    enum class Period : std::uint8_t { tune, answer, reprise, interlude };

    [[nodiscard]] Period period() const { return static_cast<Period>(bar_ / barsInPeriod % 4); }

    // The answer starts halfway round the cycle. Chords that were chosen here close each period on
    // the keynote's.
    [[nodiscard]] int chordOf(std::int64_t bar) const {
        const auto size = std::ssize(chords_);
        if (!theme.chords.empty()) return chords_[static_cast<std::size_t>(bar % size)];
        if (bar % barsInPeriod == barsInPeriod - 1) return 0;
        const std::int64_t ahead = period() == Period::answer ? size / 2 : 0;
        return chords_[static_cast<std::size_t>((bar % barsInPeriod + ahead) % size)];
    }

    [[nodiscard]] sound::Motif fitted(const sound::Motif& motif) const {
        return motif.fittedTo({chordOf(bar_), chordOf(bar_ + 1)}, theme.scale.size());
    }

    void add(Note note) {
        if (count_ == notes_.size() || instrumentOf(note.part) == nullptr || theme.volume == 0)
            return;
        note.strength *= theme.volume;
        notes_[count_++] = note;
    }

    // A period is its motif, the same a step or two away, the motif again, and a close.
    void chooseLine() {
        if (bar_ % barsInPeriod == 0) {
            subject_ = tune_;
            if (period() == Period::answer)
                subject_ = fitted(sound::Motif::invented(random_, theme.beats).shifted(1));
            if (period() == Period::interlude) subject_ = fitted(tune_.inverted());
        }
        switch (bar_ % barsInPeriod / 2) {
            case 1: line_ = fitted(subject_.shifted(period() == Period::reprise ? 2 : 1)); break;
            case 3: line_ = fitted(subject_.shifted(-1)).closed(theme.scale.size()); break;
            default: line_ = subject_;
        }
        if (period() == Period::interlude && heat < 0.3) line_ = {};
    }

    void playTune() {
        if (bar_ % 2 == 0 && beat == 0) chooseLine();
        const auto now = static_cast<double>(bar_ % 2 * theme.beats + beat);
        for (const sound::Motif::Note& each : line_.notes()) {
            if (each.start < now || each.start >= now + 1) continue;
            Note note{.start = each.start - now,
                      .length = each.length * (0.95 - 0.2 * heat),
                      .pitch = tonality_.pitchAt(each.steps) + each.semitones + 12,
                      .slide = each.slide,
                      .strength = each.strength * (0.085 + 0.02 * heat) * (beat == 0 ? 1.1 : 1)};
            add(note);
            note.pitch -= 12;
            note.strength *= 0.7;
            if (heat > 0.8) add(note);
        }
    }

    // Each chord is folded into one octave, so that its voices move little.
    void playChords() {
        const int chord = chordOf(bar_);
        const int key = theme.key.pitch();
        for (int tone = 0; tone < 3 && beat == 0; ++tone)
            add({.part = Part::pad,
                 .length = 1.0 * theme.beats,
                 .pitch = foldedAbove(key - 7, tonality_.pitchAt(chord + 2 * tone)),
                 .strength = 0.032});

        // The quarters of a beat come in one by one.
        constexpr std::array heatFor{0.0, 0.85, 0.15, 0.6};
        for (std::size_t quarter = 0; quarter < 4; ++quarter) {
            const bool isFlourish =
                quarter == 2 && random_.chance(period() == Period::interlude ? 0.6 : 0.2);
            if (heat < heatFor[quarter] && !isFlourish) continue;
            const std::size_t at = static_cast<std::size_t>(beat) * 3 + quarter;
            const int tone = beat == 0 && quarter == 0 ? 0 : brokenChord_[at % brokenChord_.size()];
            const int root = foldedAbove(key - 7, tonality_.pitchAt(chord));
            const int above = tonality_.pitchAt(chord + tone % 3 * 2) - tonality_.pitchAt(chord);
            add({.part = Part::figure,
                 .start = static_cast<double>(quarter) / 4,
                 .length = 0.9 - 0.7 * heat,
                 .pitch = root + above + tone / 3 * 12,
                 .strength = (quarter == 0 ? 0.075 : 0.055) * random_.between(0.8, 1.1)});
        }
    }

    void playBass() {
        Note note{.part = Part::bass,
                  .length = 0.8,
                  .pitch = foldedAbove(36, tonality_.pitchAt(chordOf(bar_))),
                  .strength = 0.06 + 0.05 * heat};
        const bool wasPulsing = std::exchange(isPulsing_, heat >= 0.3);
        if (!isPulsing_) {
            note.length = theme.beats - beat;
            if (beat == 0 || wasPulsing) add(note);
            return;
        }
        if (heat > 0.65) note.length = 0.35;
        add(note);
        note.start = 0.5;
        note.strength *= 0.75;
        if (beat == theme.beats - 1) note.pitch += 12;
        if (heat > 0.65) add(note);
    }

    void playDrums() {
        const auto hit = [&](Part part, double least, double start, double strength) {
            if (heat > least) add({part, start, 0.2, middleC, 0, strength * (0.5 + 0.5 * heat)});
        };
        const bool isLast = beat == theme.beats - 1;
        if (beat == 0) hit(Part::drum, 0.2, 0, 0.22);
        if (beat > 0 && beat % 2 == 0) hit(Part::drum, 0.4, 0, 0.18);
        if (beat == theme.beats - 2) hit(Part::drum, 0.8, 0.5, 0.14);
        hit(Part::shaker, 0.35, 0.5, 0.12);
        hit(Part::shaker, 0.55, 0, 0.07);
        if (beat % 2 == 1) hit(Part::snare, 0.65, 0, 0.16);
        // A roll leads into every fourth bar.
        for (int quarter = 1; quarter < 4 && isLast && bar_ % 4 == 3; ++quarter)
            hit(Part::snare, 0.65, quarter / 4.0, 0.06 + 0.03 * quarter);
    }

    Tonality tonality_;
    Random random_;
    std::int64_t bar_ = 0;
    /// The bass strikes on each beat, and is not held through the bar.
    bool isPulsing_ = false;
    /// The steps of their roots from the keynote.
    std::vector<int> chords_;
    /// Which of a chord's notes to take, counted upwards.
    std::array<int, 8> brokenChord_{};
    /// The one that returns, that of this period, and these two bars as they are played.
    sound::Motif tune_;
    sound::Motif subject_;
    sound::Motif line_;
    Instrument track_;
    std::array<Note, 2 * MusicTheme::mostMotifNotes + 24> notes_{};
    std::size_t count_ = 0;
};

Composer::Composer(const MusicTheme& theme) : score_(std::make_unique<Score>(theme)) {}
Composer::~Composer() = default;

Composer::Beat Composer::next(double danger) { return score_->next(danger); }
bool Composer::isAtBarLine() const { return score_->beat == 0; }
void Composer::takeOverFrom(const Composer& former) { score_->heat = former.score_->heat; }
const MusicTheme& Composer::theme() const { return score_->theme; }

const Instrument& Composer::instrumentOf(Part part) const {
    const Instrument* own = score_->instrumentOf(part);
    if (own == nullptr) throw Error("the theme has no instrument for that part");
    return *own;
}

}  // namespace errant
