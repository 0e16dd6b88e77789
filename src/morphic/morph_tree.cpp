#include "morphic/morph_extras.hpp"

#include <errant/core/types.hpp>
#include <errant/morphic/stage.hpp>

#include <fmt/core.h>

namespace errant {

std::vector<Morph*> Morph::submorphs() const {
    std::vector<Morph*> all;
    for (Morph* each = first_; each != nullptr; each = each->next_) all.push_back(each);
    return all;
}

bool Morph::isWithin(const Morph& other) const {
    const Morph* each = this;
    while (each != nullptr && each != &other) each = each->owner_;
    return each != nullptr;
}

int Morph::depth() const { return owner_ != nullptr ? 1 + owner_->depth() : 0; }

int Morph::levels() const {
    int below = 0;
    for (const Morph* each = first_; each != nullptr; each = each->next_)
        below = std::max(below, each->levels());
    return 1 + below;
}

bool Morph::holdsStage() const {
    for (const Morph* each = first_; each != nullptr; each = each->next_) {
        if (each->holdsStage()) return true;
    }
    return flags_.isStage;
}

void Morph::requireRoomFor(const Morph& morph) const {
    if (isWithin(morph)) {
        throw Error(fmt::format("cannot add a {} to itself or to one of its own descendants",
                                cppName(typeid(morph))));
    }
    if (morph.isRemoved())
        throw Error(fmt::format("cannot add a {} that was removed", cppName(typeid(morph))));
    if (stage_ != nullptr && stage_->id() < firstInterfaceId && morph.holdsStage()) {
        throw Error(
            "a playground cannot hold another, or a world: add them side by side to a world");
    }
    if (depth() + morph.levels() > maxDepth) {
        throw Error(fmt::format("morphs cannot be nested more than {} deep", maxDepth));
    }
}

void Morph::link(Morph& morph, bool inFront) {
    morph.owner_ = this;
    morph.previous_ = inFront ? last_ : nullptr;
    morph.next_ = inFront ? nullptr : first_;
    if (first_ != nullptr) morph.rank_ = inFront ? last_->rank_ + 1 : first_->rank_ - 1;
    (morph.previous_ != nullptr ? morph.previous_->next_ : first_) = &morph;
    (morph.next_ != nullptr ? morph.next_->previous_ : last_) = &morph;
    requestLayout();
}

// It keeps `owner_` and `next_`, so that a walk over siblings can go on from a removed morph.
void Morph::unlink() {
    (previous_ != nullptr ? previous_->next_ : owner_->first_) = next_;
    (next_ != nullptr ? next_->previous_ : owner_->last_) = previous_;
    owner_->requestLayout();
}

void Morph::comeToFront() {
    if (owner_ == nullptr || isRemoved()) return;
    unlink();
    owner_->link(*this, true);
}

void Morph::goBehind() {
    if (owner_ == nullptr || isRemoved()) return;
    unlink();
    owner_->link(*this, false);
}

Morph& Morph::adopt(std::unique_ptr<Morph> morph) {
    const Deferral deferral;
    Morph& added = takeIn(std::move(morph));
    if (stage_ != nullptr) added.announceArrival(added.submorphs());
    return added;
}

Morph& Morph::takeIn(std::unique_ptr<Morph> morph) {
    if (!morph) throw Error("cannot add a null morph");
    Morph& added = *morph.release();
    try {
        requireRoomFor(added);
    } catch (const Error&) {
        // One of this morph's owners cannot be destroyed while this one runs.
        if (!isWithin(added)) delete &added;
        throw;
    }
    const bool isPart = owner_ == nullptr && stage_ == nullptr && partsMade_ < UINT16_MAX;
    added.part_ = isPart ? ++partsMade_ : 0;
    link(added, true);
    if (stage_ != nullptr) added.enter(*stage_);
    if (isRemoved()) {
        added.expire();
    } else if (stage_ != nullptr) {
        added.ownerResized();
    }
    return added;
}

void Morph::adopt(Morph& morph) {
    requireRoomFor(morph);
    if (morph.owner_ == nullptr) {
        throw Error("cannot take a morph that has no owner: pass its std::unique_ptr instead");
    }
    if (isRemoved()) {
        morph.remove();
        return;
    }

    const auto rootOf = [](const Morph* each) {
        while (each->owner_ != nullptr) each = each->owner_;
        return each;
    };
    const bool keepsPlace = morph.owner_ != this && rootOf(this) == rootOf(&morph);
    const Transform change = keepsPlace ? morph.owner_->transformTo(*this) : Transform{};
    const Vec2 position = change.apply(morph.position());
    requireInRange(position, "the position");
    morph.scale_ = std::clamp(morph.scale_ * change.scale(), 1e-6, 1e6);

    const bool changesStage = morph.owner_->stage_ != stage_;
    if (changesStage && morph.owner_->stage_ != nullptr) morph.leave();
    morph.unlink();
    if (changesStage) {
        morph.owner_ = nullptr;
        morph.setPose(position, morph.heading_ + change.axis.angle());
        adopt(std::unique_ptr<Morph>(&morph));
    } else {
        if (morph.owner_ != this) morph.part_ = 0;
        link(morph, true);
        morph.setPose(position, morph.heading_ + change.axis.angle());
        morph.ownerResized();
    }
}

void Morph::remove() {
    if (isRemoved()) return;
    const Deferral deferral;
    withdraw();
    announceRemoval();
}

void Morph::withdraw() {
    if (isRemoved()) return;
    expire();
    if (owner_ == nullptr) return;
    unlink();
    if (owner_->stage_ != nullptr) {
        owner_->stage_->removed_.emplace_back(this);
    } else {
        Deferral::retire(std::unique_ptr<Morph>(this));
    }
}

void Morph::retire(std::unique_ptr<Described> component) {
    if (stage_ != nullptr) {
        stage_->removedComponents_.push_back(std::move(component));
    } else {
        AgencyHost::retire(std::move(component));
    }
}

void Morph::announceArrival(const std::vector<Morph*>& before) {
    if (isRemoved() || flags_.isStage) return;
    // Those that the hook adds are told then, and those that it takes away are passed over.
    justAdded();
    agency_.emit(JustAdded{});
    for (Morph* each : before) {
        if (each->owner_ == this) each->announceArrival(each->submorphs());
    }
}

void Morph::announceRemoval() {
    const std::vector<Morph*> before = submorphs();
    justRemoved();
    for (Morph* each : before) each->announceRemoval();
}

void Morph::enter(Stage& stage) {
    if (flags_.isStage) {
        stage.inner_.emplace_back(static_cast<Stage&>(*this));
        return;
    }
    stage_ = &stage;
    // One that was loaded is laid out only if the one that was saved was about to be.
    const bool needsLayout = id() == 0 || flags_.awaitsLayout;
    flags_.awaitsLayout = false;
    if (id() == 0) setId(stage.nextId_++);
    shiftSchedule(stage.now_);
    stage.admit(*this);
    reschedule();
    if (needsLayout) requestLayout();
    for (Morph* each = first_; each != nullptr; each = each->next_) each->enter(stage);
}

void Morph::leave() {
    if (flags_.isStage) {
        std::erase(owner_->stage_->inner_, Handle(static_cast<Stage&>(*this)));
        return;
    }
    for (Morph* each = first_; each != nullptr; each = each->next_) each->leave();
    stage_->dismiss(*this);
    if (flags_.scheduled) stage_->everyTick_.erase(*this);
    flags_.scheduled = false;
    flags_.awaitsLayout = false;
    shiftSchedule(-stage_->now_);
    stage_ = nullptr;
    setId(0);
}

void Morph::expire() {
    if (isRemoved()) return;
    row().expire();
    for (Morph* each = first_; each != nullptr; each = each->next_) each->expire();
    if (stage_ == nullptr) return;
    if (!flags_.isStage) stage_->dismiss(*this);
    if (flags_.scheduled) stage_->everyTick_.erase(*this);
    flags_.scheduled = false;
}

}  // namespace errant
