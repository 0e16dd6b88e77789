// A* over the ways into cells. Each enters at the point of its portal that makes the way from the
// last entry to the goal shortest, which comes far nearer to the true length than a midpoint would.
// A small cell keeps only its best way in. A large one keeps others too, since which is best there
// depends on the way out.

#include "navigation/path_search.hpp"

namespace errant::nav {
namespace {

// A second way into a cell must be able to save this share of the whole, and this much at least.
constexpr double worthwhileShare = 0.005;
constexpr double worthwhileLength = 0.3;
// Of passages that are gone through without asking whether that is the best way to be going.
constexpr int longestRun = 16;

// By mirroring the goal in the portal, if it is on the near side.
[[gnu::always_inline]] inline Vec2 crossingOf(const Portal& portal, Vec2 from, Vec2 goal) {
    const Vec2 edge = portal.to - portal.from;
    const Vec2 near = from - portal.from;
    const Vec2 far = goal - portal.from;
    const double before = std::abs(edge.cross(near)) + 1e-12;
    const double after = std::abs(edge.cross(far));
    const double share = (edge.dot(near) * after + edge.dot(far) * before) /
                         ((before + after) * edge.lengthSquared());
    return portal.from + edge * std::min(1.0, std::max(0.0, share));
}

// Between grounds of different cost the way bends, as light does. The sum is convex along the
// portal.
Vec2 refractionOf(const Portal& portal, Vec2 from, Vec2 goal, double costBefore, double costAfter) {
    const Vec2 edge = portal.to - portal.from;
    double low = 0;
    double high = 1;
    for (int i = 0; i < 10; ++i) {
        const double middle = (low + high) / 2;
        const Vec2 point = portal.from + edge * middle;
        const double slope = edge.dot((point - from).normalized() * costBefore +
                                      (point - goal).normalized() * costAfter);
        (slope > 0 ? high : low) = middle;
    }
    return portal.from + edge * ((low + high) / 2);
}

}  // namespace

// One that has put an end to a way, and is then ruled out itself, may leave its cell with no way
// in.
void PathSearch::keepAsLastResort(const Arrival& arrival) {
    open_.push(1.5F * arrival.estimate + 4, static_cast<std::uint32_t>(arrivals_.size()));
    arrivals_.push_back(arrival);
}

// It may also put an end to ways that it is better than.
bool PathSearch::isWorthwhile(const Arrival& arrival, const Cell& cell) {
    const double slack = worthwhileLength + worthwhileShare * double{arrival.estimate};
    bool hasEndedAnother = false;
    for (std::uint32_t index = arrival.earlier; index != none; index = arrivals_[index].earlier) {
        Arrival& other = arrivals_[index];
        const bool isBetter = arrival.estimate < other.estimate && !other.isDone;
        // True if the worse is little better, at its own entry, than going there from the other's.
        const double lead = (isBetter ? other.spent - arrival.spent : arrival.spent - other.spent) +
                            (other.estimate > 0 ? slack : 1e-6);
        const double cost = cell.cost;
        if (lead < 0 || (arrival.entry - other.entry).lengthSquared() * cost * cost > lead * lead)
            continue;
        if (!isBetter && hasEndedAnother) keepAsLastResort(arrival);
        if (!isBetter) return false;
        hasEndedAnother = true;
        other.isDone = true;
    }
    return true;
}

[[gnu::always_inline]] inline void PathSearch::record(const Arrival& arrival, Cell& cell) {
    cell.reachedIn = searchNumber_;
    cell.arrival = static_cast<std::uint32_t>(arrivals_.size());
    arrivals_.push_back(arrival);
}

// Null unless it is a passage, entered from one end, with the goal not down a side of it.
[[gnu::always_inline]] inline const Portal* PathSearch::wayThrough(Cell& cell, const Cell& from) {
    if (cell.isPassage == 0 || cell.leadsToGoalIn == searchNumber_ || cell.cost < from.cost)
        return nullptr;
    const Portal* ends = tiles_.portalsOf(cell).data();
    if (cell.throughCount != 2) return nullptr;
    const bool isFirstBehind = ends[0].beyond == &from;
    return isFirstBehind != (ends[1].beyond == &from) ? ends + std::size_t{isFirstBehind} : nullptr;
}

[[gnu::always_inline]] inline void PathSearch::cross(std::uint32_t index, const Cell* cell,
                                                     const Portal* portal, Vec2 goal) {
    Vec2 entry = arrivals_[index].entry;
    double spent = arrivals_[index].spent;
    // From a junction it would mostly be wasted, on ways that lead off from the goal.
    for (int passages = cell->throughCount > 2 ? longestRun : 0;; ++passages) {
        Cell& next = *portal->beyond;
        const Vec2 last = entry;
        entry = hasTerrain_ && next.cost != cell->cost
                    ? refractionOf(*portal, last, goal, double{cell->cost}, double{next.cost})
                    : crossingOf(*portal, last, goal);
        spent += double{cell->cost} * entry.distanceTo(last);
        const bool isReached = next.reachedIn == searchNumber_;
        const Portal* onwards =
            isReached || passages == longestRun ? nullptr : wayThrough(next, *cell);
        if (onwards == nullptr) {
            const double left = entry.distanceTo(goal) * cheapest_;
            const Arrival arrival{entry,
                                  spent,
                                  portal,
                                  cell,
                                  index,
                                  isReached ? next.arrival : none,
                                  static_cast<float>(spent + left + 1e-9)};
            if (isReached && !isWorthwhile(arrival, next)) return;
            record(arrival, next);
            open_.push(arrival.estimate, next.arrival);
            __builtin_prefetch(next.portals);
            return;
        }
        // A passage leaves no choice, so it is gone through at once, and spares the open list.
        record({entry, spent, portal, cell, index, none, 0, true}, next);
        ++work_;
        index = next.arrival;
        portal = onwards;
        cell = &next;
    }
}

void PathSearch::expand(std::uint32_t index, Cell& cell, Vec2 goal) {
    std::span<const Portal> portals = tiles_.portalsOf(cell);
    // A road may lie in a dead end, and be worth going into.
    if (cell.leadsToGoalIn != searchNumber_ && cheapest_ == 1)
        portals = portals.first(cell.throughCount);
    const Cell* const from = arrivals_[index].from;
    for (const Portal& portal : portals) {
        // It can pay to take a road for a while, and then come back into the same field.
        if (portal.beyond != from || (hasTerrain_ && from->cost > cell.cost))
            cross(index, &cell, &portal, goal);
    }
}

// The search bent the way as if each ground went on to the goal. Now the next point is known.
void PathSearch::relax(Spot start, Vec2 end) {
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        Spot last = start;
        for (std::size_t i = 0; i < crossings_.size(); ++i) {
            auto& [portal, point] = crossings_[i];
            const Vec2 next = i + 1 < crossings_.size() ? crossings_[i + 1].point : end;
            point = last.cell->cost == portal->beyond->cost
                        ? crossingOf(*portal, last.point, next)
                        : refractionOf(*portal, last.point, next, double{last.cell->cost},
                                       double{portal->beyond->cost});
            last = {portal->beyond, point};
        }
    }
}

