#include "tools/edits.hpp"

#include "morphic/morph_access.hpp"

#include <errant/behavior/task.hpp>
#include <errant/content/tiles.hpp>
#include <errant/core/types.hpp>
#include <errant/regions/drawn_region.hpp>
#include <errant/tools/tools.hpp>

#include <fmt/core.h>

namespace errant {

void FieldAddress::describe(Fields& fields) {
    fields("morph", morph);
    fields("responsibility", responsibility);
    fields("path", path);
}

}  // namespace errant

namespace errant::tools {
namespace {

Morph* findInInterface(Morph& morph, EntityId id) {
    if (morph.id() == id) return &morph;
    for (Morph* each = morph.firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        if (each->id() < firstInterfaceId) continue;
        if (Morph* found = findInInterface(*each, id)) return found;
    }
    return nullptr;
}

// With no path, they must be equal.
bool differsOnlyAt(const FieldValue& one, const FieldValue& other,
                   std::optional<std::span<const std::string>> path) {
    if (path && path->empty()) return true;
    return one.kind == other.kind && one.text == other.text &&
           std::ranges::equal(
               one.parts, other.parts, [&](const FieldValue& ours, const FieldValue& theirs) {
                   const bool isOnPath = path && ours.name == path->front();
                   return differsOnlyAt(ours, theirs,
                                        isOnPath ? std::optional(path->subspan(1)) : std::nullopt);
               });
}

// A setter may have changed other fields too, and a new key may have moved an item within its map.
std::unique_ptr<Edit> inverseOf(const FieldAddress& address, FieldValue before,
                                const FieldValue& now) {
    Edits edits;
    for (const FieldValue& former : before.parts) {
        const FieldValue* field = now.part(former.name);
        const bool isEdited = former.name == address.path.front();
        if (field == nullptr || former.facts.isNote ||
            (!isEdited && differsOnlyAt(*field, former, {})))
            continue;
        FieldAddress undone{address.morph, address.responsibility, {former.name}};
        if (isEdited && differsOnlyAt(*field, former, std::span(address.path).subspan(1)))
            undone = address;
        edits.insert(isEdited ? edits.begin() : edits.end(),
                     create<SetField>(undone, before.at(undone.path), true));
    }
    return create<EditBatch>(std::move(edits));
}

// The morph's code may refer to one that was taken away, so that is the one to come back.
std::unique_ptr<Component> inFormerBody(std::unique_ptr<Component> made, Morph& morph,
                                        const EditScope& scope) {
    Component& wanted = *made;
    std::unique_ptr<Component> kept = detail::isKindOf<Task>(wanted)
                                          ? nullptr
                                          : detail::MorphAccess::takeKept(morph, typeid(wanted));
    if (!kept) return made;
    load(*kept, capture(wanted, scope.types).value, scope.loading(false));
    return kept;
}

// The edit may have mended what stopped it.
void giveAnotherChance(Morph& morph) {
    if (!morph.fault().empty()) morph.restart();
}

}  // namespace

Entity* EditScope::find(EntityId id) const {
    auto* own = dynamic_cast<Playground*>(&stage);
    return own != nullptr ? own->entityWithId(id) : findInInterface(stage, id);
}

Morph& EditScope::morph(EntityId id) const { return stillThere(dynamic_cast<Morph*>(find(id))); }

Described& EditScope::holderOf(const FieldAddress& field) const {
    Morph& host = morph(field.morph);
    if (field.responsibility.empty()) return host;
    Component* component = componentFor(host, field.responsibility);
    if (component == nullptr) throw Error(fmt::format("it has no {} now", field.responsibility));
    return *component;
}

Playground& EditScope::playground() const { return dynamic_cast<Playground&>(stage); }

LoadOptions EditScope::loading(bool isPartial) const {
    const auto* own = dynamic_cast<const Playground*>(&stage);
    return {.types = types,
            .content = own != nullptr ? own->content().get() : nullptr,
            .entityWithId = [this](EntityId id) { return find(id); },
            .isPartial = isPartial};
}

Component* componentFor(const Morph& morph, std::string_view responsibility) {
    for (const std::string& name :
         {std::string(responsibility), "errant::" + std::string(responsibility)}) {
        for (Component* each : morph.agency().components()) {
            if (each->responsibility() == name) return each;
        }
    }
    return nullptr;
}

bool canEdit(const FieldAddress& address, const FieldValue& value) {
    constexpr std::array<std::string_view, 8> fixed{
        "id", "tick", "nextId", "absentees", "origin", "ownCommands", "outsideCommands", "census"};
    if (value.facts.isNote || address.path.empty()) return false;
    return !address.responsibility.empty() || std::ranges::count(fixed, address.path.front()) == 0;
}

void requireDispensable(const Morph& morph) {
    if (morph.stage() == &morph || detail::isKindOf<Hand>(morph) || detail::isKindOf<Tools>(morph))
        throw Error("the tools need that one as it is");
}

void refit(Morph& morph) {
    if (auto* wall = morph.agency().find<WallTile>()) wall->setStyle(wall->style());
    if (auto* ground = morph.agency().find<GroundTile>()) ground->setStyle(ground->style());
    if (auto* region = dynamic_cast<DrawnRegion*>(&morph)) region->replant();
}

bool isTile(const Morph& morph) {
    return morph.agency().find<WallTile>() != nullptr ||
           morph.agency().find<GroundTile>() != nullptr;
}

void Edit::defineTypes(TypeRegistry& types) {
    types.define<EditBatch>("errant::EditBatch");
    types.define<SetField>("errant::SetField");
    types.define<SetComponent>("errant::SetComponent");
    types.define<Regroup>("errant::Regroup");
    types.define<RemoveMorph>("errant::RemoveMorph");
    types.define<RestoreMorph>("errant::RestoreMorph");
    types.define<DuplicateMorph>("errant::DuplicateMorph");
    types.define<Reshape>("errant::Reshape");
    types.define<PlaceSprite>("errant::PlaceSprite");
}

std::unique_ptr<Edit> EditBatch::apply(const EditScope& scope) {
    Edits inverses;
    try {
        for (const std::unique_ptr<Edit>& each : edits_)
            inverses.insert(inverses.begin(), each->apply(scope));
    } catch (...) {
        for (const std::unique_ptr<Edit>& each : inverses) each->apply(scope);
        throw;
    }
    return create<EditBatch>(std::move(inverses));
}

void EditBatch::describe(Fields& fields) {
    if (fields.internal("edits", edits_)) std::erase(edits_, nullptr);
}

SetField::SetField(FieldAddress address, FieldValue value, bool putsBack)
    : address_(std::move(address)), value_(std::move(value)), putsBack_(putsBack) {
    value_.forgetFacts();
}

// A morph is loaded one field at a time, as by a tween. A component is loaded whole, as by a save.
std::unique_ptr<Edit> SetField::apply(const EditScope& scope) {
    if (address_.path.empty()) throw Error("no field was named");
    Morph& morph = scope.morph(address_.morph);
    Described& holder = scope.holderOf(address_);
    auto* component = dynamic_cast<Component*>(&holder);
    const std::string_view own = component == nullptr ? address_.path.front() : std::string_view();
    const Captured before = capture(holder, scope.types, {.only = own});
    FieldValue after = before.value;
    FieldValue& field = after.at(address_.path);
    if (!canEdit(address_, field)) throw Error("this field can be seen, but not changed");
    field.name = std::exchange(field, value_).name;

    const auto put = [&](const FieldValue& state) {
        std::set<std::string, std::less<>> unmet;
        const auto set = [&] {
            unmet = load(holder, state, scope.loading(component == nullptr));
        };
        component != nullptr ? morph.agency().reload(*component, set) : set();
        if (own != "look" && own != "name") refit(morph);
        return unmet;
    };
    try {
        for (const std::string& requirement : put(after)) {
            if (!putsBack_ && !before.unmet.contains(requirement)) throw Error(requirement);
        }
    } catch (...) {
        put(before.value);
        throw;
    }
    if (own != "schedule") giveAnotherChance(morph);
    return inverseOf(address_, before.value, capture(holder, scope.types, {.only = own}).value);
}

void SetField::describe(Fields& fields) {
    fields.internal("address", address_);
    fields.internal("value", value_);
    fields.internal("putsBack", putsBack_);
}

SetComponent::SetComponent(EntityId morph, std::string responsibility, FieldValue state)
    : morph_(morph), responsibility_(std::move(responsibility)), state_(std::move(state)) {
    state_.forgetFacts();
}

std::unique_ptr<Component> SetComponent::make(const EditScope& scope) const {
    if (state_.kind == FieldValue::Kind::none) return nullptr;
    const TypeDefinition* definition = scope.types.find(state_.text);
    if (definition == nullptr)
        throw Error(fmt::format("no class is defined as \"{}\"", state_.text));
    std::unique_ptr<Described> made = detail::instantiate(*definition);
    if (!detail::isKindOf<Component>(*made)) detail::refuseClass(*made, typeid(Component));
    if (state_.kind == FieldValue::Kind::record) load(*made, state_, scope.loading(false));
    return std::unique_ptr<Component>(static_cast<Component*>(made.release()));
}

std::unique_ptr<Edit> SetComponent::apply(const EditScope& scope) {
    Morph& morph = scope.morph(morph_);
    Agency& agency = morph.agency();
    std::unique_ptr<Component> made = make(scope);
    const std::string responsibility = made ? made->responsibility() : responsibility_;
    Component* former = componentFor(morph, responsibility);
    if (former == nullptr && !made) throw Error(fmt::format("it has no {} now", responsibility));
    auto inverse = create<SetComponent>(
        morph_, responsibility,
        former != nullptr ? capture(*former, scope.types).value : FieldValue());

    const auto takeAway = [&](const Component* component) {
        if (component != nullptr)
            detail::MorphAccess::keepAlive(morph, agency.takeRivalOf(*component));
    };
    // A task that is replaced hands what it had set aside to its successor.
    if (!made || !detail::isKindOf<Task>(*made)) takeAway(former);
    try {
        if (made) agency.adopt(inFormerBody(std::move(made), morph, scope));
        refit(morph);
    } catch (...) {
        takeAway(componentFor(morph, responsibility));
        if (former != nullptr) agency.adopt(inFormerBody(inverse->make(scope), morph, scope));
        throw;
    }
    giveAnotherChance(morph);
    return inverse;
}

void SetComponent::describe(Fields& fields) {
    fields.internal("morph", morph_);
    fields.internal("responsibility", responsibility_);
    fields.internal("state", state_);
}

}  // namespace errant::tools
