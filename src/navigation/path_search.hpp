#pragma once

#include "navigation/corridor.hpp"
#include "navigation/open_list.hpp"

namespace errant::nav {

/// Finds paths over one mesh, one at a time.
class PathSearch {
public:
    PathSearch(const NavChart& chart, Tiles& tiles)
        : chart_(chart), tiles_(tiles), corridor_(tiles) {}

    /// Call it before finding the cells for `find`, as it may drop tiles.
    void prepare();
    /// `goal` has no cell if it is not free.
    NavPath find(Vec2 from, Spot start, Spot goal, const PathOptions& options);

private:
    enum class Outcome : std::uint8_t { found, outOfWork, startIsShutIn, goalIsShutIn };
    static constexpr std::uint32_t none = UINT32_MAX;
    /// One way into a cell.
    struct Arrival {
        Vec2 entry;
        double spent;
        /// Null for the start.
        const Portal* portal;
        const Cell* from;
        std::uint32_t parent;
        /// Into the same cell.
        std::uint32_t earlier;
        /// Of the whole way; 0 for one that went straight on through a passage.
        float estimate;
        /// It has been expanded, or has lost to a better one.
        bool isDone = false;
        /// It is in the open list a second time, with the whole cost of going straight to the goal.
        bool isFinishing = false;
    };

    Outcome search(Spot start, Spot goal);
    void expand(std::uint32_t index, Cell& cell, Vec2 goal);
    void cross(std::uint32_t index, const Cell* cell, const Portal* portal, Vec2 goal);
    const Portal* wayThrough(Cell& cell, const Cell& from);
    void record(const Arrival& arrival, Cell& cell);
    void keepAsLastResort(const Arrival& arrival);
    bool isWorthwhile(const Arrival& arrival, const Cell& cell);
    void relax(Spot start, Vec2 end);
    void trace(Spot start, std::uint32_t last, Vec2 end, PointList& points);
    void beginFlood(Cell& from);
    /// Spreads over that many more cells. True if there are no more.
    bool flood(std::int64_t cells);
    [[nodiscard]] Spot nearestFlooded(Vec2 point) const;

    const NavChart& chart_;
    Tiles& tiles_;
    Corridor corridor_;
    OpenList open_;
    std::vector<Arrival> arrivals_;
    std::vector<Crossing> crossings_;
    std::vector<Cell*> flooded_;
    std::size_t floodedFrom_ = 0;
    /// Each search and each flood takes the next.
    std::uint32_t number_ = 0;
    std::uint32_t searchNumber_ = 0;
    std::uint32_t floodNumber_ = 0;
    double cheapest_ = 1;
    bool hasTerrain_ = false;
    std::int64_t work_ = 0;
    std::int64_t workLimit_ = 0;
    /// The arrival at the goal's cell, or else the one that has come nearest.
    std::uint32_t best_ = 0;
};

}  // namespace errant::nav
