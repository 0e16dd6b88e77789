#pragma once

#include <errant/navigation/nav_chart.hpp>

#include <string>

namespace errant {

struct PathQuery {
    Vec2 from;
    Vec2 to;
};

// Each of these throws a `ContentError` of the file's faults.

/// A `.map` of the Moving AI Lab, or an `.obst` of polygons. Returns its bounds, outside which
/// all is blocked.
Rect readGridMap(const std::string& path, NavChart& chart);
Rect readObstacles(const std::string& path, NavChart& chart);
/// A line for each, as "sx sy gx gy", and then anything.
std::vector<PathQuery> readQueries(const std::string& path);

}  // namespace errant
