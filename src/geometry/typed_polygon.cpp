#include "geometry/typed_polygon.hpp"

#include <errant/core/fields.hpp>
#include <errant/core/random.hpp>

#include <vector>

namespace errant {
namespace {

struct TypedPolygon {
    std::optional<ConvexPolygon> made;

    void describe(Fields& fields) {
        constexpr FieldRange lengths{.least = 1e-4, .most = 1e6};
        std::vector<Vec2> vertices;
        double radius = 1;
        Vec2 radii{1, 1};
        Vec2 size{1, 1};
        int sides = 12;
        double uneven = 0;
        std::uint32_t seed = 0;
        const bool hasVertices = fields("vertices", vertices);
        const bool hasSize = fields("size", size, lengths);
        const bool hasRadius = fields("radius", radius, lengths);
        const bool hasRadii = fields("radii", radii, lengths);
        const std::array rounding{
            fields("sides", sides, {.least = 3, .most = ConvexPolygon::maxVertices}),
            fields("uneven", uneven, {.least = 0, .most = 1}), fields("seed", seed)};

        if (!fields.require(
                std::ranges::count(std::array{hasVertices, hasSize, hasRadius, hasRadii}, true) ==
                    1,
                R"(a polygon is a list of points, or has one of "radius", "radii" and "size")"))
            return;
        if (hasRadius || hasRadii) {
            if (hasRadius) radii = {radius, radius};
            made = uneven > 0 ? blob(radii, sides, uneven, Random(seed))
                              : ConvexPolygon::ellipse(radii, sides);
            return;
        }
        fields.require(!std::ranges::contains(rounding, true),
                       R"("sides", "uneven" and "seed" go with "radius" or "radii")");
        made = hasSize ? ConvexPolygon::rectangle(size) : ConvexPolygon(vertices);
    }

    static ConvexPolygon blob(Vec2 radii, int sides, double uneven, Random random) {
        std::vector<Vec2> points;
        const double start = random.unit();
        for (int i = 0; i < sides; ++i) {
            const Angle angle =
                Angle::turns(start + (i + uneven * random.between(-0.4, 0.4)) / sides);
            const Vec2 unit = Vec2::polar(angle, 1 + uneven * random.between(-0.16, 0.1));
            points.push_back({unit.x * radii.x, unit.y * radii.y});
        }
        return ConvexPolygon::hull(points);
    }
};

}  // namespace

// As a shared value, so that it is worked out once and not at each spawn.
void describeTypedPolygon(Fields& fields, ConvexPolygon& polygon) {
    std::shared_ptr<const void> shared;
    fields.format().shared(0, shared, [](Fields& inner, std::shared_ptr<const void>& value) {
        TypedPolygon typed;
        inner.value(typed);
        if (typed.made) value = std::make_shared<const ConvexPolygon>(*typed.made);
    });
    if (shared) polygon = *static_cast<const ConvexPolygon*>(shared.get());
}

}  // namespace errant
