#include <errant/senses/light.hpp>
#include <errant/senses/memory.hpp>
#include <errant/senses/sight.hpp>

namespace errant {
namespace {

constexpr Angle wholeTurn = Angle::degrees(359.999);

// Adds how far along the way, from 0 to 1, it crosses each edge of a closed line.
void addCrossings(Vec2 from, Vec2 way, std::span<const Vec2> corners, std::vector<double>& shares) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 next = corners[(i + 1) % corners.size()];
        const double first = way.cross(corners[i] - from);
        const double second = way.cross(next - from);
        if ((first < 0) == (second < 0)) continue;
        const Vec2 point = lerp(corners[i], next, first / (first - second));
        const double share = (point - from).dot(way) / way.lengthSquared();
        if (share > 0 && share < 1) shares.push_back(share);
    }
}

// True if a point just outside the outline's edge is in both, or the outline is about an eye that
// is.
bool meetOn(std::span<const Vec2> outline, const VisibilityPolygon& first,
            const VisibilityPolygon& second) {
    const auto isInBoth = [&](Vec2 point) {
        return first.contains(point) && second.contains(point);
    };
    const std::array borders{first.corners(), second.corners()};
    const std::array eyes{first.eye(), second.eye()};
    std::array isAboutEye{true, true};
    std::vector<double> shares;
    for (Vec2 last = outline.back(); const Vec2 corner : outline) {
        const Vec2 way = std::exchange(last, corner) - corner;
        const Vec2 from = corner + way.perpendicular().normalized() * 5e-4;
        for (std::size_t i = 0; i < 2; ++i)
            isAboutEye.at(i) = isAboutEye.at(i) && way.cross(eyes.at(i) - corner) <= 0;
        shares = {0, 1};
        for (const PointList& border : borders) addCrossings(from, way, border, shares);
        std::ranges::sort(shares);
        for (std::size_t i = 1; i < shares.size(); ++i) {
            if (isInBoth(from + way * ((shares[i - 1] + shares[i]) / 2))) return true;
        }
    }
    return (isAboutEye[0] && isInBoth(eyes[0])) || (isAboutEye[1] && isInBoth(eyes[1]));
}

}  // namespace

bool GroundView::contains(Vec2 point) const {
    const auto holds = [&](const VisibilityPolygon& each) {
        return each.contains(point);
    };
    return std::ranges::any_of(fields, holds) &&
           (lights.empty() || std::ranges::any_of(lights, holds));
}

bool GroundView::touches(std::span<const Vec2> outline) const {
    const auto meets = [&](const VisibilityPolygon& each) {
        return each.touches(outline);
    };
    if (!std::ranges::any_of(fields, meets)) return false;
    if (lights.empty()) return true;
    // The same point must be both, or a wall would give away a light behind it.
    for (const VisibilityPolygon& light : lights) {
        if (meets(light) && std::ranges::any_of(fields, [&](const VisibilityPolygon& field) {
                return meetOn(outline, field, light);
            }))
            return true;
    }
    return false;
}

void GroundView::describe(Fields& described) {
    described("fields", fields);
    described("lights", lights);
}

Sight::Sight() = default;

Sight::Sight(const Options& options) : options_(options) { check(); }

void Sight::check() const {
    for (const double range : {options_->range, options_->nearRange, options_->darkRange})
        ranges.check(range, "a range of Sight");
    if (!(options_->cone >= Angle() && options_->cone <= Angle::degrees(360.001)))
        throw Error("the cone of Sight must be from 0 to 360 degrees");
}

Sight::Options Sight::optionsOf(const Sprite& viewer) {
    const auto* sight = viewer.agency().find<Sight>();
    return sight != nullptr ? *sight->options_ : Options();
}

double Sight::unlitRangeOf(const Sprite& viewer) {
    const Options options = optionsOf(viewer);
    const double day = Daylight::at(viewer.playground(), viewer.place());
    return std::min(options.range, std::lerp(options.darkRange, options.range, day * day));
}

bool Sight::sees(const Sprite& viewer, const Viewpoint& point) {
    const Options options = optionsOf(viewer);
    const Vec2 way = point.place - viewer.place();
    const double distance = way.length();
    if (!(distance <= options.range) || options.range == 0) return false;
    if (distance > options.nearRange && options.cone < wholeTurn &&
        way.dot(viewer.placement().axis.normalized()) < distance * (options.cone * 0.5).cos())
        return false;
    const Playground& playground = viewer.playground();
    return (distance <= unlitRangeOf(viewer) || LightSource::shinesOn(playground, point)) &&
           Viewpoint::of(viewer).hasLineTo(point, playground);
}

detail::PooledVector<VisibilityPolygon> Sight::fieldsOf(const Sprite& viewer, double farthest) {
    const Options options = optionsOf(viewer);
    const double range = std::min(options.range, farthest);
    const Viewpoint eye = Viewpoint::of(viewer);
    detail::PooledVector<VisibilityPolygon> fields;
    fields.push_back(
        eye.field(viewer.playground(), {range, viewer.placement().axis.angle(), options.cone}));
    if (options.cone < wholeTurn)
        fields.push_back(
            eye.field(viewer.playground(), {.range = std::min(range, options.nearRange)}));
    return fields;
}

GroundView Sight::viewOf(const Sprite& viewer, double farthest) {
    GroundView view{.fields = fieldsOf(viewer, farthest)};
    const double range = view.fields[0].range();
    const double unlit = unlitRangeOf(viewer);
    if (unlit >= range) return view;
    view.lights.push_back({viewer.place(), {}, {.range = unlit}});
    for (const LightSource* light :
         LightSource::around(viewer.playground(), Rect::around(viewer.place(), range)))
        view.lights.push_back(light->field());
    return view;
}

void Sight::installed() { SenseMemory::ensureIn(sprite()); }

void Sight::Options::describe(Fields& fields) {
    fields("range", range, ranges);
    fields("cone", cone);
    fields.require(cone >= Angle() && cone <= Angle::degrees(360),
                   "a cone is from 0 to 360 degrees");
    fields("nearRange", nearRange, ranges);
    fields("darkRange", darkRange, ranges);
}

void Sight::describe(Fields& fields) {
    options_.describe(fields);
    if (fields.loading() && !fields.inContent()) check();
}

}  // namespace errant
