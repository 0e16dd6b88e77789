#include "graphics/look_data.hpp"
#include "regions/gazetteer.hpp"

#include <errant/playground/playground.hpp>
#include <errant/regions/biome.hpp>
#include <errant/regions/drawn_region.hpp>

#include <fmt/core.h>

namespace errant {

DrawnRegion::DrawnRegion() : RegionMap({.near = 1000, .far = 10'000}) {}

ConvexPolygon DrawnRegion::borderOfShape() const {
    const ConvexPolygon border = shape().transformed({.axis = placement().axis});
    const Vec2 across = border.bounds().size();
    if (std::max(across.x, across.y) > widest)
        throw Error(fmt::format("a drawn region can be {} m across", widest));
    return border;
}

void DrawnRegion::replant() {
    const ConvexPolygon border = borderOfShape();
    clear();
    setBorder(border);
    populateAround(place());
}

// It may have been given its shape since it was added, and it grows wherever the keepers are.
void DrawnRegion::populate() {
    if (outline().empty()) replant();
}

void DrawnRegion::justAdded() { setBorder(borderOfShape()); }

// A map's turf blends over metres, in which a small region would be lost, and lies under any tiles.
void DrawnRegion::paintGround(Canvas& canvas) const {
    if (const auto* turf = agency().find<Turf>();
        turf != nullptr && agency().find<Subdivision>() == nullptr) {
        LookGround paint = turf->paint();
        paint.shape = shape();
        paint.feather = 0.5;
        paint.layer = GroundLayer::marks;
        detail::paintLookGround(canvas, paint);
    }
    RegionMap::paintGround(canvas);
}

// A map wakes only about the hero, and there may be none. It sleeps when the hero is far away, so
// its step is then left out.
void DrawnRegion::step(Seconds dt) {
    const Gazetteer& gazetteer = Gazetteer::of(playground());
    if (outline().empty() || !gazetteer.has(*this)) replant();
    if (std::ranges::any_of(gazetteer.keepers(), [&](Vec2 keeper) {
            return keeper.distanceTo(corner()) <= options().near;
        }))
        RegionMap::step(dt);
}

}  // namespace errant
