#pragma once

#include "content/tape.hpp"

#include <errant/playground/sprite.hpp>

namespace errant::content {

/// One component of a template, or the fields of its sprite, checked and ready to apply.
struct Step {
    /// For a sprite's fields, its class.
    const Word* word = nullptr;
    /// That of its class, kept here to save two steps.
    std::unique_ptr<Described> (*make)() = nullptr;
    Site site{};
    const Node* palette = nullptr;
    /// Its cells are empty if the value must be read anew at each spawn.
    Tape tape{};
    /// For each reading of it, what that would spawn.
    std::vector<std::vector<Edge>> contained{};
    bool isPlainSprite = false;
    bool usesLuck = false;
    bool usesLinks = false;
    bool usesPalette = false;
    bool isSound = true;

    /// Sets the fields of an object of its class, by reading the value.
    void read(Described& object, const Setting& setting) const;
    /// The same by its tape, if it has one. `player` must have this setting.
    void apply(Described& object, const Setting& setting, TapePlayer& player) const {
        if (tape.cells.empty()) return read(object, setting);
        try {
            player.load(tape);
            describe(object, player);
        } catch (...) {
            refuseDraw();
        }
    }
    /// The same while compiling, when it may be at fault. False if it is.
    bool readIfSound(Described& object, const Library& library) const;

    void describe(Described& object, Format& format) const {
        Fields fields(format);
        // A template that names no class may be made as any, so it sets only what every sprite has.
        isPlainSprite ? static_cast<Sprite&>(object).Sprite::describe(fields)
                      : object.describe(fields);
    }
    [[noreturn]] void refuseDraw() const;
};

/// Called after each reading in which nothing was thrown.
using AfterReading = std::function<void(Described& object, Trial& trial)>;

/// Checks `value` as the fields of a `word`, and adds the result to the library.
const Step& compileStep(Library& library, const Word& word, const Node& value, const Node* palette,
                        bool isLenient, const AfterReading& after = {});

}  // namespace errant::content
