#include <errant/combat/conditions.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/combat/inventory.hpp>
#include <errant/combat/missile.hpp>
#include <errant/graphics/canvas.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/timed_component.hpp>
#include "combat/blows.hpp"
#include "combat/sources.hpp"

namespace errant {

void Fighter::attached() {
    agency().listen<&Fighter::onBump>(*this);
    agency().listen<&Fighter::onDraw>(*this);
}

bool Fighter::isReady() const {
    return !swing_ && playground().now() >= readyAt_ && agency().find<Stunned>() == nullptr;
}

bool Fighter::attack(Sprite& target) {
    if (!attack(target.place())) return false;
    target_ = target;
    return true;
}

bool Fighter::attack(Vec2 point) {
    requireInRange(point, "the point of an attack");
    if (!isReady()) return false;
    Sprite& own = sprite();
    const Armament arms = Armament::of(own);
    swing_ = std::make_unique<Swing>();
    swing_->weapon = arms.bearer;
    swing_->aim = point != own.place() ? point - own.place() : own.placement().axis;
    swing_->toHit = Modifiers::roll(
        own, Modifiers::Stat::toHit,
        arms.isRanged() ? CombatMode::missileCombat : CombatMode::meleeCombat, &arms.bearer);
    swing_->windup = static_cast<std::uint32_t>(toTicks(arms.traits.windup));
    swing_->lastPlace = own.place();
    target_ = {};
    readyAt_ = playground().now() + toTicks(arms.duration());
    setAsleep(false);
    playground().cue({"attack", &own});
    return true;
}

double Fighter::progress(const Weapon::Traits& traits, int ticks) const {
    return static_cast<double>(Tick{swing_->age} + ticks - swing_->windup) /
           static_cast<double>(std::max<Tick>(1, toTicks(traits.swing)));
}

Transform Fighter::poseAt(const Weapon::Traits& traits, double progress, Vec2 place) const {
    const Sprite& own = sprite();
    const double size = combat::sizeFor(swing_->toHit);
    Vec2 axis = swing_->aim.normalized() * own.placement().scale();
    if (traits.arc != Angle()) axis = axis.rotated(traits.arc * (0.5 - progress));
    return Transform{place, axis} *
           Transform{{own.shape().outerRadius() + traits.thrust * size * progress, 0}, {size, 0}};
}

std::optional<ConvexPolygon> Fighter::impacter() const {
    if (!swing_) return std::nullopt;
    const Armament arms = Armament::of(sprite());
    const double now = progress(arms.traits);
    if (arms.isRanged() || now < 0 || std::ssize(swing_->struck) >= arms.traits.targets)
        return std::nullopt;
    return arms.traits.impacter.transformed(
        poseAt(arms.traits, std::min(1.0, now), sprite().place()));
}

void Fighter::step(Seconds /*dt*/) {
    if (!swing_) return setAsleep(true);
    Sprite& own = sprite();
    if (agency().find<Stunned>() != nullptr || swing_->aim == Vec2{}) return swing_.reset();
    const Vec2 ahead = own.placement().axis;
    const bool isFacing = std::abs(ahead.cross(swing_->aim)) < 0.1 * ahead.dot(swing_->aim);
    if (auto* loop = agency().find<DeepLoop>(); loop != nullptr && !isFacing)
        loop->face(swing_->aim.angle());
    if (swing_->age < swing_->windup) {
        ++swing_->age;
        swing_->lastPlace = own.place();
        return;
    }

    const Armament arms = Armament::of(own);
    if (&arms.bearer != swing_->weapon.get()) return swing_.reset();
    const double from = progress(arms.traits);
    const double to = progress(arms.traits, 1);
    ++swing_->age;
    if (from == 0 && arms.isRanged()) shoot(arms);
    if (from == 0 && !arms.isRanged()) playground().cue({"swing", &own, &arms.bearer});
    if (!arms.isRanged()) sweep(arms, std::min(1.0, from), std::min(1.0, to));
    swing_->lastPlace = own.place();
    if (to >= 1) swing_.reset();
}

// All that the impacter passes over is in the hulls of its poses, taken a few degrees apart.
void Fighter::sweep(const Armament& arms, double from, double to) {
    constexpr double degreesApart = 8;
    constexpr double longestStride = 3;
    const Weapon::Traits& traits = arms.traits;
    Sprite& own = sprite();
    const Vec2 here = own.place();
    // One that has gone farther in a tick has jumped, and did not pass what lies between.
    const Vec2 before =
        swing_->lastPlace.distanceTo(here) < longestStride ? swing_->lastPlace : here;
    const int parts =
        1 + static_cast<int>(std::abs(traits.arc.inDegrees()) * (to - from) / degreesApart);
    const std::span<const Vec2> corners = traits.impacter.vertices();

    std::array<Vec2, 2 * Weapon::mostVertices> points;
    const std::span<Vec2> swept(points.data(), 2 * corners.size());
    for (int part = 0; part <= parts && std::ssize(swing_->struck) < traits.targets; ++part) {
        const double share = 1.0 * part / parts;
        const Transform pose =
            poseAt(traits, std::lerp(from, to, share), lerp(before, here, share));
        std::ranges::transform(corners, swept.begin() + (part % 2 == 0 ? 0 : std::ssize(corners)),
                               [&](Vec2 corner) { return pose.apply(corner); });
        if (part == 0) continue;

        SpriteList victims = playground().space().livingAround(
            Transform{}.bounds(swept).grown(HurtBoxes::farthest), &own);
        std::ranges::sort(victims, {}, [&](const Sprite* each) {
            return std::pair((each->place() - here).lengthSquared(), each->id());
        });
        for (Sprite* victim : victims) {
            if (std::ssize(swing_->struck) < traits.targets) hit(arms, *victim, swept);
        }
    }
}

void Fighter::hit(const Armament& arms, Sprite& victim, std::span<const Vec2> swept) {
    Sprite& own = sprite();
    if (own.isRemoved() || !combat::isExposed(victim) || victim.isWithin(own) ||
        own.isWithin(victim) || !combat::heightsInReachOf(own).overlaps(victim.heightRange()) ||
        std::ranges::contains(swing_->struck, Handle(victim)))
        return;
    const Rect bounds = Transform{}.bounds(swept);
    std::optional<combat::Wound> wound;
    combat::forEachHurtBox(
        victim, CombatMode::meleeCombat, [&](const PlacedShape& box, double factor) {
            if ((!wound || factor > wound->factor) && box.bounds().touches(bounds) &&
                shapeDistanceToHull(box, swept) <= touchingDistance)
                wound = {box.transform.apply(box.polygon.bounds().center()), factor};
        });
    if (!wound || combat::isWalledOff(own.place(), victim)) return;

    swing_->struck.emplace_back(victim);
    target_ = victim;
    const Vec2 away = (victim.place() - own.place()).normalized();
    combat::Blow blow{
        .source = own, .from = own.place(), .knockback = away * arms.traits.knockback};
    if (&arms.bearer != &own) blow.weapon = &arms.bearer;
    static const Dice bare("1d2");
    const auto* damage = arms.bearer.agency().find<CausesDamage>();
    const double bonus = Modifiers::roll(own, Modifiers::Stat::damage, blow.mode, &arms.bearer);
    combat::rollInto(blow,
                     damage != nullptr ? damage->entries() : std::span<const CausesDamage::Entry>(),
                     bare, bonus, victim);

    const auto* weapon = arms.bearer.agency().find<Weapon>();
    if (combat::strike(victim, *wound, std::move(blow)) && weapon != nullptr)
        weapon->effects().apply({playground(), &own, &victim, victim.place(), away});
}

void Fighter::shoot(const Armament& arms) {
    Sprite& own = sprite();
    const Weapon::Traits& traits = arms.traits;
    Sprite* missile = nullptr;
    if (!traits.ammunition.empty()) {
        missile = agency().get<Inventory>().find(traits.ammunition);
    } else {
        missile = traits.shoots.empty() ? &Missile::addArrow(playground())
                                        : playground().trySpawn(traits.shoots, own.place());
    }
    if (missile == nullptr) return;
    playground().cue({"shoot", &own, &arms.bearer});

    const Angle strays =
        traits.scatter * (std::clamp(1 - 0.1 * swing_->toHit, 0.0, 5.0) * random().between(-1, 1));
    const Vec2 way = (target_ ? target_->place() - own.place() : swing_->aim).rotated(strays);
    Missile::Shot shot{.range = traits.range,
                       .speed = traits.speed,
                       .knockback = traits.knockback,
                       .bonus = Modifiers::roll(own, Modifiers::Stat::damage,
                                                CombatMode::missileCombat, &arms.bearer),
                       .effects = arms.bearer.agency().get<Weapon>().effects(),
                       .stays = !traits.ammunition.empty()};
    combat::addDamageOf(arms.bearer, CombatMode::missileCombat, shot.damage);
    Missile::launch(*missile, own, way.angle(), std::move(shot), target_.get());
}

void Fighter::onBump(const Bumped& bump) {
    Sprite& own = sprite();
    // Not for only brushing past.
    if (&bump.mover != &own || bump.obstacle.agency().find<Vitality>() == nullptr ||
        bump.wanted.normalized().dot(bump.normal) > -0.5 || agency().find<Reeling>() != nullptr)
        return;
    const auto* theirs = bump.obstacle.agency().find<Fighter>();
    if (Factions::areFoes(own, bump.obstacle) || (theirs != nullptr && theirs->target() == &own))
        attack(bump.obstacle);
}

std::pair<Angle, double> Fighter::weaponPose() const {
    constexpr Angle atRest = Angle::degrees(12);
    const Weapon::Traits& traits = Armament::of(sprite()).traits;
    const Angle rest = traits.range > 0 || traits.arc == Angle() ? Angle() : atRest;
    if (!swing_) return {rest, 0};
    const Angle aim = (swing_->aim.angle() - sprite().placement().axis.angle()).wrapped();
    if (traits.range > 0) return {aim, 0.1};
    const double now = std::min(1.0, progress(traits));
    if (now >= 0) return {aim + traits.arc * (0.5 - now), traits.thrust * now};
    const double drawn = 1.0 * swing_->age / swing_->windup;
    return {rest + (aim + traits.arc * 0.5 - rest) * drawn, -0.3 * traits.thrust * drawn};
}

// The trail of the impacter's tip, and before that a hint on the ground of where it will go.
void Fighter::onDraw(const AboutToDraw& drawing) const {
    const Sprite& own = sprite();
    if (agency().find<Stunned>() != nullptr) {
        const Canvas over = drawing.canvas.raised(own.height() + 0.2).unturned();
        for (int i = 0; i < 3; ++i)
            over.circle(Vec2::polar(Angle::turns(over.scene().time + i / 3.0), 0.28), 0.06,
                        Color::hex(0xffe14d));
    }
    if (!swing_) return;
    const Weapon::Traits& traits = Armament::of(own).traits;
    if (traits.range > 0) return;

    const double now = std::min(1.0, progress(traits));
    const bool isComing = now <= 0;
    if (isComing && (&own == playground().hero() || drawing.canvas.pixelsPerUnit() < 24)) return;
    const Canvas canvas = isComing ? drawing.canvas.on(GroundLayer::light)
                                   : drawing.canvas.raised(0.55 * own.height());
    const Color color =
        isComing ? Color::hex(0xff5a4a).withAlpha(0.4) : Color::hex(0xfff4dc).withAlpha(0.8);
    const Rect blade = traits.impacter.bounds();
    const bool isThrust = std::abs(traits.arc.inDegrees()) < 20;
    // The edge that leads: along the blade in a swing, and across its point in a thrust.
    const Vec2 inner = isThrust ? Vec2{blade.max.x, blade.min.y}
                                : Vec2{std::lerp(blade.min.x, blade.max.x, 0.3), 0};
    const Vec2 outer = isThrust ? blade.max : Vec2{blade.max.x, 0};
    constexpr int parts = 8;
    std::array<Canvas::Corner, 2> last;
    for (int part = 0; part <= parts; ++part) {
        const double share = 1.0 * part / parts;
        const Transform pose =
            poseAt(traits, isComing ? share : share * now, own.place()).within(own.placement());
        const Color faded = color.withAlpha(color.alpha() * (isComing ? 1 : share));
        const std::array next{
            Canvas::Corner{pose.apply(inner), isThrust ? faded : faded.withAlpha(0)},
            Canvas::Corner{pose.apply(outer), faded}};
        if (part > 0) canvas.quad({last[0], last[1], next[1], next[0]});
        last = next;
    }
}

void Fighter::Swing::describe(Fields& fields) {
    fields("weapon", weapon);
    fields("aim", aim);
    fields("toHit", toHit);
    fields("age", age);
    fields("windup", windup);
    fields("lastPlace", lastPlace);
    fields("struck", struck);
}

void Fighter::describe(Fields& fields) {
    fields.internal("swing", swing_);
    fields.internal("target", target_);
    combat::describeTick(fields, "readyAt", readyAt_);
}

}  // namespace errant
