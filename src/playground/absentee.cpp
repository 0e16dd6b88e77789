#include <errant/playground/absentee.hpp>

namespace errant {

Absentee::Absentee(Morph& morph, Vec2 place) : StandIn(morph), place_(place), name_(morph.name()) {}

void Absentee::describe(Fields& fields) {
    StandIn::describe(fields);
    if (fields("place", place_)) requireInRange(place_, "the place of a suspended morph");
    fields("name", name_);
}

}  // namespace errant
