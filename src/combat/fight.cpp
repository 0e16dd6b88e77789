#include <errant/behavior/activities.hpp>
#include <errant/combat/chronicle.hpp>
#include <errant/combat/defenses.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/combat/missions.hpp>
#include <errant/combat/temper.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/timed_component.hpp>

namespace errant {

namespace {

constexpr Tick ticksBetweenThoughts = 15;

void drawSidearmIfNeeded(Sprite& fighter) {
    if (Armament::emptyWeaponOf(fighter) == nullptr) return;
    Sprite* sidearm = Inventory::of(fighter).findIf([](const Sprite& item) {
        const auto* weapon = item.agency().find<Weapon>();
        return Equipment::slotFor(item) == Equipment::hand &&
               (weapon != nullptr ? weapon->traits().range == 0
                                  : item.agency().find<CausesDamage>() != nullptr);
    });
    if (sidearm != nullptr) Equipment::of(fighter).equip(*sidearm);
}

// A thought reads from as many places in memory, and would else wait for each in turn.
template <class... Components>
void prefetch(const Agency& agency) {
    (__builtin_prefetch(agency.find<Components>()), ...);
}

}  // namespace

Tick Fight::pauseInThought(const Sprite& sprite) {
    const Tick turn = sprite.playground().now() + static_cast<Tick>(sprite.id());
    return ticksBetweenThoughts - 1 - turn % ticksBetweenThoughts;
}

Sprite* Fight::foeOf(Sprite& sprite, double range, const SpriteFilter& accepts) {
    Sprite* foe = sprite.playground().space().nearestFoe(sprite, range, [&](Sprite& other) {
        if (!other.isVisible() || (accepts && !accepts(other))) return false;
        const std::optional<Percept> percept = Perception::of(sprite, other);
        return percept && percept->isCurrent;
    });
    if (foe != nullptr) return foe;

    const HitPoints* life = HitPoints::of(sprite);
    foe = life != nullptr ? life->attackerWithin(1s) : nullptr;
    if (foe == nullptr || Factions::areAllies(sprite, *foe) ||
        foe->agency().find<Vitality>() == nullptr)
        return nullptr;
    if (auto* perception = sprite.agency().find<Perception>())
        perception->learn(*foe, foe->place(), Percept::Source::told);
    return foe;
}

Sprite* Fight::chooseQuarry() {
    Sprite& own = sprite();
    if (Sprite* foe = foeOf(own, range_, [this](const Sprite& other) { return isFairGame(other); }))
        return foe;
    const HitPoints* life = HitPoints::of(own);
    const bool isAvenging = life != nullptr && life->attackerWithin(8s) == quarry_.get();
    const bool isStillWanted =
        quarry_ && (isAvenging || (isFairGame(*quarry_) &&
                                   quarry_->place().distanceTo(own.place()) < 2 * range_));
    return isStillWanted && Perception::of(own, quarry_) ? quarry_.get() : nullptr;
}

bool Fight::think() {
    Sprite& own = sprite();
    if (quarry_ && (Factions::areAllies(own, *quarry_) || !quarry_->isVisible())) quarry_ = {};
    const Handle<Sprite> before = quarry_;
    // It does not turn from one whom it has within reach.
    if (!quarry_ || !Fighter::canReach(own, *quarry_) || Armament::of(own).isRanged())
        quarry_ = Handle(chooseQuarry());
    if (!quarry_) return bool{before};

    const bool isNew = quarry_ != before;
    if (!before) playground().cue({"alert", &own});
    if (auto* voice = agency().find<Voice>(); voice != nullptr && !before)
        voice->cry(quarry_.get());
    auto* perception = agency().find<Perception>();
    if (const Seconds span = Tracking::spanOf(own); span > 0s && perception != nullptr && quarry_) {
        const std::optional<Percept> percept = Perception::of(own, quarry_);
        if (isNew || (percept && percept->isCurrent && percept->source == Percept::Source::seen)) {
            unseenFor_ = 0;
        } else if (unseenFor_ < toTicks(span) / ticksBetweenThoughts) {
            ++unseenFor_;
            perception->learn(*quarry_, quarry_->place(), Percept::Source::told);
        }
    }
    return isNew;
}

void Fight::step(Seconds /*dt*/) {
    Sprite& own = sprite();
    prefetch<Perception, Morale, Vitality, Aligned, Factions, Weapon, Modifiers, Tracking>(
        agency());
    if (quarry_) {
        __builtin_prefetch(&quarry_->placement());
        prefetch<Factions, Modifiers, HurtBoxes>(quarry_->agency());
    }
    nap(pauseInThought(own));
    if (auto* morale = agency().find<Morale>();
        morale != nullptr && quarry_ && canRetreat() && morale->breaks()) {
        Chronicle::tell(playground(), {"{subject} {turn|turns} to run for {their} life.", &own});
        return interrupt<Retreat>(own).setReason("it is badly hurt");
    }
    const bool isChanged = think();
    if (!isInstalled()) return;
    const bool isChasing = quarry_ && agency().find<GoTo>() != nullptr;
    if (isChanged ||
        (isChasing && (Fighter::canReach(own, *quarry_) || agency().find<Stunned>() != nullptr)))
        engage();
}

void Fight::next() {
    if (std::exchange(hasFailed_, false)) return start<Wait>(0.5s);
    if (!quarry_) think();
    engage();
}

void Fight::engage() {
    Sprite& own = sprite();
    if (!quarry_) return carryOn();
    if (agency().find<Stunned>() != nullptr) return start<Wait>(0.2s);
    drawSidearmIfNeeded(own);
    const bool isRanged = Armament::of(own).isRanged();
    if (Fighter::canReach(own, *quarry_)) {
        const std::optional<Percept> percept =
            isRanged ? Perception::of(own, quarry_) : std::nullopt;
        if (!isRanged ||
            (percept && percept->isCurrent && percept->source == Percept::Source::seen))
            return start<Attack>(quarry_);
    }
    // Those of a crowd count as met when they are still some way apart.
    const double radii = CollisionEngine::bodyOf(own).outerRadius() + quarry_->outerRadius();
    const double within =
        isRanged ? 0 : 0.85 * Fighter::reachOf(own) - own.outerRadius() - 0.35 * radii;
    const double gap = quarry_->place().distanceTo(own.place()) - radii;
    // Through a wall it may be near enough already, and then must go all the way.
    travel(quarry_,
           {.within = std::max(0.0, gap < within + 0.35 * radii ? 0 : within), .pace = pace()});
}

void Fight::dropQuarry() {
    quarry_ = {};
    start<Wait>(tickLength);
}

void Fight::activityFailed(const Activity& /*activity*/) {
    quarry_ = {};
    hasFailed_ = true;
}

std::string Fight::doing() const {
    return quarry_ ? "fighting " + inWords(quarry_) : doingAtPeace();
}

void Fight::describe(Fields& fields) {
    Mission::describe(fields);
    fields("range", range_, ranges);
    fields.internal("quarry", quarry_);
    fields.internal("unseenFor", unseenFor_);
    fields.internal("hasFailed", hasFailed_);
}

}  // namespace errant
