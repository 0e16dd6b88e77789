// Hobby's snap rounding: each end and each crossing makes its pixel hot, and a segment is bent
// through the centre of each hot pixel that it touches.

#include "navigation/snap_rounding.hpp"

#include <errant/core/error.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace errant::nav {
namespace {

constexpr std::size_t mostCrossings = 200'000;

// Each from its lesser end, in order, with those that coincide added up.
void normalise(std::vector<Segment>& segments) {
    for (Segment& each : segments) {
        if (each.to < each.from) each = {each.to, each.from, each.layer, -each.winding};
    }
    std::ranges::sort(segments);
    for (std::size_t i = 1; i < segments.size(); ++i) {
        Segment& last = segments[i - 1];
        if (last.from == segments[i].from && last.to == segments[i].to &&
            last.layer == segments[i].layer)
            segments[i].winding += std::exchange(last.winding, 0);
    }
    std::erase_if(segments,
                  [](const Segment& each) { return each.winding == 0 || each.from == each.to; });
}

void addCrossing(const Segment& first, const Segment& second, std::vector<Point>& hot) {
    const std::int64_t before = turn(second.from, second.to, first.from);
    const std::int64_t after = turn(second.from, second.to, first.to);
    if (!areOpposite(before, after) || !areOpposite(turn(first.from, first.to, second.from),
                                                    turn(first.from, first.to, second.to)))
        return;
    const Wide near = std::abs(before);
    const Wide far = std::abs(after);
    const auto rounded = [&](std::int32_t from, std::int32_t to) {
        return static_cast<std::int32_t>((2 * (from * far + to * near) + near + far) /
                                         (2 * (near + far)));
    };
    hot.push_back({rounded(first.from.x, first.to.x), rounded(first.from.y, first.to.y)});
}

std::vector<Point> hotPixels(const std::vector<Segment>& segments) {
    std::vector<Point> hot;
    for (std::size_t i = 0; i < segments.size(); ++i) {
        const Segment& first = segments[i];
        hot.insert(hot.end(), {first.from, first.to});
        const auto [low, high] = std::minmax(first.from.y, first.to.y);
        for (std::size_t j = i + 1; j < segments.size() && segments[j].from.x < first.to.x; ++j) {
            const Segment& second = segments[j];
            if (std::max(second.from.y, second.to.y) > low &&
                std::min(second.from.y, second.to.y) < high)
                addCrossing(first, second, hot);
        }
        if (hot.size() > 2 * segments.size() + mostCrossings)
            throw Error(
                fmt::format("obstacles are piled too thickly to mesh: the limit is {} crossings of "
                            "their edges in one tile",
                            mostCrossings));
    }
    std::ranges::sort(hot);
    Point last{-1, -1};
    std::erase_if(hot, [&](Point point) { return std::exchange(last, point) == point; });
    return hot;
}

// For a pixel within the segment's bounds. It holds its corner of least x and y, and no other.
bool touches(const Segment& segment, Point pixel) {
    const std::int64_t dx = segment.to.x - segment.from.x;
    const std::int64_t dy = segment.to.y - segment.from.y;
    const std::int64_t twice = 2 * turn(segment.from, segment.to, pixel);
    return std::abs(twice) < std::abs(dx) + std::abs(dy) || twice == dx - dy;
}

}  // namespace

std::vector<Segment> snapRound(std::vector<Segment> segments) {
    normalise(segments);
    const std::vector<Point> hot = hotPixels(segments);
    std::vector<Segment> pieces;
    std::vector<Point> through;
    for (const Segment& segment : segments) {
        const auto [low, high] = std::minmax(segment.from.y, segment.to.y);
        through.clear();
        for (auto pixel = std::ranges::lower_bound(hot, Point{segment.from.x, low});
             pixel != hot.end() && pixel->x <= segment.to.x; ++pixel) {
            if (pixel->y >= low && pixel->y <= high && touches(segment, *pixel))
                through.push_back(*pixel);
        }
        std::ranges::sort(through, {},
                          [&](Point point) { return along(segment.from, segment.to, point); });
        for (std::size_t i = 1; i < through.size(); ++i)
            pieces.push_back({through[i - 1], through[i], segment.layer, segment.winding});
    }
    normalise(pieces);
    return pieces;
}

}  // namespace errant::nav
