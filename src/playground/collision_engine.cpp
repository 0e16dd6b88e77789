#include <errant/playground/collision_engine.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>

namespace errant {
namespace {

constexpr int mostPasses = 4;

// Returns false if it was in none. A turn, or a newcomer, can leave a sprite in an obstacle.
bool stepOut(PlacedShape& mover, const SpriteList& obstacles) {
    bool wasInside = false;
    for (const Sprite* obstacle : obstacles) {
        if (!mover.bounds().touches(obstacle->placedShape().bounds())) continue;
        const Vec2 way = wayOut(mover, obstacle->placedShape());
        if (way.length() <= touchingDistance) continue;
        mover.transform.origin += way + way.normalized() * sweepMargin;
        wasInside = true;
    }
    return wasInside;
}

}  // namespace

void MoveResult::describe(Fields& fields) {
    fields("offset", offset);
    fields("obstacle", obstacle);
    fields("normal", normal);
    fields("wedged", wedged);
}

CollisionEngine& CollisionEngine::of(Sprite& sprite) {
    auto* engine = sprite.agency().find<CollisionEngine>();
    return engine != nullptr ? *engine : sprite.agency().install<Sliding>();
}

HeightRange CollisionEngine::heightsWhenLaden(const Sprite& sprite) {
    HeightRange heights = sprite.heightRange();
    for (const Morph* each = sprite.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        const auto* engine = each->agency().find<CollisionEngine>();
        if (engine != nullptr && engine->movedInstead() == &sprite)
            heights.top = std::max(heights.top, engine->sprite().heightRange().top);
    }
    return heights;
}

bool CollisionEngine::isObstacleTo(const Sprite& other, const Sprite& mover) {
    return other.heightRange().overlaps(heightsWithRider(mover)) && !other.isWithin(mover) &&
           !mover.isWithin(other) &&
           (mover.agency().find<Comrade>() == nullptr || other.agency().find<Comrade>() == nullptr);
}

SpriteList CollisionEngine::obstaclesNear(const Sprite& mover, const Rect& area) {
    SpriteList found = mover.playground().space().solidsAround(area);
    std::erase_if(found, [&](const Sprite* other) { return !isObstacleTo(*other, mover); });
    return found;
}

Sprite& CollisionEngine::bodyOf(Sprite& sprite) {
    const auto* engine = sprite.agency().find<CollisionEngine>();
    Sprite* other = engine != nullptr ? engine->movedInstead() : nullptr;
    return other != nullptr ? *other : sprite;
}

MoveResult Sliding::slide(const Sprite& mover, Vec2 offset, const SpriteFilter& filter) {
    PlacedShape shape = mover.placedShape();
    const auto search = [&] {
        SpriteList found =
            obstaclesNear(mover, shape.bounds().grown(offset.length() + sweepMargin));
        if (filter) std::erase_if(found, [&](const Sprite* other) { return !filter(*other); });
        return found;
    };
    SpriteList obstacles = search();
    if (obstacles.empty()) return {.offset = offset};
    MoveResult result;
    for (int pass = 0; !result.wedged && stepOut(shape, obstacles); ++pass) {
        obstacles = search();
        result.wedged = pass == mostPasses;
    }

    Vec2 rest = offset;
    for (int pass = 0; pass < mostPasses && rest.dot(offset) > 1e-12; ++pass) {
        ShapeHit first{.fraction = 1, .normal = {}};
        for (Sprite* obstacle : obstacles) {
            const std::optional<ShapeHit> hit = sweep(shape, rest, obstacle->placedShape());
            if (!hit || hit->fraction >= first.fraction) continue;
            first = *hit;
            result.obstacle = *obstacle;
            result.normal = hit->normal;
        }
        shape.transform.origin += rest * first.fraction;
        rest *= 1 - first.fraction;
        rest -= first.normal * rest.dot(first.normal);
    }
    result.offset = shape.transform.origin - mover.place();
    return result;
}

}  // namespace errant
