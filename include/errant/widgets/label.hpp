#pragma once

#include <errant/graphics/text.hpp>
#include <errant/morphic/morph.hpp>

namespace errant {

/// UTF-8 text. It takes the size of its text, which wraps if the style has a width. Tween "color"
/// to fade it.
class Label : public Morph {
public:
    explicit Label(std::string text = {}, TextStyle style = {});

    [[nodiscard]] const std::string& text() const { return text_; }
    /// Costs nothing if the text is the same.
    void setText(std::string text);
    [[nodiscard]] const TextStyle& style() const { return layout_.style(); }
    void setStyle(TextStyle style);

    void drawOn(Canvas& canvas) const override;
    void describe(Fields& fields) override;

private:
    std::string text_;
    TextLayout layout_;
};

}  // namespace errant
