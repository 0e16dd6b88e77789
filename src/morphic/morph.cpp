#include "morphic/morph_access.hpp"
#include "morphic/morph_extras.hpp"

#include <errant/graphics/canvas.hpp>
#include <errant/morphic/stage.hpp>

#include <fmt/core.h>

#include <cstring>

namespace errant {

Morph::Morph() : agency_(*this) {}

Morph::~Morph() {
    row().expire();
    while (Morph* submorph = last_) {
        submorph->unlink();
        submorph->owner_ = nullptr;
        delete submorph;
    }
}

Morph::Extras& Morph::extras() {
    if (!extras_) extras_ = std::make_unique<Extras>();
    return *extras_;
}

const Morph::Extras& Morph::extrasOrDefaults() const {
    static const Extras defaults;
    return extras_ ? *extras_ : defaults;
}

const std::string& Morph::name() const { return extrasOrDefaults().name; }

void Morph::setName(std::string name) {
    if (extras_ || !name.empty()) extras().name = std::move(name);
}

void detail::MorphAccess::keepAlive(Morph& morph, std::unique_ptr<Component> taken) {
    morph.extras().keptAlive.push_back(std::move(taken));
    morph.extras().keepsSpares = true;
}

std::unique_ptr<Component> detail::MorphAccess::takeKept(Morph& morph, const std::type_info& type) {
    if (!morph.extras_) return nullptr;
    auto& kept = morph.extras_->keptAlive;
    const auto found = std::ranges::find_if(kept, [&](const std::unique_ptr<Component>& each) {
        const Component* component = each.get();
        return component != nullptr && typeid(*component) == type;
    });
    std::unique_ptr<Component> taken = found != kept.end() ? std::move(*found) : nullptr;
    std::erase(kept, nullptr);
    return taken;
}

void Morph::leftOver(std::unique_ptr<Component> spare) {
    if (extrasOrDefaults().keepsSpares) detail::MorphAccess::keepAlive(*this, std::move(spare));
}

const std::string& Morph::fault() const { return extrasOrDefaults().fault; }

void Morph::setPose(Vec2 position, Angle heading) {
    requireInRange(position, "the position");
    if (!std::isfinite(heading.inRadians())) throw Error("the heading is not a finite number");
    heading_ = heading;
    // Each pair is stored whole, as it will be read. Copied as a Vec2, it would go by way of the
    // stack, and wait there for every earlier store.
    using Both = double __attribute__((vector_size(16)));
    const Both origin{position.x, position.y};
    const Vec2 turn = Vec2::polar(heading, scale_);
    const Both axis{turn.x, turn.y};
    std::memcpy(static_cast<void*>(&transform_.origin), &origin, sizeof origin);
    std::memcpy(static_cast<void*>(&transform_.axis), &axis, sizeof axis);
    announceMove();
}

void Morph::setScale(double scale) {
    if (std::isnan(scale) || scale < 1e-6 || scale > 1e6) {
        throw Error(fmt::format("a scale must be from 1e-6 to 1e6, not {}", scale));
    }
    scale_ = scale;
    setPose(position(), heading_);
}

void Morph::announceMoveWithin() {
    for (Morph* each = first_; each != nullptr; each = each->next_) each->announceMove();
}

Transform Morph::transformTo(const Morph& other) const {
    // By way of the nearest common owner, so that no camera comes into it unless it must.
    std::array ends{this, &other};
    std::array depths{depth(), other.depth()};
    std::array<Transform, 2> upwards;
    while (ends[0] != ends[1]) {
        const std::size_t deeper = depths[0] >= depths[1] ? 0 : 1;
        const Morph& morph = *ends.at(deeper);
        if (morph.owner_ == nullptr) throw Error("the two morphs are not in one tree");
        upwards.at(deeper) = morph.transform_ * morph.contentTransform() * upwards.at(deeper);
        ends.at(deeper) = morph.owner_;
        --depths.at(deeper);
    }
    return upwards[0].within(upwards[1]);
}

Vec2 Morph::size() const { return extrasOrDefaults().size; }

void Morph::setSize(Vec2 size) {
    requireInRange(size, "the size");
    if (size.x < 0 || size.y < 0)
        throw Error(fmt::format("the size ({}, {}) is negative", size.x, size.y));
    if (size == this->size()) return;
    extras().size = size;
    if (flags_.isStage) return;
    requestLayout();
    if (owner_ != nullptr) owner_->requestLayout();
    tellSubmorphsOfResize();
}

void Morph::tellSubmorphsOfResize() const {
    for (Morph* each : submorphs()) each->ownerResized();
}

bool Morph::containsPoint(Vec2 local) const {
    const Rect area = localBounds();
    return area.size() != Vec2{} && area.contains(local);
}

Morph* Morph::morphAt(Vec2 point) {
    const Vec2 inside = contentTransform().unapply(point);
    for (Morph* each = last_; each != nullptr; each = each->previous_) {
        if (!each->isVisible() || each->isRemoved()) continue;
        if (Morph* found = each->morphAt(each->transform_.unapply(inside))) return found;
    }
    return containsPoint(point) ? this : nullptr;
}

void Morph::setVisible(bool visible) {
    if (visible == flags_.visible) return;
    flags_.visible = visible;
    if (owner_ != nullptr) owner_->requestLayout();
}

void Morph::requestLayout() {
    if (!flags_.overridesLayout || flags_.awaitsLayout || stage_ == nullptr || isRemoved()) return;
    flags_.awaitsLayout = true;
    stage_->awaitingLayout_.emplace_back(*this);
}

void Morph::drawAll(const Canvas& ownerCanvas) {
    if (!flags_.visible) return;
    const Canvas canvas = ownerCanvas.transformed(transform_);
    Stage::drawGuarded(*this, canvas);
    drawSubmorphs(canvas);
}

void Morph::drawSubmorphs(const Canvas& canvas) {
    const Canvas inside = canvas.transformed(contentTransform());
    for (Morph* each = first_; each != nullptr; each = each->next_) each->drawAll(inside);
}

}  // namespace errant
