#pragma once

#include <errant/graphics/atlas.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace errant {

/// A typeface. Measuring needs no display, and does not depend on the size drawn.
class Font {
public:
    using Glyph = std::uint32_t;

    /// Liberation Sans, which is built in. It has Latin, Greek, Cyrillic and Hebrew.
    Font();
    static Font bold();
    /// Reads a TrueType or OpenType file, found as by `findAsset`. Throws, naming the file.
    static Font load(std::string_view name);

    /// A letter that the font lacks gives glyph 0, the placeholder.
    [[nodiscard]] Glyph glyph(char32_t letter) const;
    /// These four are in ems.
    [[nodiscard]] double advance(Glyph glyph) const;
    [[nodiscard]] double kerning(Glyph left, Glyph right) const;
    [[nodiscard]] double ascent() const;
    [[nodiscard]] double lineHeight() const;

    /// The glyph at `pixels` to the em, moved right by `quarters` of a pixel. Null if the atlas
    /// is full.
    const Atlas::Region* render(Atlas& atlas, Glyph glyph, int pixels, int quarters) const;

    /// As "regular", "bold" or the name it was loaded by.
    void describeValue(Fields& fields);

private:
    struct Face;
    explicit Font(std::shared_ptr<Face> face) : face_(std::move(face)) {}

    std::shared_ptr<Face> face_;
};

}  // namespace errant
