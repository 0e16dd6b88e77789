#include "widgets/parts.hpp"

#include <errant/morphic/world.hpp>
#include <errant/widgets/text_field.hpp>

#include <utf8.h>

namespace errant {
namespace {

constexpr double fieldPadding = 6;

std::u32string lettersOfLine(std::string_view text) {
    std::u32string letters = utf8::utf8to32(
        utf8::replace_invalid(std::string(text.substr(0, 4 * TextField::mostLetters))));
    // Those that text is laid out without.
    std::erase_if(letters, [](char32_t letter) {
        return letter == U'\r' || letter == U'\u00ad' || letter == U'\ufeff';
    });
    std::ranges::replace_if(letters, [](char32_t letter) { return letter < U' '; }, U' ');
    letters.resize(std::min(letters.size(), TextField::mostLetters));
    return letters;
}

bool isInWord(char32_t letter) {
    return letter > 0x7f || std::isalnum(static_cast<int>(letter)) != 0;
}

}  // namespace

TextField::TextField(double width, std::string hint) : hint_(std::move(hint)) {
    setSize({width, 24});
}

std::string TextField::text() const { return utf8::utf32to8(letters_); }

std::string TextField::selectedText() const {
    const auto [first, last] = std::minmax(anchor_, caret_);
    return utf8::utf32to8(letters_.substr(first, last - first));
}

void TextField::setText(std::string_view text) {
    letters_ = lettersOfLine(text);
    refusal_.clear();
    anchor_ = 0;
    moveCaret(letters_.size(), true);
}

std::vector<double> TextField::offsets() const {
    const Font font;
    std::vector<double> all{0};
    Font::Glyph previous = 0;
    for (const char32_t letter : letters_) {
        const Font::Glyph glyph = font.glyph(letter);
        all.back() += font.kerning(std::exchange(previous, glyph), glyph) * widgets::textSize;
        all.push_back(all.back() + font.advance(glyph) * widgets::textSize);
    }
    return all;
}

std::size_t TextField::letterAt(double x) const {
    const std::vector<double> all = offsets();
    const auto nearest = std::ranges::min_element(
        all, {}, [&](double each) { return std::abs(each + fieldPadding - scroll_ - x); });
    return static_cast<std::size_t>(nearest - all.begin());
}

std::size_t TextField::nextStop(bool forwards, bool byWord) const {
    std::size_t at = caret_;
    const auto pass = [&](const auto& test) {
        const bool passes =
            (forwards ? at < letters_.size() : at > 0) && test(letters_[forwards ? at : at - 1]);
        if (passes) at = forwards ? at + 1 : at - 1;
        return passes;
    };
    if (!byWord) pass([](char32_t /*letter*/) { return true; });
    while (byWord && pass(std::not_fn(isInWord))) {
    }
    while (byWord && pass(isInWord)) {
    }
    return at;
}

void TextField::moveCaret(std::size_t to, bool selects) {
    caret_ = to;
    if (!selects) anchor_ = to;
    const std::vector<double> all = offsets();
    const double room = std::max(0.0, size().x - 2 * fieldPadding);
    scroll_ = std::min(std::clamp(scroll_, all[to] - room, all[to]), all.back() - room);
    scroll_ = scroll_ > 0 ? scroll_ : 0;
}

void TextField::replaceSelection(std::string_view text) {
    const std::size_t first = std::min(anchor_, caret_);
    letters_.erase(first, std::max(anchor_, caret_) - first);
    const std::u32string added = lettersOfLine(text).substr(0, mostLetters - letters_.size());
    if (added.empty() && anchor_ == caret_) return;
    letters_.insert(first, added);
    refusal_.clear();
    moveCaret(first + added.size(), false);
    changed();
}

void TextField::changed() {
    if (const Response respond = onChange_) respond(text());
}

void TextField::committed() {
    if (const Response respond = onCommit_) respond(text());
}

void TextField::commit() {
    refusal_.clear();
    try {
        committed();
    } catch (...) {
        refusal_ = currentErrorMessage();
    }
}

void TextField::useClipboard(Key key) {
    auto* world = dynamic_cast<World*>(stage());
    if (world == nullptr) return;
    if (key == Key::v) return replaceSelection(world->clipboard().read());
    if (anchor_ == caret_) return;
    world->clipboard().write(selectedText());
    if (key == Key::x) replaceSelection("");
}

void TextField::pressKey(const Event& event) {
    const bool forwards = event.key == Key::right || event.key == Key::erase;
    switch (event.key) {
        case Key::left:
        case Key::right:
            if (anchor_ == caret_ || event.shift)
                return moveCaret(nextStop(forwards, event.control), event.shift);
            return moveCaret(forwards ? std::max(anchor_, caret_) : std::min(anchor_, caret_),
                             false);
        case Key::home: return moveCaret(0, event.shift);
        case Key::end: return moveCaret(letters_.size(), event.shift);
        case Key::backspace:
        case Key::erase:
            if (anchor_ == caret_) caret_ = nextStop(forwards, event.control);
            return replaceSelection("");
        case Key::enter:
            if (event.kind == EventKind::keyDown) commit();
            return;
        default: break;
    }
    if (!event.control) return;
    if (widgets::isAmong(event.key, {Key::c, Key::x, Key::v})) useClipboard(event.key);
    if (event.key != Key::a) return;
    anchor_ = 0;
    moveCaret(letters_.size(), true);
}

bool TextField::wantsEvent(const Event& event) const {
    using enum Key;
    if (!widgets::isKeyStroke(event)) {
        return event.kind == EventKind::focusGained || event.kind == EventKind::text ||
               (event.kind == EventKind::pointerDown && event.key == mouseLeft);
    }
    // A key that types must not also walk the hero.
    return !widgets::isAmong(event.key, {tab, escape, up, down}) && !isGamepadKey(event.key) &&
           (event.key < f1 || event.key > f12);
}

void TextField::handleEvent(const Event& event) {
    switch (event.kind) {
        case EventKind::focusGained:
        case EventKind::focusLost: focused_ = event.kind == EventKind::focusGained; break;
        case EventKind::pointerDown:
            isDragging_ = true;
            moveCaret(letterAt(event.position.x), false);
            break;
        case EventKind::pointerMove:
            if (isDragging_) moveCaret(letterAt(event.position.x), true);
            break;
        case EventKind::pointerUp: isDragging_ = false; break;
        case EventKind::text:
        case EventKind::keyDown:
        case EventKind::keyRepeat:
            event.text.empty() ? pressKey(event) : replaceSelection(event.text);
            break;
        default: break;
    }
}

void TextField::drawRefusal(const Canvas& canvas) const {
    const double width = std::max(size().x, 260.0);
    const TextLayout layout(refusal_, {.size = widgets::textSize,
                                       .color = theme::refusal,
                                       .wrapWidth = width - 2 * fieldPadding});
    const Vec2 padding{fieldPadding, fieldPadding};
    const Rect area =
        Rect::sized({size().x - width, size().y + 3}, {width, layout.size().y + 2 * fieldPadding});
    canvas.fill(area, Color::hex(0x40141a), 4);
    canvas.text(area.min + padding, layout);
}

void TextField::drawOn(Canvas& canvas) const {
    std::optional<Color> edge = focused_ ? theme::accent : theme::control;
    if (!refusal_.empty()) edge = theme::refusal;
    widgets::drawWell(canvas, localBounds(), edge);
    const Canvas inside = canvas.clipped(localBounds().grown(-2)).at({fieldPadding - scroll_, 0});
    if (focused_) {
        const std::vector<double> all = offsets();
        const auto [first, last] = std::minmax(anchor_, caret_);
        inside.fill(Rect{{all[first], 3}, {all[last], size().y - 3}}, theme::selection);
        inside.fill(Rect::sized({all[caret_] - 0.5, 3}, {1.2, size().y - 6}), theme::accent);
    }
    const TextLayout layout(
        letters_.empty() ? hint_ : text(),
        {.size = widgets::textSize,
         .color = letters_.empty() ? theme::dimText.withAlpha(0.7) : theme::text});
    inside.text({0, (size().y - layout.size().y) / 2}, layout);
    if (!refusal_.empty()) drawRefusal(canvas);
}

void TextField::describe(Fields& fields) {
    Morph::describe(fields);
    fields.property("text", text(),
                    [&](const std::string& value) { letters_ = lettersOfLine(value); });
    fields("hint", hint_);
    fields.internal("refusal", refusal_);
    fields.internal("anchor", anchor_);
    fields.internal("caret", caret_);
    fields.internal("scroll", scroll_);
    fields.internal("isDragging", isDragging_);
    anchor_ = std::min(anchor_, letters_.size());
    caret_ = std::min(caret_, letters_.size());
    widgets::refuseFunctions(fields, onChange_ || onCommit_);
}

}  // namespace errant
