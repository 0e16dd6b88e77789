#pragma once

#include <errant/navigation/nav_chart.hpp>

#include <string>

namespace bench {

struct NavQuery {
    errant::Vec2 from;
    errant::Vec2 to;
    /// The true shortest length; 0 if it is not known.
    double optimum;
};

struct NavMap {
    std::string name{};
    errant::Rect bounds{};
    /// With the four that fence it in.
    std::vector<errant::NavPatch> obstacles{};
    std::vector<NavQuery> queries{};

    void addTo(errant::NavChart& chart) const;
};

/// Those in `$ERRANT_NAV_DATA`, else in `../shared/data/nav`, else generated ones.
std::vector<NavMap> navMaps();
/// Of those, the one with 5,000 obstacles.
NavMap forestMap();

}  // namespace bench
