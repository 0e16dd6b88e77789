// Villages, pools and vaults.

#include "regions/faults.hpp"

#include <errant/regions/features.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr FieldRange siteRadii{.least = 0.5, .most = 250};
constexpr Color roofsOnAChart = Color::hex(0xd9b48a);

Random chanceIn(const Plot& plot, const Groundwork& groundwork, std::string_view kind) {
    return {groundwork.seed() + plot.region().key(), kind};
}

std::array<Vec2, 4> squareAround(Vec2 middle, double reach) {
    return Rect::around(middle, reach).corners();
}

}  // namespace

Villages::Villages(Options options) : options_(std::move(options)) {}

std::string Villages::fault() const {
    const Options& own = options_;
    if (!(own.houseRadius >= 0.5 && own.radius >= own.houseRadius + 3 &&
          own.radius + own.houseRadius <= 48))
        return fmt::format(
            R"(a village needs a "houseRadius" from 0.5 and a "radius" at least 3 more, which add up to at most 48; not {} and {})",
            own.houseRadius, own.radius);
    const int most = static_cast<int>(2.8 * own.radius / own.houseRadius);
    if (own.houses >= 0 && own.houses <= most) return {};
    return fmt::format(
        R"(with a "radius" of {} and a "houseRadius" of {}, "houses" must be from 0 to {}, not {})",
        own.radius, own.houseRadius, most, own.houses);
}

void Villages::plan(Plot& plot, Groundwork& groundwork) const {
    refuseFault(fault());
    const double reach = options_.radius + options_.houseRadius;
    if (agency().find<Roads>() == nullptr) {
        plot.requireRoom(reach, "a village");
        Random random = chanceIn(plot, groundwork, {});
        if (!random.chance(options_.chance)) return;
        if (const std::optional<Vec2> middle = plot.findRoom(reach, random))
            build(plot, *middle, random);
        return;
    }
    for (const Plot::Junction& junction : plot.junctions()) {
        Random random(groundwork.seed() + junction.key);
        if ((random.chance(options_.chance) || junction.isEntrance) &&
            plot.area().grown(reach).contains(junction.place))
            build(plot, junction.place, random);
    }
}

// Whether a house stands depends only on what is beside it, and not on whether another does. So
// regions that share a village agree.
void Villages::build(Plot& plot, Vec2 middle, Random random) const {
    const Options& own = options_;
    const double turn = random.unit();
    const double square = (own.radius - own.houseRadius) * 0.55;
    for (int i = 0; i < own.houses; ++i) {
        const Angle bearing = Angle::turns(turn + 1.0 * i / own.houses);
        const Vec2 outwards = Vec2::polar(bearing);
        const Vec2 place = middle + outwards * own.radius;
        const Vec2 doorstep = place - outwards * (own.houseRadius + 1);
        if (!plot.isFree(place, own.houseRadius)) continue;
        plot.sow({.id = own.house, .place = place, .heading = bearing + Angle::turns(0.5)});
        plot.chart(squareAround(place, 0.7 * own.houseRadius), roofsOnAChart);
        if (!plot.isWet(doorstep, 1)) plot.sow({.id = own.folk, .place = doorstep});
    }
    if (!plot.isWet(middle, 2)) plot.sow({.id = own.center, .place = middle});
    plot.layDisc(own.coats, middle, square);
    plot.claim(middle, own.radius + own.houseRadius);
}

void Villages::describe(Fields& fields) {
    fields("house", options_.house);
    fields("houses", options_.houses);
    fields("radius", options_.radius);
    fields("houseRadius", options_.houseRadius);
    fields("chance", options_.chance, chances);
    fields("center", options_.center);
    fields("folk", options_.folk);
    fields("coats", options_.coats);
    if (fields.inContent()) reportFault(fields, fault());
}

Pools::Pools(std::vector<Kind> kinds) : kinds_(std::move(kinds)) {}

void Pools::Kind::describe(Fields& fields) {
    fields("name", name);
    fields("chance", chance, chances);
    fields("radius", radius, siteRadii);
    fields("coats", coats);
    fields("marker", marker);
    fields.require(radius[0] <= radius[1], R"("radius" is the least and then the most)");
}

void Pools::plan(Plot& plot, Groundwork& groundwork) const {
    for (const Kind& kind : kinds_) {
        for (const double each : kind.radius) siteRadii.check(each, "the radius of a pool");
        Random random = chanceIn(plot, groundwork, kind.name);
        double rim = 0;
        for (const Coat& coat : kind.coats) rim = std::max(rim, coat.margin);
        plot.requireRoom(kind.radius[1] + rim, "a pool");
        if (!random.chance(kind.chance)) continue;
        const double radius = random.between(kind.radius[0], kind.radius[1]);
        const std::optional<Vec2> middle = plot.findRoom(radius + rim, random);
        if (!middle) continue;
        const int discs = random.integer(3, 4);
        const double turn = random.unit();
        for (int i = 0; i < discs; ++i) {
            const double own = radius * random.between(0.5, 0.72);
            const Vec2 center =
                *middle + Vec2::polar(Angle::turns(turn + (i + random.between(-0.3, 0.3)) / discs),
                                      0.93 * radius - own);
            plot.layDisc(kind.coats, center, own);
            plot.sow({.id = kind.marker, .place = center});
        }
    }
}

Vaults::Vaults(std::vector<Kind> kinds) : kinds_(std::move(kinds)) {}

void Vaults::Kind::describe(Fields& fields) {
    fields("spawn", spawn);
    fields("chance", chance, chances);
    fields("radius", radius, siteRadii);
    fields("turns", turns);
}

void Vaults::plan(Plot& plot, Groundwork& groundwork) const {
    for (const Kind& kind : kinds_) {
        Random random = chanceIn(plot, groundwork, kind.spawn);
        plot.requireRoom(siteRadii.check(kind.radius, "the radius of a vault"),
                         fmt::format(R"(the vault "{}")", kind.spawn.text()));
        if (!random.chance(kind.chance)) continue;
        const std::optional<Vec2> middle = plot.findRoom(kind.radius, random);
        if (!middle) continue;
        plot.sow({.id = kind.spawn,
                  .place = *middle,
                  .heading = Angle::turns(kind.turns ? random.unit() : 0)});
        plot.claim(*middle, kind.radius);
        plot.chart(squareAround(*middle, 0.55 * kind.radius), Color::hex(0xb9bcc4));
    }
}

void Pools::describe(Fields& fields) { fields.repeating("kinds", kinds_, "name"); }

void Vaults::describe(Fields& fields) { fields.repeating("kinds", kinds_, "spawn"); }

}  // namespace errant
