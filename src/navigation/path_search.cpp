// A* over the ways into cells. Each enters at the point of its portal that makes the way from the
// last entry to the goal shortest, which comes far nearer to the true length than a midpoint would.
// A small cell keeps only its best way in. A large one keeps others too, since which is best there
// depends on the way out.

#include "navigation/path_search.hpp"

namespace errant::nav {
namespace {

// A second way into a cell must be able to save this share of the whole, and this much at least.
constexpr double worthwhileShare = 0.01;
constexpr double worthwhileLength = 0.3;

// By mirroring the goal in the portal, if it is on the near side.
Vec2 crossingOf(const Portal& portal, Vec2 from, Vec2 goal) {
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

// A heap of four branches, which is half as deep as a binary one.
void PathSearch::push(Open open) {
    std::size_t at = open_.size();
    open_.emplace_back();
    for (; at > 0 && open.estimate < open_[(at - 1) / 4].estimate; at = (at - 1) / 4)
        open_[at] = open_[(at - 1) / 4];
    open_[at] = open;
}

PathSearch::Open PathSearch::pop() {
    const Open top = open_.front();
    const Open last = open_.back();
    const std::size_t size = open_.size() - 1;
    std::size_t at = 0;
    for (std::size_t first = 1; first < size; first = 4 * at + 1) {
        // Chosen by arithmetic, as branches here would be mispredicted.
        const auto lesser = [&](std::size_t a, std::size_t b) {
            return a + (b - a) * std::size_t{open_[b].estimate < open_[a].estimate};
        };
        const std::size_t least =
            lesser(lesser(first, std::min(first + 1, size)),
                   lesser(std::min(first + 2, size), std::min(first + 3, size)));
        if (last.estimate <= open_[least].estimate) break;
        open_[at] = open_[least];
        at = least;
    }
    open_[at] = last;
    open_.pop_back();
    return top;
}

// It may also put an end to ways that it is better than.
bool PathSearch::isWorthwhile(const Arrival& arrival, const Cell& cell) {
    const double slack = worthwhileLength + worthwhileShare * double{arrival.estimate};
    for (std::uint32_t index = arrival.earlier; index != none; index = arrivals_[index].earlier) {
        Arrival& other = arrivals_[index];
        const bool isBetter = arrival.estimate < other.estimate && !other.isDone;
        // True if the worse is little better, at its own entry, than going there from the other's.
        const double lead =
            (isBetter ? other.spent - arrival.spent : arrival.spent - other.spent) + slack;
        const double cost = cell.cost;
        if (lead < 0 || (arrival.entry - other.entry).lengthSquared() * cost * cost > lead * lead)
            continue;
        if (!isBetter) return false;
        other.isDone = true;
    }
    return true;
}

void PathSearch::expand(std::uint32_t index, Cell& cell, Vec2 goal) {
    std::span<const Portal> portals = tiles_.portalsOf(cell);
    if (cell.leadsToGoalIn != searchNumber_) portals = portals.first(cell.throughCount);
    const Arrival here = arrivals_[index];
    const double cost = cell.cost;
    for (const Portal& portal : portals) {
        Cell& next = *portal.beyond;
        if (here.portal != nullptr && here.portal->from == portal.to &&
            here.portal->to == portal.from)
            continue;
        const Vec2 entry = hasTerrain_ && next.cost != cell.cost
                               ? refractionOf(portal, here.entry, goal, cost, double{next.cost})
                               : crossingOf(portal, here.entry, goal);
        const double spent = here.spent + cost * entry.distanceTo(here.entry);
        const double left =
            entry.distanceTo(goal) * (&next == goalCell_ ? double{next.cost} : cheapest_);
        const Arrival arrival{entry,
                              spent,
                              &portal,
                              index,
                              next.reachedIn == searchNumber_ ? next.arrival : none,
                              static_cast<float>(spent + left)};
        if (!isWorthwhile(arrival, next)) continue;
        next.reachedIn = searchNumber_;
        next.arrival = static_cast<std::uint32_t>(arrivals_.size());
        arrivals_.push_back(arrival);
        push({arrival.estimate, next.arrival});
        __builtin_prefetch(next.portals);
    }
}

void PathSearch::trace(Spot start, std::uint32_t last, Vec2 end, std::vector<Vec2>& points) {
    crossings_.clear();
    for (; last != 0; last = arrivals_[last].parent)
        crossings_.push_back({arrivals_[last].portal, arrivals_[last].entry});
    std::ranges::reverse(crossings_);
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
    goalCell_ = goal.cell;
    Cell& first = *start.cell;
    first.reachedIn = searchNumber_;
    first.arrival = 0;
    arrivals_.assign(1, {start.point, 0, nullptr, none, none, 0});
    open_.assign(1, {0, 0});
    double least = std::numeric_limits<double>::infinity();

    // The plane has no edge, so a goal that is shut in must be found so from its own side. That
    // gets a small share of the work.
    constexpr std::int64_t floodEvery = 128;
    bool isKnownOpen = false;
    beginFlood(*goal.cell);
    for (std::int64_t expanded = 1; !open_.empty();) {
        const std::uint32_t index = pop().arrival;
        Arrival& arrival = arrivals_[index];
        if (std::exchange(arrival.isDone, true)) continue;
        Cell& cell = index != 0 ? *arrival.portal->beyond : first;
        if (const double left = (arrival.entry - goal.point).lengthSquared();
            left < least || &cell == goal.cell) {
            least = left;
            best_ = index;
        }
        if (&cell == goal.cell) return Outcome::found;
        if (++work_ >= workLimit_) return Outcome::outOfWork;
        expand(index, cell, goal.point);
        if (++expanded % floodEvery != 0 || isKnownOpen || !flood(floodEvery / 16)) continue;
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
    NavPath path{.status = goal.cell != nullptr ? PathStatus::complete : PathStatus::unreachable,
                 .points = {from}};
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
