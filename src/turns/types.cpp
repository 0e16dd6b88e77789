#include <errant/core/types.hpp>
#include <errant/turns/orders.hpp>
#include <errant/turns/party.hpp>
#include <errant/turns/timekeeper.hpp>

namespace errant {

void Timekeeper::defineTypes(TypeRegistry& types) {
    types.defineYielding<Timekeeper>("Timekeeper");
    types.defineYielding<RealTime>("RealTime");
    types.defineYielding<InterruptedTime>("InterruptedTime");
    types.defineYielding<SimultaneousTurns>("SimultaneousTurns");
    types.defineYielding<AlternatingTurns>("AlternatingTurns");
    types.defineYielding<OrganicGrid>("OrganicGrid");
    types.defineYielding<SquareGrid>("SquareGrid");
    types.defineYielding<HexGrid>("HexGrid");
    types.defineYielding<Orders>("Orders");
    types.defineYielding<Obeying>("Obeying");
    types.defineYielding<OrderCommand>("OrderCommand");
    types.defineYielding<Party>("Party");
    types.defineYielding<JoinsParty>("Companion");
    types.defineYielding<LeadCommand>("LeadCommand");
}

}  // namespace errant
