#include "senses/gloom.hpp"

#include <errant/core/types.hpp>
#include <errant/senses/attention.hpp>
#include <errant/senses/hearing.hpp>
#include <errant/senses/light.hpp>
#include <errant/senses/memory.hpp>
#include <errant/senses/player_view.hpp>
#include <errant/senses/sight.hpp>

namespace errant {

void PlayerView::defineTypes(TypeRegistry& types) {
    types.defineYieldingToFields<Attention>("Attention");
    types.defineYielding<Opacity>("Opaque");
    types.defineYielding<LightSource>("Light");
    types.defineYielding<Daylight>("Daylight");
    types.defineYielding<LocalDarkness>("Darkness");
    types.defineYielding<Sight>("Sight");
    types.defineYielding<Hearing>("Hearing");
    types.defineYielding<Footsteps>("Footsteps");
    types.defineYielding<SenseMemory>("Memory");
    types.defineYielding<PlayerView>("PlayerView");
    types.defineYielding<Gloom>("Gloom");
}

}  // namespace errant
