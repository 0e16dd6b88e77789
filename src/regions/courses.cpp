// Rivers and roads.

#include "regions/faults.hpp"
#include "regions/planks.hpp"

#include <errant/geometry/noise.hpp>
#include <errant/regions/features.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

constexpr double stretchLength = 4;
constexpr double widestCourse = 24;
constexpr double closest = 30;

/// From -1 to 1.
double swerve(std::uint64_t seed, double along) { return 2 * smoothNoise(seed, {along, 0}) - 1; }

/// The piece from the second of four points to the third. It meets the next edge to edge.
struct Stretch {
    std::array<Vec2, 4> points;
    std::array<double, 2> widths;

    [[nodiscard]] bool isNear(const Rect& area, std::span<const Coat> coats) const {
        double margin = 0;
        for (const Coat& coat : coats) margin = std::max(margin, coat.margin);
        return area.grown(std::max(widths[0], widths[1]) / 2 + margin)
            .touches(Rect{points[1], points[1]}.joined(points[2]));
    }
    [[nodiscard]] std::vector<Vec2> outline(double margin) const {
        if (std::min(widths[0], widths[1]) / 2 + margin <= 0) return {};
        const Vec2 first =
            (points[2] - points[0]).normalized().perpendicular() * (widths[0] / 2 + margin);
        const Vec2 second =
            (points[3] - points[1]).normalized().perpendicular() * (widths[1] / 2 + margin);
        return {points[1] - first, points[1] + first, points[2] + second, points[2] - second};
    }
    void layIn(Plot& plot, std::span<const Coat> coats) const {
        plot.lay(coats, [&](double margin) { return outline(margin); });
    }
};

}  // namespace

std::vector<Coat> waterCoats() {
    return {{.paint = {.color = Color::hex(0x84744c),
                       .pattern = GroundPattern::pebbles,
                       .feather = 0.8,
                       .layer = GroundLayer::terrain},
             .margin = 0.7},
            {.paint = {.color = Color::hex(0x4a9399), .feather = 0.4},
             .name = "shallows",
             .cost = 3,
             .pace = 0.6},
            {.paint = {.color = Color::hex(0x2b6483),
                       .pattern = GroundPattern::ripples,
                       .accent = Color::hex(0xcfe9ee),
                       .feather = 0.7},
             .margin = -1.2,
             .name = "water",
             .isSolid = true}};
}

Rivers::Rivers(Options options) : options_(std::move(options)) {}

std::vector<Coat> Rivers::usualFordCoats() {
    std::vector<Coat> coats = waterCoats();
    coats.back() = {.paint = {.color = Color::hex(0x62a3a0),
                              .pattern = GroundPattern::pebbles,
                              .accent = Color::hex(0xd8d2b8),
                              .feather = 0.9,
                              .layer = GroundLayer::cover},
                    .margin = -0.9};
    coats[1].name = "ford";
    return coats;
}

std::string Rivers::fault() const {
    const Options& own = options_;
    if (!(own.width >= 1 && own.width <= widestCourse))
        return fmt::format(R"(the "width" of a river must be from 1 to {}, not {})", widestCourse,
                           own.width);
    const double least = std::max(closest, 2 * own.meander + 2 * own.width);
    if (!(own.meander >= 0 && own.spacing <= 1e6 && own.spacing >= least))
        return fmt::format(
            R"(rivers with a "width" of {} and a "meander" of {} need a "spacing" from {} to 1e6, not {})",
            own.width, own.meander, least, own.spacing);
    if (!(own.fordSpacing >= 0 && own.fordSpacing <= 1e6 && std::abs(own.offset) <= 1))
        return fmt::format(
            R"("fordSpacing" must be from 0 to 1e6 and "offset" from -1 to 1, not {} and {})",
            own.fordSpacing, own.offset);
    return {};
}

void Rivers::plan(Plot& plot, Groundwork& groundwork) const {
    refuseFault(fault());
    const Options& own = options_;
    const Transform frame = Transform::of({}, own.heading);
    const Rect reach = Transform{}.within(frame).bounds(plot.area().grown(own.width).corners());
    const std::int64_t fordEvery = std::llround(std::ceil(own.fordSpacing / stretchLength));
    const double bend = 30 + 2.2 * own.meander;
    for (std::int64_t river =
             std::llround(std::ceil((reach.min.y - own.meander) / own.spacing - own.offset));
         ; ++river) {
        const double line = (static_cast<double>(river) + own.offset) * own.spacing;
        if (line > reach.max.y + own.meander) break;
        const std::uint64_t seed = Random(groundwork.seed(), river, 0).bits();
        const auto pointAt = [&](std::int64_t index) {
            const double along = static_cast<double>(index) * stretchLength;
            return frame.apply(
                {along, line + own.meander * (0.85 * swerve(seed, along / bend) +
                                              0.15 * swerve(seed + 1, 3.1 * along / bend))});
        };
        const auto widthAt = [&](std::int64_t index) {
            return own.width * (1 + 0.22 * swerve(seed + 2, static_cast<double>(index) / 9));
        };
        for (std::int64_t i = std::llround(reach.min.x / stretchLength) - 1;
             static_cast<double>(i) * stretchLength <= reach.max.x; ++i) {
            const Stretch piece{{pointAt(i - 1), pointAt(i), pointAt(i + 1), pointAt(i + 2)},
                                {widthAt(i), widthAt(i + 1)}};
            const bool isFord =
                fordEvery > 0 && (i + static_cast<std::int64_t>(seed >> 40U)) % fordEvery == 0;
            const std::vector<Coat>& coats = isFord ? own.fordCoats : own.coats;
            if (piece.isNear(plot.area(), coats)) piece.layIn(plot, coats);
        }
    }
}

