#include "tools/sketch.hpp"

#include <errant/geometry/convex_parts.hpp>

namespace errant::tools {
namespace {

double pointsPerMetre(const Workshop& workshop) {
    return workshop.playground().transformTo(workshop.root()).scale();
}

std::array<Vec2, 4> rectangleBetween(Vec2 one, Vec2 other) {
    return Rect{one, one}.joined(other).corners();
}

}  // namespace

Vec2 snapped(Vec2 place, const Event& event, const Workshop& workshop) {
    if (event.shift) return place;
    double step = 0.25;
    while (step * pointsPerMetre(workshop) < 8) step *= 2;
    return Vec2{std::round(place.x / step), std::round(place.y / step)} * step;
}

void drawDraft(const Canvas& ground, std::span<const Vec2> outline) {
    Color color = haloColor;
    try {
        if (outline.size() >= 3) {
            for (const ConvexPolygon& part : convexPartsOf(outline)) {
                ground.fill(part, color.withAlpha(0.25));
                drawOutline(ground, part.vertices(), 1, color.withAlpha(0.5));
            }
        }
    } catch (const Error&) {
        color = theme::refusal;
    }
    drawOutline(ground, outline, 2, color);
    for (const Vec2 corner : outline) ground.circle(corner, 4 / ground.pixelsPerUnit(), color);
}

void Sketch::clear() {
    corners_.clear();
    pressed_.reset();
}

void Sketch::press(Vec2 place) { pressed_ = pointer_ = place; }

void Sketch::release(bool wasDragged) {
    const std::optional<Vec2> pressed = std::exchange(pressed_, std::nullopt);
    if (!pressed) return;
    if (wasDragged && corners_.empty()) return make(rectangleBetween(*pressed, pointer_));
    const auto isAt = [&](Vec2 corner) {
        return corner.distanceTo(pointer_) * pointsPerMetre(workshop_) < 7;
    };
    if (corners_.size() >= 3 && (isAt(corners_.front()) || isAt(corners_.back()))) return finish();
    if (corners_.size() < mostOutlineCorners && (corners_.empty() || corners_.back() != pointer_))
        corners_.push_back(pointer_);
}

void Sketch::takeBackCorner() {
    if (!corners_.empty()) corners_.pop_back();
}

void Sketch::finish() {
    make(corners_);
    corners_.clear();
}

void Sketch::make(std::span<const Vec2> outline) {
    const Brush& brush = workshop_.brush();
    Editor& editor = workshop_.editor();
    workshop_.select(brush.kind == Brush::Kind::wall ? &editor.drawWall(outline, brush.id)
                                                     : &editor.drawRegion(outline, brush.id));
}

void Sketch::drawOn(const Canvas& ground) const {
    if (pressed_ && corners_.empty() && *pressed_ != pointer_)
        return drawDraft(ground, rectangleBetween(*pressed_, pointer_));
    std::vector<Vec2> outline = corners_;
    if (outline.empty() || (outline.back() != pointer_ && outline.front() != pointer_))
        outline.push_back(pointer_);
    drawDraft(ground, outline);
}

}  // namespace errant::tools