void PathSearch::trace(Spot start, std::uint32_t last, Vec2 end, PointList& points) {
    crossings_.clear();
    for (; last != 0; last = arrivals_[last].parent)
        crossings_.push_back({arrivals_[last].portal, arrivals_[last].entry});
    std::ranges::reverse(crossings_);
    if (hasTerrain_) relax(start, end);
    corridor_.straighten(start, crossings_, end, points);
}

void PathSearch::beginFlood(Cell& from) {
    from.floodedIn = floodNumber_ = ++number_;
    flooded_.assign(1, &from);
    floodedFrom_ = 0;
}

bool PathSearch::flood(std::int64_t cells) {
    for (; cells > 0 && floodedFrom_ < flooded_.size(); --cells, ++work_) {
        for (const Portal& portal : tiles_.portalsOf(*flooded_[floodedFrom_++])) {
            if (std::exchange(portal.beyond->floodedIn, floodNumber_) != floodNumber_)
                flooded_.push_back(portal.beyond);
        }
    }
    return floodedFrom_ == flooded_.size();
}

PathSearch::Outcome PathSearch::search(Spot start, Spot goal) {
    searchNumber_ = ++number_;
    for (Cell* cell = goal.cell; cell != nullptr; cell = cell->wayOut)
        cell->leadsToGoalIn = searchNumber_;
    Cell& first = *start.cell;
    first.reachedIn = searchNumber_;
    first.arrival = 0;
    arrivals_.assign(1, {start.point, 0, nullptr, nullptr, none, none, 0});
    open_.clear();
    open_.push(0, 0);
    double least = std::numeric_limits<double>::infinity();

    // The plane has no edge, so a goal that is shut in must be found so from its own side. That
    // gets a small share of the work.
    constexpr std::int64_t floodEvery = 128;
    bool isKnownOpen = false;
    beginFlood(*goal.cell);
    for (std::int64_t expanded = 1; !open_.empty();) {
        const std::uint32_t index = open_.pop();
        Arrival& arrival = arrivals_[index];
        if (arrival.isFinishing) {
            best_ = index;
            return Outcome::found;
        }
        if (std::exchange(arrival.isDone, true)) continue;
        Cell& cell = index != 0 ? *arrival.portal->beyond : first;
        const double left = (arrival.entry - goal.point).lengthSquared();
        if (left < least || &cell == goal.cell) {
            least = &cell == goal.cell ? 0 : left;
            best_ = index;
        }
        if (&cell == goal.cell) {
            if (double{cell.cost} <= cheapest_) return Outcome::found;
            arrival.isFinishing = true;
            open_.push(static_cast<float>(arrival.spent + double{cell.cost} * std::sqrt(left)),
                       index);
        }
        if (++work_ >= workLimit_) return Outcome::outOfWork;
        expand(index, cell, goal.point);
        if (++expanded % floodEvery != 0 || isKnownOpen || !flood(floodEvery / 32)) continue;
        if (first.floodedIn != floodNumber_) return Outcome::goalIsShutIn;
        isKnownOpen = true;
    }
    return Outcome::startIsShutIn;
}

