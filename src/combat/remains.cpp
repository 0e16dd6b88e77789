#include "combat/remains.hpp"
#include <errant/combat/death.hpp>
#include <errant/content/traits.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/perception.hpp>
#include "combat/sources.hpp"

namespace errant::combat {

Vec2 spotBeside(const Sprite& sprite) {
    constexpr double clearance = 0.35;
    const Vec2 here = sprite.place();
    const Vec2 way = Vec2::polar(Angle::turns(sprite.random().unit()));
    const double least = Perception::isFixture(sprite) ? sprite.outerRadius() + clearance : 0.2;
    double distance = sprite.random().between(least, least + 0.5);
    if (const std::optional<RayHit> hit = sprite.playground().space().castRay(
            here, here + way * (distance + clearance), [&](const Sprite& other) {
                return !other.isWithin(sprite) && Perception::isFixture(other);
            }))
        distance = std::max(0.0, hit->distance - clearance);
    return here + way * distance;
}

void unseatRider(Sprite& mount) {
    Sprite* rider = Riding::riderOf(mount);
    if (rider == nullptr || Riding::dismount(*rider)) return;
    // With no room beside its mount, it takes that one's place.
    Inventory::release(*rider, mount.place());
    Riding::dismount(*rider);
}

void leaveRemains(Sprite& creature, Sprite* killer) {
    Playground& playground = creature.playground();
    const Agency& agency = creature.agency();
    unseatRider(creature);
    if (const auto* own = agency.find<CanLeaveCorpse>();
        own != nullptr && playground.random().chance(own->traits().percent / 100)) {
        const Angle heading = creature.placement().axis.angle();
        if (own->traits().corpse.empty()) {
            playground.add<Corpse>(creature, own->traits().lasts)
                .setPose(creature.place(), heading);
        } else {
            playground.trySpawn(own->traits().corpse, creature.place(), {.heading = heading});
        }
    }
    if (const auto* inventory = agency.find<Inventory>()) inventory->spill();
    if (const auto* loot = agency.find<Loot>()) {
        for (const TemplateId& id : loot->drops()) playground.trySpawn(id, spotBeside(creature));
    }
    if (const auto* throes = agency.find<DeathThroes>())
        throes->effects().apply({playground, killer, killer, creature.place()});
}

}  // namespace errant::combat
