#include <errant/core/types.hpp>
#include <errant/motion/crowd.hpp>
#include <errant/motion/footing.hpp>
#include <errant/motion/journey.hpp>
#include <errant/motion/offer.hpp>
#include <errant/motion/projectiles.hpp>
#include <errant/motion/responses.hpp>
#include <errant/motion/riding.hpp>

namespace errant {

void Cartographer::defineTypes(TypeRegistry& types) {
    types.defineYielding<Cartographer>("Cartographer");
    types.defineYielding<Journey>("Journey");
    types.defineYielding<CurrentDestination>("CurrentDestination");
    types.defineYielding<JourneyMonitor>("JourneyMonitor");
    types.defineYielding<Unswept>("Unswept");
    types.defineYielding<SweptLine>("SweptLine");
    types.defineYielding<FlyStraight>("FlyStraight");
    types.defineYielding<PathFollower>("PathFollower");
    types.defineYielding<CrowdMember>("CrowdMember");
    types.defineYielding<CrowdSteering>("CrowdSteering");
    types.defineYielding<AssistedDriving>("AssistedDriving");
    types.defineYielding<Riding>("Riding");
    types.defineYielding<BearingRider>("BearingRider");
    types.defineYielding<TriggerZone>("Trigger");
    types.defineYielding<Pushable>("Pushable");
    types.defineYielding<SwingDoor>("Door");
    types.defineYielding<CameraArea>("CameraArea");
    types.defineYielding<StandingPlatform>("Platform");
    types.defineYielding<Offer>("Offer");
    types.defineYielding<PickUpOffer>("Portable");
    types.defineYielding<Footing>("Footing");
}

}  // namespace errant
