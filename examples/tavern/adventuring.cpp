#include "adventuring.hpp"

using namespace errant;

namespace {

/// After this it has no more time for errands.
constexpr Tick errandsEndAt = Tick{9} * 60 * ticksPerSecond;

bool isBetterGear(Sprite& item, const Equipment& equipment) {
    const auto* fit = item.agency().find<Equippable>();
    if (fit == nullptr || !fit->alsoFills().empty() ||
        !std::ranges::contains(equipment.slots(), fit->slot()))
        return false;
    Sprite* worn = equipment.in(fit->slot());
    return worn == nullptr || Inventory::valueOf(item) > Inventory::valueOf(*worn);
}

}  // namespace

bool Adventuring::isWeary() const {
    const HitPoints* life = HitPoints::of(sprite());
    return life != nullptr && life->share() < 0.6;
}

Sprite* Adventuring::nextToDealWith() const {
    const Sprite& hero = sprite();
    const bool needsTheWay = Intel::of(sprite()).find("Oracle") == nullptr;
    return playground().space().nearest(hero.place(), 12, [&](const Sprite& each) {
        const Offer* offer = each.agency().find<Offer>();
        if (offer == nullptr || each.carrier() != nullptr || offer->verbFor(hero, each).empty())
            return false;
        if (each.isA("Gambler")) return needsTheWay;
        const bool isOfUse =
            each.isA("Folk") || each.isA("Coffer") || (each.isA("Gear") && !each.isA("Arrow"));
        return isOfUse && !dealtWith_.contains(each.id()) && Sight::sees(hero, each);
    });
}

const Errand* Adventuring::chooseErrand() const {
    const Errand* chosen = nullptr;
    const Scenario::Thread* victory = playground().agency().get<Scenario>().victory();
    for (const Errand& errand : agency().get<Journal>().errands()) {
        if (errand.status != Errand::Status::open) continue;
        if (victory != nullptr && errand.name == victory->name) return &errand;
        if (chosen == nullptr || (playground().now() < errandsEndAt && errand.name != "Overdue"))
            chosen = &errand;
    }
    return chosen;
}

void Adventuring::next() {
    wearTheBest();
    if (agency().find<Conversation>() != nullptr) return;
    if (isWeary()) return give<Wander>(0.3, 1);
    if (Sprite* other = nextToDealWith()) {
        dealtWith_.insert(other->id());
        return give<Approach>(*other);
    }
    if (chooseErrand() != nullptr) Questing::next();
}

void Adventuring::step(Seconds /*dt*/) {
    nap(20);
    Sprite& hero = sprite();
    const HitPoints* life = HitPoints::of(hero);
    if (Sprite* draught = Inventory::of(hero).find("HealingDraught");
        draught != nullptr && life != nullptr && life->share() < 0.35)
        draught->agency().get<Consumable>().useBy(hero);
    if (auto* talk = agency().find<Conversation>()) return answer(*talk);
    if (auto* seek = agency().find<Seek>();
        seek != nullptr && seek->quarry() == nullptr && (isWeary() || nextToDealWith() != nullptr))
        seek->discard();
}

// It says yes to whatever is put first, and then leaves.
void Adventuring::answer(Conversation& talk) {
    if (auto* merchant = Handle(talk.partner()).find<Merchant>()) trade(*merchant);
    const std::size_t last = talk.answers().size() - 1;
    if (talk.turn() > 5 || !talk.answer(0)) talk.answer(last);
}

void Adventuring::trade(Merchant& merchant) const {
    Sprite& hero = sprite();
    const Equipment& equipment = Equipment::of(hero);
    for (const Ware& bid : merchant.bidsFor(hero)) {
        if (!bid.item || bid.item->isA("Jewel") || bid.item->isA("Pelt") ||
            bid.item.find<Equippable>() != nullptr)
            merchant.buyFrom(hero, bid);
    }
    for (const Ware& ware : merchant.waresFor(hero)) {
        if (ware.item &&
            (ware.item->isA("HealingDraught") ||
             (ware.item.find<Armor>() != nullptr && isBetterGear(*ware.item, equipment))))
            merchant.sellTo(hero, ware);
    }
}

void Adventuring::wearTheBest() const {
    Equipment& equipment = Equipment::of(sprite());
    Inventory& pack = Inventory::of(sprite());
    for (Sprite* item : pack.items()) {
        if (equipment.has(*item) || item->agency().find<Equippable>() == nullptr) continue;
        if (isBetterGear(*item, equipment)) {
            equipment.equip(*item);
        } else if (pack.weight() > pack.limits().weight * 2 / 3) {
            Inventory::release(*item, sprite().place());
        }
    }
}

void Adventuring::describe(Fields& fields) {
    Questing::describe(fields);
    fields.internal("dealtWith", dealtWith_);
}