Spot PathSearch::nearestFlooded(Vec2 point) const {
    Spot best;
    for (Cell* cell : flooded_) {
        const Vec2 found = cell->nearestTo(point);
        if (best.cell == nullptr || found.distanceTo(point) < best.point.distanceTo(point))
            best = {cell, found};
    }
    return best;
}

void PathSearch::prepare() {
    tiles_.trim();
    if (number_ < UINT32_MAX / 2) return;
    tiles_.clear();  // with the old numbers in them
    number_ = 0;
}

NavPath PathSearch::find(Vec2 from, Spot start, Spot goal, const PathOptions& options) {
    work_ = 0;
    workLimit_ = options.workLimit;
    cheapest_ = chart_.cheapest();
    hasTerrain_ = chart_.hasTerrain();
    const Vec2 wanted = goal.point;
    NavPath path{.status = goal.cell != nullptr ? PathStatus::complete : PathStatus::unreachable};
    path.points.reserve(16);
    path.points.push_back(from);
    if (start.point != from) path.points.push_back(start.point);

    // Each round rules out the pocket that the last one's goal was in.
    std::vector<std::uint32_t> pockets;
    const auto mayBeReached = [&](const Cell& cell) {
        return !std::ranges::binary_search(pockets, cell.floodedIn);
    };
    for (Outcome outcome = Outcome::goalIsShutIn; outcome != Outcome::found;) {
        if (path.status == PathStatus::unreachable && !options.settlesForNearest) break;
        if (goal.cell == nullptr)
            goal = tiles_.nearest(wanted, wanted.distanceTo(start.point) + 1, mayBeReached, work_,
                                  workLimit_ / 2);
        if (goal.cell == nullptr) goal = start;
        outcome = search(start, goal);
        if (outcome == Outcome::outOfWork) {
            path.status = PathStatus::partial;
            goal.point =
                (best_ != 0 ? arrivals_[best_].portal->beyond : start.cell)->nearestTo(goal.point);
            outcome = Outcome::found;
        }
        if (outcome == Outcome::found) {
            trace(start, best_, goal.point, path.points);
            break;
        }
        path.status = PathStatus::unreachable;
        goal = {};
        if (outcome == Outcome::goalIsShutIn) {
            pockets.push_back(floodNumber_);
        } else if (options.settlesForNearest) {
            beginFlood(*start.cell);
            flood(INT64_MAX);
            goal = nearestFlooded(wanted);
        }
    }
    path.work = work_;
    return path;
}

}  // namespace errant::nav
