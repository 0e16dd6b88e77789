#include "app/menu_page.hpp"

#include <errant/graphics/canvas.hpp>
#include <errant/widgets/theme.hpp>

namespace errant::menus {
namespace {

// In points.
constexpr Vec2 leastPageSize{560, 340};
constexpr double panelPadding = 18;
constexpr double hintHeight = 28;
constexpr double tallestPanel = 660;

}  // namespace

Page::Page(Plan plan) : plan_(std::move(plan)) { setName(plan_.heading); }

void Page::enlist(Row& row, bool isButton) {
    (isButton ? buttons_ : rows_).push_back(&row);
    if (selected_ == nullptr && row.isSelectable()) selected_ = &row;
}

void Page::addButton(std::string label, std::function<void()> action) {
    enlist(add<ChoiceRow>(std::move(label), std::move(action)), true);
}

bool Page::isButton(const Row* row) const { return std::ranges::contains(buttons_, row); }

void Page::say(std::string message, Color color) {
    message_ = std::move(message);
    messageColor_ = color;
}

void Page::select(Row* row) {
    if (row != nullptr && std::exchange(selected_, row) != row) message_.clear();
}

void Page::moveSelection(int rows) {
    std::vector<Row*> order = rows_;
    order.append_range(buttons_);
    std::erase_if(order, [](const Row* row) { return !row->isSelectable(); });
    const std::ptrdiff_t count = std::ssize(order);
    const std::ptrdiff_t sought = std::ranges::find(order, selected_) - order.begin() + rows;
    const std::ptrdiff_t next = std::abs(rows) == 1
                                    ? (sought + count) % count
                                    : std::clamp<std::ptrdiff_t>(sought, 0, count - 1);
    select(order.at(static_cast<std::size_t>(next)));
    next == 0 ? scrollTo(0) : revealSelected();
}

void Page::adjust(int direction) {
    if (!isButton(selected_)) return selected_->adjust(direction);
    if (selected_ != (direction < 0 ? buttons_.front() : buttons_.back())) moveSelection(direction);
}

Row* Page::rowAt(Vec2 point) const {
    for (Row* row : list_.contains(point) ? rows_ : buttons_) {
        if (row->isSelectable() && row->bounds().contains(point)) return row;
    }
    return nullptr;
}

void Page::press(const Event& event) {
    Row* row = rowAt(event.position);
    if (isListening()) return selected_->hear(row == selected_ ? event.key : Key::none);
    if (event.key != Key::mouseLeft) return;
    isThumbHeld_ = mostScroll() > 0 && scrollTrack().grown(6).contains(event.position);
    pressed_ = isThumbHeld_ ? nullptr : row;
    select(pressed_);
}

void Page::point(const Event& event) {
    const Vec2 at = event.position;
    if (event.kind == EventKind::wheel) {
        if (isListening())
            return selected_->hear(event.strength > 0 ? Key::wheelUp : Key::wheelDown);
        return scrollTo(scroll_ - 50 * event.strength);
    }
    if (event.kind == EventKind::pointerUp) {
        if (event.key != Key::mouseLeft) return;
        isThumbHeld_ = false;
        Row* row = std::exchange(pressed_, nullptr);
        if (row == nullptr) return;
        const bool isClick = row == rowAt(at) && event.strength > 0;
        row->drop();
        if (isClick) row->activate();
        return;
    }
    if (event.kind == EventKind::pointerDown) press(event);
    if (isThumbHeld_) {
        scrollTo((at.y - list_.min.y) / list_.size().y * rowsHeight() - list_.size().y / 2);
    } else if (pressed_ != nullptr) {
        pressed_->dragTo(at.x - pressed_->position().x);
    } else if (event.kind == EventKind::pointerMove && !isListening()) {
        select(rowAt(at));
    }
}

double Page::rowsHeight() const {
    double height = 0;
    for (const Row* row : rows_) height += row->size().y;
    return height;
}

double Page::mostScroll() const {
    const double excess = rowsHeight() - list_.size().y;
    return excess > 0.5 ? excess : 0;
}

Rect Page::scrollTrack() const { return {{list_.max.x + 6, list_.min.y}, list_.max + Vec2{10, 0}}; }

void Page::scrollTo(double offset) {
    scroll_ = std::clamp(offset, 0.0, mostScroll());
    Vec2 corner = list_.min - Vec2{0, scroll_};
    for (Row* row : rows_) {
        row->setPosition(corner);
        row->setSize({list_.size().x, row->size().y});
        corner.y += row->size().y;
    }
}

// With a little of the next row, to show that there is one.
void Page::revealSelected() {
    if (selected_ == nullptr || isButton(selected_)) return;
    const Rect row = selected_->bounds().grown(18);
    scrollTo(scroll_ + std::max(0.0, row.max.y - list_.max.y) -
             std::max(0.0, list_.min.y - row.min.y));
}

void Page::ownerResized() {
    const Vec2 room = owner()->size();
    const double fit = std::min({1.0, room.x / leastPageSize.x, room.y / leastPageSize.y});
    setScale(std::max(fit, 0.001));
    setSize(
        {std::max(room.x / scale(), leastPageSize.x), std::max(room.y / scale(), leastPageSize.y)});
    layOut();
    revealSelected();
}

void Page::layOut() {
    if (size() == Vec2{}) return;
    plan_.kind == Kind::title ? layOutTitle() : layOutPanel();
    scrollTo(scroll_);
}

void Page::layOutTitle() {
    const double left = size().x * 0.08;
    const double width = size().x - 2 * left;
    TextStyle large{
        .size = std::min(104.0, size().y * 0.125), .shadow = theme::well, .font = Font::bold()};
    large.size *= std::min(1.0, width / std::max(1.0, TextLayout(plan_.heading, large).size().x));
    heading_ = TextLayout(plan_.heading, large);
    text_ = TextLayout(plan_.text, {.size = std::clamp(size().y * 0.03, 15.0, 24.0),
                                    .color = theme::dimText.mixed(theme::text, 0.5),
                                    .shadow = theme::well,
                                    .wrapWidth = std::min(width, 640.0)});
    const double gap = size().y * 0.035;
    const double above =
        heading_.size().y + gap * 2 + (plan_.text.empty() ? 0 : text_.size().y + gap);
    const double top = std::max(8.0, (size().y - above - rowsHeight()) * 0.5);
    headingCorner_ = {left, top};
    textCorner_ = {left, top + heading_.size().y + gap * 1.3};
    const double listTop = std::min(top + above, size().y - rowsHeight());
    list_ = Rect::sized({left, listTop}, {280, rowsHeight()});
    frame_ = Rect::sized({left, top + heading_.size().y + gap * 0.4}, {72, 3});
}

void Page::layOutPanel() {
    const double width = std::min(plan_.width, size().x - 20);
    const double inner = width - 2 * panelPadding;
    heading_ = TextLayout(plan_.heading, {.size = 24, .font = Font::bold(), .wrapWidth = inner});
    text_ = TextLayout(plan_.text, {.size = 16, .color = theme::dimText, .wrapWidth = inner});
    const double above =
        14 + heading_.size().y + 10 + (plan_.text.empty() ? 0 : text_.size().y + 14);
    const double buttonsHeight = buttons_.empty() ? 0 : buttons_.front()->size().y;
    const double below = (plan_.hint.empty() ? 0 : hintHeight) + buttonsHeight + 12;
    const double room = std::min(size().y - 20, tallestPanel) - above - below;
    const double listHeight = std::min(rowsHeight(), std::max(room, 44.0));
    const Vec2 extent{width, above + listHeight + below};
    frame_ = Rect::sized((size() - extent) / 2, extent);
    headingCorner_ = {frame_.center().x - heading_.size().x / 2, frame_.min.y + 14};
    textCorner_ = {frame_.center().x - text_.size().x / 2,
                   headingCorner_.y + heading_.size().y + 10};
    list_ = Rect::sized(frame_.min + Vec2{panelPadding, above}, {inner, listHeight});
    Vec2 corner{list_.min.x, frame_.max.y - 12 - buttonsHeight};
    for (Row* button : buttons_) {
        button->setPosition(corner);
        button->setSize({inner / static_cast<double>(buttons_.size()), buttonsHeight});
        corner.x += button->size().x;
    }
}

void Page::drawPanel(const Canvas& canvas) const {
    for (const double spread : {16.0, 11.0, 7.0, 3.0})
        canvas.fill(frame_.grown(spread).moved({0, 5}), Color{}.withAlpha(0.08), 12 + spread);
    canvas.fill(frame_.grown(1), theme::control, 13);
    canvas.fill(frame_, theme::panel.withAlpha(1), 12);
    if (mostScroll() > 0) {
        const Rect track = scrollTrack();
        const double share = list_.size().y / rowsHeight();
        for (const double y : {list_.min.y - 1, list_.max.y})
            canvas.fill(Rect{{frame_.min.x, y}, {frame_.max.x, y + 1}}, theme::control);
        canvas.fill(track, theme::control.withAlpha(0.5), 2);
        canvas.fill(Rect::sized(track.min + Vec2{0, scroll_ * share},
                                {track.size().x, track.size().y * share}),
                    theme::dimText, 2);
    }
    if (plan_.hint.empty()) return;
    drawLine(canvas, {{list_.min.x, list_.max.y + 3}, list_.max + Vec2{0, hintHeight}},
             message_.empty() ? plan_.hint : message_,
             {.size = 14,
              .color = message_.empty() ? theme::dimText : messageColor_,
              .alignment = Alignment::center});
}

void Page::drawOn(Canvas& canvas) const {
    plan_.kind == Kind::title ? canvas.fill(frame_, theme::accent, 1.5) : drawPanel(canvas);
    canvas.text(headingCorner_, heading_);
    canvas.text(textCorner_, text_);
}

void Page::drawSubmorphs(const Canvas& canvas) {
    const Canvas clipped = canvas.clipped(list_);
    for (Row* row : rows_) {
        if (row->bounds().touches(list_)) row->drawAll(clipped);
    }
    for (Row* button : buttons_) button->drawAll(canvas);
}

}  // namespace errant::menus
