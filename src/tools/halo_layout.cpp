#include "tools/edits.hpp"
#include "tools/halo.hpp"
#include "tools/sketch.hpp"

#include <errant/regions/drawn_region.hpp>
#include <errant/widgets/layout.hpp>

namespace errant::tools {
namespace {

constexpr double gripRadius = 11;

struct GripStyle {
    std::string_view name;
    /// Where it is on the frame, from (0, 0) to (1, 1).
    Vec2 anchor;
    Color color;
    /// Its sign, as lines from x, y to x, y.
    std::vector<std::array<double, 4>> strokes;
};

// In the order of `Halo::Grip`.
const std::array<GripStyle, 8>& gripStyles() {
    // clang-format off
    static const std::array<GripStyle, 8> styles{{
        {"Delete", {0, 0}, Color::hex(0xf2867a), {{-4, -4, 4, 4}, {-4, 4, 4, -4}}},
        {"Grab: drop it into another morph", {0.33, 0}, Color::hex(0xd9d2c0),
         {{0, 2, 0, -6}, {-3.5, -2.5, 0, -6}, {3.5, -2.5, 0, -6}, {-5, 5, 5, 5}}},
        {"Move", {0.67, 0}, Color::hex(0xe0b070),
         {{-6, 0, 6, 0}, {0, -6, 0, 6}, {-2, -4, 0, -6.5}, {2, -4, 0, -6.5}, {-2, 4, 0, 6.5},
          {2, 4, 0, 6.5}, {-4, -2, -6.5, 0}, {-4, 2, -6.5, 0}, {4, -2, 6.5, 0}, {4, 2, 6.5, 0}}},
        {"Duplicate", {1, 0}, Color::hex(0x8fdc8a),
         {{-2, -2, 5, -2}, {5, -2, 5, 5}, {5, 5, -2, 5}, {-2, 5, -2, -2}, {-5, 2, -5, -5}, {-5, -5, 2, -5}}},
        {"Inspect", {0, 0.5}, Color::hex(0x8fe0e0), {{0, -1.5, 0, 5.5}, {0, -5.5, 0, -3.5}}},
        {"Recolour", {1, 0.5}, Color::hex(0xe0a0f0),
         {{0, -6, 4, 2}, {4, 2, 2, 5}, {2, 5, -2, 5}, {-2, 5, -4, 2}, {-4, 2, 0, -6}}},
        {"Rotate", {0, 1}, Color::hex(0x8ab4ff),
         {{5, 1, 3, 4.5}, {3, 4.5, -2, 5}, {-2, 5, -5, 1.5}, {-5, 1.5, -4, -3}, {-4, -3, 0, -5},
          {0, -5, 4, -3}, {4, -3, 4, -7}, {4, -3, 0.5, -1.5}}},
        {"Resize", {1, 1}, Color::hex(0xffe070),
         {{-4.5, -4.5, 4.5, 4.5}, {5, 0, 5, 5}, {0, 5, 5, 5}, {-5, 0, -5, -5}, {0, -5, -5, -5}}},
    }};
    // clang-format on
    return styles;
}

// One of no size, such as a `Pinned`, is as large as what it holds.
Rect extentOf(const Morph& morph) {
    std::optional<Rect> extent;
    if (morph.localBounds().size() != Vec2{}) return morph.localBounds();
    for (const Morph* each = morph.firstSubmorph(); each != nullptr; each = each->nextSibling())
        extent = extent.value_or(each->bounds()).joined(each->bounds());
    return extent.value_or(Rect{});
}

}  // namespace

bool Halo::isSized(const Morph& morph) {
    const bool sizesItself = detail::isKindOf<Sprite>(morph) || detail::isKindOf<Label>(morph) ||
                             detail::isKindOf<Button>(morph) || detail::isKindOf<LineLayout>(morph);
    return !sizesItself && morph.size() != Vec2{};
}

Rect Halo::frameOf(const Morph& morph) const {
    constexpr Vec2 leastHalf{42, 36};
    Rect room{{gripRadius + 2, gripRadius + 2}, workshop_.root().size() - Vec2{gripRadius + 2, 44}};
    if (morph.stage() == &morph || morph.id() < firstInterfaceId)
        room = workshop_.clearArea().grown(-gripRadius - 4);
    room.max = {std::max(room.max.x, room.min.x + 2 * leastHalf.x),
                std::max(room.max.y, room.min.y + 2 * leastHalf.y)};
    if (morph.stage() == &morph) return room;

    const Transform toTools = morph.transformTo(*this);
    Rect frame = toTools.bounds(extentOf(morph).corners());
    if (const auto* sprite = dynamic_cast<const Sprite*>(&morph);
        sprite != nullptr && !detail::isKindOf<LocalPower>(morph))
        frame.min.y -= std::max(sprite->height(), sprite->look().top()) * toTools.scale() * 0.6;
    frame = frame.grown(gripRadius + 6);
    frame = {room.nearestTo(frame.min), room.nearestTo(frame.max)};
    const Vec2 center =
        Rect{room.min + leastHalf, room.max - leastHalf + Vec2{1e-6, 1e-6}}.nearestTo(
            frame.center());
    return frame.joined(Rect{center - leastHalf, center + leastHalf});
}

std::optional<Vec2> Halo::pointOf(Grip grip) const {
    const Morph* morph = workshop_.selected();
    if (morph == nullptr || workshop_.brush().kind != Brush::Kind::select) return std::nullopt;
    const bool isFixed = morph->stage() == morph || morph == &workshop_.root();
    if (isFixed && grip != Grip::inspect && grip != Grip::recolor) return std::nullopt;
    const Rect frame = frameOf(*morph);
    const Vec2 anchor = gripStyles().at(static_cast<std::size_t>(grip)).anchor;
    return frame.min + Vec2{frame.size().x * anchor.x, frame.size().y * anchor.y};
}

std::optional<Halo::Grip> Halo::gripAt(Vec2 point) const {
    for (std::size_t i = 0; i < gripStyles().size(); ++i) {
        const std::optional<Vec2> center = pointOf(static_cast<Grip>(i));
        if (center && center->distanceTo(point) <= gripRadius + 1) return static_cast<Grip>(i);
    }
    return std::nullopt;
}

std::vector<Vec2> Halo::knobs() const {
    const Sprite* sprite = selectedSprite();
    if (sprite == nullptr || workshop_.brush().kind != Brush::Kind::select) return {};
    const bool isShapeItself = detail::isKindOf<DrawnRegion>(*sprite) || isTile(*sprite);
    if (!isShapeItself &&
        (!workshop_.shows(Overlay::shapes) || detail::isKindOf<LocalPower>(*sprite)))
        return {};
    const Transform toTools = sprite->transformTo(*this);
    const std::span<const Vec2> corners = sprite->shape().vertices();
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < corners.size(); ++i)
        points.insert(points.end(),
                      {toTools.apply(corners[i]),
                       toTools.apply((corners[i] + corners[(i + 1) % corners.size()]) / 2)});
    return points;
}

