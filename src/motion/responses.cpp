#include <errant/behavior/activity.hpp>
#include <errant/motion/projectiles.hpp>
#include <errant/motion/responses.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

void TriggerZone::attached() { agency().listen<&TriggerZone::onRush>(*this); }

bool TriggerZone::admits(const Sprite& other) const {
    const Sprite& zone = sprite();
    // A zone may be only paint, with no height.
    const HeightRange heights{zone.heightRange().bottom,
                              std::max(zone.heightRange().top, zone.heightRange().bottom + 0.01)};
    const bool mayVisit = &other == playground().hero() ||
                          (!isForHeroOnly_ && other.agency().find<DeepLoop>() != nullptr);
    if (!mayVisit || other.isWithin(zone) || zone.isWithin(other)) return false;
    const Sprite* mount = Riding::mountOf(other);
    return other.heightRange().overlaps(heights) ||
           (mount != nullptr && mount->heightRange().overlaps(heights));
}

void TriggerZone::welcome(const Handle<Sprite>& visitor) const {
    Sprite& zone = sprite();
    if (visitor) zone.agency().emit(ZoneEntered{zone, *visitor});
    if (visitor) visitor->agency().emit(ZoneEntered{zone, *visitor});
}

void TriggerZone::onRush(const RushedThrough& rush) {
    // The hero may be on the back of the one that moved.
    Sprite* hero = playground().hero();
    Sprite& mover =
        isForHeroOnly_ && hero != nullptr && hero->isWithin(rush.mover) ? *hero : rush.mover;
    const auto later = std::ranges::find_if(
        visitors_, [&](const Handle<Sprite>& each) { return each && each->id() >= mover.id(); });
    if (!admits(mover) || (later != visitors_.end() && later->get() == &mover)) return;
    visitors_.emplace(later, mover);
    welcome(mover);
}

void TriggerZone::step(Seconds /*dt*/) {
    Sprite& zone = sprite();
    detail::PooledVector<Handle<Sprite>> now;
    for (Sprite* other : playground().space().around(zone.placedShape().bounds())) {
        if (admits(*other) && shapesOverlap(other->placedShape(), zone.placedShape()))
            now.emplace_back(*other);
    }
    detail::PooledVector<Handle<Sprite>> before(std::from_range, visitors_);
    visitors_.assign_range(now);
    // One that is suspended has not left.
    std::ranges::copy_if(before, std::back_inserter(visitors_), &Handle<Sprite>::isSuspended);
    std::erase_if(before, std::mem_fn(&Handle<Sprite>::isSuspended));
    const auto idOf = [](const Handle<Sprite>& each) {
        return each ? each->id() : 0;
    };
    detail::PooledVector<EntityId> stayers;
    detail::PooledVector<Handle<Sprite>> leavers;
    for (const Handle<Sprite>& each : before) {
        std::ranges::binary_search(now, idOf(each), {}, idOf) ? stayers.push_back(each->id())
                                                              : leavers.push_back(each);
    }
    std::ranges::sort(stayers);
    std::erase_if(now, [&](const Handle<Sprite>& each) {
        return std::ranges::binary_search(stayers, each->id());
    });

    for (const Handle<Sprite>& each : leavers) {
        zone.agency().emit(ZoneLeft{zone, each.get()});
        if (each) each->agency().emit(ZoneLeft{zone, each.get()});
    }
    for (const Handle<Sprite>& each : now) welcome(each);
}

void TriggerZone::describe(Fields& fields) {
    fields("heroOnly", isForHeroOnly_);
    fields.internal("visitors", visitors_);
}

Pushable::Pushable(double ease) : ease_(ease) {
    if (!(ease >= 0 && ease <= 1)) throw Error("the ease of a Pushable must be from 0 to 1");
}

void Pushable::attached() { agency().listen<&Pushable::onBump>(*this); }

void Pushable::installed() {
    agency().ensure<DeepLoop>();
    agency().ensure<Solid>();
}

void Pushable::onBump(const Bumped& bump) {
    if (&bump.obstacle == &sprite())
        agency().ensure<DeepLoop>().move(bump.normal *
                                         (std::min(0.0, bump.wanted.dot(bump.normal)) * ease_));
}

