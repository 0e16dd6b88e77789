#include <errant/combat/chronicle.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/inventory.hpp>
#include <errant/combat/missile.hpp>
#include <errant/content/traits.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>
#include "combat/remains.hpp"
#include "combat/stowed.hpp"

namespace errant {

namespace {

template <class Measure>
std::int64_t steadyTotalOf(Sprite& item) {
    Random random(item.id());
    return Measure::totalOf(item, random);
}

/// The first item among `from` and its later siblings; or null.
Sprite* itemFrom(Morph* from) {
    while (from != nullptr &&
           !(from->isMarked() && from->agency().find<combat::Stowed>() != nullptr))
        from = from->nextSibling();
    return static_cast<Sprite*>(from);
}

std::int64_t sumOver(const Inventory& inventory, std::int64_t (*measure)(Sprite&)) {
    std::int64_t total = 0;
    for (Sprite* each = inventory.first(); each != nullptr; each = Inventory::after(*each))
        total += measure(*each);
    return total;
}

void takeOff(Sprite& item) {
    if (auto* equipment = Handle(Inventory::holderOf(item)).find<Equipment>())
        equipment->unequip(item);
}

}  // namespace

Sprite* Inventory::holderOf(const Sprite& item) {
    return item.agency().find<combat::Stowed>() != nullptr ? item.carrier() : nullptr;
}

void Inventory::release(Sprite& item, Vec2 place) {
    const Deferral deferral;
    takeOff(item);
    if (item.isRemoved()) return;
    if (item.owner() != &item.playground()) item.playground().adopt(item);
    item.teleport(place);
    item.setElevation(0);
    const auto* stowed = item.agency().find<combat::Stowed>();
    if (stowed == nullptr) return;
    item.setVisible(true);
    if (stowed->wasSolid) item.agency().ensure<Solid>();
    item.agency().remove<combat::Stowed>();
}

std::int64_t Inventory::weightOf(Sprite& item) { return steadyTotalOf<Weight>(item); }
std::int64_t Inventory::valueOf(Sprite& item) { return steadyTotalOf<MonetaryValue>(item); }
std::int64_t Inventory::weight() const { return sumOver(*this, weightOf); }
std::int64_t Inventory::value() const { return sumOver(*this, valueOf); }

Sprite* Inventory::first() const { return itemFrom(sprite().firstSubmorph()); }

Sprite* Inventory::after(const Sprite& item) { return itemFrom(item.nextSibling()); }

std::vector<Sprite*> Inventory::items() const {
    std::vector<Sprite*> all;
    for (Sprite* each = first(); each != nullptr; each = after(*each)) all.push_back(each);
    return all;
}

Sprite* Inventory::find(std::string_view kind) const {
    return findIf([&](const Sprite& item) { return item.name() == kind || item.isA(kind); });
}

Sprite* Inventory::findIf(const std::function<bool(const Sprite&)>& accepts) const {
    for (Sprite* each = first(); each != nullptr; each = after(*each)) {
        if (accepts(*each)) return each;
        const auto* inner = each->agency().find<Inventory>();
        if (Sprite* found = inner != nullptr ? inner->findIf(accepts) : nullptr) return found;
    }
    return nullptr;
}

bool Inventory::hasRoomFor(Sprite& item) const {
    // What is only moved from pocket to pocket adds nothing.
    if (!item.isWithin(sprite()) && limits_.weight > 0 &&
        weight() + weightOf(item) > limits_.weight)
        return false;
    const auto* outer = Handle(holderOf(sprite())).find<Inventory>();
    return outer == nullptr || outer->hasRoomFor(item);
}

bool Inventory::add(Sprite& item) {
    Sprite& holder = sprite();
    if (holderOf(item) == &holder) return true;
    if (item.isRemoved() || holder.isWithin(item) || std::ssize(items()) >= limits_.items ||
        !hasRoomFor(item))
        return false;
    const Deferral deferral;
    takeOff(item);
    // One that is caught in flight.
    if (item.agency().remove<Missile>()) item.agency().remove<DeepLoop>();
    auto& stowed = item.agency().ensure<combat::Stowed>();
    stowed.wasSolid = item.agency().remove<Solid>() || stowed.wasSolid;
    item.setVisible(false);
    holder.adopt(item);
    item.setPose({}, {});
    item.setElevation(0);
    return true;
}

bool Inventory::stow(Sprite& item) {
    const bool isAdded = add(item);
    if (isAdded) playground().cue({"take", &sprite(), &item});
    Chronicle::tell(playground(), {isAdded ? "{subject} {take|takes} {object}."
                                           : "{subject} {have|has} no room for {object}.",
                                   &sprite(),
                                   &item,
                                   0,
                                   {},
                                   isAdded ? News::Tone::notable : News::Tone::bad});
    return isAdded;
}

void Inventory::spill() const {
    for (Sprite* each : items()) {
        if (!each->isRemoved()) release(*each, combat::spotBeside(sprite()));
    }
}

void Inventory::describe(Fields& fields) {
    fields("weight", limits_.weight, {.least = 0});
    fields("items", limits_.items, {.least = 0, .most = mostItems});
}

Sprite* Contents::give(Sprite& holder, std::string_view id) {
    Sprite* item = holder.playground().trySpawn(id, holder.place());
    if (item != nullptr) Inventory::of(holder).add(*item);
    return item;
}

void Contents::prepare() {
    for (const ContainedId& id : items_) give(sprite(), id);
}

}  // namespace errant
