// The view is cut into sectors of at most a quarter turn. In each, a point at depth x and offset y
// becomes (y / x, 1 / x). Straight edges stay straight there, and what is seen is their upper
// envelope.

#include "geometry/outline_internals.hpp"

#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/core/pool.hpp>
#include <errant/geometry/outline.hpp>
#include <errant/geometry/visibility_polygon.hpp>

#include <utility>

namespace errant {
namespace {

constexpr double rimFacetsATurn = 64;

/// From the eye, with `low` at the lesser angle.
struct FacingEdge {
    Vec2 low;
    Vec2 high;
};

using FacingEdges = detail::PooledVector<FacingEdge>;

class Envelope {
public:
    /// From `start` up to the next piece, the nearness at a slope is `base + rise * slope`.
    struct Piece {
        double start;
        double base;
        double rise;

        [[nodiscard]] double at(double slope) const { return base + rise * slope; }
    };

    /// Only the rim, which is the same whichever way it faces.
    Envelope(Angle width, double range) : widest_((width * 0.5).sin() / (width * 0.5).cos()) {
        const int count =
            static_cast<int>(std::ceil(width.inDegrees() / 360 * rimFacetsATurn - 1e-9));
        for (int i = 0; i < std::max(1, count); ++i) {
            const Vec2 start = Vec2::polar(width * (1.0 * i / std::max(1, count) - 0.5));
            const Vec2 normal = Vec2::polar(width * ((i + 0.5) / std::max(1, count) - 0.5)) / range;
            pieces_.push_back({i == 0 ? -widest_ : start.y / start.x, normal.x, normal.y});
        }
    }

    [[nodiscard]] Envelope facing(Angle middle) const {
        Envelope turned = *this;
        turned.forward_ = Vec2::polar(middle);
        return turned;
    }

    void add(const FacingEdge& edge) {
        const Vec2 low{edge.low.dot(forward_), forward_.cross(edge.low)};
        const Vec2 high{edge.high.dot(forward_), forward_.cross(edge.high)};
        // It spans less than half a turn, so it misses if it begins after or ends before.
        const bool beginsInside = std::abs(low.y) <= widest_ * low.x;
        const bool endsInside = std::abs(high.y) <= widest_ * high.x;
        if (!beginsInside && !endsInside && (low.y > 0 || high.y < 0)) return;
        const Vec2 normal = (low - high).perpendicular() / low.cross(high);
        raise({beginsInside ? low.y / low.x : -widest_, normal.x, normal.y},
              endsInside ? high.y / high.x : widest_);
    }

    template <class Visit>
    void forEachFacet(const Visit& visit) const {
        for (std::size_t i = 0; i < pieces_.size(); ++i) {
            const auto pointAt = [&](double slope) {
                return (forward_ + forward_.perpendicular() * slope) / pieces_[i].at(slope);
            };
            visit(pointAt(pieces_[i].start), pointAt(endOf(i)));
        }
    }

private:
    [[nodiscard]] double endOf(std::size_t index) const {
        return index + 1 < pieces_.size() ? pieces_[index + 1].start : widest_;
    }

    void keep(const Piece& line, double start, double end) {
        if (start < end &&
            (made_.empty() || made_.back().base != line.base || made_.back().rise != line.rise))
            made_.push_back({start, line.base, line.rise});
    }

    void raise(const Piece& line, double end) {
        if (!(line.start < end)) return;
        const auto first = std::ranges::upper_bound(pieces_.begin() + 1, pieces_.end(), line.start,
                                                    {}, &Piece::start) -
                           1;
        auto last = first;
        made_.clear();
        for (; last != pieces_.end() && last->start < end; ++last) {
            const double oldEnd = endOf(static_cast<std::size_t>(last - pieces_.begin()));
            double from = std::max(last->start, line.start);
            double to = std::min(oldEnd, end);
            const bool winsFirst = line.at(from) > last->at(from);
            if (winsFirst != (line.at(to) > last->at(to))) {
                const double crossing = (line.base - last->base) / (last->rise - line.rise);
                (winsFirst ? to : from) = std::max(from, std::min(to, crossing));
            } else if (!winsFirst) {
                to = from;
            }
            keep(*last, last->start, from);
            keep(line, from, to);
            keep(*last, to, oldEnd);
        }
        pieces_.insert(pieces_.erase(first, last), made_.begin(), made_.end());
    }

    Vec2 forward_;
    double widest_;
    detail::PooledVector<Piece> pieces_;
    detail::PooledVector<Piece> made_;
};

// False if the eye is within it.
bool addFacingEdges(std::span<const Vec2> outline, Vec2 eye, FacingEdges& edges) {
    bool isOutside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 high = outline[i] - eye;
        const Vec2 low = outline[(i + 1) % outline.size()] - eye;
        const Vec2 along = (high - low).normalized();
        if (low.cross(along) <= 1e-9) continue;
        isOutside = true;
        edges.push_back(
            {low - along * VisibilityPolygon::seal, high + along * VisibilityPolygon::seal});
    }
    return isOutside || outline.empty();
}

}  // namespace

