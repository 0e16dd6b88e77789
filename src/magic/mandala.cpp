#include <errant/core/fields.hpp>
#include <errant/core/random.hpp>
#include <errant/magic/mandala.hpp>

namespace errant {

namespace {

constexpr FieldRange ringCounts{.least = 1, .most = Mandala::mostInARing};
constexpr FieldRange ringDistances{.least = 0, .most = 1000};

}  // namespace

void Mandala::Ring::describe(Fields& fields) {
    fields("count", count, ringCounts);
    fields("distance", distance, ringDistances);
    fields("shape", shape);
    fields.require(shape.outerRadius() <= 100,
                   "an area of a mandala reaches at most 100 m from its origin");
    fields("turn", turn);
}

void Mandala::describe(Fields& fields) {
    fields("rings", rings);
    fields.require(!rings.empty() && rings.size() <= mostRings, "a mandala has from 1 to 16 rings");
    fields("followsHeading", followsHeading);
}

std::vector<MandalaArea> Mandala::areas(Angle heading, const MandalaShaping& shaping,
                                        std::uint64_t luck) const {
    if (rings.size() > mostRings) throw Error("a mandala has at most 16 rings");
    std::vector<MandalaArea> all;
    Random random(luck);
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring& ring = rings[index];
        ringCounts.check(ring.count, "the count of a mandala's ring");
        ringDistances.check(ring.distance, "the distance of a mandala's ring");
        const Vec2 middle = ring.shape.bounds().center();
        const ConvexPolygon centred = ring.shape.moved(-middle);
        // Losses are spread evenly, so that a ring is never left bare by bad luck.
        double owed = random.unit();
        for (int i = 0; i < ring.count; ++i) {
            const std::array stray{random.between(-1, 1), random.between(-1, 1),
                                   random.between(-1, 1)};
            owed += shaping.loss;
            if (owed >= 1) {
                owed -= 1;
                continue;
            }
            const Angle bearing = (followsHeading ? heading : Angle()) + ring.turn +
                                  Angle::turns((i + 0.5 * shaping.warp * stray[0]) / ring.count);
            const double distance =
                ring.distance * shaping.reach * (1 + 0.4 * shaping.warp * stray[1]);
            const Vec2 place = Transform::of({}, bearing).apply(Vec2{distance, 0} + middle);
            const Angle turn = bearing + Angle::degrees(90 * shaping.warp * stray[2]);
            all.push_back(
                {centred.transformed(Transform::of(place, turn, shaping.size)), place, index});
        }
    }
    return all;
}

std::optional<std::size_t> areaAt(std::span<const MandalaArea> areas, Vec2 offset, double slack) {
    // Where swollen areas overlap, the nearest middle wins.
    std::optional<std::size_t> best;
    std::pair least(slack, std::numeric_limits<double>::infinity());
    for (std::size_t i = 0; i < areas.size(); ++i) {
        const std::pair apart(distanceToOutline(areas[i].outline.vertices(), offset),
                              areas[i].middle.distanceTo(offset));
        if (!(apart < least)) continue;
        best = i;
        least = apart;
    }
    return best;
}

}  // namespace errant