void Rivers::describe(Fields& fields) {
    fields("spacing", options_.spacing);
    fields("width", options_.width);
    fields("meander", options_.meander);
    fields("heading", options_.heading);
    fields("offset", options_.offset);
    fields("fordSpacing", options_.fordSpacing);
    fields("coats", options_.coats);
    fields("fordCoats", options_.fordCoats);
    if (fields.inContent()) reportFault(fields, fault());
}

Roads::Roads(Options options) : options_(std::move(options)) {}

std::vector<Coat> Roads::usualCoats() {
    return {
        {.paint = {.color = Color::hex(0x80754c), .feather = 0.9, .layer = GroundLayer::terrain},
         .margin = 0.1},
        {.paint = {.color = Color::hex(0xa38956),
                   .pattern = GroundPattern::pebbles,
                   .feather = 0.5,
                   .layer = GroundLayer::terrain},
         .margin = -0.3,
         .name = "road",
         .cost = 0.7}};
}

std::string Roads::fault() const {
    const Options& own = options_;
    if (!(own.width >= 1 && own.width <= widestCourse / 2))
        return fmt::format(R"(the "width" of a road must be from 1 to {}, not {})",
                           widestCourse / 2, own.width);
    const double least = std::max(closest, 5 * own.meander + 8 * own.width);
    if (!(own.meander >= 0 && own.spacing <= 1e4 && own.spacing >= least))
        return fmt::format(
            R"(roads with a "width" of {} and a "meander" of {} need a "spacing" from {} to 10000, not {})",
            own.width, own.meander, least, own.spacing);
    return {};
}

Plot::Junction Roads::junctionAt(CellIndex index, std::uint64_t seed) const {
    Random random(seed, index.column, index.row);
    const Vec2 astray{random.between(-0.22, 0.22), random.between(-0.22, 0.22)};
    const bool isEntrance = index == CellIndex{};
    const Vec2 slot{static_cast<double>(index.column), static_cast<double>(index.row)};
    return {isEntrance ? slot : (slot + astray) * options_.spacing, random.bits(), isEntrance};
}

std::vector<CellIndex> Roads::leadsFrom(CellIndex index, std::uint64_t seed) const {
    Random random(junctionAt(index, seed).key, "leads");
    std::vector<CellIndex> leads{{index.column + 1, index.row}, {index.column, index.row + 1}};
    if (!random.chance(options_.loops)) leads.erase(leads.begin() + random.integer(0, 1));
    return leads;
}

// With one point more beyond each end.
std::vector<Vec2> Roads::courseOf(CellIndex from, CellIndex to, std::uint64_t seed) const {
    const Plot::Junction start = junctionAt(from, seed);
    const Plot::Junction end = junctionAt(to, seed);
    const Vec2 way = end.place - start.place;
    const int count = static_cast<int>(way.length() / stretchLength) + 1;
    std::vector<Vec2> points;
    for (int i = -1; i <= count + 1; ++i) {
        const double share = 1.0 * i / count;
        const double aside =
            options_.meander * 4 * share * (1 - share) *
            swerve(start.key + 3 * end.key, share * way.length() / (20 + 2 * options_.meander));
        points.push_back(start.place + way * share + way.normalized().perpendicular() * aside);
    }
    return points;
}

void Roads::plan(Plot& plot, Groundwork& groundwork) const {
    refuseFault(fault());
    const Options& own = options_;
    const Tessellation slots({.shape = CellShape::square, .size = own.spacing});
    const Rect area = plot.area();
    for (const CellIndex index : slots.cellsAround(area.grown(0.5 * own.spacing + 64))) {
        const Plot::Junction junction = junctionAt(index, groundwork.seed());
        plot.addJunction(junction);
        if (area.contains(junction.place)) plot.layDisc(own.coats, junction.place, own.width / 2);
        for (const CellIndex lead : leadsFrom(index, groundwork.seed())) {
            const Rect between = Rect{junction.place, junction.place}.joined(
                junctionAt(lead, groundwork.seed()).place);
            if (!between.grown(own.meander + widestCourse).touches(area)) continue;
            const std::vector<Vec2> course = courseOf(index, lead, groundwork.seed());
            for (std::size_t i = 0; i + 3 < course.size(); ++i) {
                const Stretch piece{{course[i], course[i + 1], course[i + 2], course[i + 3]},
                                    {own.width, own.width}};
                if (!piece.isNear(area, own.coats)) continue;
                if (plot.bridge(piece.outline(0)))
                    layPlanks(plot, piece.outline(0), own.bridgeColor, true);
                piece.layIn(plot, own.coats);
            }
        }
    }
}

std::optional<Vec2> Roads::entrance(Groundwork& groundwork) const {
    refuseFault(fault());
    const std::vector<Vec2> course =
        courseOf({}, leadsFrom({}, groundwork.seed()).back(), groundwork.seed());
    return lerp(course.at(2), course.at(3), 0.25);
}

void Roads::describe(Fields& fields) {
    fields("spacing", options_.spacing);
    fields("width", options_.width);
    fields("meander", options_.meander);
    fields("loops", options_.loops, chances);
    fields("coats", options_.coats);
    fields("bridgeColor", options_.bridgeColor);
    if (fields.inContent()) reportFault(fields, fault());
}

}  // namespace errant
