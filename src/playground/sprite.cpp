#include <errant/core/types.hpp>
#include <errant/playground/components.hpp>
#include <errant/playground/playground.hpp>
#include <errant/playground/task_diary.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

double checkedLength(double value, double least, const char* what) {
    if (std::isnan(value) || value < least || value > 1e6) {
        throw Error(
            fmt::format("a sprite's {} must be from {} to 1e6, not {}", what, least, value));
    }
    return value;
}

}  // namespace

Sprite::Sprite() { mark(); }

Sprite::~Sprite() = default;

Playground& Sprite::playground() const {
    if (playground_ == nullptr) {
        throw Error(cppName(typeid(*this)) +
                    " is not in a playground; from a constructor, move this to justAdded()");
    }
    return *playground_;
}

Random& Sprite::random() const { return playground().random(); }

Sprite* Sprite::carrier() const {
    for (Morph* each = owner(); each != nullptr && each != stage(); each = each->owner()) {
        if (Sprite* sprite = Playground::asSprite(*each)) return sprite;
    }
    return nullptr;
}

void Sprite::setShape(const ConvexPolygon& shape) {
    shape_ = shape;
    moved();
    measure();
}

void Sprite::setPlace(Vec2 place) {
    const bool isNested = playground_ != nullptr && owner() != nullptr && owner() != playground_;
    setPosition(isNested ? owner()->transformTo(*playground_).unapply(place) : place);
}

void Sprite::teleport(Vec2 place) {
    setPlace(place);
    previous_ = placement_;
}

void Sprite::setElevation(double elevation) {
    elevation_ = checkedLength(elevation, -1e6, "elevation");
    announceMove();
}

void Sprite::setHeight(double height) {
    height_ = checkedLength(height, 0, "height");
    measure();
    noteLandmarkChange();
}

void Sprite::setLook(Look look) {
    look_ = std::move(look);
    measure();
}

void Sprite::setDrawMargin(double margin) {
    drawMargin_ = checkedLength(margin, 0, "draw margin");
    measure();
}

void Sprite::locate() {
    placement_ = transform();
    feet_ = elevation_;
    if (playground_ == nullptr || owner() == playground_ || owner() == nullptr) return;
    // A carrier is located before what it carries.
    const Sprite* under = carrier();
    placement_ = (under == owner() ? under->placement_ * under->contentTransform()
                                   : owner()->transformTo(*playground_)) *
                 placement_;
    if (under != nullptr) feet_ = under->feet_ + elevation_ * under->placement_.scale();
}

void Sprite::measure() {
    if (playground_ == nullptr || isRemoved()) return;
    drawnRadius_ = static_cast<float>(std::max(shape_.outerRadius(), look_.radius()) + drawMargin_);
    drawnTop_ = static_cast<float>(std::max(height_, look_.top()) + drawMargin_);
    playground_->noteReach(*this);
}

void Sprite::solidityChanged() {
    if (playground_ == nullptr || isRemoved()) return;
    playground_->space_.updateSolidity(*this);
    noteLandmarkChange();
    isLandmark_ = isAmongSolids_ || detail::isComponent(TerrainCost::column().cell(row())) ||
                  detail::isComponent(StandingPlatform::column().cell(row()));
    noteLandmarkChange();
}

void Sprite::sideChanged() {
    if (playground_ != nullptr && !isRemoved()) playground_->space_.updateSide(*this);
}

void Sprite::setAura(std::optional<double> reach) {
    if (reach) checkedDistance(*reach, "the reach of an aura");
    const bool isIndexed = playground_ != nullptr && !isRemoved();
    if (isIndexed && aura_) playground_->space_.auras_.erase(*aura_);
    aura_ = reach ? std::make_unique<detail::Aura>(detail::Aura{{}, this, *reach}) : nullptr;
    if (isIndexed) playground_->space_.insertAura(*this);
}

void Sprite::noteLandmarkChange() {
    if (!isLandmark_ || playground_ == nullptr || !playground_->tracksLandmarks_) return;
    if (!std::exchange(isListedAsChanged_, true))
        playground_->landmarkChanges_.push_back({id(), *this});
}

void Sprite::moved() {
    if (playground_ == nullptr || isRemoved()) {
        locate();
        return;
    }
    const Transform before = placement_;
    const double feetBefore = feet_;
    locate();
    const Tick now = playground_->now();
    if (!playground_->isTicking() || arrivedAt_ == now) {
        movedAt_ = -1;
    } else if (movedAt_ != now) {
        movedAt_ = now;
        previous_ = before;
        previousFeet_ = static_cast<float>(feetBefore);
    }
    playground_->space_.move(*this);
    if (isLandmark_) noteLandmarkChange();
    // Only a change of height or scale can change how far from its place it shows.
    if (feet_ != feetBefore || scale() != 1 || owner() != playground_)
        playground_->noteReach(*this);
}

bool Sprite::movedLastTick() const {
    return playground_ != nullptr && movedAt_ == playground_->now();
}

void Sprite::drawOn(Canvas& canvas) const {
    if (!look_.hasShadow() && castsShadow_) canvas.shadow(shape_, 0, height_);
    if (look_.empty()) {
        canvas.wall(shape_, {.top = height_});
        return;
    }
    // Multiples of the golden ratio spread evenly.
    LookPose pose{.phase = static_cast<double>(id() * 40503 % 65536) / 65536};
    if (movedLastTick())
        pose.pace = std::min(1.0, place().distanceTo(previous_.origin) * ticksPerSecond);
    if (const auto* playing = agency().find<PlayingClip>()) {
        pose.clip = playing->clip();
        pose.clipTime = playing->elapsed().count();
    }
    look_.drawOn(canvas, pose);
}

void Sprite::drawSubmorphs(const Canvas& canvas) {
    for (Morph* each = firstSubmorph(); each != nullptr; each = each->nextSibling()) {
        each->drawAll(Playground::asSprite(*each) != nullptr ? canvas : canvas.unturned());
    }
}

void Sprite::describe(Fields& fields) {
    Morph::describe(fields);
    fields.property("shape", shape_, [&](const ConvexPolygon& value) { setShape(value); });
    fields.property("elevation", elevation_, [&](double value) { setElevation(value); });
    fields.property("height", height_,
                    [&](double value) { setHeight(fields.tweenedNoLowerThan(0, value)); });
    fields.property("look", look_, [&](Look value) { setLook(std::move(value)); });
    fields.property("drawMargin", drawMargin_, [&](double value) { setDrawMargin(value); });
    fields("castsShadow", castsShadow_);
    fields("tint", tint_);
    if (!fields.inContent() && (fields.loading() || origin_.templateId))
        fields.cosmetic("origin", origin_);
    if (!fields.inContent() && (fields.loading() || diary_)) fields.cosmetic("diary", diary_);
}

void SpriteOrigin::describe(Fields& fields) {
    fields.property("template", templateId ? *templateId : "", [&](std::string id) {
        templateId = std::make_shared<const std::string>(std::move(id));
    });
    fields("luck", luck);
}

}  // namespace errant
