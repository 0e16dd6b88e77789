#pragma once

#include <errant/graphics/look.hpp>

#include <atomic>

namespace errant {

struct Look::Data {
    std::vector<LookPart> parts;
    double radius = 0;
    double top = 0;
    bool hasShadow = false;
    /// Worked out when first needed; 0 until then.
    mutable std::atomic<std::uint64_t> digest = 0;
};

namespace detail {
void paintLookGround(const Canvas& canvas, const LookGround& ground);
/// Only the detail of its pattern, in one whole square metre of a playground.
void paintGroundPattern(const Canvas& field, Vec2 corner, const LookGround& ground);
/// What shows between the stones of a pavement; else its colour.
Color groundColorUnder(const LookGround& ground);
}  // namespace detail

}  // namespace errant
