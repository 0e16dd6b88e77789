#pragma once

// What a template can be besides a sprite. Each is written as a component.

#include "content/library.hpp"

#include <errant/graphics/color.hpp>
#include <errant/sound/instrument.hpp>

namespace errant::content {

/// Colours that a template, and its descendants, can use by name.
struct PaletteDefinition : Described {
    std::map<std::string, Color> colors;

    void describe(Fields& fields) override {
        if (fields.format().authoring()->whole()) fields.value(colors);
    }
};

struct TableDefinition : Described {
    /// Each template that has one of these among its bases is an entry, of weight 1.
    std::vector<TemplateId> from;
    std::map<ContainedId, double> entries;
    double nothing = 0;

    void describe(Fields& fields) override {
        constexpr FieldRange weights{.least = 0, .most = 1e9};
        fields("from", from);
        fields("entries", entries, weights);
        fields("nothing", nothing, weights);
    }
};

struct StringsDefinition : Described {
    std::map<std::string, Wording> text;
    std::string language = "en";

    void describe(Fields& fields) override {
        fields("language", language);
        fields("text", text);
    }
};

struct ManifestDefinition : Described {
    Manifest manifest;

    void describe(Fields& fields) override { manifest.describe(fields); }
};

/// One that sounds, voices and music can name by the template's Id.
struct InstrumentDefinition : Described {
    Instrument instrument;

    void describe(Fields& fields) override { instrument.describe(fields); }
};

/// Has its template's music, acoustics and sounds hold for the whole game.
struct AmbienceDefinition : Described {};

}  // namespace errant::content
