#include "graphics/built_in_fonts.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/files.hpp>
#include <errant/graphics/font.hpp>

#include <fmt/core.h>
#include <freetype/freetype.h>
#include <freetype/ftadvanc.h>
#include <xxhash.h>

#include <mutex>

namespace errant {

// Each has a FreeType library of its own, so that one lock makes it safe on any thread.
struct Font::Face {
    Face(std::string faceName, const FT_Open_Args& source) : name(std::move(faceName)) {
        if (FT_Init_FreeType(&library) != 0 || FT_Open_Face(library, &source, 0, &face) != 0 ||
            !FT_IS_SCALABLE(face)) {
            FT_Done_FreeType(library);
            throw Error(fmt::format("{}: cannot be read as a TrueType or OpenType font", name));
        }
    }
    Face(const Face&) = delete;
    Face& operator=(const Face&) = delete;
    ~Face() { FT_Done_FreeType(library); }

    static std::shared_ptr<Face> builtIn(const char* name, std::span<const unsigned char> file) {
        FT_Open_Args source{};
        source.flags = FT_OPEN_MEMORY;
        source.memory_base = file.data();
        source.memory_size = static_cast<FT_Long>(file.size());
        return std::make_shared<Face>(name, source);
    }

    [[nodiscard]] double toEms(FT_Pos units) const {
        return static_cast<double>(units) / face->units_per_EM;
    }

    std::string name;
    std::uint64_t digest = XXH3_64bits(name.data(), name.size());
    std::mutex mutex;
    FT_Library library = nullptr;
    FT_Face face = nullptr;
};

Font::Font() {
    static const auto regular = Face::builtIn("regular", detail::regularFontFile());
    face_ = regular;
}

Font Font::bold() {
    static const auto bold = Face::builtIn("bold", detail::boldFontFile());
    return Font(bold);
}

Font Font::load(std::string_view name) {
    std::string path = findAsset(name);
    FT_Open_Args source{};
    source.flags = FT_OPEN_PATHNAME;
    source.pathname = path.data();
    return Font(std::make_shared<Face>(std::string(name), source));
}

Font::Glyph Font::glyph(char32_t letter) const {
    const std::scoped_lock lock(face_->mutex);
    return FT_Get_Char_Index(face_->face, letter);
}

double Font::advance(Glyph glyph) const {
    const std::scoped_lock lock(face_->mutex);
    FT_Fixed units = 0;
    FT_Get_Advance(face_->face, glyph, FT_LOAD_NO_SCALE, &units);
    return face_->toEms(units);
}

double Font::kerning(Glyph left, Glyph right) const {
    const std::scoped_lock lock(face_->mutex);
    FT_Vector units{};
    FT_Get_Kerning(face_->face, left, right, FT_KERNING_UNSCALED, &units);
    return face_->toEms(units.x);
}

double Font::ascent() const { return face_->toEms(face_->face->ascender); }
double Font::lineHeight() const { return face_->toEms(face_->face->height); }

const Atlas::Region* Font::render(Atlas& atlas, Glyph glyph, int pixels, int quarters) const {
    const Atlas::Key key{face_->digest, std::uint64_t{glyph} << 32U |
                                            static_cast<std::uint32_t>(pixels * 4 + quarters)};
    if (const Atlas::Region* known = atlas.find(key)) return known;

    const std::scoped_lock lock(face_->mutex);
    FT_Face face = face_->face;
    FT_Vector shift{.x = FT_Pos{quarters} * 16, .y = 0};
    FT_Set_Transform(face, nullptr, &shift);
    if (FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(pixels)) != 0 ||
        FT_Load_Glyph(face, glyph, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) !=
            0) {
        return atlas.add(key, {}, {});
    }
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    const Atlas::Region region{.width = static_cast<int>(bitmap.width),
                               .height = static_cast<int>(bitmap.rows),
                               .offsetX = face->glyph->bitmap_left,
                               .offsetY = -face->glyph->bitmap_top};
    std::vector<Color> coverage;
    for (std::ptrdiff_t row = 0; row < region.height; ++row) {
        for (const std::uint8_t each :
             std::span(bitmap.buffer + row * bitmap.pitch, bitmap.width)) {
            coverage.push_back({each, each, each, each});
        }
    }
    return atlas.add(key, region, coverage);
}

void Font::describeValue(Fields& fields) {
    std::string name = face_->name;
    fields.value(name);
    if (name == face_->name) return;
    if (name == "regular") {
        *this = Font();
    } else if (fields.require(!fields.inContent() || name == "bold",
                              R"(a font in content is "regular" or "bold")")) {
        *this = name == "bold" ? bold() : load(name);
    }
}

}  // namespace errant
