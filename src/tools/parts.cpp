#include "tools/parts.hpp"

#include <errant/content/content.hpp>
#include <errant/content/tiles.hpp>
#include <errant/regions/biome.hpp>
#include <errant/regions/region_map.hpp>

namespace errant::tools {

ToolButton::ToolButton(Workshop& workshop, std::string text, std::function<void()> action)
    : Button(std::move(text),
             [&workshop, attempted = std::move(action)] { workshop.attempt(attempted); }) {
    label().setStyle({.size = toolTextSize});
    Button::layOut();
}

void ToolButton::drawOn(Canvas& canvas) const {
    Button::drawOn(canvas);
    if (isLit_) canvas.fill(localBounds(), theme::selection.brightened(1.25), size().y / 5);
}

void fit(Morph& morph, const Rect& area) {
    morph.setPosition(area.min);
    morph.setSize({std::max(0.0, area.size().x), std::max(0.0, area.size().y)});
}

Vec2 lineUp(std::initializer_list<Morph*> morphs, Vec2 corner) {
    for (Morph* each : morphs) {
        if (!each->isVisible()) continue;
        each->setPosition(keptInRange(corner));
        corner.x += each->size().x * each->scale() + 5;
    }
    return corner;
}

void drawOutline(const Canvas& canvas, std::span<const Vec2> corners, double points, Color color) {
    if (corners.empty()) return;
    for (Vec2 last = corners.back(); const Vec2 corner : corners)
        canvas.line(std::exchange(last, corner), corner, points / canvas.pixelsPerUnit(), color);
}

void drawHint(const Canvas& canvas, const Rect& area, std::string_view text) {
    canvas.clipped(area).text(area.min + Vec2{10, 10}, text,
                              {.size = toolTextSize,
                               .color = theme::dimText,
                               .wrapWidth = std::max(40.0, area.size().x - 20)});
}

void drawTag(const Canvas& canvas, Vec2 point, std::string_view text, Color color,
             double wrapWidth) {
    constexpr Vec2 padding{9, 4};
    const TextLayout layout(text, {.size = toolTextSize, .color = color, .wrapWidth = wrapWidth});
    const Rect pill =
        Rect::sized(point - Vec2{layout.size().x / 2 + padding.x, 0}, layout.size() + padding * 2);
    canvas.fill(pill, theme::well.withAlpha(0.92), 7);
    canvas.text(pill.min + padding, layout);
}

void offerTemplates(Workshop& workshop, Brush::Kind kind,
                    const std::function<void(const std::string& id)>& use, const Morph* anchor) {
    const bool isWall = kind == Brush::Kind::wall;
    const auto isPlace = [](const Described& sample) {
        return detail::isKindOf<Biome>(sample) || detail::isKindOf<Turf>(sample);
    };
    std::vector<Menu::Choice> choices;
    if (const Content* content = workshop.content()) {
        // These are whole countries, and not one biome.
        std::vector<std::string> maps = content->idsOfClass(&detail::isKindOf<RegionMap>);
        for (std::string& id : content->idsWith(&detail::isKindOf<Subdivision>))
            maps.push_back(std::move(id));
        for (const std::string& id :
             content->idsWith(isWall ? &detail::isKindOf<WallTile> : +isPlace)) {
            if (!id.contains('#') && (isWall || std::ranges::count(maps, id) == 0))
                choices.push_back({id, [use, id] { use(id); }});
        }
    }
    choices.push_back({isWall ? "Plain stone" : "Bare turf", [use] { use(""); }});
    workshop.offer(isWall ? "Which wall?" : "Which biome?", std::move(choices), anchor);
}

}  // namespace errant::tools
