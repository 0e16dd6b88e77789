#include "widgets/parts.hpp"

#include <errant/widgets/scroll_list.hpp>

namespace errant {
namespace {

constexpr double thumbWidth = 8;

void drawFold(const Canvas& canvas, Vec2 center, bool isOpen) {
    static const ConvexPolygon arrow = ConvexPolygon::regular(3, 4.2);
    canvas.at(center).turned(Angle::degrees(isOpen ? 90 : 0)).fill(arrow, theme::dimText);
}

}  // namespace

void ScrollList::setItems(std::vector<std::string> items) {
    setRows(items.size(), {});
    items_ = std::move(items);
}

void ScrollList::setRows(std::size_t count, std::function<Row(std::size_t)> source) {
    items_.clear();
    source_ = std::move(source);
    count_ = count;
    if (selected_ >= count_) selected_.reset();
}

ScrollList::Row ScrollList::rowAt(std::size_t index) const {
    if (index >= count_) throw Error("the list has no such row");
    if (source_) return source_(index);
    return {.text = index < items_.size() ? items_[index] : ""};
}

double ScrollList::mostScroll() const {
    return std::max(0.0, static_cast<double>(count_) * rowHeight - size().y);
}

double ScrollList::scrolled() const { return scroll_ > 0 ? std::min(scroll_, mostScroll()) : 0; }

Rect ScrollList::areaOf(std::size_t row) const {
    return Rect::sized({0, static_cast<double>(row) * rowHeight - scrolled()},
                       {size().x - (mostScroll() > 0 ? thumbWidth : 0), rowHeight});
}

std::optional<std::size_t> ScrollList::rowUnder(Vec2 point) const {
    if (!localBounds().contains(point)) return std::nullopt;
    const auto index = static_cast<std::size_t>((point.y + scrolled()) / rowHeight);
    return index < count_ ? std::optional(index) : std::nullopt;
}

void ScrollList::select(std::optional<std::size_t> row) {
    selected_ = row < count_ ? row : std::nullopt;
    if (!selected_) return;
    const double top = static_cast<double>(*selected_) * rowHeight;
    scroll_ = std::min(top, std::max(scrolled(), top + rowHeight - size().y));
}

void ScrollList::choose(std::size_t row) {
    select(row);
    if (selected_) justSelected(row);
}

// These call copies, since a response may replace itself.
void ScrollList::justSelected(std::size_t row) {
    if (const Response respond = onSelect_) respond(row);
}

void ScrollList::activated(std::size_t row) {
    if (const Response respond = onActivate_) respond(row);
}

Rect ScrollList::thumb() const {
    const double length =
        std::min(size().y, std::max(24.0, size().y * size().y / (size().y + mostScroll())));
    return Rect::sized({size().x - thumbWidth, (size().y - length) * scrolled() / mostScroll()},
                       {thumbWidth, length});
}

void ScrollList::dragThumb(double y) {
    if (mostScroll() <= 0) return;
    const double length = thumb().size().y;
    scroll_ = mostScroll() * (y - length / 2) / std::max(1.0, size().y - length);
}

void ScrollList::drawRow(const Canvas& canvas, const Row& row, std::size_t index) const {
    Rect area = areaOf(index);
    if (row.bar > 0) {
        canvas.fill(Rect::sized(area.min + Vec2{0, 2},
                                {area.size().x * std::min(1.0, row.bar), rowHeight - 4}),
                    theme::accent.withAlpha(0.22));
    }
    if (index == selected_) {
        canvas.fill(area, theme::selection.withAlpha(focused_ ? 1 : 0.6), 3);
    } else if (pointer_ && index == rowUnder(*pointer_)) {
        canvas.fill(area, theme::control.withAlpha(0.6), 3);
    }
    area.min.x += 6 + row.indent * indentWidth;
    area.max.x -= 6;
    if (row.fold != Row::Fold::none)
        drawFold(canvas, {area.min.x - indentWidth + 4, area.center().y},
                 row.fold == Row::Fold::open);

    Rect detail = area;
    detail.min.x = detailColumn_ > 0 ? size().x * detailColumn_ : area.min.x + area.size().x * 0.4;
    if (row.swatch) {
        Rect& beside = detailColumn_ > 0 ? detail : area;
        const Rect chip = Rect::around({beside.min.x + 6, area.center().y}, 6);
        canvas.fill(chip, theme::dimText, 3);
        canvas.fill(chip.grown(-1), theme::well, 2);
        canvas.fill(chip.grown(-1), *row.swatch, 2);
        beside.min.x += 18;
    }
    const double width =
        widgets::drawLine(canvas, detail, row.detail,
                          {.size = widgets::textSize,
                           .color = row.detailColor,
                           .alignment = detailColumn_ > 0 ? Alignment::start : Alignment::end});
    if (width > 0)
        area.max.x = (detailColumn_ > 0 ? size().x * detailColumn_ : area.max.x - width) - 6;
    widgets::drawLine(canvas, area, row.text,
                      {.size = widgets::textSize,
                       .color = row.color,
                       .font = row.isBold ? Font::bold() : Font()});
}

void ScrollList::drawOn(Canvas& canvas) const {
    widgets::drawWell(canvas, localBounds(),
                      focused_ ? std::optional(theme::accent.withAlpha(0.6)) : std::nullopt);
    const Canvas inside = canvas.clipped(localBounds());
    for (auto index = static_cast<std::size_t>(scrolled() / rowHeight);
         index < count_ && areaOf(index).min.y < size().y; ++index)
        drawRow(inside, rowAt(index), index);
    if (mostScroll() > 0) canvas.fill(thumb().grown(-1.5), theme::control.brightened(1.7), 2.5);
}

bool ScrollList::wantsEvent(const Event& event) const {
    using enum Key;
    if (widgets::isKeyStroke(event)) {
        const Key key = widgets::asKeyboardKey(event.key);
        return widgets::isAmong(key, {up, down, pageUp, pageDown, home, end}) ||
               (key == enter && event.kind == EventKind::keyDown);
    }
    return event.kind == EventKind::focusGained || event.kind == EventKind::wheel ||
           event.kind == EventKind::pointerEnter || event.kind == EventKind::pointerMove ||
           (event.kind == EventKind::pointerDown && event.key == mouseLeft);
}

void ScrollList::press(const Event& event) {
    isDraggingThumb_ = mostScroll() > 0 && event.position.x >= size().x - thumbWidth;
    pressed_ = isDraggingThumb_ ? std::nullopt : rowUnder(event.position);
    if (isDraggingThumb_) dragThumb(event.position.y);
    if (pressed_) choose(*pressed_);
}

void ScrollList::pressKey(Key key) {
    if (count_ == 0) return;
    if (key == Key::enter) {
        if (selected_) activated(*selected_);
        return;
    }
    std::size_t stride = 1;
    if (key == Key::pageUp || key == Key::pageDown)
        stride = static_cast<std::size_t>(std::max(1.0, size().y / rowHeight - 1));
    if (key == Key::home || key == Key::end) stride = count_;
    const std::size_t from = selected_.value_or(0);
    if (key == Key::up || key == Key::pageUp || key == Key::home)
        return choose(from - std::min(from, stride));
    choose(std::min(count_ - 1, from + stride - (selected_ ? 0 : 1)));
}

void ScrollList::handleEvent(const Event& event) {
    switch (event.kind) {
        case EventKind::focusGained:
        case EventKind::focusLost: focused_ = event.kind == EventKind::focusGained; break;
        case EventKind::pointerLeave: pointer_.reset(); break;
        case EventKind::pointerMove:
            pointer_ = event.position;
            if (isDraggingThumb_) dragThumb(event.position.y);
            break;
        case EventKind::pointerDown: press(event); break;
        case EventKind::pointerUp:
            isDraggingThumb_ = false;
            if (const auto row = std::exchange(pressed_, std::nullopt);
                row && event.strength > 0 && row == rowUnder(event.position))
                activated(*row);
            break;
        case EventKind::wheel: scroll_ = scrolled() - event.strength * 3 * rowHeight; break;
        case EventKind::keyDown:
        case EventKind::keyRepeat: pressKey(widgets::asKeyboardKey(event.key)); break;
        default: break;
    }
}

void ScrollList::describe(Fields& fields) {
    Morph::describe(fields);
    if (fields("items", items_) && !source_) count_ = items_.size();
    fields("selected", selected_);
    if (selected_ >= count_) selected_.reset();
    fields("detailColumn", detailColumn_, {.least = 0, .most = 1});
    fields.internal("scroll", scroll_);
    fields.internal("pressed", pressed_);
    fields.internal("isDraggingThumb", isDraggingThumb_);
    widgets::refuseFunctions(fields, source_ || onSelect_ || onActivate_);
}

}  // namespace errant
