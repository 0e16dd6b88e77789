#include <errant/senses/light.hpp>
#include <errant/senses/memory.hpp>
#include <errant/senses/sight.hpp>

namespace errant {
namespace {

constexpr Angle wholeTurn = Angle::degrees(359.999);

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
    return std::ranges::any_of(fields, meets) &&
           (lights.empty() || std::ranges::any_of(lights, meets));
}

void GroundView::describe(Fields& described) {
    described("fields", fields);
    described("lights", lights);
}

Sight::Sight(const Options& options) : options_(options) { check(); }

void Sight::check() const {
    for (const double range : {options_.range, options_.nearRange, options_.darkRange})
        ranges.check(range, "a range of Sight");
    FieldRange{.least = 0, .most = 360.001}.check(options_.cone.inDegrees(),
                                                  "the cone of Sight, in degrees,");
}

Sight::Options Sight::optionsOf(const Sprite& viewer) {
    const auto* sight = viewer.agency().find<Sight>();
    return sight != nullptr ? sight->options_ : Options();
}

double Sight::unlitRangeOf(const Sprite& viewer) {
    const Options options = optionsOf(viewer);
    const double day = Daylight::of(viewer.playground());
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

std::vector<VisibilityPolygon> Sight::fieldsOf(const Sprite& viewer, double farthest) {
    const Options options = optionsOf(viewer);
    const double range = std::min(options.range, farthest);
    const Viewpoint eye = Viewpoint::of(viewer);
    std::vector<VisibilityPolygon> fields;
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

void Sight::describe(Fields& fields) {
    fields("range", options_.range, ranges);
    fields("cone", options_.cone);
    fields.require(options_.cone >= Angle() && options_.cone <= Angle::degrees(360),
                   "a cone is from 0 to 360 degrees");
    fields("nearRange", options_.nearRange, ranges);
    fields("darkRange", options_.darkRange, ranges);
    if (fields.loading() && !fields.inContent()) check();
}

}  // namespace errant
