#include "navigation/outlines.hpp"

namespace errant::nav {
namespace {

// Rounding and snapping can each move an edge by most of a step. With this much to spare, neither
// opens a crack between obstacles that touch, or loses a thin one.
constexpr double spareSteps = 2.5;
// Of half the angle between two sides that stand for an arc. This one overshoots by 3.6%.
constexpr double arcCosine = 0.965;

// Then rounding moves nothing, and a path can run exactly along it.
bool liesOnLattice(std::span<const Vec2> outline) {
    for (Vec2 last = outline.back(); const Vec2 point : outline) {
        if ((point.x != last.x && point.y != last.y) || point.x != std::floor(point.x) ||
            point.y != std::floor(point.y))
            return false;
        last = point;
    }
    return outline.size() > 2;
}

// Tangents to the arc about `corner`, from one outward normal to the other, halved until they are
// near.
void addArc(std::vector<Vec2>& grown, Vec2 corner, Vec2 from, Vec2 to, double radius,
            double leastCosine) {
    const Vec2 middle =
        from.dot(to) > 0 ? (from + to).normalized() : (from - to).perpendicular().normalized();
    if (const double cosine = middle.dot(from); cosine >= leastCosine)
        return grown.push_back(corner + middle * (radius / cosine));
    addArc(grown, corner, from, middle, radius, leastCosine);
    addArc(grown, corner, middle, to, radius, leastCosine);
}

std::vector<Vec2> grownBy(std::span<const Vec2> outline, double radius, double leastCosine) {
    const auto normalAfter = [&](std::size_t i) {
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        return edge == Vec2{} ? Vec2{1, 0} : -edge.perpendicular().normalized();
    };
    std::vector<Vec2> grown;
    Vec2 before = normalAfter(outline.size() - 1);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 after = normalAfter(i);
        if (outline.size() == 1) addArc(grown, outline[i], after, -after, radius, leastCosine);
        addArc(grown, outline[i], outline.size() == 1 ? -after : before, after, radius,
               leastCosine);
        before = after;
    }
    return grown;
}

// Sutherland and Hodgman's: keeps the side on which `axis` times `sign` is at most `limit` times
// it.
void clip(std::vector<Vec2>& outline, double Vec2::* axis, double limit, double sign) {
    const auto excess = [&](Vec2 point) {
        return (point.*axis - limit) * sign;
    };
    if (std::ranges::all_of(outline, [&](Vec2 point) { return excess(point) <= 0; })) return;
    std::vector<Vec2> kept;
    for (Vec2 last = outline.back(); const Vec2 point : outline) {
        if ((excess(last) > 0) != (excess(point) > 0))
            kept.emplace_back(lerp(last, point, excess(last) / (excess(last) - excess(point)))).*
                axis = limit;
        if (excess(point) <= 0) kept.push_back(point);
        last = point;
    }
    outline = std::move(kept);
}

}  // namespace

double reachOf(double radius) { return radius / arcCosine + 0.01; }

void addOutline(std::vector<Segment>& segments, const Square& square, const NavPatch& patch,
                double radius, std::int32_t layer) {
    std::vector<Vec2> outline = patch.outline;
    for (Vec2& point : outline) point = (point - square.origin) / square.step();
    if (patch.cost == NavPatch::blocked && (radius > 0 || !liesOnLattice(outline)))
        outline =
            grownBy(outline, radius / square.step() + spareSteps, radius > 0 ? arcCosine : 0.4);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        clip(outline, axis, 0, -1);
        clip(outline, axis, latticeSide, 1);
    }
    const auto rounded = [](Vec2 point) {
        const auto nearest = [](double value) {
            return std::clamp(static_cast<std::int32_t>(std::lround(value)), 0, latticeSide);
        };
        return Point{nearest(point.x), nearest(point.y)};
    };
    for (std::size_t i = 0; i < outline.size(); ++i)
        segments.push_back(
            {rounded(outline[i]), rounded(outline[(i + 1) % outline.size()]), layer});
}

}  // namespace errant::nav
