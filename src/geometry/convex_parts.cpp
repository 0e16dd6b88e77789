// Ears are clipped, and then neighbours joined wherever the result is convex (Hertel and Mehlhorn).

#include <errant/core/error.hpp>
#include <errant/geometry/convex_parts.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

// A corner this near to the line between its neighbours is on it. In metres.
constexpr double onTheLine = 1e-6;

// How far `corner` stands out from the line between the other two; negative in a dent.
double bulgeAt(Vec2 before, Vec2 corner, Vec2 after) {
    return (corner - before).cross((after - before).normalized());
}

bool edgesMeet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    const auto straddles = [](Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
        return (to - from).cross(one - from) * (to - from).cross(other - from) < 0;
    };
    const auto isOn = [](Vec2 from, Vec2 to, Vec2 point) {
        return nearestOnSegment(from, to, point).distanceTo(point) <= onTheLine;
    };
    return (straddles(a, b, c, d) && straddles(c, d, a, b)) || isOn(a, b, c) || isOn(a, b, d) ||
           isOn(c, d, a) || isOn(c, d, b);
}

std::vector<Vec2> withoutFlatCorners(std::vector<Vec2> corners) {
    for (std::size_t i = 0; i < corners.size() && corners.size() > 2;) {
        const Vec2 before = corners[(i + corners.size() - 1) % corners.size()];
        const Vec2 after = corners[(i + 1) % corners.size()];
        if (nearestOnSegment(before, after, corners[i]).distanceTo(corners[i]) > onTheLine) {
            ++i;
        } else {
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    return corners;
}

// In order of growing angle.
std::vector<Vec2> checkedOutline(std::span<const Vec2> outline) {
    if (outline.size() > mostOutlineCorners)
        throw Error(fmt::format("an outline can have {} corners", mostOutlineCorners));
    for (const Vec2 corner : outline) requireInRange(corner, "a corner of the outline");
    std::vector<Vec2> corners = withoutFlatCorners({outline.begin(), outline.end()});
    const std::size_t count = corners.size();
    if (count < 3) throw Error("the outline has no area");
    double area = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Vec2 next = corners[(i + 1) % count];
        area += (corners[i] - corners[0]).cross(next - corners[0]);
        for (std::size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
            if (edgesMeet(corners[i], next, corners[j], corners[(j + 1) % count]))
                throw Error("the outline crosses itself");
        }
    }
    if (std::abs(area) <= onTheLine) throw Error("the outline has no area");
    if (area < 0) std::ranges::reverse(corners);
    return corners;
}

// The ear with the shortest base, which makes for stout parts.
std::size_t bestEar(std::span<const Vec2> corners) {
    std::optional<std::size_t> best;
    double shortest = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 a = corners[(i + corners.size() - 1) % corners.size()];
        const Vec2 b = corners[i];
        const Vec2 c = corners[(i + 1) % corners.size()];
        const auto isWithin = [&](Vec2 point) {
            return point != a && point != b && point != c && bulgeAt(a, point, b) <= onTheLine &&
                   bulgeAt(b, point, c) <= onTheLine && bulgeAt(c, point, a) <= onTheLine;
        };
        if ((best && a.distanceTo(c) >= shortest) || bulgeAt(a, b, c) <= onTheLine ||
            std::ranges::any_of(corners, isWithin))
            continue;
        best = i;
        shortest = a.distanceTo(c);
    }
    if (!best) throw Error("the outline is too thin");
    return *best;
}

// Empty unless they share an edge and are convex together.
std::vector<Vec2> joinedIfConvex(std::vector<Vec2> first, std::vector<Vec2> second) {
    if (first.size() + second.size() - 2 > ConvexPolygon::maxVertices) return {};
    for (std::size_t turns = first.size(); turns > 0; --turns) {
        // The shared edge is to run from the last corner to the first, in both.
        std::ranges::rotate(first, first.begin() + 1);
        const auto start = std::ranges::find(second, first.back());
        if (start == second.end()) continue;
        std::ranges::rotate(second, start);
        if (second.back() != first.front()) continue;
        if (bulgeAt(first[first.size() - 2], first.back(), second[1]) < -onTheLine ||
            bulgeAt(second[second.size() - 2], first.front(), first[1]) < -onTheLine)
            return {};
        first.insert(first.end(), second.begin() + 1, second.end() - 1);
        return first;
    }
    return {};
}

}  // namespace

std::vector<ConvexPolygon> convexPartsOf(std::span<const Vec2> outline) {
    std::vector<std::vector<Vec2>> parts;
    for (std::vector<Vec2> left = checkedOutline(outline); left.size() >= 3;) {
        const std::size_t ear = bestEar(left);
        parts.push_back({left[(ear + left.size() - 1) % left.size()], left[ear],
                         left[(ear + 1) % left.size()]});
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(ear));
    }
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (std::size_t j = i + 1; j < parts.size() && !parts[i].empty(); ++j) {
            std::vector<Vec2> both =
                parts[j].empty() ? parts[j] : joinedIfConvex(parts[i], parts[j]);
            if (both.empty()) continue;
            parts[j] = std::move(both);
            parts[i].clear();
        }
    }
    std::vector<ConvexPolygon> polygons;
    for (const std::vector<Vec2>& part : parts) {
        if (!part.empty()) polygons.emplace_back(withoutFlatCorners(part));
    }
    return polygons;
}

}  // namespace errant
