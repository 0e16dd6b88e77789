#include <errant/combat/defenses.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/core/state.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/motion/footing.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

namespace {

// A fresh copy of one of these would not be undone by taking it off.
constexpr const char* notForGranting =
    "an item cannot grant a mission, an activity, hit points, an inventory, equipment or contents";

bool canBeGranted(const Component& grant) {
    using detail::isKindOf;
    return !(isKindOf<Task>(grant) || isKindOf<Vitality>(grant) || isKindOf<Inventory>(grant) ||
             isKindOf<Equipment>(grant) || isKindOf<Preparation>(grant));
}

}  // namespace

void Equippable::describe(Fields& fields) {
    fields("slot", slot_);
    fields("alsoFills", alsoFills_);
    if (fields("grants", grants_)) std::erase(grants_, nullptr);
    fields.require(std::ranges::all_of(grants_,
                                       [](const std::unique_ptr<Component>& each) {
                                           return !each || canBeGranted(*each);
                                       }),
                   notForGranting);
}

void Equippable::add(std::unique_ptr<Component> grant) {
    if (!canBeGranted(*grant)) throw Error(notForGranting);
    grants_.push_back(std::move(grant));
}

std::string Equipment::slotFor(const Sprite& item) {
    const Agency& agency = item.agency();
    if (const auto* equippable = agency.find<Equippable>()) return equippable->slot();
    return agency.find<Weapon>() != nullptr || agency.find<CausesDamage>() != nullptr ? hand : "";
}

Sprite* Equipment::itemOf(const Worn& worn) const {
    return worn.item && worn.item->owner() == &sprite() ? worn.item.get() : nullptr;
}

Sprite* Equipment::at(std::size_t index) const {
    const auto found = std::ranges::find(worn_, index, &Worn::index);
    return found != worn_.end() ? itemOf(*found) : nullptr;
}

Sprite* Equipment::in(std::string_view slot) const {
    const auto found = std::ranges::find_if(worn_, [&](const Worn& each) {
        return slots_[each.index] == slot && itemOf(each) != nullptr;
    });
    return found != worn_.end() ? itemOf(*found) : nullptr;
}

SpriteList Equipment::items() const {
    SpriteList all;
    for (const Worn& each : worn_) {
        if (Sprite* item = itemOf(each)) all.push_back(item);
    }
    return all;
}

bool Equipment::has(const Sprite& item) const {
    return std::ranges::any_of(worn_, [&](const Worn& each) { return itemOf(each) == &item; });
}

bool Equipment::clashes(const Worn& worn, const Sprite& item, std::size_t index) const {
    const auto alsoFills = [&](const Sprite& thing, std::size_t slot) {
        const auto* equippable = thing.agency().find<Equippable>();
        return equippable != nullptr && equippable->alsoFills() == slots_[slot];
    };
    const Sprite* other = itemOf(worn);
    return other == nullptr || other == &item || worn.index == index ||
           alsoFills(item, worn.index) || alsoFills(*other, index);
}

std::optional<std::size_t> Equipment::freeSlotFor(const Sprite& item) const {
    const std::string slot = slotFor(item);
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        if (slots_[i] == slot && std::ranges::none_of(worn_, [&](const Worn& each) {
                return itemOf(each) != nullptr && clashes(each, item, i);
            }))
            return i;
    }
    return std::nullopt;
}

bool Equipment::equip(Sprite& item, std::optional<std::size_t> index) {
    const std::string slot = slotFor(item);
    if (!index && has(item)) return true;
    const auto first = static_cast<std::size_t>(std::ranges::find(slots_, slot) - slots_.begin());
    const std::size_t chosen = index.value_or(freeSlotFor(item).value_or(first));
    if (chosen >= slots_.size() || slots_[chosen] != slot || !Inventory::of(sprite()).add(item))
        return false;

    const Deferral deferral;
    takeOffWhere([&](const Worn& each) { return clashes(each, item, chosen); });
    bestow(worn_.emplace_back(Worn{item, chosen}));
    return true;
}

bool Equipment::unequip(const Sprite& item) {
    if (!has(item)) return false;
    takeOffWhere([&](const Worn& each) { return each.item.get() == &item; });
    return true;
}

