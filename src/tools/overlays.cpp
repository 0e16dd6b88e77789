#include "tools/overlays.hpp"

#include "tools/parts.hpp"

#include <errant/combat/defenses.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/playground/vitality.hpp>
#include <errant/regions/biome.hpp>
#include <errant/regions/drawn_region.hpp>
#include <errant/senses/sight.hpp>

namespace errant::tools {
namespace {

constexpr std::size_t mostOutlined = 4000;
constexpr std::size_t mostSights = 24;

// Those nearest the middle of the view, so that a crowd does not cost the frame.
SpriteList nearestInView(const Canvas& ground, const Playground& playground, std::size_t most,
                         bool (*fits)(const Sprite&)) {
    const Rect view = ground.visibleArea();
    SpriteList found = playground.space().around(view);
    std::erase_if(found, [&](const Sprite* each) { return !each->isVisible() || !fits(*each); });
    if (found.size() <= most) return found;
    std::ranges::nth_element(
        found, found.begin() + static_cast<std::ptrdiff_t>(most), {},
        [&](const Sprite* each) { return (each->place() - view.center()).lengthSquared(); });
    found.resize(most);
    return found;
}

void drawArea(const Canvas& ground, const ConvexPolygon& area, Color color, double alpha) {
    ground.fill(area, color.withAlpha(alpha));
    drawOutline(ground, area.vertices(), 1.3, color);
}

void drawShapes(const Canvas& ground, const Playground& playground) {
    const auto hasBody = [](const Sprite& each) {
        return !detail::isKindOf<LocalPower>(each);
    };
    for (const Sprite* each : nearestInView(ground, playground, mostOutlined, hasBody))
        drawOutline(ground.transformed(each->placement()), each->shape().vertices(), 1.2,
                    each->isSolid() ? Color::hex(0xffa64d) : Color::hex(0x8cf0a8).withAlpha(0.8));
}

void drawBlows(const Canvas& ground, const Playground& playground) {
    constexpr Color hurtColor = Color::hex(0x5ac8ff);
    const auto isLiving = [](const Sprite& each) {
        return each.agency().find<Vitality>() != nullptr;
    };
    for (const Sprite* each : nearestInView(ground, playground, mostOutlined, isLiving)) {
        const Canvas own = ground.transformed(each->placement());
        const auto* hurt = each->agency().find<HurtBoxes>();
        if (hurt == nullptr || hurt->boxes().empty()) {
            drawArea(own, each->shape(), hurtColor, 0.25);
        } else {
            for (const HurtBoxes::Box& box : hurt->boxes())
                drawArea(own, box.shape, box.factor > 1 ? Color::hex(0xffe14d) : hurtColor, 0.25);
        }
        const auto* fighter = each->agency().find<Fighter>();
        if (const auto impacter = fighter != nullptr ? fighter->impacter() : std::nullopt)
            drawArea(ground, *impacter, Color::hex(0xff4a4a), 0.5);
    }
}

void drawSight(const Canvas& ground, const Sprite& viewer, double alpha) {
    constexpr Color color = Color::hex(0xffe9a8);
    std::vector<Canvas::Corner> fan;
    for (const VisibilityPolygon& field : Sight::fieldsOf(viewer)) {
        const std::vector<Vec2> corners = field.corners();
        if (corners.empty()) continue;
        for (Vec2 last = corners.back(); const Vec2 corner : corners)
            fan.insert(fan.end(), {{field.eye(), color.withAlpha(alpha)},
                                   {std::exchange(last, corner), color.withAlpha(alpha / 3)},
                                   {corner, color.withAlpha(alpha / 3)}});
        drawOutline(ground, corners, 1, color.withAlpha(2 * alpha));
    }
    ground.triangles(fan);
}

// That of the selected agent; else of all that have eyes, and the hero.
void drawSights(const Canvas& ground, const Workshop& workshop) {
    const Playground& playground = workshop.playground();
    const auto* selected = dynamic_cast<const Sprite*>(workshop.selected());
    if (selected != nullptr && selected->stage() == &playground && !selected->isSolid())
        return drawSight(ground, *selected, 0.3);
    const auto hasEyes = [](const Sprite& each) {
        return each.agency().find<Sight>() != nullptr || &each == each.playground().hero();
    };
    for (const Sprite* each : nearestInView(ground, playground, mostSights, hasEyes))
        drawSight(ground, *each, 0.13);
}

void drawRegions(const Canvas& ground, const Workshop& workshop, const Morph& holder) {
    constexpr Color color = Color::hex(0xe6a8ff);
    for (const Morph* each = holder.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        const auto* power = dynamic_cast<const LocalPower*>(each);
        if (power == nullptr) continue;
        const bool isDrawn = detail::isKindOf<DrawnRegion>(*power);
        if (!isDrawn) drawRegions(ground, workshop, *power);
        const std::span<const Vec2> outline = power->outline();
        if (outline.empty() || !Transform{}.bounds(outline).touches(ground.visibleArea())) continue;
        drawOutline(ground, outline, power->firstSubmorph() != nullptr ? 3 : 1.5,
                    color.withAlpha(0.8));
        if (const Biome* biome = power->answer<Biome>();
            biome != nullptr && (isDrawn || power->firstSubmorph() == nullptr))
            drawTag(ground.at(Transform{}.bounds(outline).center())
                        .scaled(workshop.world().uiScale() / ground.pixelsPerUnit()),
                    {}, biome->name().empty() ? workshop.titleOf(*power) : biome->name(), color);
    }
}

}  // namespace

void drawOverlays(const Canvas& ground, const Workshop& workshop) {
    const Playground& playground = workshop.playground();
    if (workshop.shows(Overlay::sight)) drawSights(ground, workshop);
    if (workshop.shows(Overlay::regions) || workshop.brush().kind == Brush::Kind::region)
        drawRegions(ground, workshop, playground);
    if (workshop.shows(Overlay::shapes)) drawShapes(ground, playground);
    if (workshop.shows(Overlay::blows)) drawBlows(ground, playground);
}

}  // namespace errant::tools
