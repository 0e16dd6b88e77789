// Points go in by Lawson's flips, and constraints by Sloan's.

#include "navigation/triangulation.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace errant::nav {
namespace {

// The corners come first. The rest are along a Z curve, so that each is found near the one before.
std::uint64_t insertionOrder(Point point) {
    const auto spread = [](std::int32_t coordinate) {
        auto bits = static_cast<std::uint64_t>(coordinate);
        bits = (bits | bits << 16U) & 0x0000ffff0000ffffU;
        bits = (bits | bits << 8U) & 0x00ff00ff00ff00ffU;
        bits = (bits | bits << 4U) & 0x0f0f0f0f0f0f0f0fU;
        bits = (bits | bits << 2U) & 0x3333333333333333U;
        return (bits | bits << 1U) & 0x5555555555555555U;
    };
    const bool isCorner = point.x % latticeSide == 0 && point.y % latticeSide == 0;
    return (isCorner ? 0 : std::uint64_t{1} << 60U) | spread(point.x) | spread(point.y) << 1U;
}

}  // namespace

Triangulation::Triangulation(std::span<const Segment> segments) {
    addPoints(segments);
    addTriangle(0, 1, 3);
    addTriangle(0, 3, 2);
    join(2, 3);
    for (Index vertex = 4, near = 0; vertex < points_.size(); ++vertex) insertPoint(vertex, near);

    for (const Constraint& constraint : std::exchange(constraints_, {}))
        insertConstraint(constraint);
    for (const Constraint& constraint : constraints_) {
        const Index edge = edgeBetween(constraint.from, constraint.to);
        fixed_[edge] = 1;
        if (twins_[edge] != none) fixed_[twins_[edge]] = 1;
    }
    for (Index edge = 0; edge < edgeCount(); ++edge) {
        if (twins_[edge] < edge) suspects_.push_back(edge);
    }
    legalise();
}

void Triangulation::addPoints(std::span<const Segment> segments) {
    struct End {
        std::uint64_t order;
        Point point;
        Index* vertex;
    };
    Index unused = 0;
    std::vector<End> ends;
    for (const Point corner : {Point{0, 0}, Point{latticeSide, 0}, Point{0, latticeSide},
                               Point{latticeSide, latticeSide}})
        ends.push_back({insertionOrder(corner), corner, &unused});
    constraints_.reserve(segments.size());
    for (const Segment& segment : segments) {
        Constraint& constraint =
            constraints_.emplace_back(Constraint{0, 0, segment.layer, segment.winding});
        ends.push_back({insertionOrder(segment.from), segment.from, &constraint.from});
        ends.push_back({insertionOrder(segment.to), segment.to, &constraint.to});
    }
    std::ranges::sort(ends, {}, &End::order);
    for (const End& each : ends) {
        if (points_.empty() || points_.back() != each.point) points_.push_back(each.point);
        *each.vertex = static_cast<Index>(points_.size() - 1);
    }
    edgeFrom_.resize(points_.size());
    starts_.reserve(6 * points_.size());
    twins_.reserve(6 * points_.size());
    fixed_.resize(6 * points_.size());
}

void Triangulation::setTriangle(Index first, Index a, Index b, Index c) {
    for (const Index vertex : {a, b, c}) {
        starts_[first] = vertex;
        edgeFrom_[vertex] = first++;
    }
}

Triangulation::Index Triangulation::addTriangle(Index a, Index b, Index c) {
    const Index first = edgeCount();
    starts_.resize(first + 3);
    twins_.resize(first + 3, none);
    setTriangle(first, a, b, c);
    return first;
}

void Triangulation::join(Index edge, Index other) {
    twins_[edge] = other;
    if (other != none) twins_[other] = edge;
}

// Leaves `edge` ending at the vertex, and returns the half-edge that goes on from there.
Triangulation::Index Triangulation::splitAt(Index edge, Index vertex) {
    const Index after = next(edge);
    const Index added = addTriangle(vertex, starts_[after], starts_[previous(edge)]);
    join(added + 1, twins_[after]);
    join(added + 2, after);
    starts_[after] = vertex;
    suspects_.insert(suspects_.end(), {added + 1, previous(edge)});
    return added;
}

void Triangulation::insertPoint(Index vertex, Index& near) {
    const Point point = points_[vertex];
    Index on = none;
    for (Index edge = near, passed = 0; passed < 3;) {
        const std::int64_t side = turn(start(edge), end(edge), point);
        if (side < 0) {
            near = twins_[edge];
            edge = next(near);
            passed = 1;
            on = none;
            continue;
        }
        if (side == 0) on = edge;
        edge = next(edge);
        ++passed;
    }
    if (on != none) {
        const Index other = twins_[on];
        const Index onwards = splitAt(on, vertex);
        if (other != none) {
            join(on, splitAt(other, vertex));
            join(other, onwards);
        }
    } else {
        const Index second = next(near);
        const Index third = previous(near);
        const Index right = addTriangle(starts_[second], starts_[third], vertex);
        const Index left = addTriangle(starts_[third], starts_[near], vertex);
        join(right, twins_[second]);
        join(left, twins_[third]);
        starts_[third] = vertex;
        join(second, right + 2);
        join(third, left + 1);
        join(right + 1, left + 2);
        suspects_.insert(suspects_.end(), {near, right, left});
    }
    legalise();
    near = edgeFrom_[vertex];
}

