#include "delving.hpp"

using namespace errant;

void Delving::step(Seconds dt) {
    if (quarry() != nullptr) {
        errand_ = {};
        saveItself();
    } else if (!errand_ && agency().find<GoTo>() != nullptr && nearestFind() != nullptr) {
        carryOn();
    }
    if (!sprite().isRemoved()) Fight::step(dt);
}

void Delving::saveItself() {
    Sprite& hero = sprite();
    const HitPoints* life = HitPoints::of(hero);
    const double health = life != nullptr ? life->share() : 1;
    const Inventory& pack = Inventory::of(hero);
    if (Sprite* draught = pack.find("HealingDraught"); draught != nullptr && health < 0.4)
        return draught->agency().get<Consumable>().useBy(hero);
    Sprite& foe = *quarry();
    const double distance = foe.place().distanceTo(hero.place());
    if (Sprite* pot = pack.find("FirePot"); pot != nullptr && distance > 4.5 && distance < 7 &&
                                            HitPoints::of(foe)->current() > 15 &&
                                            Sight::sees(hero, foe))
        return Missile::hurl(*pot, hero, foe.place());
    for (const auto& [bearer, ability] : Abilities::of(hero)) {
        const bool isEscape = ability->traits().name == "Blink" || ability->traits().name == "Ward";
        if (isEscape ? health > 0.25 : distance < 2.5) continue;
        const auto area = ability->spell()->choose(hero, foe, ability->areasFor(hero));
        if (area && ability->cast(hero, *area)) return;
    }
}

// It wears the dearest thing for each slot, and keeps nothing else that could be worn.
void Delving::sortGear() const {
    Equipment& equipment = Equipment::of(sprite());
    for (Sprite* item : Inventory::of(sprite()).items()) {
        const std::string slot = Equipment::slotFor(*item);
        if (slot.empty() || equipment.has(*item)) continue;
        Sprite* worn = equipment.in(slot);
        const auto* fit = item->agency().find<Equippable>();
        const bool isBetter =
            fit != nullptr && fit->alsoFills().empty() &&
            (worn == nullptr || Inventory::valueOf(*item) > Inventory::valueOf(*worn));
        if (!isBetter || !equipment.equip(*item)) Inventory::release(*item, sprite().place());
    }
}

Sprite* Delving::nearestFind() const {
    const Sprite& hero = sprite();
    return playground().space().nearest(hero.place(), 10, [&](const Sprite& thing) {
        const Offer* offer = thing.agency().find<Offer>();
        return offer != nullptr && !offer->isTakenAtOnce() && thing.carrier() == nullptr &&
               !thing.isA("Arrow") && (!tried_.contains(thing.id()) || thing.isA("KingsCrown")) &&
               Sight::sees(hero, thing);
    });
}

Vec2 Delving::goalOfLevel() const {
    const RegionMap& map = *RegionMap::at(playground(), sprite().place());
    const auto& level = map.agency().get<Excavation>();
    const Vec2 goal =
        map.corner() + level.layout(map.groundworkFor(level)).ends.goal * level.fittings().cellSize;
    // The king may have left his throne, and died elsewhere.
    const Sprite* prize = playground().space().nearest(goal, 80, [](const Sprite& each) {
        return each.carrier() == nullptr && (each.isA("KingsCrown") || each.isA("GoblinKing"));
    });
    return prize != nullptr ? prize->place() : goal;
}

void Delving::carryOn() {
    Sprite& hero = sprite();
    if (Sprite* thing = std::exchange(errand_, {}).get();
        thing != nullptr && thing->carrier() == nullptr) {
        tried_.insert(thing->id());
        if (Destination(*thing).distanceFrom(hero) <= Offer::reach) {
            Offer::of(*thing)->take(hero, *thing);
            sortGear();
        }
    }
    if (Sprite* thing = nearestFind()) {
        errand_ = *thing;
        return travel(thing->isSolid() ? Destination(*thing) : Destination(thing->place()),
                      {.within = 0.5});
    }
    if (const HitPoints* life = HitPoints::of(hero); life == nullptr || life->share() < 0.6)
        return start<Wait>(1s);

    // One who has come up the stairs must step off them, to go down again.
    const Vec2 goal = goalOfLevel();
    travel(hero.place().distanceTo(goal) < 0.1 ? Flee::dashFrom(hero, goal) : goal);
}

void Delving::describe(Fields& fields) {
    Fight::describe(fields);
    fields.internal("errand", errand_);
    fields.internal("tried", tried_);
}
