// Noise is worn smooth by a vote of each square's neighbours. A winding passage is then dug from
// side to side, and whatever that does not reach is filled in.

#include "regions/faults.hpp"

#include <errant/core/random.hpp>
#include <errant/geometry/noise.hpp>
#include <errant/regions/floor_plan.hpp>

#include <fmt/core.h>

namespace errant {
namespace {

using Square = FloorPlan::Square;

FloorPlan wornSmooth(const FloorPlan& rough) {
    FloorPlan smooth(rough.width(), rough.height());
    for (int y = 1; y + 1 < rough.height(); ++y) {
        const auto openIn = [&](int x) {
            return int{rough.isOpen({x, y - 1})} + int{rough.isOpen({x, y})} +
                   int{rough.isOpen({x, y + 1})};
        };
        for (int x = 1, left = 0, here = openIn(1); x + 1 < rough.width(); ++x) {
            const int right = openIn(x + 1);
            smooth.setOpen({x, y}, left + here + right >= 5);
            left = std::exchange(here, right);
        }
    }
    return smooth;
}

// Returns where it starts.
Square digPassage(FloorPlan& floor, std::uint64_t seed) {
    const auto rowAt = [&](int x) {
        const double share = 0.85 * smoothNoise(seed, {x / (0.5 * floor.height() + 8), 0}) +
                             0.15 * smoothNoise(seed, {x / (0.06 * floor.height() + 3), 9});
        return 2 + static_cast<int>(share * (floor.height() - 4));
    };
    for (int x = 2; x + 2 < floor.width(); ++x) {
        for (int y = std::min(rowAt(x), rowAt(x + 1)) - 1;
             y <= std::max(rowAt(x), rowAt(x + 1)) + 1; ++y)
            floor.setOpen({x, y});
    }
    return {2, rowAt(2)};
}

}  // namespace

std::string CavernOptions::fault() const {
    if (std::min(width, height) < 8 || std::max(width, height) > FloorPlan::maxSide)
        return fmt::format(R"("width" and "height" must be from 8 to {}, not {} and {})",
                           FloorPlan::maxSide, width, height);
    if (!(rock >= 0.3 && rock <= 0.6))
        return fmt::format(R"("rock" must be from 0.3 to 0.6, not {})", rock);
    if (smoothing < 0 || smoothing > 12)
        return fmt::format(R"("smoothing" must be from 0 to 12, not {})", smoothing);
    return {};
}

void CavernOptions::describe(Fields& fields) {
    fields("width", width);
    fields("height", height);
    fields("rock", rock);
    fields("smoothing", smoothing);
    if (fields.inContent()) reportFault(fields, fault());
}

FloorPlan digCavern(const CavernOptions& options, std::uint64_t seed) {
    refuseFault(options.fault());
    Random random(seed, "cavern");
    FloorPlan floor(options.width, options.height);
    for (int y = 1; y + 1 < options.height; ++y) {
        for (int x = 1; x + 1 < options.width; ++x)
            floor.setOpen({x, y}, !random.chance(options.rock));
    }
    for (int round = 0; round < options.smoothing; ++round) floor = wornSmooth(floor);
    FloorPlan cave(options.width, options.height);
    const Square start = digPassage(floor, random.bits());
    for (const Square square : floor.reachedFrom(start)) cave.setOpen(square);
    return cave;
}

}  // namespace errant
