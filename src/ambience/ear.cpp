#include "ambience/ear.hpp"

#include <errant/senses/occlusion.hpp>

namespace errant::ambience {

Ear::Ear(Playground& playground)
    : playground_(playground),
      hero_(playground.hero()),
      place_(hero_ != nullptr ? hero_->place() : playground.camera().center()) {
    constexpr double usualZoom = 40;
    if (hero_ == nullptr) scale_ = std::max(1.0, usualZoom / playground.camera().zoom());
}

Vec2 Ear::spotOf(const Sprite& source) const {
    if (source.outerRadius() < 1.5) return source.place();
    const Rect bounds = source.shape().bounds();
    const Vec2 local = source.placement().unapply(place_);
    return source.placement().apply({std::clamp(local.x, bounds.min.x, bounds.max.x),
                                     std::clamp(local.y, bounds.min.y, bounds.max.y)});
}

// Sound bends round a trunk or a pillar, so two lines beside the straight one count too.
double Ear::mufflingOf(Vec2 spot, const Sprite* source) const {
    if (hero_ == nullptr || spot.distanceTo(place_) < 0.5) return 0;
    const Viewpoint ear = Viewpoint::of(*hero_);
    const auto isBlocked = [&](Vec2 offset) {
        return ear.hasLineTo({spot + offset, ear.height, source}, playground_) ? 0 : 1;
    };
    if (isBlocked({}) == 0) return 0;
    const Vec2 aside = (spot - place_).normalized().perpendicular() * 1.5;
    return (1 + isBlocked(aside) + isBlocked(-aside)) / 3.0;
}

Placing Ear::placingOf(Vec2 spot, const Sprite* source, double range) const {
    const double distance = distanceTo(spot);
    if (!(distance < range)) return {.gain = 0};
    // As by the inverse law, but gentler, since all that is on screen should be heard.
    const double spread = 1 / (1 + std::max(0.0, distance - 1.5) / 7);
    const double fading = std::min(1.0, 2 * (1 - distance / range));
    const double muffling = mufflingOf(spot, source);
    return {.gain = spread * fading * (1 - 0.45 * muffling),
            .pan = 0.95 * (spot.x - place_.x) / scale_ / std::hypot(distance, 4),
            .muffling = muffling,
            .echo = 1 + distance / 12};
}

}  // namespace errant::ambience
