#include "widgets/parts.hpp"

#include <utf8.h>

namespace errant::widgets {

Key asKeyboardKey(Key key) {
    if (key >= Key::padLeft && key <= Key::padDown)
        return keyAfter(Key::left, static_cast<int>(key) - static_cast<int>(Key::padLeft));
    return key == Key::padA ? Key::enter : key;
}

void drawWell(const Canvas& canvas, const Rect& area, std::optional<Color> edge) {
    if (edge) canvas.fill(area.grown(1), *edge, 5);
    canvas.fill(area, theme::well, 4);
}

double drawLine(const Canvas& canvas, const Rect& area, std::string_view text, TextStyle style) {
    // More than could ever fit is not even measured.
    constexpr std::size_t mostBytes = 1000;
    const double room = area.size().x;
    if (text.empty() || room <= 0) return 0;
    std::u32string letters =
        utf8::utf8to32(utf8::replace_invalid(std::string(text.substr(0, mostBytes))));
    std::ranges::replace(letters, U'\n', U' ');
    const Alignment alignment = std::exchange(style.alignment, Alignment::start);
    TextLayout layout(utf8::utf32to8(letters), style);
    while (layout.size().x > room && !letters.empty()) {
        const double fitting = static_cast<double>(letters.size()) * room / layout.size().x;
        letters.resize(std::min(letters.size() - 1, static_cast<std::size_t>(fitting)));
        layout = TextLayout(utf8::utf32to8(letters) + "…", style);
    }
    const Vec2 spare = area.size() - layout.size();
    canvas.text(area.min + Vec2{spare.x * static_cast<double>(alignment) / 2, spare.y / 2}, layout);
    return layout.size().x;
}

void refuseFunctions(const Fields& fields, bool holdsAny) {
    if (holdsAny)
        fields.refuseToSave(
            "a widget's function cannot be saved: subclass it and override its hook");
}

}  // namespace errant::widgets
