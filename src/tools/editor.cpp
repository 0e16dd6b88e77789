#include "tools/edits.hpp"

#include <errant/content/tiles.hpp>
#include <errant/geometry/convex_parts.hpp>
#include <errant/regions/biome.hpp>
#include <errant/regions/drawn_region.hpp>
#include <errant/tools/tools.hpp>

#include <fmt/core.h>

namespace errant::tools {
namespace {

using ValueKind = FieldValue::Kind;

bool isInInterface(const Morph& morph) { return morph.id() >= firstInterfaceId; }

bool isPartOfTools(const Morph& morph) {
    return detail::isKindOf<Tools>(morph) ||
           (morph.owner() != nullptr && isPartOfTools(*morph.owner()));
}

Edits justOne(std::unique_ptr<Edit> edit, Edits before = {}) {
    before.push_back(std::move(edit));
    return before;
}

std::unique_ptr<Edit> settingOwn(EntityId morph, std::string field, FieldValue value) {
    return create<SetField>(FieldAddress{morph, {}, {std::move(field)}}, std::move(value));
}

FieldValue pointValue(Vec2 point) { return valueOf(std::array{point.x, point.y}); }

FieldValue currentValue(const FieldAddress& field, const Morph& morph, const TypeRegistry& types) {
    Described& holder = EditScope{*morph.stage(), types}.holderOf(field);
    const bool isOwn = field.responsibility.empty() && !field.path.empty();
    return capture(holder, types, {.only = isOwn ? field.path.front() : std::string_view()})
        .value.at(field.path);
}

// The walls of a map leave out the sides where they meet. These edits put them back, for a wall
// that is about to part from its neighbours.
Edits exposing(const Morph& morph) {
    Edits edits;
    const auto* wall = dynamic_cast<const Sprite*>(&morph);
    if (wall == nullptr || isInInterface(morph) || wall->agency().find<WallTile>() == nullptr)
        return edits;
    const Playground& playground = wall->playground();
    for (Sprite* each : playground.space().solidsAround(wall->placedShape().bounds().grown(0.01))) {
        if (componentFor(*each, "WallTile") == nullptr) continue;
        const FieldAddress outline{each->id(), "WallTile", {"outline"}};
        if (currentValue(outline, *each, playground.types()).kind == ValueKind::none) continue;
        edits.push_back(create<SetField>(FieldAddress{each->id(), "WallTile", {"hiddenSides"}},
                                         FieldValue{.kind = ValueKind::integer, .text = "0"}));
        edits.push_back(create<SetField>(outline, FieldValue()));
    }
    return edits;
}

Vec2 middleOf(const ConvexPolygon& polygon) {
    const Vec2 middle = polygon.bounds().center();
    if (polygon.moved(-middle).innerRadius() > 1e-3) return middle;
    Vec2 sum;
    for (const Vec2 corner : polygon.vertices()) sum += corner;
    return sum / static_cast<double>(polygon.vertices().size());
}

std::optional<FieldAddress> colorWithin(Morph& morph, const TypeRegistry& types) {
    for (const char* responsibility : {"WallTile", "GroundTile", "Turf"}) {
        if (componentFor(morph, responsibility) != nullptr)
            return FieldAddress{morph.id(), responsibility, {"color"}};
    }
    if (detail::isKindOf<Sprite>(morph)) return FieldAddress{morph.id(), {}, {"tint"}};
    if (const auto path = capture(morph, types).value.find([](const FieldValue& each) {
            return each.kind == ValueKind::color;
        }))
        return FieldAddress{morph.id(), {}, *path};
    for (Morph* each : morph.submorphs()) {
        if (each->stage() != morph.stage()) continue;
        if (auto found = colorWithin(*each, types)) return found;
    }
    return std::nullopt;
}

}  // namespace
}  // namespace errant::tools

