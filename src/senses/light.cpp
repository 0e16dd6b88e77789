#include "senses/aura.hpp"
#include "senses/gloom.hpp"

#include <errant/senses/light.hpp>

namespace errant {
namespace {

// Those whose own lights reach the area.
SpriteList bearersOfLight(const Playground& playground, const Rect& area) {
    return playground.space().aurasAround(area, [&](const Sprite& sprite) {
        const auto* light = sprite.agency().find<LightSource>();
        const Vec2 place = sprite.place();
        return light != nullptr && &light->sprite() == &sprite &&
               area.nearestTo(place).distanceTo(place) <= light->range();
    });
}

}  // namespace

void refreshAura(Sprite& sprite) {
    if (const auto* light = sprite.agency().find<LightSource>())
        return sprite.setAura(light->range());
    sprite.setAura(sprite.agency().find<Opacity>() != nullptr ? std::optional(0.0) : std::nullopt);
}

LightSource::LightSource(double range, Color color)
    : range_(ranges.check(range, "the range of a light")), color_(color) {}

VisibilityPolygon LightSource::field() const {
    return Viewpoint::of(sprite()).field(playground(), {.range = range_});
}

detail::PooledVector<const LightSource*> LightSource::around(const Playground& playground,
                                                             const Rect& area) {
    const SpriteList found = bearersOfLight(playground, area);
    detail::PooledVector<const LightSource*> lights;
    lights.reserve(found.size());
    for (const Sprite* each : found) lights.push_back(each->agency().find<LightSource>());
    return lights;
}

bool LightSource::shinesOn(const Playground& playground, const Viewpoint& point) {
    const auto reaches = [&](const Sprite* bearer) {
        const Viewpoint flame = Viewpoint::of(*bearer);
        return flame.place.distanceTo(point.place) < bearer->agency().find<LightSource>()->range_ &&
               flame.hasLineTo(point, playground);
    };
    return std::ranges::any_of(bearersOfLight(playground, {point.place, point.place}), reaches);
}

void LightSource::attached() { refreshAura(sprite()); }
void LightSource::uninstalled(Component* /*successor*/) { refreshAura(sprite()); }

void LightSource::describe(Fields& fields) {
    if (fields("range", range_, ranges)) {
        if (!fields.inContent()) ranges.check(range_, "the range of a light");
        if (isInstalled()) refreshAura(sprite());
    }
    fields("color", color_);
}

double Daylight::of(const Playground& playground) {
    const auto* daylight = playground.agency().find<Daylight>();
    return daylight != nullptr ? std::min(1.0, std::max(0.0, daylight->level_)) : 1;
}

double Daylight::at(const Playground& playground, Vec2 place) {
    const auto* local = Geography::find<LocalDarkness>(playground, place);
    return local != nullptr ? of(playground) * (1 - std::clamp(local->share(), 0.0, 1.0))
                            : of(playground);
}

void Daylight::setLevel(double level) {
    level_ = FieldRange{.least = 0, .most = 1}.check(level, "the level of daylight");
}

void Daylight::installed() { Gloom::ensureIn(playground()); }

LocalDarkness::LocalDarkness(double share)
    : share_(FieldRange{.least = 0, .most = 1}.check(share, "the share of darkness")) {}

void LocalDarkness::installed() {
    if (sprite().stage() != nullptr) step({});
}

// One that a constructor installed has had no playground until now.
void LocalDarkness::step(Seconds /*dt*/) {
    Gloom::ensureIn(playground());
    setAsleep(true);
}

void Daylight::describe(Fields& fields) { fields("level", level_, {.least = 0, .most = 1}); }

void LocalDarkness::describe(Fields& fields) { fields("share", share_, {.least = 0, .most = 1}); }

}  // namespace errant
