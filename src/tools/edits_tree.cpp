#include "tools/edits.hpp"

#include <errant/content/tiles.hpp>
#include <errant/core/log.hpp>
#include <errant/core/state.hpp>
#include <errant/persistence/snapshot.hpp>
#include <errant/regions/biome.hpp>
#include <errant/regions/drawn_region.hpp>

#include <fmt/core.h>

namespace errant::tools {
namespace {

/// Tells, far more quickly than a capture would, whether an object has a link into a morph.
class LinkFinder final : public Inspecting {
public:
    explicit LinkFinder(const Morph& target) : Inspecting(Purpose::save), target_(target) {}

    bool findsIn(Described& object) {
        isFound_ = false;
        Fields fields(*this);
        object.describe(fields);
        return isFound_;
    }
    [[nodiscard]] bool leadsThere(detail::Row row) const {
        const auto* morph = row.current() ? dynamic_cast<const Morph*>(row.entity()) : nullptr;
        return morph != nullptr && morph->isWithin(target_);
    }

    bool field(std::string_view name) override {
        return !isFound_ && name != "submorphs" && name != "components";
    }
    void link(detail::Row& row, LinkTest /*accepts*/) override {
        isFound_ = isFound_ || leadsThere(row);
    }
    void shared(std::uint64_t /*digest*/, std::shared_ptr<const void>& /*value*/,
                SharedValue /*describe*/) override {}
    void value(bool& /*value*/) override {}
    void value(std::int64_t& /*value*/) override {}
    void value(std::uint64_t& /*value*/) override {}
    void value(double& /*value*/) override {}
    void value(std::string& /*value*/) override {}
    bool present(bool isPresent) override { return isPresent; }
    void beginRecord() override {}
    void endRecord() override {}
    std::size_t beginList(std::size_t size) override { return size; }
    void endList() override {}

private:
    const Morph& target_;
    bool isFound_ = false;
};

void collectLinks(const FieldValue& value, FieldAddress& address, const LinkFinder& finder,
                  Edits& edits) {
    if (value.facts.row && finder.leadsThere(*value.facts.row))
        edits.push_back(create<SetField>(address, value));
    for (const FieldValue& part : value.parts) {
        address.path.push_back(part.name);
        collectLinks(part, address, finder, edits);
        address.path.pop_back();
    }
}

// The edits that would set each link from outside into the morph as it is now.
Edits linksInto(const Morph& target, Playground& playground) {
    LinkFinder finder(target);
    Edits edits;
    playground.forEachWithin([&](Morph& morph) {
        if (morph.isWithin(target)) return;
        const auto collect = [&](Described& holder, std::string responsibility) {
            FieldAddress address{morph.id(), std::move(responsibility)};
            collectLinks(capture(holder, playground.types()).value, address, finder, edits);
        };
        if (finder.findsIn(morph)) collect(morph, {});
        for (Component* each : morph.agency().components()) {
            if (finder.findsIn(*each)) collect(*each, each->responsibility());
        }
    });
    return edits;
}

void requireLoose(const Morph& morph) {
    if (morph.stage() == &morph) throw Error("a playground or a world stays where it is");
    if (morph.isPart())
        throw Error("its owner's constructor made it, and may still refer to it. Hide it instead");
    if (detail::isKindOf<LocalPower>(morph) && !detail::isKindOf<RegionMap>(morph))
        throw Error("a local power comes and goes with its region");
}

// Links are left as the constructor made them, since they lead to its own parts.
void copyWidget(Morph& from, Morph& to, const EditScope& scope);

std::unique_ptr<Morph> copyOfWidget(Morph& morph, const EditScope& scope) {
    const TypeDefinition* definition = scope.types.find(typeid(morph));
    if (definition == nullptr || morph.stage() == &morph)
        throw Error(fmt::format("a {} cannot be duplicated, since its class is not defined",
                                scope.types.nameOf(morph)));
    std::unique_ptr<Morph> copy(static_cast<Morph*>(detail::instantiate(*definition).release()));
    copyWidget(morph, *copy, scope);
    return copy;
}

void copyWidget(Morph& from, Morph& to, const EditScope& scope) {
    FieldValue state = capture(from, scope.types).value;
    std::erase_if(state.parts, [](const FieldValue& each) {
        return each.name == "id" || each.kind == FieldValue::Kind::link;
    });
    load(to, state, scope.loading(true));
    Morph* part = to.firstSubmorph();
    const std::size_t partCount = to.submorphs().size();
    for (std::size_t matched = 0; Morph* each : from.submorphs()) {
        if (matched < partCount && typeid(*part) == typeid(*each)) {
            copyWidget(*each, *std::exchange(part, part->nextSibling()), scope);
            ++matched;
        } else {
            to.adopt(copyOfWidget(*each, scope));
        }
    }
}

// A saved map has only what is awake, so what is put by hand on a generated one must stay so.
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
    region->setOrigin(sample.origin().templateId, sample.origin().luck);
    return region;
}

}  // namespace

