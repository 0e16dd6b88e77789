#include <errant/behavior/missions.hpp>
#include <errant/behavior/wariness.hpp>

namespace errant {

void Wariness::step(Seconds /*dt*/) {
    if (!threat_) {
        setAsleep(true);
    } else if (threat_->place().distanceTo(sprite().place()) < distance_ &&
               agency().find<Flee>() == nullptr) {
        interrupt<Flee>(sprite(), threat_, 2 * distance_)
            .setReason(inWords(threat_) + " came too near");
    }
}

void Wariness::describe(Fields& fields) {
    fields("threat", threat_);
    fields("distance", distance_, {.least = 0, .most = maxCoordinate / 2});
}

}  // namespace errant
