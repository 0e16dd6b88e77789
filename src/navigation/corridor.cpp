#include "navigation/corridor.hpp"

namespace errant::nav {

void Corridor::straighten(Spot start, std::span<const Crossing> crossings, Vec2 end,
                          PointList& points) {
    portals_.clear();
    for (const auto& [portal, point] : crossings) {
        if (portal->beyond->cost == start.cell->cost) {
            portals_.push_back(portal);
        } else {
            pull(std::exchange(start, {portal->beyond, point}), point, points);
        }
    }
    pull(start, end, points);
}

void Corridor::pull(Spot start, Vec2 end, PointList& points) {
    // Each round makes it shorter, so this is only against rounding.
    constexpr int mostRounds = 64;
    funnel(start.point, end);
    for (int round = 0; round < mostRounds && goRoundOpenBends(*start.cell); ++round)
        funnel(start.point, end);
    bends_.push_back({end, 0});
    for (const Bend& bend : bends_) {
        const Vec2 last = points.back();
        if (points.size() > 1 && (last - points.end()[-2]).cross(bend.point - last) == 0 &&
            (last - points.end()[-2]).dot(bend.point - last) >= 0)
            points.pop_back();
        if (bend.point != points.back()) points.push_back(bend.point);
    }
    portals_.clear();
}

// Mononen's simple funnel. Seen along the way, a portal's `from` is on one hand and `to` on the
// other.
void Corridor::funnel(Vec2 start, Vec2 end) {
    bends_.clear();
    Bend apex{start, 0};
    Bend from = apex;
    Bend to = apex;
    for (std::size_t i = 0; i <= portals_.size(); ++i) {
        const Vec2 nextFrom = i < portals_.size() ? portals_[i]->from : end;
        const Vec2 nextTo = i < portals_.size() ? portals_[i]->to : end;
        // A portal that the apex lies on narrows nothing.
        if (from.point == apex.point && to.point == apex.point &&
            (nearestOnSegment(nextFrom, nextTo, apex.point) - apex.point).lengthSquared() < 1e-14)
            continue;
        const auto turnOf = [&](Vec2 first, Vec2 second) {
            return (first - apex.point).cross(second - apex.point);
        };
        const Bend* passed = nullptr;
        if (turnOf(from.point, nextFrom) >= 0) {
            if (turnOf(nextFrom, to.point) < 0)
                passed = &to;
            else
                from = {nextFrom, i};
        }
        if (passed == nullptr && turnOf(nextTo, to.point) >= 0) {
            if (turnOf(from.point, nextTo) < 0)
                passed = &from;
            else
                to = {nextTo, i};
        }
        if (passed == nullptr) continue;
        from = to = apex = bends_.emplace_back(*passed);
        i = apex.portal;
    }
}

// Steps from cell to cell about `pivot`, with that on one hand. False if it meets a wall.
bool Corridor::findWayRound(Cell& from, const Cell& to, Vec2 pivot, bool isOnFromSide) {
    constexpr std::size_t longest = 64;
    detour_.clear();
    for (Cell* cell = &from; cell != &to; cell = detour_.back()->beyond) {
        const std::span<const Portal> portals = tiles_.portalsOf(*cell);
        const auto next =
            std::ranges::find(portals, pivot, isOnFromSide ? &Portal::from : &Portal::to);
        if (next == portals.end() || next->beyond->cost != from.cost || detour_.size() == longest)
            return false;
        detour_.push_back(&*next);
    }
    return true;
}

// A step back through the last portal undoes it.
void Corridor::extend(Cell& first, const Portal* portal) {
    const Cell* before = rerouted_.size() > 1 ? rerouted_.end()[-2]->beyond : &first;
    if (!rerouted_.empty() && portal->beyond == before) {
        rerouted_.pop_back();
    } else {
        rerouted_.push_back(portal);
    }
}

// The corner of a tile is a vertex in open ground, and a way that bends there is shorter on its
// other side.
bool Corridor::goRoundOpenBends(Cell& first) {
    rerouted_.clear();
    std::size_t copied = 0;
    for (const Bend& bend : bends_) {
        const Vec2 pivot = bend.point;
        if (bend.portal < copied || TileIndex::at(pivot).bounds().min != pivot) continue;
        const auto hand = portals_[bend.portal]->from == pivot ? &Portal::from : &Portal::to;
        std::size_t begin = bend.portal;
        std::size_t end = begin;
        while (begin > copied && portals_[begin - 1]->*hand == pivot) --begin;
        while (end < portals_.size() && portals_[end]->*hand == pivot) ++end;
        Cell& before = begin > 0 ? *portals_[begin - 1]->beyond : first;
        if (!findWayRound(before, *portals_[end - 1]->beyond, pivot, hand != &Portal::from))
            continue;
        for (; copied < begin; ++copied) extend(first, portals_[copied]);
        for (const Portal* portal : detour_) extend(first, portal);
        copied = end;
    }
    if (copied == 0) return false;
    for (; copied < portals_.size(); ++copied) extend(first, portals_[copied]);
    portals_.swap(rerouted_);
    return true;
}

}  // namespace errant::nav
