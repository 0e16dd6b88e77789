#pragma once

#include <errant/playground/playground.hpp>
#include <errant/regions/portal.hpp>

namespace errant {

/// Explores from each portal that has come since the id `first` was given.
inline void exploreNewPortals(Playground& playground, EntityId first) {
    for (Morph* each : playground.submorphs()) {
        if (auto* portal = each->id() >= first ? each->agency().find<LevelPortal>() : nullptr)
            portal->explore();
    }
}

}  // namespace errant
