#include <errant/behavior/missions.hpp>
#include <errant/behavior/wariness.hpp>
#include <errant/playground/perception.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

void Wariness::step(Seconds /*dt*/) {
    if (threat_.isGone() && !fearsFoes_) return setAsleep(true);
    if (agency().find<Flee>() != nullptr) return;
    std::optional<Percept> threat = Perception::of(sprite(), threat_);
    const auto isNear = [&] {
        return threat && threat->isCurrent &&
               threat->place.distanceTo(sprite().place()) < distance_;
    };
    if (!isNear() && fearsFoes_) threat = Perception::nearestFoeOf(sprite(), distance_);
    if (!threat || !isNear()) return;
    playground().cue({"alert", &sprite()});
    interrupt<Flee>(sprite(), threat->sprite, 2 * distance_)
        .setReason(inWords(threat->sprite) + " came too near");
}

void Wariness::describe(Fields& fields) {
    fields("threat", threat_);
    fields("distance", distance_, {.least = 0, .most = maxCoordinate / 2});
    if (fields.listsAll() || fearsFoes_) fields("foes", fearsFoes_);
}

}  // namespace errant
