#pragma once

#include <errant/geometry/scatter.hpp>
#include <errant/regions/biome.hpp>
#include <errant/regions/plot.hpp>

namespace errant {

/// Scatters over a convex outline, where `accepts` and `taken` allow, and adds to `taken`.
std::vector<Seedling> scatterBy(const BiomeSpawner& spawner, std::span<const Vec2> outline,
                                const std::function<bool(Vec2 place)>& accepts, DiscField& taken,
                                Random random);

/// All that a leaf holds at first: what features lay, and then what its biome grows.
std::vector<Seedling> seedlingsOf(const Region& leaf);

}  // namespace errant
