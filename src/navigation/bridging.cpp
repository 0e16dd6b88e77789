#include "navigation/bridging.hpp"

#include <errant/geometry/convex_polygon.hpp>

namespace errant::nav {
namespace {

// A bridge covers this much more, so that no sliver is left where two meet.
constexpr double overhang = 0.005;

}  // namespace

void cutOutBridges(std::vector<const NavPatch*>& patches, std::deque<NavPatch>& pieces) {
    std::vector<const NavPatch*> bridges;
    std::ranges::copy_if(patches, std::back_inserter(bridges), [](const NavPatch* patch) {
        return patch->isBridge && patch->outline.size() > 2;
    });
    // The pieces depend on the order of the cuts.
    std::ranges::sort(bridges, [](const NavPatch* a, const NavPatch* b) {
        const auto pairOf = [](Vec2 point) {
            return std::pair(point.x, point.y);
        };
        return a->top != b->top ? a->top < b->top
                                : std::ranges::lexicographical_compare(a->outline, b->outline, {},
                                                                       pairOf, pairOf);
    });
    for (const NavPatch* bridge : bridges) {
        const Rect bounds = Transform{}.bounds(bridge->outline);
        for (const NavPatch* patch : std::exchange(patches, {})) {
            if (patch->cost != NavPatch::blocked || patch->top > bridge->top ||
                !Transform{}.bounds(patch->outline).touches(bounds)) {
                patches.push_back(patch);
                continue;
            }
            for (std::vector<Vec2>& part :
                 subtractOutline(patch->outline, bridge->outline, overhang))
                patches.push_back(
                    &pieces.emplace_back(NavPatch{.outline = std::move(part), .top = patch->top}));
        }
    }
}

}  // namespace errant::nav
