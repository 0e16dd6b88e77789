// Sine, cosine and arc tangent from the four basic operations alone, which IEEE 754 makes the
// same everywhere. Each reduces its argument to a small range and sums a Taylor series there.

#include <errant/geometry/vec2.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace errant {
namespace {

using std::numbers::pi;

using Series = std::array<double, 8>;

// 1/first! - x/(first + 2)! + x²/(first + 4)! - ...
constexpr Series alternatingFactorials(int first) {
    Series terms{};
    double term = 1;
    for (int n = 2; n <= first; ++n) term /= n;
    for (int n = first; double& each : terms) {
        each = term;
        term /= -(n + 1) * (n + 2);
        n += 2;
    }
    return terms;
}

// In pairs (Estrin's scheme), which the processor works on side by side.
constexpr double sum(const Series& c, double x) {
    const double x2 = x * x;
    return (c[0] + c[1] * x) + (c[2] + c[3] * x) * x2 +
           ((c[4] + c[5] * x) + (c[6] + c[7] * x) * x2) * (x2 * x2);
}

// For a ratio from 0 to 1.
double arcTangent(double ratio) {
    // Measured from the nearest of these, the rest is under 1/8, where eight terms are exact.
    constexpr std::array ofQuarters{0.0, 0.24497866312686414, 0.4636476090008061,
                                    0.6435011087932844, pi / 4};
    constexpr Series terms{1, -1. / 3, 1. / 5, -1. / 7, 1. / 9, -1. / 11, 1. / 13, -1. / 15};
    const auto quarters = static_cast<std::size_t>(std::min(4.0, std::max(0.0, ratio * 4 + 0.5)));
    const double near = static_cast<double>(quarters) / 4;
    const double rest = (ratio - near) / (1 + ratio * near);
    return ofQuarters[quarters] + rest * sum(terms, rest * rest);
}

}  // namespace

Vec2 Vec2::polar(Angle direction, double length) {
    double radians = direction.inRadians();
    if (!(std::abs(radians) < 1e6)) radians = direction.wrapped().inRadians();
    if (std::isnan(radians)) return {radians, radians};

    // Adding 1.5 * 2^52 rounds to a whole number. π/2 is in two parts, the first of which
    // multiplies exactly (Cody and Waite).
    constexpr double rounder = 0x1.8p52;
    const double quarters = (radians * (2 / pi) + rounder) - rounder;
    const double rest = (radians - quarters * 0x1.921fb544p0) - quarters * 0x1.0b4611a626331p-34;

    constexpr Series sineTerms = alternatingFactorials(1);
    constexpr Series cosineTerms = alternatingFactorials(2);
    const double square = rest * rest;
    const double sine = rest * sum(sineTerms, square) * length;
    const double cosine = (1 - square * sum(cosineTerms, square)) * length;

    // A table, since a branch on the quadrant would be mispredicted.
    const std::array cycle{sine, cosine, -sine, -cosine};
    const auto quadrant = static_cast<std::size_t>(static_cast<std::int64_t>(quarters));
    return {cycle[(quadrant + 1) % 4], cycle[quadrant % 4]};
}

Angle Vec2::angle() const {
    const double across = std::abs(x);
    const double down = std::abs(y);
    if (across == 0 && down == 0) return {};
    double radians = down > across ? pi / 2 - arcTangent(across / down) : arcTangent(down / across);
    if (x < 0) radians = pi - radians;
    return Angle::radians(y < 0 ? -radians : radians);
}

Angle Angle::wrapped() const {
    return std::abs(radians_) <= pi ? *this : Angle(std::remainder(radians_, 2 * pi));
}

double Angle::sin() const { return Vec2::polar(*this).y; }
double Angle::cos() const { return Vec2::polar(*this).x; }

}  // namespace errant
