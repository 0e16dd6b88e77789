#include <errant/core/error.hpp>
#include <errant/core/fields.hpp>
#include <errant/geometry/vec2.hpp>

#include <fmt/core.h>

namespace errant {

Vec2 Vec2::rotated(Angle turn) const {
    const Vec2 axis = polar(turn);
    return axis * x + axis.perpendicular() * y;
}

void Vec2::describeValue(Fields& fields) {
    std::array both{x, y};
    fields.format().numbers(both);
    *this = {both[0], both[1]};
}

void Angle::describeValue(Fields& fields) {
    fields.hint(Inspecting::Hint::angle);
    if (!fields.inContent()) return fields.value(radians_);
    double typed = inDegrees();
    fields.format().authoring()->limit({.least = -1e6, .most = 1e6});
    fields.value(typed);
    *this = degrees(typed);
}

double checkedDistance(double metres, const char* what) {
    if (!(metres >= 0 && metres <= maxCoordinate))
        throw Error(fmt::format("{} must be from 0 to 1e9, not {}", what, metres));
    return metres;
}

void detail::refusePoint(Vec2 point, const char* what) {
    const bool isNumber = !std::isnan(point.x) && !std::isnan(point.y);
    throw Error(fmt::format("{} ({}, {}) is {}", what, point.x, point.y,
                            isNumber ? "more than 1e9 from the origin" : "not a number (NaN)"));
}

}  // namespace errant
