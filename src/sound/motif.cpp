#include "sound/motif.hpp"

#include <algorithm>
#include <cmath>

namespace errant::sound {
namespace {

bool isInChord(int steps, int chord, int scaleSize) {
    return std::ranges::any_of(std::array{0, 2, 4},
                               [&](int above) { return (steps - chord - above) % scaleSize == 0; });
}

}  // namespace

void Motif::add(const Note& note) {
    if (count_ < notes_.size() && note.start < 2 * beats_) notes_[count_++] = note;
}

Motif Motif::of(const Phrase& phrase, const Tonality& tonality, int beatsInBar) {
    constexpr double beatsASecond = Phrase::usualTempo / 60;
    Motif motif;
    motif.beats_ = beatsInBar;
    for (const Phrase::Note& each : phrase.notes()) {
        const int steps = each.pitch.steps.value_or(0);
        const int pitch = each.pitch.in(tonality);
        // Three thirds must make a whole beat.
        motif.add({.start = std::round(each.start.count() * beatsASecond * 0x1p20) * 0x1p-20,
                   .length = each.length.count() * beatsASecond,
                   .steps = steps,
                   .semitones = pitch - tonality.pitchAt(steps),
                   .slide = each.slide ? each.slide->in(tonality)-pitch : 0,
                   .strength = each.strength});
    }
    return motif;
}

Motif Motif::invented(Random& random, int beatsInBar) {
    // Each is a figure of one or two beats; 0 is no note.
    constexpr std::array<std::array<double, 3>, 7> figures{
        {{1}, {1}, {0.5, 0.5}, {0.5, 0.5}, {1.5, 0.5}, {1, 0.5, 0.5}, {0.5, 1, 0.5}}};
    Motif motif;
    motif.beats_ = beatsInBar;
    for (double now = 0; now < beatsInBar;) {
        const std::array<double, 3> figure = random.pick(figures);
        if (now + figure[0] + figure[1] + figure[2] > beatsInBar) continue;
        for (const double length : figure) {
            if (length > 0) motif.add({now, length});
            now += length;
        }
    }
    const std::size_t inFirstBar = motif.count_;
    for (std::size_t i = 0; i < inFirstBar && motif.notes_[i].start <= beatsInBar / 2.0; ++i)
        motif.add({motif.notes_[i].start + beatsInBar, motif.notes_[i].length});
    Note& last = motif.own().back();
    last.length = 2 * beatsInBar - last.start - 0.25;

    int steps = 2 * random.integer(0, 2);
    int move = random.chance(0.6) ? 1 : -1;
    for (Note& note : motif.own()) {
        note.steps = steps;
        const int way = move > 0 ? 1 : -1;
        if (std::abs(move) > 1 || random.chance(0.25)) {
            move = -way;
        } else {
            move = random.chance(0.25) ? way * random.integer(2, 3) : way;
        }
        if (steps + move > 7 || steps + move < -1) move = -move;
        steps += move;
    }
    return motif;
}

Motif Motif::shifted(int steps) const {
    Motif moved = *this;
    for (Note& note : moved.own()) note.steps += steps;
    return moved;
}

Motif Motif::inverted() const {
    Motif turned = *this;
    for (Note& note : turned.own()) note.steps = 2 * notes_[0].steps - note.steps;
    return turned;
}

Motif Motif::fittedTo(std::array<int, 2> chords, int scaleSize) const {
    Motif fitted = *this;
    std::optional<int> before;
    for (Note& note : fitted.own()) {
        const int chord = chords[note.start < beats_ ? 0 : 1];
        if (note.length >= 1.5 || std::fmod(note.start, beats_) == 0) {
            // Of two that are as near, the one that does not repeat the last note.
            const int way = before == note.steps - 1 ? 1 : -1;
            for (const int offset : {0, way, -way, 2 * way, -2 * way}) {
                if (!isInChord(note.steps + offset, chord, scaleSize)) continue;
                note.steps += offset;
                break;
            }
        }
        before = note.steps;
    }
    return fitted;
}

Motif Motif::closed(int scaleSize) const {
    Motif ending;
    ending.beats_ = beats_;
    int last = 0;
    for (Note note : notes()) {
        if (note.start >= beats_) break;
        note.length = std::min(note.length, beats_ - note.start);
        ending.add(note);
        last = note.steps;
    }
    const int keynote = static_cast<int>(std::lround(1.0 * last / scaleSize)) * scaleSize;
    ending.add({1.0 * beats_, beats_ - 0.5, keynote});
    return ending;
}

}  // namespace errant::sound
