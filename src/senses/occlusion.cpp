#include "senses/aura.hpp"

#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>
#include <errant/senses/occlusion.hpp>

namespace errant {
namespace {

SpriteList occludersIn(const Playground& playground, const Rect& area) {
    const Rect sealed = area.grown(2 * VisibilityPolygon::seal);
    SpriteList found = playground.space().solidsAround(sealed);
    for (Sprite* each : playground.space().aurasAround(sealed, [](const Sprite& sprite) {
             return !sprite.isSolid() && sprite.agency().find<Opacity>() != nullptr;
         }))
        found.push_back(each);
    std::erase_if(found, [](const Sprite* each) { return !Opacity::blocks(*each); });
    return found;
}

bool isPartOf(const Sprite& sprite, const Viewpoint& viewpoint) {
    return viewpoint.own != nullptr && sprite.isWithin(*viewpoint.own);
}

bool crosses(const Sprite& occluder, const Viewpoint& from, const Viewpoint& to) {
    const HeightRange heights = occluder.heightRange();
    if (std::min(from.height, to.height) > heights.top ||
        std::max(from.height, to.height) < heights.bottom)
        return false;
    const Vec2 start = occluder.placement().unapply(from.place);
    const Vec2 end = occluder.placement().unapply(to.place);
    const double seal = VisibilityPolygon::seal / occluder.placement().scale();
    double enters = 0;
    double leaves = 1;
    const auto keepBelow = [&](double first, double last) {
        if (first > 0 && last > 0) leaves = -1;
        if (first > 0 && last <= 0) enters = std::max(enters, first / (first - last));
        if (first <= 0 && last > 0) leaves = std::min(leaves, first / (first - last));
    };
    keepBelow(from.height - heights.top, to.height - heights.top);
    keepBelow(heights.bottom - from.height, heights.bottom - to.height);
    const std::span<const Vec2> corners = occluder.shape().vertices();
    for (Vec2 last = corners.back(); const Vec2 corner : corners) {
        const Vec2 outwards = (std::exchange(last, corner) - corner).perpendicular();
        const double margin = seal * outwards.length();
        keepBelow(outwards.dot(start - corner) - margin, outwards.dot(end - corner) - margin);
        if (enters > leaves) return false;
    }
    return true;
}

}  // namespace

bool Opacity::blocks(const Sprite& sprite) {
    const auto* opacity = sprite.agency().find<Opacity>();
    return opacity != nullptr ? opacity->isOpaque_ : Perception::isFixture(sprite);
}

void Opacity::attached() { refreshAura(sprite()); }
void Opacity::uninstalled(Component* /*successor*/) { refreshAura(sprite()); }

Viewpoint Viewpoint::of(const Sprite& sprite) {
    const HeightRange heights = sprite.heightRange();
    return {sprite.place(), heights.bottom + 0.9 * (heights.top - heights.bottom), &sprite};
}

bool Viewpoint::hasLineTo(const Viewpoint& other, const Playground& playground) const {
    // From the same end, whichever asks, so that rounding cannot tell the two apart.
    const bool isFirst = std::tuple(place.x, place.y, height) <
                         std::tuple(other.place.x, other.place.y, other.height);
    return std::ranges::none_of(
        occludersIn(playground, Rect{place, place}.joined(other.place)), [&](const Sprite* each) {
            return crosses(*each, isFirst ? *this : other, isFirst ? other : *this) &&
                   !isPartOf(*each, *this) && !isPartOf(*each, other);
        });
}

VisibilityPolygon Viewpoint::field(const Playground& playground,
                                   const VisibilityPolygon::Options& options) const {
    detail::PooledVector<PointList> outlines;
    for (const Sprite* each : occludersIn(playground, Rect::around(place, options.range))) {
        const HeightRange heights = each->heightRange();
        if (heights.bottom <= height && height <= heights.top && !isPartOf(*each, *this))
            outlines.push_back(each->placedShape().corners());
    }
    return {place, outlines, options};
}

void Opacity::describe(Fields& fields) { fields("value", isOpaque_); }

}  // namespace errant
