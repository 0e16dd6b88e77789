#include <errant/graphics/canvas.hpp>
#include <errant/hud/icon.hpp>

namespace errant {

void drawIcon(const Canvas& canvas, const Sprite& thing, double radius) {
    struct Patch {
        const ConvexPolygon* shape;
        Vec2 at;
        Color color;
    };
    std::vector<Patch> patches;
    for (const LookPart& part : thing.look().parts()) {
        if (const auto* slice = std::get_if<LookSlice>(&part))
            patches.push_back({&slice->shape, slice->at, slice->color});
        if (const auto* wall = std::get_if<LookWall>(&part))
            patches.push_back({&wall->shape, wall->at, wall->color});
        if (const auto* sheet = std::get_if<LookSheet>(&part)) {
            const Rect frame = sheet->frame(0);
            return canvas.picture(
                sheet->image, {.frame = frame,
                               .width = 2 * radius * std::min(1.0, frame.size().x / frame.size().y),
                               .pixelated = sheet->pixelated,
                               .palette = sheet->palette});
        }
    }
    if (patches.empty()) patches.push_back({&thing.shape(), {}, WallStyle().color});

    const auto boundsWhenTurned = [&](Angle turn) {
        const Transform turned = Transform::of({}, turn);
        std::optional<Rect> bounds;
        for (const Patch& each : patches) {
            const Rect own = (turned * Transform{each.at}).bounds(each.shape->vertices());
            bounds = bounds.value_or(own).joined(own);
        }
        return *bounds;
    };
    // A long thing lies along the diagonal.
    const Vec2 size = boundsWhenTurned({}).size();
    const Angle turn =
        Angle::degrees(std::max(size.x, size.y) > 1.7 * std::min(size.x, size.y) ? -45 : 0);
    const Rect bounds = boundsWhenTurned(turn);
    const Canvas fitted = canvas.scaled(2 * radius / std::max(bounds.size().x, bounds.size().y))
                              .at(-bounds.center())
                              .turned(turn);
    for (const Patch& each : patches) fitted.at(each.at).fill(*each.shape, each.color);
}

}  // namespace errant
