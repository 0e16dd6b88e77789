#include <errant/graphics/canvas.hpp>
#include <errant/widgets/label.hpp>

namespace errant {

Label::Label(std::string text, TextStyle style) : text_(std::move(text)) {
    setStyle(std::move(style));
}

void Label::setText(std::string text) {
    if (text == text_) return;
    text_ = std::move(text);
    setStyle(style());
}

void Label::setStyle(TextStyle style) {
    layout_ = TextLayout(text_, std::move(style));
    setSize(layout_.size());
}

void Label::drawOn(Canvas& canvas) const { canvas.text({}, layout_); }

void Label::describe(Fields& fields) {
    fields.property("text", text_, [&](std::string value) { setText(std::move(value)); });
    fields.property("style", style(), [&](TextStyle value) { setStyle(std::move(value)); });
    // It is in the style too, but a tween needs it by name.
    if (fields.format().isPartial() && fields.format().inspecting() == nullptr)
        fields.property("color", style().color, [&](Color value) { layout_.setColor(value); });
    Morph::describe(fields);
}

}  // namespace errant
