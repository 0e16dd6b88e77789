#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/graphics/text.hpp>

#include <utf8.h>

namespace errant {
namespace {

bool isSpace(char32_t letter) { return letter == U' ' || letter == U'\t'; }
bool isInvisible(char32_t letter) {
    return letter == U'\r' || letter == U'\u00ad' || letter == U'\ufeff';
}

detail::PooledVector<char32_t> visibleLettersOf(std::string_view text) {
    detail::PooledVector<char> valid;
    valid.reserve(text.size());
    utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
    detail::PooledVector<char32_t> letters;
    letters.reserve(valid.size());
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(letters));
    std::erase_if(letters, isInvisible);
    return letters;
}

}  // namespace

void TextStyle::describe(Fields& fields) {
    fields("size", size, distanceRange);
    fields("color", color);
    fields("shadow", shadow);
    fields("font", font);
    fields("wrapWidth", wrapWidth, distanceRange);
    fields("alignment", alignment);
}

TextLayout::TextLayout(std::string_view text, TextStyle style) : style_(std::move(style)) {
    checkedDistance(style_.size, "the size of text");
    checkedDistance(style_.wrapWidth, "the width that text wraps at");
    const detail::PooledVector<char32_t> letters = visibleLettersOf(text);
    letters_.reserve(letters.size());

    const double share = static_cast<double>(style_.alignment) / 2;
    for (std::u32string_view rest(letters); !rest.empty() || lineCount_ == 0; ++lineCount_) {
        const std::size_t first = letters_.size();
        double width = 0;
        rest.remove_prefix(fitLine(rest, width));
        for (Letter& letter : std::span(letters_).subspan(first)) letter.pen.x -= width * share;
        size_ = {std::max(size_.x, width), size_.y + style_.font.lineHeight() * style_.size};
    }
    for (Letter& letter : letters_) letter.pen.x += size_.x * share;
}

// Lays out as much as fits on one line, and returns how many letters that used.
std::size_t TextLayout::fitLine(std::u32string_view text, double& width) {
    struct Break {
        std::size_t used = 0;
        std::size_t letters = 0;
        double width = 0;
    } wordStart;

    const Font& font = style_.font;
    Vec2 pen{0, size_.y + font.ascent() * style_.size};
    Font::Glyph previous = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == U'\n') return i + 1;
        const Font::Glyph glyph = font.glyph(isSpace(text[i]) ? U' ' : text[i]);
        pen.x += font.kerning(std::exchange(previous, glyph), glyph) * style_.size;
        const double end = pen.x + font.advance(glyph) * style_.size;
        if (isSpace(text[i])) {
            if (width > 0) wordStart = {i + 1, letters_.size(), width};
        } else if (style_.wrapWidth > 0 && end > style_.wrapWidth && end > pen.x && width > 0) {
            if (wordStart.used == 0) return i;
            letters_.resize(wordStart.letters);
            width = wordStart.width;
            return wordStart.used;
        } else {
            letters_.push_back({glyph, pen});
            width = end;
        }
        pen.x = end;
    }
    return text.size();
}

}  // namespace errant
