#include "turns/known_ground.hpp"

#include <errant/geometry/voronoi.hpp>
#include <errant/motion/cartographer.hpp>
#include <errant/playground/collision_engine.hpp>
#include <errant/playground/playground.hpp>

namespace errant::turns {
namespace {

// The part of a segment that is clear inside a convex outline.
std::optional<std::pair<Vec2, Vec2>> partWithin(std::span<const Vec2> outline, Vec2 from, Vec2 to) {
    constexpr double hair = 1e-6;
    for (Vec2 last = outline.back(); const Vec2 corner : outline) {
        const Vec2 edge = corner - std::exchange(last, corner);
        const double margin = hair * (std::abs(edge.x) + std::abs(edge.y));
        if (margin < hair * hair) continue;
        const double first = edge.cross(from - corner) - margin;
        const double second = edge.cross(to - corner) - margin;
        if (first <= 0 && second <= 0) return std::nullopt;
        if (first < 0 || second < 0)
            (first < 0 ? from : to) = lerp(from, to, first / (first - second));
    }
    return std::pair(from, to);
}

}  // namespace

Glimpse Glimpse::by(Sprite& character, double range) {
    Glimpse glimpse{character.playground().now(), Sight::viewOf(character, range), {}};
    const Sprite& body = CollisionEngine::bodyOf(character);
    for (const Sprite* each :
         character.playground().space().around(Rect::around(character.place(), range))) {
        std::optional<NavPatch> patch = Cartographer::patchOf(*each);
        if (!patch || (patch->cost != NavPatch::blocked && !patch->isBridge)) continue;
        // What it touches, it knows of even when it is blind.
        if (glimpse.view.touches(patch->outline) ||
            shapeIsWithin(each->placedShape(), body.place(),
                          body.shape().outerRadius() * body.scale()))
            glimpse.landmarks.push_back({each->id(), *std::move(patch)});
    }
    return glimpse;
}

void Glimpse::Landmark::describe(Fields& fields) {
    fields("id", id);
    fields("outline", patch.outline);
    fields("bottom", patch.bottom);
    fields("top", patch.top);
    fields("isBridge", patch.isBridge);
}

void Glimpse::describe(Fields& fields) {
    fields("at", at);
    fields("view", view);
    fields("landmarks", landmarks);
}

KnownGround::KnownGround(std::vector<const Glimpse*> glimpses, const NavProfile& profile,
                         const Rect& area)
    : glimpses_(std::move(glimpses)), radius_(profile.radius) {
    for (const Glimpse* glimpse : glimpses_) {
        for (const auto& [id, patch] : glimpse->landmarks) {
            // A later look at its place would have shown it, had it still been there.
            const auto showsItGone = [&, &outline = patch.outline](const Glimpse* later) {
                return std::ranges::any_of(
                    outline, [&](Vec2 corner) { return later->view.contains(corner); });
            };
            if (chart_.has(id) ||
                (glimpse != glimpses_.front() &&
                 !Transform{}.bounds(patch.outline).touches(area)) ||
                std::any_of(glimpses_.begin(), std::ranges::find(glimpses_, glimpse), showsItGone))
                continue;
            NavPatch known = patch;
            if (known.isBridge) known.cost = 1;
            chart_.set(id, std::move(known));
            if (patch.bottom < profile.top && profile.bottom < patch.top)
                obstacleEdges_.append_range(edgesOf(patch.outline, area));
        }
        Seen& seen = seen_.emplace_back();
        for (const VisibilityPolygon& field : glimpse->view.fields)
            seen.fields.push_back({&field, edgesOf(field.corners(), area)});
        for (const VisibilityPolygon& light : glimpse->view.lights)
            seen.lights.push_back({&light, edgesOf(light.corners(), area)});
        if (seen.lights.empty()) seen.lights.push_back({nullptr, {}});
    }
    mesh_ = &chart_.meshFor(profile);
}

std::vector<KnownGround::Edge> KnownGround::edgesOf(std::span<const Vec2> outline,
                                                    const Rect& area) {
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 to = outline[(i + 1) % outline.size()];
        if (const Rect bounds = Rect{to, to}.joined(outline[i]); bounds.touches(area))
            edges.push_back({outline[i], to, bounds});
    }
    return edges;
}

