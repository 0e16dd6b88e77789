#include "regions/survey.hpp"

#include <errant/geometry/noise.hpp>
#include <errant/geometry/voronoi.hpp>
#include <errant/regions/plot.hpp>

#include <fmt/core.h>

namespace errant {

Region::Region(Survey& survey, std::uint64_t key) : survey_(survey), key_(key) {}

Region::Region(const Region& parent, CellIndex cell)
    : survey_(parent.survey_),
      parent_(&parent),
      cell_(cell),
      key_(Random(parent.key_ ^ std::bit_cast<std::uint64_t>(parent.partSize()), cell.column,
                  cell.row)
               .bits()),
      center_(parent.cells_->siteOf(cell)) {
    setOutline(cutOutline(parent.cells_->outlineOf(cell), parent.outline_));
    const auto* subdivision = parent.power_->agency().find<Subdivision>();
    if (subdivision != nullptr) powerId_ = subdivision->powerFor(*this).text();
    takePower(survey_.pristinePower(*this));
}

Region::~Region() = default;

void Region::setOutline(std::span<const Vec2> outline) {
    outline_ = convexHull(outline);
    if (outline_.size() < 3) outline_.clear();
    if (!outline_.empty()) center_ = outlineCentroid(outline_);
    bounds_ = outline_.empty() ? Rect{center_, center_} : Transform{}.bounds(outline_);
}

void Region::takePower(const LocalPower& power) {
    power_ = &power;
    const auto* subdivision = power.agency().find<Subdivision>();
    const auto refuse = [&](const std::string& cause) {
        throw Error(fmt::format(
            R"(a region of {} m{} {})", size(),
            powerId_.empty() ? "" : fmt::format(R"( with the power "{}")", powerId_), cause));
    };
    if (subdivision == nullptr && parent_ != nullptr) {
        if (size() > Subdivision::largestLeaf)
            refuse(fmt::format("needs a Subdivision, as does any over {} m",
                               Subdivision::largestLeaf));
        return;
    }
    const Subdivision::Options usual;
    const Subdivision::Options& options = subdivision != nullptr ? subdivision->options() : usual;
    if (parent_ != nullptr && options.size >= size())
        refuse(fmt::format(R"(cannot have a Subdivision whose "size" is {}; make that less)",
                           options.size));
    survey_.requireFewEnough(options.size, 0, *this);
    const Vec2 origin = options.cells == CellShape::square ? bounds_.min : center_;
    cells_.emplace(Tessellation::Options{.shape = options.cells,
                                         .size = options.size,
                                         .origin = parent_ != nullptr ? origin : Vec2{},
                                         .seed = key_});
}

std::vector<Vec2> Region::outlineFrom(Vec2 corner) const {
    std::vector<Vec2> placed = outline_;
    for (Vec2& point : placed) point += corner;
    return placed;
}

double Region::size() const {
    return parent_ != nullptr ? parent_->partSize() : std::max(bounds_.size().x, bounds_.size().y);
}

bool Region::holds(Vec2 point) const {
    if (parent_ == nullptr) return distanceToOutline(outline_, point) == 0;
    return bounds_.grown(0.01).contains(point) && parent_->cells_->cellAt(point) == cell_ &&
           parent_->holds(point);
}

const Region& Region::part(CellIndex cell) const {
    auto found = parts_.find(cell);
    if (found == parts_.end())
        found = parts_.emplace(cell, std::unique_ptr<Region>(new Region(*this, cell))).first;
    found->second->wasUsed_ = true;
    return *found->second;
}

std::vector<const Region*> Region::partsIn(const Rect& area) const {
    std::vector<const Region*> parts;
    if (!cells_ || !area.touches(bounds_)) return parts;
    for (const CellIndex cell : cells_->cellsAround(area.cut(bounds_))) {
        const Region& each = part(cell);
        if (!each.outline_.empty() && each.bounds_.touches(area)) parts.push_back(&each);
    }
    return parts;
}

const Region& Region::leafAt(Vec2 point) const {
    return cells_ ? part(cells_->cellAt(point)).leafAt(point) : *this;
}

const Plot& Region::plot() const {
    if (!plot_) plot_ = survey_.planPlot(*this);
    return *plot_;
}

Subdivision::Subdivision(Options options) : options_(std::move(options)) {
    sizes.check(options_.size, "the size of a Subdivision");
}

TemplateId Subdivision::powerFor(const Region& cell) const {
    const Region& whole = *cell.parent();
    if (!options_.core.empty() && cell.holds(whole.center())) return options_.core;
    double share = Random(cell.key(), "zone").unit();
    if (options_.clumping > 0) {
        const Region* map = &whole;
        while (map->parent() != nullptr) map = map->parent();
        // Noise keeps to its middle, so it is spread out to give each zone about its share.
        const double noise =
            smoothNoise(map->key(), cell.center() / std::max(1.0, options_.clumping));
        share = noise * noise * (3 - 2 * noise);
    }
    double total = 0;
    for (const Zone& zone : options_.zones) total += zone.weight;
    for (double left = share * total; const Zone& zone : options_.zones) {
        left -= zone.weight;
        if (left < 0) return zone.power;
    }
    return {};
}

void Subdivision::Zone::describe(Fields& fields) {
    fields("power", power);
    fields("weight", weight, {.least = 0, .most = 1e9});
}

void Subdivision::describe(Fields& fields) {
    fields("size", options_.size, sizes);
    fields("cells", options_.cells);
    fields("zones", options_.zones);
    fields("clumping", options_.clumping, distanceRange);
    fields("core", options_.core);
}

}  // namespace errant