// From a-b, between the triangles a-b-c and b-a-d, to d-c.
void Triangulation::flip(Index edge) {
    const Index other = twins_[edge];
    const std::array rim{previous(edge), next(other), previous(other), next(edge)};
    const std::array places{edge - edge % 3, edge - edge % 3 + 1, other - other % 3,
                            other - other % 3 + 1};
    std::array<Index, 4> corners{};
    std::array<Index, 4> outer{};
    std::array<std::uint8_t, 4> wereFixed{};
    for (std::size_t i = 0; i < 4; ++i) {
        corners[i] = starts_[rim[i]];
        outer[i] = twins_[rim[i]];
        wereFixed[i] = fixed_[rim[i]];
    }
    setTriangle(places[0], corners[0], corners[1], corners[2]);
    setTriangle(places[2], corners[2], corners[3], corners[0]);
    for (std::size_t i = 0; i < 4; ++i) {
        join(places[i], outer[i]);
        fixed_[places[i]] = wereFixed[i];
    }
    join(places[0] + 2, places[2] + 2);
    fixed_[places[0] + 2] = fixed_[places[2] + 2] = 0;
}

bool Triangulation::isIllegal(Index edge) const {
    if (twins_[edge] == none || fixed_[edge] != 0) return false;
    const Point far = start(previous(twins_[edge]));
    const auto lifted = [&](Index at) {
        return Wide{along(far, start(at), start(at))} * turn(far, end(at), start(previous(at)));
    };
    return lifted(edge) + lifted(next(edge)) + lifted(previous(edge)) > 0;
}

void Triangulation::legalise() {
    while (!suspects_.empty()) {
        const Index edge = suspects_.back();
        suspects_.pop_back();
        if (!isIllegal(edge)) continue;
        const Index first = edge - edge % 3;
        const Index second = twins_[edge] - twins_[edge] % 3;
        flip(edge);
        suspects_.insert(suspects_.end(), {first, first + 1, second, second + 1});
    }
}

Triangulation::Index Triangulation::wedgeTowards(Index from, Point to) const {
    const Point center = points_[from];
    const auto holds = [&](Index edge) {
        return turn(center, end(edge), to) >= 0 && turn(center, start(previous(edge)), to) <= 0;
    };
    Index edge = edgeFrom_[from];
    while (edge != none && !holds(edge)) edge = twins_[previous(edge)];
    if (edge != none) return edge;
    // It met the border, so the wedge lies the other way round.
    for (edge = edgeFrom_[from]; !holds(edge);) edge = next(twins_[edge]);
    return edge;
}

Triangulation::Index Triangulation::edgeBetween(Index from, Index to) const {
    const Index edge = wedgeTowards(from, points_[to]);
    if (starts_[next(edge)] == to) return edge;
    return starts_[previous(edge)] == to ? previous(edge) : none;
}

// It is cut at any vertex that lies on it.
void Triangulation::insertConstraint(Constraint constraint) {
    const Point goal = points_[constraint.to];
    std::vector<std::pair<Index, Index>> crossing;
    while (constraint.from != constraint.to) {
        const Point origin = points_[constraint.from];
        const auto sideOf = [&](Index vertex) {
            return turn(origin, goal, points_[vertex]);
        };
        Index edge = next(wedgeTowards(constraint.from, goal));
        Index reached = sideOf(starts_[edge]) == 0 ? starts_[edge] : starts_[next(edge)];
        while (sideOf(reached) != 0) {
            crossing.emplace_back(starts_[edge], starts_[next(edge)]);
            const Index entry = twins_[edge];
            reached = starts_[previous(entry)];
            edge = sideOf(reached) < 0 ? previous(entry) : next(entry);
        }
        flipAway(crossing, constraint.from, reached);
        constraints_.push_back({constraint.from, reached, constraint.layer, constraint.winding});
        constraint.from = reached;
    }
}

void Triangulation::flipAway(std::vector<std::pair<Index, Index>>& crossing, Index from, Index to) {
    const auto straddle = [&](Index a, Index b, Index c, Index d) {
        return areOpposite(turn(points_[a], points_[b], points_[c]),
                           turn(points_[a], points_[b], points_[d]));
    };
    for (std::size_t i = 0; i < crossing.size(); ++i) {
        const auto [a, b] = crossing[i];
        const Index edge = edgeBetween(a, b);
        const Index c = starts_[previous(edge)];
        const Index d = starts_[previous(twins_[edge])];
        if (!straddle(c, d, a, b)) {
            crossing.emplace_back(a, b);
            continue;
        }
        flip(edge);
        if (straddle(from, to, c, d)) crossing.emplace_back(c, d);
    }
    crossing.clear();
}

std::vector<std::int32_t> Triangulation::windings(std::int32_t layer) const {
    // What is gained by crossing each half-edge into its triangle.
    std::vector<std::int32_t> gains(edgeCount());
    for (const Constraint& constraint : constraints_) {
        if (constraint.layer != layer) continue;
        const Index edge = edgeBetween(constraint.from, constraint.to);
        const std::int32_t gain =
            starts_[edge] == constraint.from ? constraint.winding : -constraint.winding;
        gains[edge] += gain;
        if (twins_[edge] != none) gains[twins_[edge]] -= gain;
    }
    constexpr std::int32_t unknown = INT32_MIN;
    std::vector<std::int32_t> windings(edgeCount() / 3, unknown);
    std::vector<Index> entries{
        static_cast<Index>(std::ranges::find(twins_, none) - twins_.begin())};
    windings[entries[0] / 3] = gains[entries[0]];
    while (!entries.empty()) {
        const Index entry = entries.back();
        entries.pop_back();
        for (const Index other : {twins_[next(entry)], twins_[previous(entry)]}) {
            if (other == none || windings[other / 3] != unknown) continue;
            windings[other / 3] = windings[entry / 3] + gains[other];
            entries.push_back(other);
        }
    }
    return windings;
}

}  // namespace errant::nav