// A tool that sets its fields calls only this, and its lock decides how it is mapped.
void SwingDoor::attached() {
    agency().listen<&SwingDoor::onBump>(*this);
    if (isOpen_ ? sprite().isSolid() : swung_ > 0) setAsleep(false);
    sprite().noteLandmarkChange();
}

void SwingDoor::installed() {
    setOpen(isOpen_);
    sprite().noteLandmarkChange();
}

void SwingDoor::setOpen(bool open) {
    if (swung_ == 0) shutHeading_ = sprite().heading();
    isOpen_ = open;
    clearFor_ = {};
    setAsleep(false);
    if (open) {
        agency().remove<Solid>();
    } else if (swung_ == 0) {
        agency().ensure<Solid>();
    }
}

void SwingDoor::setLocked(bool locked) {
    options_.isLocked = locked;
    if (isInstalled()) sprite().noteLandmarkChange();
}

void SwingDoor::onBump(const Bumped& bump) {
    if (&bump.obstacle == &sprite() && opensAtATouch() &&
        bump.mover.agency().find<Activity>() != nullptr &&
        bump.mover.agency().find<SweptLine>() == nullptr)
        setOpen(true);
}

bool SwingDoor::isDoorwayClear() const {
    const Sprite& door = sprite();
    const Transform shut{door.place(),
                         door.placement().axis.rotated(shutHeading_ - door.heading())};
    return std::ranges::none_of(playground().space().inArea(PlacedShape{door.shape(), shut}),
                                [&](const Sprite* other) {
                                    return other->agency().find<DeepLoop>() != nullptr &&
                                           other->heightRange().overlaps(door.heightRange());
                                });
}

void SwingDoor::step(Seconds dt) {
    constexpr double swingsASecond = 4;
    // As when a tool has set the field.
    if (isOpen_ && sprite().isSolid()) setOpen(true);
    if (isOpen_ && options_.isAutomatic) {
        clearFor_ = isDoorwayClear() ? clearFor_ + dt : Seconds();
        if (clearFor_ > options_.shutsAfter) setOpen(false);
    }
    const double swung =
        std::clamp(swung_ + (isOpen_ ? 1 : -1) * swingsASecond * dt.count(), 0.0, 1.0);
    if (swung_ == 0 && swung > 0) playground().cue({"open", &sprite()});
    if (swung_ > 0 && swung == 0) playground().cue({"shut", &sprite()});
    if (std::exchange(swung_, swung) != swung)
        return sprite().setHeading(shutHeading_ + options_.swing * swung);
    if (!isOpen_) {
        agency().ensure<Solid>();
        for (Sprite* other : playground().space().overlapping(sprite())) {
            if (auto* loop = other->agency().find<DeepLoop>()) loop->move({});
        }
    }
    setAsleep(!isOpen_ || !options_.isAutomatic);
}

void SwingDoor::describe(Fields& fields) {
    fields("open", isOpen_);
    fields("automatic", options_.isAutomatic);
    fields("locked", options_.isLocked);
    fields("shutsAfter", options_.shutsAfter, {.least = 0});
    fields("swing", options_.swing);
    fields.internal("swung", swung_);
    fields.internal("shutHeading", shutHeading_);
    fields.internal("clearFor", clearFor_);
}

void CameraArea::settleCamera(Playground& playground) {
    if (playground.hero() == nullptr) return;
    for (const Sprite* each : playground.space().inRadius(playground.hero()->place(), 0)) {
        const auto* area = each->agency().find<CameraArea>();
        if (area != nullptr &&
            each->containsPoint(each->placement().unapply(playground.hero()->place())))
            playground.camera().setCenter(each->placement().apply(area->focus_));
    }
}

void CameraArea::step(Seconds /*dt*/) {
    Sprite* hero = playground().hero();
    const Transform& placement = sprite().placement();
    const bool holds = hero != nullptr && sprite().containsPoint(placement.unapply(hero->place()));
    Camera& camera = playground().camera();
    // At every tick, so that it wins over a neighbour that the hero has just left.
    if (holds) camera.panTo(placement.apply(focus_));
    if (std::exchange(holdsHero_, holds) && !holds && hero != nullptr) camera.follow(*hero);
}

void CameraArea::describe(Fields& fields) {
    fields("focus", focus_);
    fields.internal("holdsHero", holdsHero_);
}

void Pushable::describe(Fields& fields) { fields("ease", ease_, {.least = 0, .most = 1}); }

}  // namespace errant
