#include <errant/graphics/canvas.hpp>
#include <errant/widgets/progress_bar.hpp>

namespace errant {

void ProgressBar::drawOn(Canvas& canvas) const {
    const double radius = size().y / 2;
    canvas.fill(localBounds(), theme::control, radius);
    if (value_ > 0) canvas.fill(Rect{{}, {size().x * value_, size().y}}, color_, radius);
}

void ProgressBar::describe(Fields& fields) {
    Morph::describe(fields);
    fields.property("value", value_, [&](double value) { setValue(value); });
    fields("color", color_);
}

}  // namespace errant
