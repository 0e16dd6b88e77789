#include "content/step.hpp"

#include "content/library.hpp"
#include "content/limits.hpp"

#include <errant/playground/sprite.hpp>

#include <fmt/core.h>

namespace errant::content {
namespace {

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
        step.describe(*object, format);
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

}  // namespace

void Step::read(Described& object, const Setting& setting) const {
    Reader reader(setting, site);
    try {
        reader.beginRecord();
        describe(object, reader);
        reader.endRecord();
    } catch (...) {
        refuseDraw();
    }
}

// Values that are each allowed can still be drawn in a combination that is not.
void Step::refuseDraw() const {
    throw Error(fmt::format("{}: {}: {}", site.node->place(), word->name, currentErrorMessage()));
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
