#pragma once

#include <errant/geometry/outline.hpp>
#include <errant/geometry/rect.hpp>

#include <span>
#include <vector>

namespace errant {

/// All that can be seen from a point, past convex occluders that may touch and overlap. Nothing
/// shows through a joint, and from within an occluder nothing shows at all.
class VisibilityPolygon {
public:
    struct Options {
        double range = 20;
        /// The middle of the view, and its whole width.
        Angle heading{};
        Angle cone = Angle::turns(1);
    };
    /// An occluder counts as this much larger, in metres, which is what seals the joints.
    static constexpr double seal = 1e-5;

    /// It is empty.
    VisibilityPolygon() = default;
    /// Each occluder is an outline in the order of `ConvexPolygon::vertices`. Throws unless the
    /// range is a distance and the cone is from 0 to 360°.
    VisibilityPolygon(Vec2 eye, std::span<const PointList> occluders, const Options& options);

    [[nodiscard]] Vec2 eye() const { return eye_; }
    [[nodiscard]] double range() const { return range_; }
    /// In order of growing angle. At full range it follows the circle to within 0.2%.
    [[nodiscard]] PointList corners() const;

    [[nodiscard]] bool contains(Vec2 point) const;
    /// True if some of a convex outline is in it, or within a millimetre of its far edge.
    [[nodiscard]] bool touches(std::span<const Vec2> outline) const;

    void describe(Fields& fields);

private:
    /// A stretch of the far edge, measured from the eye.
    struct Facet {
        Vec2 from;
        Vec2 to;

        void describe(Fields& fields);
    };

    [[nodiscard]] double bearingOf(Vec2 offset) const;
    [[nodiscard]] std::size_t facetAt(Vec2 offset) const;
    void findBearings();

    Vec2 eye_;
    double range_ = 0;
    bool isAllRound_ = true;
    detail::PooledVector<Facet> facets_;
    /// Where each facet begins, and then where the last ends.
    detail::PooledVector<double> bearings_;
};

}  // namespace errant
