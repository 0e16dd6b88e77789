#include "navigation/path_search.hpp"

#include <errant/geometry/outline.hpp>
#include <errant/navigation/nav_chart.hpp>

namespace errant {
namespace {

using nav::Cell;
using nav::Portal;
using nav::Spot;

// Nearer than this, a point is on a line. A move stops a hundred times as far from a wall.
constexpr double hair = 1e-6;

double clearanceFrom(std::span<const Vec2> outline, Vec2 point) {
    const Cell cell{.corners = outline};
    if (outline.size() > 2 && cell.depthOf(point) > hair) return -1;
    return nearestOnOutline(outline, point).distanceTo(point);
}

// A mesh keeps a little more clear than it must, and a point in that margin is free all the same.
Spot spotAt(const NavChart& chart, const NavProfile& profile, nav::Tiles& tiles, Vec2 point) {
    if (Cell* cell = tiles.cellAt(point)) return {cell, point};
    for (const NavPatch* patch : chart.patchesIn(Rect::around(point, profile.radius), profile)) {
        if (patch->cost == NavPatch::blocked &&
            clearanceFrom(patch->outline, point) < profile.radius - hair)
            return {nullptr, point};
    }
    std::int64_t work = 0;
    const Spot near = tiles.nearest(point, profile.radius * 0.04 + 1e-3, {}, work, INT64_MAX);
    return near.cell != nullptr ? near : Spot{nullptr, point};
}

struct Exit {
    /// Of the way; 1 if it ends in the cell.
    double share = 1;
    Vec2 edge{};
};

Exit exitFrom(const Cell& cell, Vec2 from, Vec2 way) {
    Exit exit;
    for (Vec2 last = cell.corners.back(); const Vec2 corner : cell.corners) {
        const Vec2 edge = corner - std::exchange(last, corner);
        const double leaving = way.cross(edge);
        const double room = edge.cross(from - corner);
        if (leaving > 0 && room < exit.share * leaving) exit = {room / leaving, edge};
    }
    return exit;
}

const Portal* portalAt(std::span<const Portal> portals, Vec2 point, Vec2 way) {
    for (const Portal& portal : portals) {
        if (way.cross(portal.to - portal.from) > 0 &&
            (nearestOnSegment(portal.from, portal.to, point) - point).lengthSquared() < hair * hair)
            return &portal;
    }
    return nullptr;
}

// Leaves `cell` as the one that it ends in.
MeshMove walkFrom(nav::Tiles& tiles, Cell*& cell, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    for (;;) {
        const Exit exit = exitFrom(*cell, from, way);
        if (exit.share >= 1) return {to};
        const Portal* portal = portalAt(tiles.portalsOf(*cell), from + way * exit.share, way);
        if (portal == nullptr) {
            const double share = std::max(0.0, exit.share - 100 * hair / way.length());
            return {from + way * share, exit.edge.perpendicular().normalized()};
        }
        cell = portal->beyond;
    }
}

template <class Visit>
void forEachCell(nav::Tiles& tiles, const Rect& area, const Visit& visit) {
    requireInRange(area.min, "a corner of the area");
    requireInRange(area.max, "a corner of the area");
    const nav::TileIndex first = nav::TileIndex::at(area.min);
    const nav::TileIndex last = nav::TileIndex::at(area.max);
    for (std::int32_t y = first.y; y <= last.y; ++y) {
        for (std::int32_t x = first.x; x <= last.x; ++x)
            std::ranges::for_each(tiles.at({x, y}).cells, visit);
    }
}

}  // namespace

NavMesh::NavMesh(const NavChart& chart, const NavProfile& profile)
    : chart_(chart),
      profile_(profile),
      tiles_(std::make_unique<nav::Tiles>(chart, profile)),
      search_(std::make_unique<nav::PathSearch>(chart, *tiles_)) {}

NavMesh::~NavMesh() = default;

NavPath NavMesh::findPath(Vec2 from, Vec2 to, const PathOptions& options) {
    constexpr double farthestStepOut = 64;
    requireInRange(from, "the start of a path");
    requireInRange(to, "the goal of a path");
    search_->prepare();
    Spot start = spotAt(chart_, profile_, *tiles_, from);
    std::int64_t work = 0;
    if (start.cell == nullptr) start = tiles_->nearest(from, farthestStepOut, {}, work, INT64_MAX);
    if (start.cell == nullptr) return {.points = {from}, .work = work};

    NavPath path = search_->find(from, start, spotAt(chart_, profile_, *tiles_, to), options);
    if (path.status == PathStatus::complete &&
        (path.points.back() != to || path.points.size() == 1))
        path.points.push_back(to);
    path.work += work;
    return path;
}

bool NavMesh::isFree(Vec2 point) {
    requireInRange(point, "the point");
    return spotAt(chart_, profile_, *tiles_, point).cell != nullptr;
}

std::optional<Vec2> NavMesh::nearestFree(Vec2 point, double range) {
    requireInRange(point, "the point");
    std::int64_t work = 0;
    const Spot spot = tiles_->nearest(point, checkedDistance(range, "the range"), {}, work,
                                      PathOptions().workLimit);
    return spot.cell != nullptr ? std::optional(spot.point) : std::nullopt;
}

std::optional<double> NavMesh::roomAt(Vec2 point) {
    requireInRange(point, "the point");
    const Cell* cell = tiles_->cellAt(point);
    return cell != nullptr ? std::optional(std::max(0.0, cell->depthOf(point) - hair))
                           : std::nullopt;
}

Cell* NavMesh::startAt(Vec2 from, Vec2 to, MeshHint* hint) {
    requireInRange(from, "the start of a move");
    requireInRange(to, "the end of a move");
    if (hint != nullptr && hint->epoch_ == tiles_->epoch() && hint->cell_ != nullptr &&
        hint->cell_->surrounds(from))
        return hint->cell_;
    tiles_->trim();
    Cell* cell = tiles_->cellAt(from);
    if (hint != nullptr) {
        hint->cell_ = cell;
        hint->epoch_ = tiles_->epoch();
    }
    return cell;
}

std::optional<MeshMove> NavMesh::walk(Vec2 from, Vec2 to, MeshHint* hint) {
    Cell* cell = startAt(from, to, hint);
    return cell != nullptr ? std::optional(walkFrom(*tiles_, cell, from, to)) : std::nullopt;
}

std::optional<MeshMove> NavMesh::slide(Vec2 from, Vec2 to, MeshHint* hint) {
    Cell* cell = startAt(from, to, hint);
    if (cell == nullptr) return std::nullopt;
    MeshMove move = walkFrom(*tiles_, cell, from, to);
    if (move.normal == Vec2{}) move.room = std::max(0.0, cell->depthOf(to) - hair);
    Vec2 goal = to;
    for (int pass = 0; move.normal != Vec2{} && pass < 3; ++pass) {
        Vec2 rest = goal - move.end;
        // A little away from the wall, or rounding would have it meet the same one again.
        rest += move.normal * (1e-3 * rest.length() - rest.dot(move.normal));
        goal = move.end + rest;
        if (!cell->surrounds(move.end)) cell = tiles_->cellAt(move.end);
        if (cell == nullptr || rest.dot(to - from) <= 0) break;
        const MeshMove next = walkFrom(*tiles_, cell, move.end, goal);
        move.end = next.end;
        if (next.normal == Vec2{}) break;
        move.normal = next.normal;
    }
    if (hint != nullptr) hint->cell_ = cell;
    return move;
}

bool NavMesh::isClear(Vec2 from, Vec2 to, MeshHint* hint) {
    const std::optional<MeshMove> move = walk(from, to, hint);
    return move && (move->end - to).lengthSquared() < 1e-6;
}

void NavMesh::prepare(const Rect& area) {
    forEachCell(*tiles_, area, [&](Cell& cell) { tiles_->portalsOf(cell); });
}

bool NavMesh::prepareOne(Vec2 center, double range) {
    requireInRange(center, "the centre to prepare");
    const Rect area = Rect::around(
        center, FieldRange{.least = 0, .most = 1000}.check(range, "the range to prepare"));
    const nav::TileIndex first = nav::TileIndex::at(area.min);
    const nav::TileIndex last = nav::TileIndex::at(area.max);
    std::optional<nav::TileIndex> best;
    for (nav::TileIndex each = first; each.y <= last.y; ++each.y) {
        for (each.x = first.x; each.x <= last.x; ++each.x) {
            const double distance = each.bounds().nearestTo(center).distanceTo(center);
            if (distance > range || tiles_->has(each)) continue;
            best = each;
            range = distance;
        }
    }
    if (best) tiles_->at(*best);
    return best.has_value();
}

void NavMesh::forEachPolygon(const Rect& area,
                             const std::function<void(std::span<const Vec2>, double)>& visit) {
    forEachCell(*tiles_, area, [&](const Cell& cell) { visit(cell.corners, double{cell.cost}); });
}

std::size_t NavMesh::tileCount() const { return tiles_->count(); }

}  // namespace errant
