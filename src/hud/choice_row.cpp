#include "hud/choice_row.hpp"

#include <errant/graphics/canvas.hpp>
#include <errant/hud/icon.hpp>

namespace errant::hud {
namespace {

constexpr double rowIndent = 34;
constexpr double rowPadding = 6;

}  // namespace

void ChoiceRow::show(Face face) {
    if (face == face_ && size() != Vec2{}) return;
    face_ = std::move(face);
    const Color ink = face_.isPicked ? theme::accent : theme::text;
    text_ =
        TextLayout(face_.text, {.size = 15,
                                .color = face_.isOpen ? ink : theme::dimText.withAlpha(0.6),
                                .wrapWidth = width_ - rowIndent - (face_.detail.empty() ? 8 : 48)});
    setSize({width_, text_.size().y + 2 * rowPadding});
}

void ChoiceRow::drawOn(Canvas& canvas) const {
    if (face_.isPicked) canvas.fill(localBounds(), theme::control.withAlpha(0.8), 6);
    if (face_.thing) {
        drawIcon(canvas.at({rowIndent / 2, size().y / 2}), *face_.thing, 12);
    } else {
        canvas.text({11, rowPadding}, face_.lead,
                    {.size = 15, .color = theme::dimText, .font = Font::bold()});
    }
    canvas.text({rowIndent, rowPadding}, text_);
    const TextLayout detail(
        face_.detail,
        {.size = 15, .color = face_.isOpen ? theme::accent : theme::refusal, .font = Font::bold()});
    canvas.text({width_ - detail.size().x - 8, rowPadding}, detail);
}

bool ChoiceRow::wantsEvent(const Event& event) const {
    return event.kind == EventKind::pointerMove ||
           (event.kind == EventKind::pointerDown && event.key == Key::mouseLeft);
}

void ChoiceRow::handleEvent(const Event& event) {
    if (wantsEvent(event)) respond_(event.kind == EventKind::pointerDown);
}

PanelKey meaningOf(Key key, const Actions& actions, bool takesWalkingKeys) {
    using enum PanelKey;
    const auto isFor = [&](std::string_view action) {
        return std::ranges::contains(actions.keysOf(action), key);
    };
    if (key == Key::escape || key == Key::padB) return leave;
    if (key == Key::enter || key == Key::padA || isFor("take")) return choose;
    if (key == Key::up || key == Key::padUp || (takesWalkingKeys && isFor("up"))) return up;
    if (key == Key::down || key == Key::padDown || (takesWalkingKeys && isFor("down"))) return down;
    if (key == Key::left || key == Key::padLeft || (takesWalkingKeys && isFor("left"))) return left;
    return key == Key::right || key == Key::padRight || (takesWalkingKeys && isFor("right")) ? right
                                                                                             : none;
}

void showWithKeyboard(Morph& panel, World& world, bool shows) {
    Hand& hand = world.hand();
    const bool appears = shows && !panel.isVisible();
    panel.setVisible(shows);
    if (appears || (shows && hand.focus() == nullptr)) hand.setFocus(&panel);
    if (!shows && hand.focus() == &panel) hand.setFocus(nullptr);
}

}  // namespace errant::hud
