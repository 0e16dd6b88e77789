#pragma once

#include <errant/navigation/nav_chart.hpp>

#include <deque>

namespace errant::nav {

/// Replaces each obstacle that lies under a bridge with the pieces that show, which `pieces` keeps.
void cutOutBridges(std::vector<const NavPatch*>& patches, std::deque<NavPatch>& pieces);

}  // namespace errant::nav
