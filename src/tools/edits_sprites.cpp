#include "playground/sprite_access.hpp"
#include "tools/edits.hpp"
#include "tools/showroom.hpp"

#include <errant/content/tiles.hpp>
#include <errant/core/state.hpp>
#include <errant/regions/biome.hpp>
#include <errant/regions/drawn_region.hpp>

namespace errant::tools {
namespace {

std::unique_ptr<DrawnRegion> regionOf(std::string_view biome, const Playground& playground) {
    auto region = create<DrawnRegion>();
    if (biome.empty()) {
        region->agency().install<Turf>();
        region->agency().install<Biome>("bare turf");
        return region;
    }
    Showroom showroom(playground);
    const Sprite& sample = showroom.spawn(biome, {});
    for (Component* each : sample.agency().components()) {
        region->agency().adopt(copyOf(*each, playground.types()));
    }
    detail::SpriteAccess::setOrigin(*region, sample.origin().templateId, sample.origin().luck);
    return region;
}

}  // namespace

Morph& keptAwake(Morph& morph) {
    auto* sprite = dynamic_cast<Sprite*>(&morph);
    if (sprite == nullptr || sprite->isRemoved() || sprite->carrier() != nullptr ||
        detail::isKindOf<LocalPower>(morph))
        return morph;
    const auto covers = [&](const Morph* each) {
        const auto* map = dynamic_cast<const RegionMap*>(each);
        return map != nullptr && !detail::isKindOf<DrawnRegion>(*map) &&
               map->regionAt(sprite->place()) != nullptr;
    };
    if (morph.agency().find<Important>() == nullptr &&
        std::ranges::any_of(sprite->playground().submorphs(), covers))
        morph.agency().install<Important>(false);
    return morph;
}

std::unique_ptr<Edit> Reshape::apply(const EditScope& scope) {
    requireInRange(order_.position, "the position");
    const EntityId id = makesCopy_ ? scope.stage.nextId() : order_.sprite;
    std::unique_ptr<Edit> inverse =
        makesCopy_ ? DuplicateMorph(order_.sprite).apply(scope) : nullptr;
    auto& sprite = dynamic_cast<Sprite&>(scope.morph(id));
    if (!inverse) inverse = create<Reshape>(Order{id, sprite.position(), sprite.shape()}, false);
    try {
        sprite.setShape(order_.shape);
        sprite.setPosition(order_.position);
        refit(sprite);
    } catch (...) {
        inverse->apply(scope);
        throw;
    }
    return inverse;
}

void Reshape::describe(Fields& fields) {
    fields.internal("sprite", order_.sprite);
    fields.internal("position", order_.position);
    fields.internal("shape", order_.shape);
    fields.internal("makesCopy", makesCopy_);
}

Sprite& PlaceSprite::make(Playground& playground) const {
    if (!order_.isRegion && !order_.id.empty())
        return playground.spawn(order_.id, order_.place, {.shape = order_.shape});
    std::unique_ptr<Sprite> made =
        order_.isRegion ? regionOf(order_.id, playground) : create<Sprite>();
    Sprite& sprite = *made;
    sprite.setPosition(order_.place);
    sprite.setShape(order_.shape.value_or(ConvexPolygon()));
    if (!order_.isRegion) {
        sprite.setHeight(1.5);
        sprite.agency().install<WallTile>(WallTile::Style{.blockLength = 0.8});
    }
    try {
        playground.adopt(std::move(made));
        refit(sprite);
    } catch (...) {
        sprite.remove();
        throw;
    }
    return sprite;
}

std::unique_ptr<Edit> PlaceSprite::apply(const EditScope& scope) {
    Playground& playground = scope.playground();
    requireInRange(order_.place, "the place");
    const Sprite* hero = playground.hero();
    Edits inverse;
    inverse.push_back(create<RemoveMorph>(keptAwake(make(playground)).id()));
    if (hero != nullptr && hero != playground.hero()) {
        const FieldValue link{.kind = FieldValue::Kind::link, .text = std::to_string(hero->id())};
        inverse.push_back(create<SetField>(FieldAddress{playground.id(), {}, {"hero"}}, link));
    }
    return create<EditBatch>(std::move(inverse));
}

void PlaceSprite::describe(Fields& fields) {
    fields.internal("id", order_.id);
    fields.internal("place", order_.place);
    fields.internal("shape", order_.shape);
    fields.internal("isRegion", order_.isRegion);
}

}  // namespace errant::tools
