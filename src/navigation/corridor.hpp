#pragma once

#include "navigation/tiles.hpp"

namespace errant::nav {

/// Where a way goes from one cell into the next.
struct Crossing {
    const Portal* portal;
    Vec2 point;
};

/// Pulls a way through cells taut.
class Corridor {
public:
    explicit Corridor(Tiles& tiles) : tiles_(tiles) {}

    /// Adds the corners of a way, and last `end`. Where the cost of the ground changes, it keeps to
    /// the point of the crossing.
    void straighten(Spot start, std::span<const Crossing> crossings, Vec2 end, PointList& points);

private:
    struct Bend {
        Vec2 point;
        /// The index of a portal that ends there.
        std::size_t portal;
    };

    void pull(Spot start, Vec2 end, PointList& points);
    void funnel(Vec2 start, Vec2 end);
    bool goRoundOpenBends(Cell& first);
    bool findWayRound(Cell& from, const Cell& to, Vec2 pivot, bool isOnFromSide);
    void extend(Cell& first, const Portal* portal);

    Tiles& tiles_;
    std::vector<const Portal*> portals_;
    std::vector<const Portal*> rerouted_;
    std::vector<const Portal*> detour_;
    std::vector<Bend> bends_;
};

}  // namespace errant::nav
