#include <errant/graphics/canvas.hpp>
#include <errant/morphic/stage.hpp>
#include <errant/widgets/layout.hpp>

namespace errant {
namespace {

void placeCorner(Morph& morph, Vec2 corner) {
    morph.setPosition(corner - (morph.bounds().min - morph.position()));
}

}  // namespace

void LayoutStyle::describe(Fields& fields) {
    fields("gap", gap);
    fields("padding", padding);
    fields("alignment", alignment);
    fields("background", background);
    fields("cornerRadius", cornerRadius);
}

void LineLayout::layOut() {
    // Worked out as a row, with x and y exchanged for a column.
    const auto flipped = [&](Vec2 point) {
        return vertical_ ? Vec2{point.y, point.x} : point;
    };
    std::vector<Morph*> shown = submorphs();
    std::erase_if(shown, [](const Morph* each) { return !each->isVisible(); });

    double breadth = 0;
    for (const Morph* each : shown) breadth = std::max(breadth, flipped(each->bounds().size()).y);
    const double share = static_cast<double>(style_.alignment) / 2;
    const Vec2 padding{style_.padding, style_.padding};
    double length = 0;
    for (Morph* each : shown) {
        if (each != shown.front()) length += style_.gap;
        const Vec2 extent = flipped(each->bounds().size());
        placeCorner(*each, padding + flipped({length, (breadth - extent.y) * share}));
        length += extent.x;
    }
    setSize(flipped({length, breadth}) + padding * 2);
}

void LineLayout::drawOn(Canvas& canvas) const {
    if (style_.background.a > 0) canvas.fill(localBounds(), style_.background, style_.cornerRadius);
}

bool LineLayout::containsPoint(Vec2 local) const {
    return style_.background.a > 0 && Morph::containsPoint(local);
}

void LineLayout::describe(Fields& fields) {
    Morph::describe(fields);
    if (fields("style", style_)) requestLayout();
}

void Pinned::layOut() {
    // A playground's size is the window's, on which nothing within it may depend.
    if (owner() == nullptr || (owner() == stage() && id() < firstInterfaceId)) return;
    const Rect room = Rect{{}, owner()->size()}.grown(-margin_);
    setPosition({});
    for (Morph* each : submorphs()) {
        const Vec2 spare = room.size() - each->bounds().size();
        placeCorner(*each, room.min + Vec2{spare.x * anchor_.x, spare.y * anchor_.y});
    }
}

void Pinned::describe(Fields& fields) {
    Morph::describe(fields);
    if (fields("anchor", anchor_)) requestLayout();
    if (fields("margin", margin_)) requestLayout();
}

}  // namespace errant
