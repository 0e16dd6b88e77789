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
            std::vector<Vec2> rest = patch->outline;
            for (Vec2 last = bridge->outline.back(); const Vec2 corner : bridge->outline) {
                const Vec2 outwards =
                    (std::exchange(last, corner) - corner).perpendicular().normalized();
                const Vec2 origin = corner + outwards * overhang;
                if (const std::vector<Vec2> part = clipOutline(rest, origin, -outwards);
                    !part.empty())
                    patches.push_back(&pieces.emplace_back(
                        NavPatch{.outline = convexHull(part), .top = patch->top}));
                rest = clipOutline(rest, origin, outwards);
            }
        }
    }
}

}  // namespace errant::nav