// Later items may have displaced what this one granted, so they come off first, and go on again.
void Equipment::takeOffWhere(const std::function<bool(const Worn&)>& isUnwanted) {
    const Deferral deferral;
    const auto first = std::ranges::find_if(worn_, isUnwanted);
    std::vector<Worn> later(std::make_move_iterator(first), std::make_move_iterator(worn_.end()));
    worn_.erase(first, worn_.end());
    for (std::size_t i = later.size(); i-- > 0;) revoke(later[i]);
    for (Worn& each : later) {
        if (!isUnwanted(each)) bestow(worn_.emplace_back(std::move(each)));
    }
}

void Equipment::bestow(Worn& worn) {
    const auto* equippable = worn.item.find<Equippable>();
    if (equippable == nullptr) return;
    for (const std::unique_ptr<Component>& grant : equippable->grants()) {
        std::unique_ptr<Component> copy = copyOf(*grant, playground().types());
        const std::string responsibility = copy->responsibility();
        worn.displaced.emplace_back(responsibility,
                                    Riding::exchange(sprite(), responsibility, std::move(copy)));
        setAsleep(false);
    }
}

void Equipment::revoke(Worn& worn) {
    for (; !worn.displaced.empty(); worn.displaced.pop_back()) {
        auto& [responsibility, former] = worn.displaced.back();
        std::unique_ptr<Component> granted =
            Riding::exchange(sprite(), responsibility, std::move(former));
        if (!granted) continue;
        // With no footing at all, one who was flying would hang there.
        if (detail::isKindOf<Footing>(*granted) && agency().find<Footing>() == nullptr &&
            sprite().carrier() == nullptr)
            sprite().setElevation(0);
        agency().retire(std::move(granted));
    }
}

void Equipment::uninstalled(Component* successor) {
    const SpriteList on = items();
    takeOffWhere([](const Worn& /*each*/) { return true; });
    auto* next = dynamic_cast<Equipment*>(successor);
    if (next == nullptr) return;
    shareAgencyWith(*next);
    for (Sprite* each : on) next->equip(*each);
}

// An item that has been removed or taken by other means must not leave its grants behind.
void Equipment::step(Seconds /*dt*/) {
    takeOffWhere([&](const Worn& each) { return itemOf(each) == nullptr; });
    setAsleep(std::ranges::all_of(worn_, [](const Worn& each) { return each.displaced.empty(); }));
}

void Equipment::onDraw(const AboutToDraw& drawing) const {
    const Sprite& own = sprite();
    const double radius = own.shape().outerRadius();
    const Canvas held = drawing.canvas.raised(0.55 * own.height());
    if (const Sprite* item = in(hand)) {
        const auto* fighter = agency().find<Fighter>();
        const auto [turn, forward] =
            fighter != nullptr ? fighter->weaponPose() : std::pair(Angle(), 0.0);
        const bool isBow = Armament::of(own).isRanged();
        item->look().drawOn(held.turned(turn).at(
            {(isBow ? 1 : 0.6) * radius + forward, isBow ? 0 : 0.85 * radius}));
    }
    if (const Sprite* item = in(offHand)) {
        // A shield that is cooling down hangs aside.
        const auto* armor = item->agency().find<Armor>();
        const bool isUp = armor != nullptr && armor->isReadyAt(playground().now());
        item->look().drawOn(held.turned(Angle::degrees(isUp ? -28 : -85)).at({radius + 0.08, 0}));
    }
}

void Equipment::Worn::describe(Fields& fields) {
    fields("item", item);
    fields("index", index);
    fields("displaced", displaced);
}

void Equipment::describe(Fields& fields) {
    fields("slots", slots_);
    fields.internal("worn", worn_);
    if (std::ranges::any_of(worn_, [&](const Worn& each) { return each.index >= slots_.size(); }))
        throw Error("an item is worn in a slot that is not there");
}

void DefaultEquipment::prepare() {
    Equipment& equipment = Equipment::of(sprite());
    std::vector<Sprite*> given;
    for (const ContainedId& id : items_) {
        if (Sprite* item = Contents::give(sprite(), id)) given.push_back(item);
    }
    // What is only hurtful, such as an arrow, gets a hand if no true weapon has wanted it.
    std::ranges::stable_partition(given, [](const Sprite* item) {
        return item->agency().find<Equippable>() != nullptr ||
               item->agency().find<Weapon>() != nullptr;
    });
    for (Sprite* item : given) {
        if (!item->isRemoved() && equipment.freeSlotFor(*item)) equipment.equip(*item);
    }
}

}  // namespace errant
