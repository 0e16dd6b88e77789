#include "core/walk_through.hpp"
#include "morphic/morph_access.hpp"
#include "tools/edits.hpp"

#include <errant/core/log.hpp>
#include <errant/core/state.hpp>
#include <errant/persistence/snapshot.hpp>
#include <errant/regions/drawn_region.hpp>

#include <fmt/core.h>

namespace errant::tools {
namespace {

/// Tells, far more quickly than a capture would, whether an object has a link into a morph.
class LinkFinder final : public WalkThrough {
public:
    // A save would refuse some objects, and a hash would pass over cosmetic links.
    explicit LinkFinder(const Morph& target) : WalkThrough(Purpose::show), target_(target) {}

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
    if (detail::MorphAccess::isPart(morph))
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

}  // namespace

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

}  // namespace errant::tools