VisibilityPolygon::VisibilityPolygon(Vec2 eye, std::span<const PointList> occluders,
                                     const Options& options)
    : eye_(eye),
      range_(checkedDistance(options.range, "the range of a view")),
      isAllRound_(options.cone >= Angle::degrees(359.999)) {
    requireInRange(eye, "the eye");
    if (!(options.cone >= Angle() && options.cone <= Angle::degrees(360.001)) ||
        !std::isfinite(options.heading.inRadians()))
        throw Error("a view needs a finite heading, and a cone from 0 to 360 degrees");
    if (range_ < seal || options.cone < Angle::degrees(0.001)) return;
    FacingEdges edges;
    for (const PointList& outline : occluders) {
        if (!addFacingEdges(outline, eye, edges)) return;
    }
    const Angle cone = isAllRound_ ? Angle::turns(1) : options.cone;
    const Angle start = isAllRound_ ? Angle() : options.heading - cone * 0.5;
    const int sectors = static_cast<int>(std::ceil(cone.inDegrees() / 90 - 1e-9));
    const Envelope rim(cone * (1.0 / sectors), range_);
    for (int i = 0; i < sectors; ++i) {
        Envelope envelope = rim.facing(start + cone * ((i + 0.5) / sectors));
        for (const FacingEdge& edge : edges) envelope.add(edge);
        envelope.forEachFacet([&](Vec2 from, Vec2 to) { facets_.push_back({from, to}); });
    }
    findBearings();
}

// It grows with the angle from the first facet, and is 4 for a whole turn.
double VisibilityPolygon::bearingOf(Vec2 offset) const {
    const double along = facets_.front().from.dot(offset);
    const double across = facets_.front().from.cross(offset);
    const double share = along / (std::abs(along) + std::abs(across) + 1e-300);
    return across >= 0 ? 1 - share : 3 + share;
}

void VisibilityPolygon::findBearings() {
    bearings_.reserve(facets_.size() + 1);
    bearings_.assign(1, 0);
    // By each facet's own turn, which rounding cannot wrap round.
    for (const Facet& facet : facets_) {
        const double bearing = bearingOf(facet.to);
        const double step = bearing - bearings_.back();
        if (step < -2) {
            bearings_.push_back(4);
        } else {
            bearings_.push_back(step > 2 || !(step > 0) ? bearings_.back() : bearing);
        }
    }
    if (isAllRound_) bearings_.back() = 5;
}

// One past the last, for what is outside the cone.
std::size_t VisibilityPolygon::facetAt(Vec2 offset) const {
    return static_cast<std::size_t>(
        std::upper_bound(bearings_.begin() + 1, bearings_.end(), bearingOf(offset)) -
        bearings_.begin() - 1);
}

PointList VisibilityPolygon::corners() const {
    PointList all;
    all.reserve(2 * facets_.size() + 1);
    if (!isAllRound_ && !facets_.empty()) all.push_back(eye_);
    for (const Facet& facet : facets_) {
        if (all.empty() || (all.back() - eye_ - facet.from).lengthSquared() > seal * seal)
            all.push_back(eye_ + facet.from);
        all.push_back(eye_ + facet.to);
    }
    return all;
}

bool VisibilityPolygon::contains(Vec2 point) const {
    const Vec2 offset = point - eye_;
    if (facets_.empty() || !(offset.lengthSquared() <= range_ * range_)) return false;
    const std::size_t index = facetAt(offset);
    if (index >= facets_.size()) return offset == Vec2{};
    const auto& [from, to] = facets_[index];
    return (to - from).cross(offset - from) >= 0 &&
           offset.lengthSquared() <= std::max(from.lengthSquared(), to.lengthSquared());
}

bool VisibilityPolygon::touches(std::span<const Vec2> outline) const {
    constexpr double slack = 1e-3;
    if (facets_.empty() || outline.empty()) return false;
    if (std::ranges::any_of(outline, [&](Vec2 corner) { return contains(corner); })) return true;
    if (FacingEdges edges; outline.size() > 2 && !addFacingEdges(outline, eye_, edges)) return true;
    const double nearest = nearestOnOutline(outline, eye_).distanceTo(eye_) - slack;
    if (nearest > range_) return false;

    Vec2 low = outline[0] - eye_;
    Vec2 high = low;
    for (const Vec2 corner : outline) {
        if (low.cross(corner - eye_) < 0) low = corner - eye_;
        if (high.cross(corner - eye_) > 0) high = corner - eye_;
    }
    const std::size_t last = facetAt(high);
    for (std::size_t i = facetAt(low);; i = (i + 1) % (facets_.size() + 1)) {
        if (i < facets_.size() &&
            std::max(facets_[i].from.length(), facets_[i].to.length()) >= nearest) {
            const auto& [from, to] = facets_[i];
            const Vec2 outwards = (from - to).perpendicular().normalized();
            constexpr auto clip = clipOutlineAs<detail::PooledVector<Vec2>>;
            const auto inWedge =
                clip(clip(outline, eye_, -from.perpendicular()), eye_, to.perpendicular());
            if (!clip(inWedge, eye_ + from + outwards * slack, outwards).empty()) return true;
        }
        if (i == last) break;
    }
    // It may hold the whole of a narrow cone.
    return !isAllRound_ && last == facets_.size() && facetAt(low) == last &&
           low.cross(facets_[0].from) > 0 && facets_[0].from.cross(high) > 0 &&
           std::ranges::any_of(facets_,
                               [&](const Facet& facet) { return facet.from.length() >= nearest; });
}

void VisibilityPolygon::Facet::describe(Fields& fields) {
    fields("from", from);
    fields("to", to);
}

void VisibilityPolygon::describe(Fields& fields) {
    fields("eye", eye_);
    fields("range", range_);
    fields("isAllRound", isAllRound_);
    if (fields("facets", facets_)) findBearings();
}

}  // namespace errant