bool KnownGround::knows(Vec2 point) const {
    return std::ranges::any_of(glimpses_,
                               [&](const Glimpse* each) { return each->view.contains(point); });
}

// Both its sides count, or something in a shadow could stop it short. Where it stands, it fits.
bool KnownGround::knowsAllOf(std::span<const Vec2> route) const {
    constexpr double spacing = 0.4;
    const double reach = 0.97 * radius_;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Vec2 ahead = (route[i] - route[i - 1]).normalized() * reach;
        const int parts = static_cast<int>(route[i - 1].distanceTo(route[i]) / spacing) + 1;
        for (int part = 1; part <= parts; ++part) {
            const Vec2 point = lerp(route[i - 1], route[i], 1.0 * part / parts);
            if (!knows(point)) return false;
            if (point.distanceTo(route.front()) > 2 * reach &&
                !(knows(point + ahead.perpendicular()) && knows(point - ahead.perpendicular())))
                return false;
        }
        if (i + 1 == route.size() && !knows(route[i] + ahead)) return false;
    }
    return true;
}

std::optional<Vec2> KnownGround::footingNear(Vec2 point, double range) const {
    if (!isInRange(point)) return std::nullopt;
    if (!mesh_->roomAt(point)) {
        const std::optional<Vec2> free = mesh_->nearestFree(point, range);
        if (!free) return std::nullopt;
        point = *free + (*free - point).normalized() * 0.01;
    }
    return isInRange(point) && knows(point) ? std::optional(point) : std::nullopt;
}

// The nearest edge always cuts first, at a point that the site has a clear line to. So an edge that
// lies behind another has no say in the shape.
std::vector<Vec2> KnownGround::cutBy(std::vector<Vec2> cell, Vec2 site,
                                     std::initializer_list<std::span<const Edge>> lists) {
    constexpr double narrowest = 0.08;
    const Rect bounds = Transform{}.bounds(cell);
    std::vector<std::pair<Vec2, Vec2>> parts;
    for (const std::span<const Edge> edges : lists) {
        for (const Edge& edge : edges) {
            if (edge.bounds.touches(bounds)) parts.emplace_back(edge.from, edge.to);
        }
    }
    while (cell.size() >= 3) {
        std::optional<Vec2> nearest;
        std::size_t kept = 0;
        for (const auto& [from, to] : parts) {
            const auto part = partWithin(cell, from, to);
            if (!part) continue;
            parts[kept++] = *part;
            const Vec2 point = nearestOnSegment(part->first, part->second, site);
            if (!nearest || (point - site).lengthSquared() < (*nearest - site).lengthSquared())
                nearest = point;
        }
        parts.resize(kept);
        if (!nearest) return cell;
        if (nearest->distanceTo(site) < narrowest) break;
        const Vec2 outwards = (*nearest - site).normalized();
        cell = clipOutline(cell, *nearest - outwards * 1e-4, outwards);
    }
    return {};
}

// By whichever one look, and one light, leaves the most of it. The search ends at one that leaves
// about as much as the obstacles alone do.
std::vector<Vec2> KnownGround::fit(const std::vector<Vec2>& cell, Vec2 site) const {
    if (cell.size() < 3 || !knows(site)) return {};
    std::vector<Edge> obstacles;
    const Rect bounds = Transform{}.bounds(cell);
    for (const Edge& edge : obstacleEdges_) {
        if (edge.bounds.touches(bounds) && partWithin(cell, edge.from, edge.to))
            obstacles.push_back(edge);
    }
    const double enough = 0.95 * outlineArea(cutBy(cell, site, {obstacles}));
    std::vector<Vec2> best;
    for (const Seen& seen : seen_) {
        for (const Region& field : seen.fields) {
            if (!field.polygon->contains(site)) continue;
            for (const Region& light : seen.lights) {
                if (light.polygon != nullptr && !light.polygon->contains(site)) continue;
                std::vector<Vec2> part = cutBy(cell, site, {obstacles, field.edges, light.edges});
                if (outlineArea(part) > outlineArea(best) + 1e-6) best = std::move(part);
                if (outlineArea(best) > enough) return best;
            }
        }
    }
    return best;
}

}  // namespace errant::turns