std::optional<std::size_t> Halo::knobAt(Vec2 point) const {
    const std::vector<Vec2> points = knobs();
    const auto nearest =
        std::ranges::min_element(points, {}, [&](Vec2 each) { return each.distanceTo(point); });
    if (nearest == points.end() || nearest->distanceTo(point) > 7) return std::nullopt;
    return static_cast<std::size_t>(nearest - points.begin());
}

void Halo::drawGrips(const Canvas& canvas, const Morph& morph) const {
    const Rect frame = frameOf(morph);
    const std::optional<Grip> hovered = workshop_.world().hand().hovered() == this
                                            ? gripAt(workshop_.world().hand().pointerIn(*this))
                                            : std::nullopt;
    drawOutline(canvas, frame.corners(), 1, haloColor.withAlpha(0.55));
    for (std::size_t i = 0; i < gripStyles().size(); ++i) {
        const auto grip = static_cast<Grip>(i);
        const std::optional<Vec2> center = pointOf(grip);
        if (!center || (drag_ && drag_->grip != grip)) continue;
        const GripStyle& style = gripStyles().at(i);
        const Canvas own = canvas.at(*center).scaled(hovered == grip ? 1.15 : 1);
        own.circle({0, 0.5}, gripRadius + 1.5, theme::well.withAlpha(0.8));
        own.circle({}, gripRadius, style.color);
        for (const auto& ends : style.strokes)
            own.line({ends[0], ends[1]}, {ends[2], ends[3]}, 1.7, theme::well);
    }
    drawTag(canvas, {frame.center().x, frame.max.y + gripRadius + 4},
            hovered && !drag_
                ? std::string(gripStyles().at(static_cast<std::size_t>(*hovered)).name)
                : workshop_.titleOf(morph),
            hovered ? theme::accent : theme::text);
}

void Halo::drawOn(Canvas& canvas) const {
    const Morph* morph = workshop_.selected();
    if (morph == nullptr) return;
    const Canvas ground = canvas.transformed(workshop_.playground().transformTo(*this));
    if (reshaping_) return drawDraft(ground, reshaping_->outline);
    if (const Sprite* sprite = selectedSprite()) {
        const auto* power = dynamic_cast<const LocalPower*>(sprite);
        drawOutline(ground, power != nullptr ? power->outline() : sprite->placedShape().corners(),
                    2, haloColor);
    }
    if (workshop_.brush().kind != Brush::Kind::select) return;
    drawGrips(canvas, *morph);
    for (bool isCorner = true; const Vec2 point : knobs()) {
        canvas.circle(point, isCorner ? 6 : 4, theme::well);
        canvas.circle(point, isCorner ? 4.5 : 2.5, haloColor);
        isCorner = !isCorner;
    }
}

}  // namespace errant::tools
