#pragma once

#include <errant/regions/region_map.hpp>

namespace errant {

/// A region that is laid out by hand, in the editor or by a map's `polygon`: a small map of its
/// own, whose border is its shape. Its `Turf`, `Biome` and other components hold there, and it is
/// always awake. It lies over any older map.
class DrawnRegion : public RegionMap {
public:
    /// From side to side, in metres.
    static constexpr double widest = 400;

    DrawnRegion();

    /// Takes back what it has grown, and grows it again as it now is and lies. Call it after a
    /// change of shape, place or biome. Throws, and changes nothing, if it is too wide.
    void replant();

    void populate() override;
    void justAdded() override;
    /// What it has grown goes with it.
    void justRemoved() override { clear(); }
    void step(Seconds dt) override;
    void paintGround(Canvas& canvas) const override;

private:
    [[nodiscard]] ConvexPolygon borderOfShape() const;
};

}  // namespace errant
