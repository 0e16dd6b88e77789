#include <errant/core/random.hpp>
#include <errant/geometry/noise.hpp>

namespace errant {

double smoothNoise(std::uint64_t seed, Vec2 point) {
    const Vec2 corner{std::floor(point.x), std::floor(point.y)};
    const auto smooth = [](double share) {
        return share * share * (3 - 2 * share);
    };
    const std::int64_t column = std::llround(corner.x);
    const auto inRow = [&, across = smooth(point.x - corner.x)](std::int64_t row) {
        const double left = Random(seed, column, row).unit();
        return left + (Random(seed, column + 1, row).unit() - left) * across;
    };
    const std::int64_t row = std::llround(corner.y);
    const double top = inRow(row);
    return top + (inRow(row + 1) - top) * smooth(point.y - corner.y);
}

}  // namespace errant
