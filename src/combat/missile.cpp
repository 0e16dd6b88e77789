#include <errant/combat/inventory.hpp>
#include <errant/combat/missile.hpp>
#include <errant/playground/playground.hpp>
#include "combat/blows.hpp"

namespace errant {

void Missile::Shot::describe(Fields& fields) {
    fields("range", range);
    fields("speed", speed);
    fields("knockback", knockback);
    fields("damage", damage);
    fields("bonus", bonus);
    fields("effects", effects);
    fields("stays", stays);
}

void Missile::launch(Sprite& thing, Sprite& shooter, Angle heading, Shot shot,
                     const Sprite* target) {
    checkedDistance(shot.range, "the range of a missile");
    FieldRange{.least = 0.1, .most = 1e6}.check(shot.speed, "the speed of a missile");
    Inventory::release(thing, shooter.place());
    if (thing.isRemoved()) return;
    thing.setHeading(heading);
    const HeightRange heights = (target != nullptr ? *target : shooter).heightRange();
    thing.setElevation(std::lerp(heights.bottom, heights.top, 0.45));
    combat::addDamageOf(thing, CombatMode::missileCombat, shot.damage);
    thing.agency().ensure<DeepLoop>();
    thing.agency().install<Missile>(shooter, std::move(shot));
}

void Missile::hurl(Sprite& thing, Sprite& thrower, Vec2 point) {
    const Vec2 way = point - thrower.place();
    Shot shot{.range = std::min(way.length(), farthestThrow),
              .bonus = Modifiers::roll(thrower, Modifiers::Stat::damage, CombatMode::missileCombat,
                                       &thing),
              .stays = true};
    launch(thing, thrower, way.angle(), std::move(shot));
}

Sprite& Missile::addArrow(Playground& playground) {
    static const ConvexPolygon shape = ConvexPolygon::rectangle({0.3, 0.06});
    static const Look look{
        LookSlice{.shape = ConvexPolygon::rectangle({0.6, 0.04}), .color = Color::hex(0xd9c49a)},
        LookSlice{.shape = {{0.25, -0.06}, {0.42, 0}, {0.25, 0.06}},
                  .color = Color::hex(0xe8edf5)}};
    auto& arrow = playground.add<Sprite>();
    arrow.setName("arrow");
    arrow.setShape(shape);
    arrow.setHeight(0.05);
    arrow.setLook(look);
    return arrow;
}

bool MissileScreen::lets(const Sprite* shooter) const {
    return owner_ && shooter != nullptr &&
           (shooter == owner_.get() || Factions::areAllies(*shooter, *owner_));
}

bool Missile::isStoppedBy(const Sprite& other, const Sprite& mover) const {
    if (const auto* screen = other.agency().find<MissileScreen>())
        return !screen->lets(shooter().get());
    // The living are met by their hurt boxes.
    return SweptLine::isStoppedBy(other, mover) && other.agency().find<Vitality>() == nullptr;
}

MoveResult Missile::resolve(const Sprite& mover, Vec2 offset) {
    // One that is aimed at no one may still dip this far.
    constexpr double dip = 0.6;
    MoveResult result = SweptLine::resolve(mover, offset);
    const Vec2 free = result.offset;
    const PlacedShape own = mover.placedShape();
    const HeightRange heights{mover.heightRange().bottom - dip, mover.heightRange().top + 0.01};
    const Rect area = own.bounds().joined(own.bounds().moved(free)).grown(HurtBoxes::farthest);
    double nearest = std::numeric_limits<double>::infinity();
    for (Sprite* victim : mover.playground().space().livingAround(area, shooter().get())) {
        if (!combat::isExposed(*victim) || victim->isWithin(mover) ||
            !heights.overlaps(victim->heightRange()) ||
            (shooter() && victim->isWithin(bodyOf(*shooter()))))
            continue;
        combat::forEachHurtBox(
            *victim, CombatMode::missileCombat, [&](const PlacedShape& box, double factor) {
                const std::optional<ShapeHit> hit = shapesOverlap(own, box)
                                                        ? ShapeHit{0, -offset.normalized()}
                                                        : sweep(own, free, box);
                if (!hit || hit->fraction >= nearest ||
                    combat::isWalledOff(mover.place() + free * hit->fraction, *victim))
                    return;
                nearest = hit->fraction;
                result = {free * nearest, *victim, hit->normal};
                woundMiddle_ = box.transform.apply(box.polygon.bounds().center());
                woundFactor_ = factor;
            });
    }
    return result;
}

void Missile::step(Seconds dt) {
    const double stride = std::min(shot_.range, shot_.speed * dt.count());
    shot_.range -= stride;
    agency().ensure<DeepLoop>().move(sprite().placement().axis.normalized() * stride);
}

void Missile::noteMove(Vec2 wanted, const MoveResult& result) {
    if (!result.obstacle && shot_.range > 0) return;
    const Vec2 direction = wanted.normalized();
    Sprite* victim = result.obstacle.find<Vitality>() != nullptr ? result.obstacle.get() : nullptr;
    if (victim != nullptr) strike(*victim, direction);
    if (!sprite().isRemoved()) land(victim, direction);
}

void Missile::strike(Sprite& victim, Vec2 direction) {
    combat::Blow blow{.source = shooter(),
                      .from = woundMiddle_ - direction,
                      .knockback = direction * shot_.knockback,
                      .mode = CombatMode::missileCombat};
    combat::rollInto(blow, shot_.damage, 1, shot_.bonus, victim);
    blow.weapon = &sprite();
    if (!combat::strike(victim, {woundMiddle_, woundFactor_}, std::move(blow))) return;
    const Occasion occasion{playground(), shooter().get(), &victim, victim.place(), direction};
    shot_.effects.apply(occasion);
    if (const auto* own = agency().find<Weapon>()) own->effects().apply(occasion);
}

void Missile::land(Sprite* victim, Vec2 direction) {
    Sprite& own = sprite();
    const auto* payload = agency().find<Payload>();
    if (payload != nullptr)
        payload->effects().apply({playground(), shooter().get(), victim, own.place(), direction});
    if (payload != nullptr || !shot_.stays) return own.remove();
    own.setElevation(0);
    agency().remove<CollisionEngine>();
    if (agency().find<Activity>() == nullptr) agency().remove<DeepLoop>();
}

void Missile::describe(Fields& fields) {
    if (fields.inContent()) throw Error("only a shot or a throw can start it");
    SweptLine::describe(fields);
    fields("shot", shot_);
}

}  // namespace errant
