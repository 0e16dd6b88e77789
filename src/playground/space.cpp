#include "playground/spread_sort.hpp"

#include <errant/playground/components.hpp>
#include <errant/playground/space.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

using Entry = SpatialIndex::Entry;

void requireNumber(Vec2 point, const char* what) {
    if (std::isnan(point.x) || std::isnan(point.y)) detail::refusePoint(point, what);
}

void requireDistance(double distance) {
    if (!(distance >= 0))
        throw Error(fmt::format("the radius of a search must be 0 or more, not {}", distance));
}

template <class Test>
SpriteList keepIf(SpriteList sprites, const Test& test) {
    std::erase_if(sprites, [&](const Sprite* sprite) { return !test(*sprite); });
    return sprites;
}

// The stretch of the way, from 0 to 1, that lies in `area`. It ends before it starts if none does.
std::pair<double, double> stretchWithin(const Rect& area, Vec2 from, Vec2 way) {
    std::pair stretch(0.0, 1.0);
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (way.*axis == 0) continue;
        const double first = (area.min.*axis - from.*axis) / way.*axis;
        const double second = (area.max.*axis - from.*axis) / way.*axis;
        stretch = {std::max(stretch.first, std::min(first, second)),
                   std::min(stretch.second, std::max(first, second))};
    }
    return stretch;
}

}  // namespace

SpatialIndex::Matches Space::search(const SpatialIndex& index, const Rect& area) {
    requireNumber(area.min, "a corner of the area");
    requireNumber(area.max, "a corner of the area");
    return index.touching(area);
}

void Space::insert(Sprite& sprite) {
    index_.insert(static_cast<detail::AmongAll&>(sprite), sprite.placedShape().bounds(),
                  orderOf(sprite));
    insertAura(sprite);
}

void Space::insertAura(Sprite& sprite) {
    if (sprite.aura_)
        auras_.insert(
            *sprite.aura_,
            sprite.placedShape().bounds().joined(Rect::around(sprite.place(), sprite.aura_->reach)),
            sprite.id());
}

void Space::move(Sprite& sprite) {
    // Sprites step in the order in which they were made, so the next ones' vertices lie above.
    const auto* vertices = reinterpret_cast<const char*>(sprite.shape_.vertices().data());
    __builtin_prefetch(vertices + 256);
    __builtin_prefetch(vertices + 320);
    const Rect bounds = sprite.placedShape().bounds();
    index_.move(static_cast<detail::AmongAll&>(sprite), bounds);
    if (sprite.isAmongSolids_) solids_.move(static_cast<detail::AmongSolids&>(sprite), bounds);
    if (sprite.aura_)
        auras_.move(*sprite.aura_,
                    bounds.joined(Rect::around(sprite.place(), sprite.aura_->reach)));
}

void Space::erase(Sprite& sprite) {
    index_.erase(static_cast<detail::AmongAll&>(sprite));
    if (sprite.aura_) auras_.erase(*sprite.aura_);
    if (std::exchange(sprite.isAmongSolids_, false))
        solids_.erase(static_cast<detail::AmongSolids&>(sprite));
}

void Space::updateSolidity(Sprite& sprite) {
    // Its own: it would not hear of a change to one that it had by delegation.
    const bool isSolid = detail::isComponent(Solid::column().cell(sprite.row()));
    if (isSolid == std::exchange(sprite.isAmongSolids_, isSolid)) return;
    detail::AmongSolids& node = sprite;
    isSolid ? solids_.insert(node, sprite.placedShape().bounds(), sprite.id())
            : solids_.erase(node);
}

template <class Among>
SpriteList Space::oldestFirst(SpatialIndex::Matches matches) {
    SpriteList sprites(matches.size());
    if (matches.size() > 24) {
        std::ranges::sort(matches, {}, &Entry::order);
        std::ranges::transform(matches, sprites.begin(),
                               [](const Entry* entry) { return &spriteOf<Among>(*entry); });
        return sprites;
    }
    // For a few, counting the older ones beats sorting, whose branches are mispredicted.
    for (const Entry* entry : matches) {
        std::size_t older = 0;
        for (const Entry* other : matches) older += std::size_t{other->order < entry->order};
        sprites[older] = &spriteOf<Among>(*entry);
    }
    return sprites;
}

template SpriteList Space::oldestFirst<detail::AmongAll>(SpatialIndex::Matches matches);

SpriteList Space::around(const Rect& area) const {
    return oldestFirst<detail::AmongAll>(search(index_, area));
}

SpriteList Space::solidsAround(const Rect& area) const {
    return oldestFirst<detail::AmongSolids>(search(solids_, area));
}

SpriteList Space::aurasAround(const Rect& area, const SpriteFilter& filter) const {
    const SpatialIndex::Matches matches = search(auras_, area);
    std::size_t kept = 0;
    for (const Entry* entry : matches) {
        if (filter(spriteOf<detail::Aura>(*entry))) matches[kept++] = entry;
    }
    return oldestFirst<detail::Aura>(matches.first(kept));
}

SpriteList Space::inArea(const Rect& area) const {
    return keepIf(around(area), [&](const Sprite& sprite) {
        // Only the part of the area that is near the sprite, which may be a point or a line.
        const Rect near = area.cut(sprite.placedShape().bounds());
        return shapeDistance(sprite.placedShape(), near) <= touchingDistance;
    });
}

