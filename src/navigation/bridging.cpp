#include "navigation/bridging.hpp"

#include <errant/geometry/convex_polygon.hpp>

namespace errant::nav {
namespace {

// A bridge covers this much more, so that no sliver is left where two meet.
constexpr double overhang = 0.005;

// The part in which `normal` dotted with the way from `origin` is above 0.
std::vector<Vec2> partBeyond(std::span<const Vec2> outline, Vec2 origin, Vec2 normal) {
    std::vector<Vec2> part;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 next = outline[(i + 1) % outline.size()];
        const double here = normal.dot(outline[i] - origin);
        const double there = normal.dot(next - origin);
        if (here > 0) part.push_back(outline[i]);
        if ((here > 0) != (there > 0))
            part.push_back(lerp(outline[i], next, here / (here - there)));
    }
    return part;
}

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
                if (const std::vector<Vec2> part = partBeyond(rest, origin, outwards);
                    !part.empty())
                    patches.push_back(&pieces.emplace_back(
                        NavPatch{.outline = convexHull(part), .top = patch->top}));
                rest = partBeyond(rest, origin, -outwards);
            }
        }
    }
}

}  // namespace errant::nav