// Links to the hero need one to lead to.
Showroom::Showroom(const Playground& like) : Playground(like.seed()) {
    setTypes(like.types());
    setContent(like.content());
    setHero(add<Sprite>());
}

std::unique_ptr<Edit> Regroup::apply(const EditScope& scope) {
    Morph& morph = scope.morph(morph_);
    Morph& owner = scope.morph(owner_);
    requireLoose(morph);
    if (detail::isKindOf<LocalPower>(morph) || detail::isKindOf<LocalPower>(owner))
        throw Error("a region neither carries nor is carried");
    Edits inverse;
    inverse.push_back(create<Regroup>(morph_, morph.owner()->id()));
    for (const char* name : {"position", "heading", "scale"}) {
        const FieldAddress address{morph_, {}, {name}};
        inverse.push_back(create<SetField>(
            address, capture(morph, scope.types, {.only = name}).value.at(address.path)));
    }
    owner.adopt(morph);
    return create<EditBatch>(std::move(inverse));
}

void Regroup::describe(Fields& fields) {
    fields.internal("morph", morph_);
    fields.internal("owner", owner_);
}

std::unique_ptr<Edit> RemoveMorph::apply(const EditScope& scope) {
    Morph& morph = scope.morph(morph_);
    requireLoose(morph);
    if (auto* map = dynamic_cast<RegionMap*>(&morph)) map->clear();
    auto inverse = create<RestoreMorph>(morph.owner()->id(), takeSubtree(morph, scope.types),
                                        linksInto(morph, scope.playground()));
    morph.remove();
    return inverse;
}

std::unique_ptr<Edit> RestoreMorph::apply(const EditScope& scope) {
    Morph& morph = restoreSubtree(subtree_, scope.morph(owner_), scope.types, RestoreAs::original);
    if (auto* region = dynamic_cast<DrawnRegion*>(&morph)) region->replant();
    for (const std::unique_ptr<Edit>& each : relinks_) {
        try {
            each->apply(scope);
        } catch (const Error& error) {
            logDebug(fmt::format("a link's holder has changed since: {}", error.what()));
        }
    }
    return create<RemoveMorph>(morph.id());
}

void RestoreMorph::describe(Fields& fields) {
    fields.internal("owner", owner_);
    fields.internal("subtree", subtree_);
    if (fields.internal("relinks", relinks_)) std::erase(relinks_, nullptr);
}

std::unique_ptr<Edit> ShelveMorph::apply(const EditScope& scope) {
    Morph& morph = scope.morph(morph_);
    morph.setVisible(!shelves_);
    morph.setStepping(!shelves_);
    return create<ShelveMorph>(morph_, !shelves_);
}

std::unique_ptr<Edit> DuplicateMorph::apply(const EditScope& scope) {
    Morph& morph = scope.morph(morph_);
    if (morph_ >= firstInterfaceId) {
        std::unique_ptr<Morph> copy = copyOfWidget(morph, scope);
        return create<ShelveMorph>(morph.owner()->adopt(std::move(copy)).id(), true);
    }
    auto* region = dynamic_cast<DrawnRegion*>(&morph);
    if (region == nullptr && detail::isKindOf<LocalPower>(morph))
        throw Error("of regions, only a drawn one can be duplicated");
    // Or the two would have the same natives.
    if (region != nullptr) region->clear();
    Morph& copy = keptAwake(duplicate(morph, scope.types));
    if (region != nullptr) {
        region->replant();
        refit(copy);
    }
    return create<RemoveMorph>(copy.id());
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