SpriteList Space::inArea(const PlacedShape& area) const {
    return keepIf(around(area.bounds().grown(touchingDistance)),
                  [&](const Sprite& sprite) { return shapesOverlap(sprite.placedShape(), area); });
}

SpriteList Space::inRadius(Vec2 center, double radius) const {
    requireDistance(radius);
    return keepIf(around(Rect::around(center, radius)), [&](const Sprite& sprite) {
        return shapeIsWithin(sprite.placedShape(), center, radius);
    });
}

SpriteList Space::overlapping(const Sprite& sprite) const {
    SpriteList found = inArea(sprite.placedShape());
    std::erase(found, &sprite);
    return found;
}

std::vector<std::pair<Sprite*, Sprite*>> Space::overlappingPairs() const {
    struct Overlap {
        std::pair<EntityId, EntityId> ids;
        std::pair<Sprite*, Sprite*> sprites;
    };
    const std::span<const SpatialIndex::Pair> candidates = index_.touchingPairs();
    std::vector<Overlap> overlaps;
    overlaps.reserve(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        // An entry leads to its sprite and that to its vertices, so each is sent for in turn.
        if (i + 12 < candidates.size()) {
            for (const auto side : {&SpatialIndex::Pair::first, &SpatialIndex::Pair::second}) {
                __builtin_prefetch(&(candidates[i + 12].*side)->node);
                const Sprite& later = spriteOf(*(candidates[i + 8].*side));
                __builtin_prefetch(&later.shape_);
                __builtin_prefetch(&later.placement_.axis);
                __builtin_prefetch(spriteOf(*(candidates[i + 3].*side)).shape_.vertices().data());
            }
        }
        auto [older, newer] = candidates[i];
        if (older->order > newer->order) std::swap(older, newer);
        if (shapesOverlap(spriteOf(*older).placedShape(), spriteOf(*newer).placedShape())) {
            overlaps.push_back(
                {{older->order, newer->order}, {&spriteOf(*older), &spriteOf(*newer)}});
        }
    }
    if (overlaps.empty()) return {};
    const auto olderId = [](const Overlap& overlap) {
        return static_cast<double>(overlap.ids.first);
    };
    const auto [oldest, newest] = std::ranges::minmax(overlaps, {}, olderId);
    SpreadSort<Overlap>()(overlaps, olderId(oldest), olderId(newest) + 1, olderId,
                          [](const Overlap& a, const Overlap& b) { return a.ids < b.ids; });
    std::vector<std::pair<Sprite*, Sprite*>> pairs(overlaps.size());
    std::ranges::transform(overlaps, pairs.begin(), &Overlap::sprites);
    return pairs;
}

Sprite* Space::nearest(Vec2 point, double range, const SpriteFilter& filter) const {
    requireInRange(point, "the point of a search");
    requireDistance(range);
    const Rect extent = index_.extent();
    for (double reach = std::min(4.0, range);; reach = std::min(2 * reach, range)) {
        const Rect area = Rect::around(point, reach);
        const bool isLast = reach == range || area.cut(extent) == extent;
        Sprite* best = nullptr;
        double least = isLast ? range : reach;
        for (Sprite* sprite : around(area)) {
            const double atLeast = sprite->place().distanceTo(point) - sprite->outerRadius();
            if (atLeast > least + 0.01 || (filter && !filter(*sprite))) continue;
            const double distance = shapeDistance(sprite->placedShape(), point);
            if (distance < least || (distance == least && best == nullptr)) {
                best = sprite;
                least = distance;
            }
        }
        if (best != nullptr || isLast) return best;
    }
}

std::optional<RayHit> Space::castRay(Vec2 from, Vec2 to, const SpriteFilter& filter) const {
    requireInRange(from, "the start of a ray");
    requireInRange(to, "the end of a ray");
    const Vec2 way = to - from;
    const auto [start, end] = stretchWithin(index_.extent().grown(1), from, way);
    if (start > end) return std::nullopt;

    // A piece at a time, so that a long ray that hits early looks no further.
    const double pieces =
        std::min(std::floor(way.length() * (end - start) / 8), static_cast<double>(index_.size())) +
        1;
    Sprite* first = nullptr;
    ShapeHit best;
    for (int piece = 0; piece < pieces; ++piece) {
        const double near = std::lerp(start, end, piece / pieces);
        if (first != nullptr && best.fraction < near) break;
        const Vec2 far = from + way * std::lerp(start, end, (piece + 1) / pieces);
        for (Sprite* sprite : around(Rect::around(from + way * near, 0).joined(far).grown(0.001))) {
            if (filter && !filter(*sprite)) continue;
            const std::optional<ShapeHit> hit = errant::castRay(sprite->placedShape(), from, to);
            if (hit && (first == nullptr || std::pair(hit->fraction, sprite->id()) <
                                                std::pair(best.fraction, first->id()))) {
                first = sprite;
                best = *hit;
            }
        }
    }
    if (first == nullptr) return std::nullopt;
    return RayHit{first, from + way * best.fraction, best.normal, way.length() * best.fraction};
}

}  // namespace errant
