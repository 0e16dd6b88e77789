#pragma once

#include <errant/graphics/canvas.hpp>
#include <errant/graphics/text.hpp>
#include <errant/morphic/event.hpp>
#include <errant/widgets/theme.hpp>

namespace errant::widgets {

// What several widgets have in common.

inline constexpr double textSize = 13;

inline bool isKeyStroke(const Event& event) {
    return event.kind == EventKind::keyDown || event.kind == EventKind::keyRepeat;
}

inline bool isAmong(Key key, std::initializer_list<Key> keys) {
    return std::ranges::count(keys, key) > 0;
}

/// The gamepad's pad and first button act as the arrows and Enter.
Key asKeyboardKey(Key key);

/// The dark ground of a list or a field, edged if it has the focus.
void drawWell(const Canvas& canvas, const Rect& area, std::optional<Color> edge);

/// One line, in the middle of `area` from top to bottom, cut short with "…" if it is too wide.
/// Returns its width.
double drawLine(const Canvas& canvas, const Rect& area, std::string_view text, TextStyle style);

/// Fails a save if the widget holds any function.
void refuseFunctions(const Fields& fields, bool holdsAny);

}  // namespace errant::widgets
