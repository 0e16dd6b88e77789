#include <errant/geometry/convex_polygon.hpp>
#include <errant/geometry/scatter.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// A point of the parallelogram, folded into the triangle.
Vec2 randomPointInTriangle(Vec2 a, Vec2 b, Vec2 c, Random& random) {
    Vec2 shares{random.unit(), random.unit()};
    if (shares.x + shares.y > 1) shares = Vec2{1, 1} - shares;
    return a + (b - a) * shares.x + (c - a) * shares.y;
}

}  // namespace

DiscField::DiscField(const Rect& area, std::size_t expected) : area_(area) {
    requireInRange(area.min, "the area");
    requireInRange(area.max, "the area");
    area_.max = area.joined(area.min).max;
    const Vec2 size = area_.size();
    const auto count = static_cast<double>(std::max<std::size_t>(1, expected));
    step_ = std::max({std::sqrt(size.x * size.y / count), size.x / count, size.y / count, 1e-9});
    columns_ = columnOf(area_.max.x) + 1;
    first_.resize(columns_ * (rowOf(area_.max.y) + 1));
}

std::size_t DiscField::columnOf(double x) const {
    return static_cast<std::size_t>((std::clamp(x, area_.min.x, area_.max.x) - area_.min.x) /
                                    step_);
}

std::size_t DiscField::rowOf(double y) const {
    return static_cast<std::size_t>((std::clamp(y, area_.min.y, area_.max.y) - area_.min.y) /
                                    step_);
}

bool DiscField::hasRoom(Vec2 center, double radius) const {
    requireInRange(center, "the centre of a disc");
    const Rect near = Rect::around(center, checkedDistance(radius, "a radius") + largest_);
    const std::size_t left = columnOf(near.min.x);
    const std::size_t right = columnOf(near.max.x);
    for (std::size_t row = rowOf(near.min.y), last = rowOf(near.max.y); row <= last; ++row) {
        for (std::size_t column = left; column <= right; ++column) {
            for (std::uint32_t i = first_[row * columns_ + column]; i != 0;
                 i = discs_[i - 1].next) {
                const double apart = radius + discs_[i - 1].radius;
                if ((discs_[i - 1].center - center).lengthSquared() < apart * apart) return false;
            }
        }
    }
    return true;
}

void DiscField::add(Vec2 center, double radius) {
    requireInRange(center, "the centre of a disc");
    std::uint32_t& first = first_[rowOf(center.y) * columns_ + columnOf(center.x)];
    discs_.push_back({center, checkedDistance(radius, "a radius"), first});
    first = static_cast<std::uint32_t>(discs_.size());
    largest_ = std::max(largest_, radius);
}

bool DiscField::tryAdd(Vec2 center, double radius) {
    if (!hasRoom(center, radius)) return false;
    add(center, radius);
    return true;
}

// By throwing darts, which unlike growing from one point is as even for a few as for many.
std::vector<Vec2> poissonScatter(std::span<const Vec2> outline, const ScatterOptions& options,
                                 Random& random) {
    constexpr double triesForEach = 16;
    const double spacing = checkedDistance(options.spacing, "the spacing of a scatter");
    const std::vector<Vec2> inner = insetOutline(
        convexHull(outline), checkedDistance(options.margin, "the margin of a scatter"));
    std::vector<double> areaSoFar;
    for (std::size_t i = 2; i < inner.size(); ++i)
        areaSoFar.push_back((i > 2 ? areaSoFar.back() : 0) +
                            outlineArea(std::array{inner[0], inner[i - 1], inner[i]}));
    const Rect bounds = inner.empty() ? Rect{} : Transform{}.bounds(inner);
    const double area = areaSoFar.empty() ? 0 : areaSoFar.back();
    // More than could ever fit.
    const double room =
        area > 0
            ? (1.2 * area + spacing * (bounds.size().x + bounds.size().y)) / (spacing * spacing) + 1
            : 0;
    const double wanted =
        std::min(room, options.count ? static_cast<double>(*options.count) : room);
    if (wanted > ScatterOptions::maxPoints)
        throw Error(
            fmt::format("a scatter with a spacing of {} over {:.0f} square metres could "
                        "have more than {} points, which is the limit",
                        spacing, area, ScatterOptions::maxPoints));
    const std::size_t least = options.isCountOnlyAWish ? 0 : options.count.value_or(0);

    std::vector<Vec2> points;
    DiscField taken(bounds, static_cast<std::size_t>(wanted));
    const bool isHopeless = static_cast<double>(least) > room;
    for (auto tries = std::llround(isHopeless ? 0 : triesForEach * wanted + (least > 0 ? 200 : 0));
         tries > 0 && static_cast<double>(points.size() + 1) <= wanted; --tries) {
        const auto third = static_cast<std::size_t>(
            std::ranges::lower_bound(areaSoFar, random.unit() * area) - areaSoFar.begin() + 2);
        const Vec2 point = randomPointInTriangle(inner[0], inner[third - 1], inner[third], random);
        if (taken.tryAdd(point, spacing / 2)) points.push_back(point);
    }
    if (points.size() < least)
        throw Error(
            fmt::format("a count of {} points with a spacing of {} cannot be scattered over "
                        "{:.0f} square metres; lower one of them",
                        least, spacing, area));
    return points;
}

Vec2 randomPointIn(const ConvexPolygon& polygon, Random& random) {
    // A triangle of its fan, chosen by area.
    const std::span<const Vec2> corners = polygon.vertices();
    double rest = 2 * polygon.area() * random.unit();
    std::size_t last = 2;
    for (; last + 1 < corners.size(); ++last) {
        rest -= (corners[last - 1] - corners[0]).cross(corners[last] - corners[0]);
        if (rest < 0) break;
    }
    return randomPointInTriangle(corners[0], corners[last - 1], corners[last], random);
}

}  // namespace errant
