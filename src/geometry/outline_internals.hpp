#pragma once

#include <errant/geometry/vec2.hpp>

#include <span>

namespace errant {

/// Above 0 if the corners are in order of growing angle.
inline double signedArea(std::span<const Vec2> points) {
    double twice = 0;
    for (std::size_t i = 2; i < points.size(); ++i) {
        twice += (points[i - 1] - points[0]).cross(points[i] - points[0]);
    }
    return twice / 2;
}

/// As `clipOutline`, into any kind of vector.
template <class Corners>
Corners clipOutlineAs(std::span<const Vec2> outline, Vec2 origin, Vec2 outwards) {
    Corners part;
    part.reserve(outline.size() + 1);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 next = outline[i + 1 < outline.size() ? i + 1 : 0];
        const double here = outwards.dot(outline[i] - origin);
        const double there = outwards.dot(next - origin);
        if (here < 0) part.push_back(outline[i]);
        if ((here < 0) != (there < 0))
            part.push_back(lerp(outline[i], next, here / (here - there)));
    }
    return part;
}

}  // namespace errant
