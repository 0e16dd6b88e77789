#pragma once

#include "support/common.hpp"

// It uses std::aligned_storage, which C++23 deprecates.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#include <rapidcheck.h>
#pragma GCC diagnostic pop

namespace support {

/// Checks `property` on `count` scenes, each made from a seed that a failure prints. The seeds are
/// the same on every run, unless RC_PARAMS names another.
inline void forAllSeeds(int count, const std::function<void(Random& random)>& property) {
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    if (std::getenv("RC_PARAMS") == nullptr) parameters.seed = 1;  // NOLINT(concurrency-mt-unsafe)
    parameters.maxSuccess = count;
    const auto result = rc::detail::checkTestable(
        [&] {
            Random random(
                *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
            property(random);
        },
        rc::detail::TestMetadata{}, parameters);
    if (result.is<rc::detail::SuccessResult>()) return;
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    FAIL() << message.str();
}

inline Vec2 anyPoint(Random& random, double reach) {
    return {random.between(-reach, reach), random.between(-reach, reach)};
}

/// Of 3 to 20 sides; sometimes thin, and sometimes not about its origin.
inline ConvexPolygon anyPolygon(Random& random, double size) {
    const Vec2 radii{size * random.between(0.3, 1), size * random.between(0.02, 1)};
    return ConvexPolygon::ellipse(radii, random.integer(3, 20))
        .moved(random.chance(0.3) ? anyPoint(random, size) : Vec2{});
}

}  // namespace support
