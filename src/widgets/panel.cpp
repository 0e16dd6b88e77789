#include "widgets/parts.hpp"

#include <errant/morphic/stage.hpp>
#include <errant/widgets/panel.hpp>

namespace errant {
namespace {

constexpr double panelMargin = 8;

}  // namespace

Panel::Panel(std::string title, Vec2 size) : title_(std::move(title)) { setSize(size); }

Rect Panel::body() const {
    const Vec2 corner{panelMargin, titleHeight + 6};
    return {
        corner,
        {std::max(corner.x, size().x - panelMargin), std::max(corner.y, size().y - panelMargin)}};
}

Rect Panel::cross() const { return {{size().x - titleHeight, 0}, {size().x, titleHeight}}; }

void Panel::drawOn(Canvas& canvas) const {
    canvas.fill(localBounds().grown(3).moved({0, 2}), Color{}.withAlpha(0.25), 10);
    canvas.fill(localBounds().grown(1), focused_ ? theme::accent : theme::control, 8);
    canvas.fill(localBounds(), Color::hex(0x16202c), 7);
    canvas.fill(Rect{{0, titleHeight - 1}, {size().x, titleHeight}}, theme::control);
    widgets::drawLine(canvas, {{panelMargin + 2, 0}, {cross().min.x, titleHeight}}, title_,
                      {.size = widgets::textSize, .color = theme::accent, .font = Font::bold()});
    const auto ends = Rect::around(cross().center(), 4).corners();
    canvas.line(ends[0], ends[2], 1.5, theme::dimText);
    canvas.line(ends[1], ends[3], 1.5, theme::dimText);
    canvas.line(size() - Vec2{9, 2.5}, size() - Vec2{2.5, 9}, 1.2, theme::dimText.withAlpha(0.6));
}

// A playground's size is the window's, on which nothing within it may depend.
void Panel::moveTo(Vec2 corner) {
    if (owner() != nullptr && id() >= firstInterfaceId && owner()->size() != Vec2{}) {
        const Vec2 last = owner()->size() - Vec2{60, titleHeight};
        corner = {std::max(std::min(corner.x, last.x), 60 - size().x),
                  std::max(std::min(corner.y, last.y), 0.0)};
    }
    setPosition(corner);
}

// In a playground, all of a tick's events were measured from where it stood before any of them.
void Panel::dragTo(Vec2 point) {
    Transform measuredFrom = transform();
    if (stage() != nullptr && id() < firstInterfaceId) {
        if (std::exchange(draggedIn_, stage()->now()) != stage()->now()) draggedFrom_ = position();
        measuredFrom.origin = draggedFrom_;
    }
    moveTo(measuredFrom.apply(point - grip_));
}

void Panel::resizeTo(Vec2 size) {
    setSize({std::max({size.x, leastSize_.x, 0.0}), std::max({size.y, leastSize_.y, 0.0})});
}

bool Panel::wantsEvent(const Event& event) const {
    using enum Key;
    if (widgets::isKeyStroke(event))
        return focused_ && widgets::isAmong(event.key, {left, right, up, down, erase});
    if (event.kind == EventKind::focusGained) return event.key == tab;
    return event.kind == EventKind::wheel ||
           (event.kind == EventKind::pointerDown && event.key != mouseMiddle);
}

void Panel::press(Vec2 point) {
    comeToFront();
    const bool isAtCorner = point.x > size().x - 14 && point.y > size().y - 14;
    drag_ = point.y < titleHeight ? Drag::moves : Drag::none;
    if (cross().contains(point)) drag_ = Drag::closes;
    if (isAtCorner) drag_ = Drag::resizes;
    grip_ = isAtCorner ? point - size() : point;
}

void Panel::pressKey(const Event& event) {
    if (event.key == Key::erase) return closed();
    const bool isAcross = event.key == Key::left || event.key == Key::right;
    const double stride = event.key == Key::left || event.key == Key::up ? -10 : 10;
    const Vec2 offset = isAcross ? Vec2{stride, 0} : Vec2{0, stride};
    event.shift ? resizeTo(size() + offset) : moveTo(position() + offset);
}

void Panel::handleEvent(const Event& event) {
    switch (event.kind) {
        case EventKind::focusGained:
        case EventKind::focusLost: focused_ = event.kind == EventKind::focusGained; break;
        case EventKind::pointerDown:
            if (event.key == Key::mouseLeft) press(event.position);
            break;
        case EventKind::pointerMove:
            if (drag_ == Drag::moves) dragTo(event.position);
            if (drag_ == Drag::resizes) resizeTo(event.position - grip_);
            break;
        case EventKind::pointerUp:
            if (std::exchange(drag_, Drag::none) == Drag::closes && event.strength > 0 &&
                cross().contains(event.position))
                closed();
            break;
        case EventKind::keyDown:
        case EventKind::keyRepeat: pressKey(event); break;
        default: break;
    }
}

void Panel::describe(Fields& fields) {
    Morph::describe(fields);
    fields("title", title_);
    fields("leastSize", leastSize_, distanceRange);
    fields.internal("drag", drag_);
    fields.internal("grip", grip_);
    fields.internal("focused", focused_);
}

}  // namespace errant
