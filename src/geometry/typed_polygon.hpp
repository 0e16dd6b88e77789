#pragma once

#include <errant/geometry/convex_polygon.hpp>

namespace errant {

/// Reads a polygon in any of the forms that content may use.
void describeTypedPolygon(Fields& fields, ConvexPolygon& polygon);

}  // namespace errant
