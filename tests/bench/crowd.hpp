#pragma once

// What the workloads `crowd` and `horde` have in common.

#include "bench.hpp"
#include "nav_maps.hpp"

#include <errant/playground/playground.hpp>

namespace bench {

inline constexpr double agentRadius = 0.4;
inline constexpr double agentSpeed = 3.5;
inline constexpr double arrivalRange = 1;
inline constexpr int ticksARun = 10;

using Trip = std::array<errant::Vec2, 2>;

/// A square of the forest, repeated if need be, and fenced in, with 9 square metres for each agent.
NavMap cornerOf(const NavMap& forest, int count);
/// Each is of 10 to 25 m, and no two start together.
std::vector<Trip> tripsOn(const NavMap& map, int count);
/// Gives it a cartographer and the map's obstacles.
void plant(errant::Playground& playground, const NavMap& map);
/// Agents that only make those trips. It is empty if Detour is missing.
Side detourCrowdSide(const NavMap& map, const std::vector<Trip>& trips);

}  // namespace bench
