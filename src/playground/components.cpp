#include "playground/sprite_access.hpp"

#include <errant/core/types.hpp>
#include <errant/playground/components.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

void tellSpriteOf(const Component& component) {
    if (auto* sprite = component.agency().host<Sprite>())
        detail::SpriteAccess::solidityChanged(*sprite);
}

}  // namespace

void SpriteComponent::refuseOtherHost() const {
    throw Error(cppName(typeid(*this)) + " can only be installed in a sprite's agency");
}

void Solid::attached() { tellSpriteOf(*this); }
void Solid::uninstalled(Component* /*successor*/) { tellSpriteOf(*this); }

TerrainCost::TerrainCost(double cost) { set(cost); }

void TerrainCost::set(double cost) {
    cost_ = costs.check(cost, "the cost of terrain");
    if (isInstalled()) tellSpriteOf(*this);
}

void TerrainCost::setShunned(bool shunned) {
    isShunned_ = shunned;
    if (isInstalled()) tellSpriteOf(*this);
}

void TerrainCost::attached() { tellSpriteOf(*this); }
void TerrainCost::uninstalled(Component* /*successor*/) { tellSpriteOf(*this); }

void TerrainCost::describe(Fields& fields) {
    if (double cost = cost_; fields("cost", cost, costs)) set(cost);
    if (fields.listsAll() || isShunned_)
        fields.property("shunned", isShunned_, [&](bool value) { setShunned(value); });
}

void StandingPlatform::attached() { tellSpriteOf(*this); }
void StandingPlatform::uninstalled(Component* /*successor*/) { tellSpriteOf(*this); }

Speed::Speed(double metresPerSecond) { set(metresPerSecond); }

void Speed::set(double metresPerSecond) {
    if (!std::isfinite(metresPerSecond) || metresPerSecond < 0) {
        throw Error(fmt::format("a speed must be finite and 0 or more, not {}", metresPerSecond));
    }
    value_ = metresPerSecond;
}

void Speed::describe(Fields& fields) {
    if (double value = value_; fields("value", value, distanceRange)) set(value);
    if (double unit = 1; fields.inContent() && fields("unit", unit, {.least = 0, .most = 1000}))
        set(value_ * unit);
}

PlayingClip::PlayingClip(std::string clip) : clip_(std::move(clip)) {}

void PlayingClip::describe(Fields& fields) {
    fields("clip", clip_);
    fields.internal("ticks", ticks_);
}

}  // namespace errant
