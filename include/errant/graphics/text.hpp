#pragma once

#include <errant/core/pool.hpp>
#include <errant/geometry/vec2.hpp>
#include <errant/graphics/color.hpp>
#include <errant/graphics/font.hpp>

#include <span>
#include <string_view>

namespace errant {

enum class Alignment : std::uint8_t { start, center, end };

struct TextStyle {
    /// The height of an em: points in the interface, metres in a playground.
    double size = 16;
    Color color = Color::hex(0xf4ead5);
    /// Drawn just below and to the right, to set the text off from any background.
    Color shadow = Color::clear();
    Font font{};
    /// Lines wrap at this width; 0 for never.
    double wrapWidth = 0;
    Alignment alignment = Alignment::start;

    void describe(Fields& fields);
};

/// UTF-8 text, broken into lines and measured. Invalid bytes and letters that the font lacks show
/// as a placeholder. Lines break at spaces and line ends, and inside a word too long for one.
class TextLayout {
public:
    struct Letter {
        Font::Glyph glyph;
        /// On the baseline, from the top left corner of the text.
        Vec2 pen;
    };

    /// Throws if the style's size or width is negative or NaN.
    explicit TextLayout(std::string_view text = {}, TextStyle style = {});

    /// The width of the longest line, and the height of all.
    [[nodiscard]] Vec2 size() const { return size_; }
    [[nodiscard]] int lineCount() const { return lineCount_; }
    [[nodiscard]] std::span<const Letter> letters() const { return letters_; }
    [[nodiscard]] const TextStyle& style() const { return style_; }
    void setColor(Color color) { style_.color = color; }

private:
    std::size_t fitLine(std::u32string_view text, double& width);

    TextStyle style_;
    detail::PooledVector<Letter> letters_;
    Vec2 size_;
    int lineCount_ = 0;
};

}  // namespace errant
