#include "app/menu_row.hpp"

#include "app/menu_page.hpp"

#include <errant/graphics/canvas.hpp>
#include <errant/widgets/theme.hpp>

namespace errant::menus {

void drawLine(const Canvas& canvas, const Rect& area, std::string_view text, TextStyle style) {
    const Alignment alignment = std::exchange(style.alignment, Alignment::start);
    TextLayout layout(text, style);
    if (const double room = std::max(1.0, area.size().x); layout.size().x > room) {
        style.size *= room / layout.size().x;
        layout = TextLayout(text, style);
    }
    const Vec2 spare = area.size() - layout.size();
    canvas.text(area.min + Vec2{spare.x * static_cast<double>(alignment) / 2, spare.y / 2}, layout);
}

Row::Row(std::string label, double height) {
    setName(std::move(label));
    setSize({0, height});
}

Page& Row::page() const { return dynamic_cast<Page&>(*owner()); }

bool Row::isSelected() const { return page().selected() == this; }

Rect Row::controlArea() const { return {{size().x * 0.42, 0}, size() - Vec2{12, 0}}; }

void Row::drawOn(Canvas& canvas) const {
    if (isSelected()) {
        canvas.fill(localBounds().grown(-1), theme::control.withAlpha(0.75), 6);
        canvas.fill(Rect{{1, 7}, {4, size().y - 7}}, theme::accent, 1.5);
    }
    drawLine(canvas, {{14, 0}, {controlArea().min.x - 10, size().y}}, name(),
             {.size = 16, .color = isSelected() ? theme::accent : theme::text});
}

void SectionRow::drawOn(Canvas& canvas) const {
    const TextStyle style{.size = 13, .color = theme::dimText, .font = Font::bold()};
    drawLine(canvas, {{14, 6}, size()}, name(), style);
    const double start = std::min(size().x - 12, 26 + TextLayout(name(), style).size().x);
    canvas.fill(Rect{{start, 18}, {size().x - 12, 19}}, theme::control);
}

void ChoiceRow::drawOn(Canvas& canvas) const {
    const bool isLit = isSelected();
    if (page().kind() == Page::Kind::title) {
        if (isLit) canvas.at({6, size().y / 2}).fill(ConvexPolygon::regular(4, 6), theme::accent);
        drawLine(canvas, {{isLit ? 24.0 : 0.0, 0}, size()}, name(),
                 {.size = 25,
                  .color = isLit ? theme::accent : theme::text.withAlpha(0.8),
                  .shadow = theme::well,
                  .font = isLit ? Font::bold() : Font()});
        return;
    }
    const Rect face = localBounds().grown(-4);
    canvas.fill(face, isLit ? theme::accent : theme::control, 7);
    drawLine(canvas, face.grown(-6), name(),
             {.size = 17,
              .color = isLit ? theme::well : theme::text,
              .font = isLit ? Font::bold() : Font(),
              .alignment = Alignment::center});
}

}  // namespace errant::menus
