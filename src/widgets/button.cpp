#include <errant/graphics/canvas.hpp>
#include <errant/widgets/button.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {

Button::Button(std::string text, std::function<void()> action)
    : action_(std::move(action)), label_(add<Label>(std::move(text), TextStyle{.size = 15})) {
    Button::layOut();
}

void Button::layOut() {
    const Vec2 padding = Vec2{0.9, 0.45} * label_->style().size;
    label_->setPosition(padding);
    setSize(label_->size() + padding * 2);
}

void Button::drawOn(Canvas& canvas) const {
    const double radius = size().y / 5;
    if (focused_) canvas.fill(localBounds().grown(radius / 3), theme::accent, radius * 4 / 3);
    double light = hovered_ ? 1.35 : 1;
    if (held_ || !enabled_) light = 0.7;
    canvas.fill(localBounds(), theme::control.brightened(light), radius);
}

void Button::drawSubmorphs(const Canvas& canvas) {
    Morph::drawSubmorphs(canvas.faded(enabled_ ? 1 : 0.4));
}

bool Button::wantsEvent(const Event& event) const {
    switch (event.kind) {
        case EventKind::pointerEnter: return true;
        case EventKind::pointerDown: return event.key == Key::mouseLeft;
        // Not by a click, after which Space would press it again and not reach the game.
        case EventKind::focusGained: return enabled_ && event.key == Key::tab;
        case EventKind::keyDown:
            return event.key == Key::enter || event.key == Key::space || event.key == Key::padA;
        default: return false;
    }
}

void Button::handleEvent(const Event& event) {
    switch (event.kind) {
        case EventKind::pointerEnter:
        case EventKind::pointerLeave: hovered_ = event.kind == EventKind::pointerEnter; break;
        case EventKind::focusGained:
        case EventKind::focusLost: focused_ = event.kind == EventKind::focusGained; break;
        case EventKind::pointerDown: held_ = true; break;
        case EventKind::pointerUp:
            // A release of no strength is one that the window did not see.
            if (std::exchange(held_, false) && enabled_ && event.strength > 0 &&
                containsPoint(event.position))
                pressed();
            break;
        case EventKind::keyDown:
            if (enabled_) pressed();
            break;
        default: break;
    }
}

void Button::pressed() {
    if (action_) action_();
}

void Button::describe(Fields& fields) {
    Morph::describe(fields);
    fields("label", label_);
    fields("enabled", enabled_);
    fields("held", held_);
    if (action_) {
        fields.refuseToSave(
            "a Button's function cannot be saved: subclass it and override pressed()");
    }
}

}  // namespace errant
