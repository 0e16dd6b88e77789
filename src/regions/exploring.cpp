#include "regions/exploring.hpp"

#include <errant/regions/region_map.hpp>

namespace errant {

std::vector<Handle<Morph>> Explorer::submorphsSince(EntityId first) const {
    std::vector<Handle<Morph>> found;
    for (EntityId id = first; id < playground_.nextId(); ++id) {
        if (Morph* each = playground_.morphWithId(id);
            each != nullptr && each->owner() == &playground_)
            found.emplace_back(*each);
    }
    return found;
}

void Explorer::explore(LevelPortal& portal) {
    constexpr int deepest = 16;
    constexpr double widest = 500;
    if (levelsLeft_ == 0 || LevelPortal::depthAt(playground_, portal.sprite().place()) >= deepest)
        return;
    const EntityId first = playground_.nextId();
    const std::optional<Vec2> entrance = portal.destination();
    // One that was there already has been explored, or played.
    if (playground_.nextId() == first) return;
    --levelsLeft_;
    for (const Handle<Morph>& each : submorphsSince(first)) {
        auto* map = dynamic_cast<RegionMap*>(each.get());
        if (map == nullptr) continue;
        const Rect area =
            map->whole().bounds().moved(map->corner()).cut(Rect::around(*entrance, widest));
        const double stride = std::max(16.0, map->options().near);
        for (int row = 0; row * stride < area.size().y + stride; ++row) {
            for (int column = 0; column * stride < area.size().x + stride; ++column)
                map->populateAround(area.min + Vec2{column * stride, row * stride});
        }
    }
    exploreNewPortals(first);
}

void Explorer::exploreNewPortals(EntityId first) {
    for (const Handle<Morph>& each : submorphsSince(first)) {
        if (auto* portal = each.find<LevelPortal>()) explore(*portal);
    }
}

}  // namespace errant
