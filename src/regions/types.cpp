#include "regions/gazetteer.hpp"

#include <errant/core/types.hpp>
#include <errant/regions/drawn_region.hpp>
#include <errant/regions/features.hpp>
#include <errant/regions/levels.hpp>
#include <errant/regions/portal.hpp>
#include <errant/regions/sites.hpp>

namespace errant {

void RegionMap::defineTypes(TypeRegistry& types) {
    types.defineYielding<RegionMap>("RegionMap");
    types.defineYielding<DrawnRegion>("DrawnRegion");
    types.defineYielding<LocalPower>("LocalPower");
    types.defineYielding<Gazetteer>("Gazetteer");
    types.defineYielding<Important>("Important");
    types.defineYielding<Subdivision>("Subdivision");
    types.defineYielding<Biome>("Biome");
    types.defineYielding<Growth>("Grow");
    types.defineYielding<Turf>("Turf");
    types.defineYielding<Rivers>("Rivers");
    types.defineYielding<Roads>("Roads");
    types.defineYielding<Villages>("Village");
    types.defineYielding<Pools>("Pool");
    types.defineYielding<Vaults>("Vault");
    types.defineYielding<DungeonLevel>("Dungeon");
    types.defineYielding<CavernLevel>("Cavern");
    types.defineYielding<IslandSea>("Archipelago");
    types.defineYieldingToFields<Sites>("Site");
    types.defineYielding<LevelPortal>("Portal");
    types.defineYielding<Hindrance>("Hindrance");
    types.defineYielding<Hazard>("Hazard");
    types.defineYielding<Imperilled>("Imperilled");
}

}  // namespace errant
