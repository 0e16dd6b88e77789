#include <errant/graphics/canvas.hpp>
#include <errant/widgets/progress_bar.hpp>

namespace errant {

void ProgressBar::drawOn(Canvas& canvas) const {
    const double radius = size().y / 2;
    canvas.fill(localBounds(), theme::control, radius);
    // Too little for both its round ends fades in, at the size that they need.
    const double length = size().x * value_;
    if (length > 0)
        canvas.faded(length / size().y)
            .fill(Rect{{}, {std::min(size().x, std::max(length, size().y)), size().y}}, color_,
                  radius);
}

void ProgressBar::describe(Fields& fields) {
    Morph::describe(fields);
    fields.property("value", value_, [&](double value) { setValue(value); });
    fields("color", color_);
}

}  // namespace errant
