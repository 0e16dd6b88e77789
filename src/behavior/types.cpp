#include <errant/behavior/goals.hpp>
#include <errant/behavior/missions.hpp>
#include <errant/behavior/wariness.hpp>
#include <errant/core/types.hpp>

namespace errant {

void Task::defineTypes(TypeRegistry& types) {
    types.define<Idle>("Idle");
    types.define<Wait>("Wait");
    types.define<GoTo>("GoTo");
    types.define<PickUp>("PickUp");
    types.define<PutDown>("PutDown");
    types.define<Steered>("Steered");
    types.define<Wander>("Wander");
    types.define<Patrol>("Patrol");
    types.define<Fetch>("Fetch");
    types.define<Follow>("Follow");
    types.define<Flee>("Flee");
    types.define<Quest>("Quest");
    types.define<ReachGoal>("ReachGoal");
    types.define<GatherGoal>("GatherGoal");
    types.define<Wariness>("Wariness");
}

}  // namespace errant
