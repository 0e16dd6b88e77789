#include "navigation/tiles.hpp"

#include <errant/core/error.hpp>
#include <errant/geometry/convex_polygon.hpp>
#include <errant/navigation/nav_chart.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr std::size_t mostMeshes = 64;

bool counts(const NavPatch& patch, const NavProfile& profile) {
    return patch.bottom < profile.top && profile.bottom < patch.top;
}

void tally(std::map<double, int>& counts, double value, int change) {
    int& count = counts[value];
    count += change;
    if (count == 0) counts.erase(value);
}

}  // namespace

NavChart::NavChart() : revision_(nav::unusedNumber()) {}
NavChart::~NavChart() = default;

void NavChart::set(std::uint64_t id, NavPatch patch) {
    if (patch.outline.empty() || !(patch.cost > 0) || !(patch.bottom <= patch.top))
        throw Error(
            "a patch needs an outline, a cost above 0, and a top that is not under its bottom");
    if (patch.isBridge && patch.cost == NavPatch::blocked)
        throw Error("a bridge needs a cost, such as 1");
    patch.outline = convexHull(patch.outline);
    if (const auto old = entries_.find(id); old != entries_.end() && old->second.patch == patch)
        return;
    erase(id);
    Entry& entry = entries_[id];
    entry.bounds = Transform{}.bounds(patch.outline);
    entry.patch = std::move(patch);
    index_.insert(entry, entry.bounds, id);
    noteChange(entry, 1);
}

void NavChart::erase(std::uint64_t id) {
    const auto found = entries_.find(id);
    if (found == entries_.end()) return;
    noteChange(found->second, -1);
    index_.erase(found->second);
    entries_.erase(found);
}

void NavChart::noteChange(const Entry& entry, int count) {
    revision_ = nav::unusedNumber();
    const NavPatch& patch = entry.patch;
    tally(bottoms_, patch.bottom, count);
    tally(tops_, patch.top, count);
    if (patch.cost != NavPatch::blocked && patch.cost != 1) tally(costs_, patch.cost, count);
    if (patch.isBridge) bridgeCount_ += count;
    for (const std::unique_ptr<NavMesh>& mesh : meshes_) {
        if (counts(patch, mesh->profile())) mesh->tiles_->forget(entry.bounds);
    }
}

void NavChart::forgetTiles(const std::function<bool(const Rect& tile)>& isUnwanted) {
    for (const std::unique_ptr<NavMesh>& mesh : meshes_) mesh->tiles_->forgetIf(isUnwanted);
}

NavMesh& NavChart::meshFor(NavProfile profile) {
    if (!(profile.radius >= 0 && profile.radius <= maxRadius && profile.bottom <= profile.top))
        throw Error(fmt::format(
            "a mesh is for a radius from 0 to {}, not {}, and a top that is not under its bottom",
            maxRadius, profile.radius));
    // The widest range of heights that meets no more patches than this one does.
    constexpr double endless = std::numeric_limits<double>::infinity();
    const auto below = tops_.upper_bound(profile.bottom);
    const auto above = bottoms_.lower_bound(profile.top);
    profile.bottom = below != tops_.begin() ? std::prev(below)->first : -endless;
    profile.top = above != bottoms_.end() ? above->first : endless;
    profile.usesBridges = profile.usesBridges && bridgeCount_ > 0;

    const auto found = std::ranges::find(meshes_, profile, &NavMesh::profile);
    if (found != meshes_.end()) {
        std::rotate(found, found + 1, meshes_.end());
    } else {
        if (meshes_.size() == mostMeshes) meshes_.erase(meshes_.begin());
        meshes_.push_back(std::make_unique<NavMesh>(*this, profile));
    }
    return *meshes_.back();
}

detail::PooledVector<const NavPatch*> NavChart::patchesIn(const Rect& area,
                                                          const NavProfile& profile) const {
    detail::PooledVector<const NavPatch*> found;
    for (const SpatialIndex::Entry* match : index_.touching(area)) {
        const NavPatch& patch = static_cast<const Entry&>(*match->node).patch;
        if (counts(patch, profile)) found.push_back(&patch);
    }
    return found;
}

}  // namespace errant