namespace errant {

using tools::FieldValue;

Editor::Editor(Playground& playground) : playground_(playground) {}

Editor::~Editor() = default;

Morph* Editor::morphWithId(EntityId id) const {
    Playground& own = playground();
    if (id < firstInterfaceId) return own.morphWithId(id);
    if (own.owner() == nullptr) return nullptr;
    return static_cast<Morph*>(tools::EditScope{*own.owner()->stage(), own.types()}.find(id));
}

Morph& Editor::existing(EntityId id) const { return tools::stillThere(morphWithId(id)); }

void Editor::set(const FieldAddress& field, std::string_view typed) {
    const Morph& morph = existing(field.morph);
    const FieldValue current = tools::currentValue(field, morph, playground().types());
    FieldValue value{.kind = FieldValue::Kind::typed, .text = std::string(typed)};
    if (current.kind == FieldValue::Kind::link && typed == "hero") {
        if (playground().hero() == nullptr) throw Error("there is no hero");
        value.text = std::to_string(playground().hero()->id());
    }
    if (current.facts.isOptional && typed == "none") {
        value = {};
    } else if (current.kind == FieldValue::Kind::none && typed.empty()) {
        value.kind = FieldValue::Kind::fresh;
    } else {
        // A slip is refused before it is a command, which would end the future of a rewound game.
        tools::exactText(current, value.text);
    }
    constexpr std::array<std::string_view, 4> places{"position", "heading", "scale", "shape"};
    const bool moves = !field.path.empty() && std::ranges::count(places, field.path.front()) > 0;
    change(morph, "set " + (field.path.empty() ? "" : field.path.front()),
           tools::justOne(create<tools::SetField>(field, std::move(value)),
                          moves ? tools::exposing(morph) : Edits()));
}

void Editor::append(const FieldAddress& list) {
    const Morph& morph = existing(list.morph);
    FieldValue items = tools::currentValue(list, morph, playground().types());
    if (items.kind != FieldValue::Kind::list) throw Error("that is not a list");
    const bool isTable = items.facts.meaning == Inspecting::Hint::table;
    FieldValue item =
        items.parts.empty() ? FieldValue{.kind = FieldValue::Kind::fresh} : items.parts.back();
    if (isTable && !item.parts.empty() && item.parts.front().facts.choices.empty())
        item.parts.front().text += " 2";
    const auto add = [&](FieldValue added) {
        FieldValue longer = items;
        longer.parts.push_back(std::move(added));
        change(morph, "add an item",
               tools::justOne(create<tools::SetField>(list, std::move(longer))));
    };
    try {
        add(std::move(item));
    } catch (const Error&) {
        // A set takes no second like the last.
        add({.kind = FieldValue::Kind::fresh});
    }
}

void Editor::erase(const FieldAddress& field) {
    const Morph& morph = existing(field.morph);
    const FieldValue current = tools::currentValue(field, morph, playground().types());
    FieldAddress outer = field;
    if (!outer.path.empty()) outer.path.pop_back();
    FieldValue items = tools::currentValue(outer, morph, playground().types());
    if (items.kind == FieldValue::Kind::list) {
        std::erase_if(items.parts,
                      [&](const FieldValue& each) { return each.name == field.path.back(); });
        change(morph, "remove an item",
               tools::justOne(create<tools::SetField>(outer, std::move(items))));
    } else if (current.facts.isOptional || current.kind == FieldValue::Kind::link) {
        set(field, "none");
    } else {
        throw Error("this field must have a value");
    }
}

void Editor::install(Morph& morph, std::string_view className) {
    const FieldValue state{.kind = FieldValue::Kind::fresh, .text = std::string(className)};
    change(morph, "add " + state.text,
           tools::justOne(create<tools::SetComponent>(morph.id(), "", state)));
}

void Editor::uninstall(Morph& morph, std::string_view responsibility) {
    change(morph, "remove a component",
           tools::justOne(
               create<tools::SetComponent>(morph.id(), std::string(responsibility), FieldValue())));
}

void Editor::move(Morph& morph, Vec2 position) {
    change(morph, "move",
           tools::justOne(tools::settingOwn(morph.id(), "position", tools::pointValue(position)),
                          tools::exposing(morph)));
}

void Editor::turn(Morph& morph, Angle heading) {
    change(morph, "rotate",
           tools::justOne(
               tools::settingOwn(morph.id(), "heading", tools::valueOf(heading.inRadians())),
               tools::exposing(morph)));
}

void Editor::scale(Morph& morph, double scale) {
    change(morph, "resize",
           tools::justOne(tools::settingOwn(morph.id(), "scale", tools::valueOf(scale)),
                          tools::exposing(morph)));
}

void Editor::resize(Morph& morph, Vec2 size) {
    change(morph, "resize",
           tools::justOne(tools::settingOwn(morph.id(), "size", tools::pointValue(size))));
}

void Editor::recolor(Morph& morph, Color color) {
    const std::optional<FieldAddress> field = tools::colorWithin(morph, playground().types());
    if (!field) throw Error("it describes no colour");
    // A full tint would leave a silhouette.
    if (field->path.front() == "tint") color = color.withAlpha(color.alpha() * 0.55);
    set(*field, fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a));
}

