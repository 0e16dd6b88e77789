#include "widgets/parts.hpp"

#include <errant/widgets/slider.hpp>

namespace errant {
namespace {

constexpr double knobRadius = 7;

}  // namespace

void Slider::setRange(const Range& range) {
    if (!std::isfinite(range.most - range.least + range.step) || range.most < range.least ||
        range.step < 0)
        throw Error(
            "a slider's range must be finite, from least to most, with a step of 0 or more");
    range_ = range;
    setValue(value_);
}

void Slider::setValue(double value) {
    // Its end need not be a whole number of steps away.
    if (range_.step > 0 && value < range_.most)
        value = range_.least + std::round((value - range_.least) / range_.step) * range_.step;
    value_ = value > range_.least ? std::min(value, range_.most) : range_.least;
}

void Slider::slideTo(double value) {
    const double before = value_;
    setValue(value);
    if (value_ != before) changed();
}

void Slider::changed() {
    if (const auto respond = onChange_) respond(value_);
}

void Slider::drawOn(Canvas& canvas) const {
    const double length = range_.most - range_.least;
    const double share = length > 0 ? (value_ - range_.least) / length : 1;
    const Vec2 knob{knobRadius + share * (size().x - 2 * knobRadius), size().y / 2};
    canvas.fill(Rect{{0, knob.y - 3}, {size().x, knob.y + 3}}, theme::control, 3);
    canvas.fill(Rect{{0, knob.y - 3}, {knob.x, knob.y + 3}}, theme::accent.brightened(0.8), 3);
    if (focused_) canvas.circle(knob, knobRadius + 2.5, theme::accent.withAlpha(0.5));
    canvas.circle(knob, knobRadius, isDragged_ ? theme::accent : theme::text);
}

bool Slider::wantsEvent(const Event& event) const {
    using enum Key;
    if (widgets::isKeyStroke(event))
        return widgets::isAmong(widgets::asKeyboardKey(event.key),
                                {left, right, pageUp, pageDown, home, end});
    return event.kind == EventKind::focusGained ||
           (event.kind == EventKind::pointerDown && event.key == mouseLeft);
}

void Slider::pressKey(Key key) {
    const double length = range_.most - range_.least;
    double stride = range_.step > 0 ? range_.step : length / 100;
    if (key == Key::pageUp || key == Key::pageDown) stride = std::max(stride, length / 10);
    if (key == Key::home || key == Key::end) stride = length + range_.step;
    slideTo(value_ +
            (widgets::isAmong(key, {Key::left, Key::pageDown, Key::home}) ? -stride : stride));
}

void Slider::handleEvent(const Event& event) {
    if (event.kind == EventKind::focusGained || event.kind == EventKind::focusLost)
        focused_ = event.kind == EventKind::focusGained;
    if (event.kind == EventKind::pointerDown || event.kind == EventKind::pointerUp)
        isDragged_ = event.kind == EventKind::pointerDown;
    if (widgets::isKeyStroke(event)) pressKey(widgets::asKeyboardKey(event.key));
    if (!isDragged_ ||
        (event.kind != EventKind::pointerDown && event.kind != EventKind::pointerMove))
        return;
    const double share = (event.position.x - knobRadius) / std::max(1.0, size().x - 2 * knobRadius);
    slideTo(range_.least + share * (range_.most - range_.least));
}

void Slider::describe(Fields& fields) {
    Morph::describe(fields);
    Range range = range_;
    fields("least", range.least);
    fields("most", range.most);
    fields("step", range.step, {.least = 0});
    if (fields.loading()) setRange(range);
    fields.property("value", value_, [&](double value) { setValue(value); });
    fields.internal("isDragged", isDragged_);
    widgets::refuseFunctions(fields, onChange_ != nullptr);
}

}  // namespace errant
