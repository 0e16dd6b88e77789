#include "content/step.hpp"

#include "content/library.hpp"
#include "content/limits.hpp"

#include <errant/playground/sprite.hpp>

#include <fmt/core.h>

namespace errant::content {
namespace {

// A template that names no class may be made as any, so it sets only what every sprite has.
void describeAs(const Step& step, Described& object, Format& format) {
    Fields fields(format);
    if (step.isPlainSprite) {
        static_cast<Sprite&>(object).Sprite::describe(fields);
    } else {
        object.describe(fields);
    }
}

// Returns false if the reading must be done again, now that one more value is passed over.
bool tryReading(Step& step, Trial& trial, std::optional<Tape>& tape, const AfterReading& after) {
    const Setting setting{.library = trial.library, .palette = step.palette, .trial = &trial};
    Reader reader(setting, step.site);
    TapeRecorder recorder(reader);
    // A definition is never played back, and may need to see its reader.
    Format& format =
        step.word->kind == Word::Kind::definition ? static_cast<Format&>(reader) : recorder;
    std::unique_ptr<Described> object;
    try {
        format.beginRecord();
        object = step.make();
        describeAs(step, *object, format);
        format.endRecord();
    } catch (...) {
        step.isSound = false;
        return !reader.blameException();
    }
    step.isSound = step.isSound && !reader.hadTrouble();
    tape = recorder.finish();
    if (after) after(*object, trial);
    return true;
}

// Values that are each allowed can still be drawn in a combination that is not.
[[noreturn]] void refuseDraw(const Step& step) {
    throw Error(
        fmt::format("{}: {}: {}", step.site.node->place(), step.word->name, currentErrorMessage()));
}

}  // namespace

void Step::read(Described& object, const Setting& setting) const {
    Reader reader(setting, site);
    try {
        reader.beginRecord();
        describeAs(*this, object, reader);
        reader.endRecord();
    } catch (...) {
        refuseDraw(*this);
    }
}

void Step::apply(Described& object, const Setting& setting, TapePlayer& player) const {
    if (tape.cells.empty()) return read(object, setting);
    try {
        player.load(tape);
        describeAs(*this, object, player);
    } catch (...) {
        refuseDraw(*this);
    }
}

bool Step::readIfSound(Described& object, const Library& library) const {
    if (isSound) read(object, {.library = library, .palette = palette});
    return isSound;
}

const Step& compileStep(Library& library, const Word& word, const Node& value, const Node* palette,
                        bool isLenient, const AfterReading& after) {
    const std::string subject = word.kind == Word::Kind::sprite ? "" : word.name;
    Step& step = library.steps.emplace_back(Step{.word = &word,
                                                 .make = word.definition->make,
                                                 .site = {&value, hashOfText(subject)},
                                                 .palette = palette,
                                                 .isPlainSprite = word.is<Sprite>()});
    Trial trial(library, subject, isLenient);
    std::optional<Tape> first;
    for (std::size_t readings = 0;; ++readings) {
        if (readings >= limits::alternatives && !trial.isMixing()) {
            library.faults().add(
                value, fmt::format("{}: too many choices or faults to check: the limit is {}",
                                   word.name, limits::alternatives));
            step.isSound = false;
            break;
        }
        std::optional<Tape> tape;
        if (!tryReading(step, trial, tape, after)) continue;
        if (readings == 0) {
            first = std::move(tape);
        } else if (first && !(tape && tape->hasShapeOf(*first))) {
            first.reset();
        }
        if (!trial.contained.empty()) step.contained.push_back(std::exchange(trial.contained, {}));
        if (!trial.advance()) break;
    }
    if (first) step.tape = std::move(*first);
    step.usesLuck = trial.usesLuck;
    step.usesLinks = trial.usesLinks;
    step.usesPalette = trial.usesPalette;
    return step;
}

}  // namespace errant::content