void Editor::regroup(Morph& morph, Morph& owner) {
    tools::requireDispensable(morph);
    if (morph.stage() != owner.stage())
        throw Error("nothing crosses between the interface and a playground");
    if (tools::isPartOfTools(morph) || tools::isPartOfTools(owner))
        throw Error("the parts of the tools keep their owners");
    change(morph, "grab", tools::justOne(create<tools::Regroup>(morph.id(), owner.id())));
}

Morph& Editor::duplicate(Morph& morph) {
    tools::requireDispensable(morph);
    return *change(
        morph, "duplicate",
        tools::justOne(create<tools::DuplicateMorph>(morph.id()), tools::exposing(morph)));
}

void Editor::remove(Morph& morph) {
    tools::requireDispensable(morph);
    change(morph, "delete",
           tools::isInInterface(morph)
               ? tools::justOne(create<tools::ShelveMorph>(morph.id(), true))
               : tools::justOne(create<tools::RemoveMorph>(morph.id()), tools::exposing(morph)));
}

Sprite& Editor::spawn(std::string_view id, Vec2 place) {
    if (!playground().content() || !playground().content()->has(id))
        throw Error(fmt::format("there is no template \"{}\"", id));
    const tools::PlaceSprite::Order order{.id = std::string(id), .place = place};
    auto* made = dynamic_cast<Sprite*>(change(playground(), "place " + order.id,
                                              tools::justOne(create<tools::PlaceSprite>(order))));
    if (made == nullptr) throw Error(order.id + " was gone as soon as it came");
    return *made;
}

Sprite& Editor::draw(std::span<const Vec2> outline, std::string_view id, bool isRegion) {
    Edits edits;
    for (const ConvexPolygon& part : convexPartsOf(outline)) {
        const Vec2 middle = tools::middleOf(part);
        edits.push_back(create<tools::PlaceSprite>(
            tools::PlaceSprite::Order{std::string(id), middle, part.moved(-middle), isRegion}));
    }
    auto* made = dynamic_cast<Sprite*>(
        change(playground(), isRegion ? "draw a region" : "draw a wall", std::move(edits)));
    if (made == nullptr) throw Error("it was gone as soon as it came");
    return *made;
}

Sprite& Editor::drawWall(std::span<const Vec2> outline, std::string_view id) {
    return draw(outline, id, false);
}

Sprite& Editor::drawRegion(std::span<const Vec2> outline, std::string_view biome) {
    return draw(outline, biome, true);
}

void Editor::reshape(Sprite& sprite, std::span<const Vec2> outline) {
    std::vector<ConvexPolygon> parts = convexPartsOf(outline);
    const Transform placement = sprite.placement();
    const Transform fromOwner = sprite.owner()->transformTo(playground());
    const auto shaping = [&](const ConvexPolygon& part) {
        // It is drawn in the order of its place, which must be within it.
        const Vec2 place =
            part.contains(placement.origin) ? placement.origin : tools::middleOf(part);
        tools::Reshape::Order order{sprite.id(), fromOwner.unapply(place),
                                    part.transformed(Transform{}.within({place, placement.axis}))};
        return order;
    };
    Edits edits = tools::exposing(sprite);
    for (std::size_t i = 0; i < parts.size(); ++i)
        edits.push_back(create<tools::Reshape>(shaping(parts[i]), i + 1 < parts.size()));
    change(sprite, "reshape", std::move(edits));
}

Sprite& Editor::assignBiome(Sprite& region, std::string_view biome) {
    if (!detail::isKindOf<DrawnRegion>(region)) throw Error("only a drawn region takes a biome");
    const tools::PlaceSprite::Order order{
        std::string(biome), region.place(),
        region.shape().transformed({.axis = region.placement().axis}), true};
    return static_cast<Sprite&>(
        *change(region, "assign a biome",
                tools::justOne(create<tools::PlaceSprite>(order),
                               tools::justOne(create<tools::RemoveMorph>(region.id())))));
}

}  // namespace errant
