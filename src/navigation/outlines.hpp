#pragma once

#include "navigation/mesher.hpp"

namespace errant::nav {

/// Adds the part of a patch that is in the square. An obstacle is first grown by `radius`.
void addOutline(std::vector<Segment>& segments, const Square& square, const NavPatch& patch,
                double radius, std::int32_t layer);

}  // namespace errant::nav
