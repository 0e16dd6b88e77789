#include "regions/census.hpp"

#include "regions/fingerprint.hpp"

#include <errant/behavior/missions.hpp>

namespace errant {

bool Native::isAsMade(const TypeRegistry& types) const {
    if (!morph || fingerprint == 0) return false;
    // One that has been taken off its ground is no longer only strolling.
    constexpr double slack = 1;
    const auto* wander = morph.find<Wander>();
    return (wander == nullptr ||
            morph->position().distanceTo(birthplace) <= wander->radius() + slack) &&
           fingerprintOf(*morph, types) == fingerprint;
}

void Native::describe(Fields& fields) {
    fields("morph", morph);
    fields("key", key);
    fields("fingerprint", fingerprint);
    fields("birthplace", birthplace);
}

double AwakeRegion::distanceTo(std::span<const Vec2> places) const {
    double least = std::numeric_limits<double>::infinity();
    if (!isLeaf()) return least;
    for (const Vec2 place : places) least = std::min(least, distanceToOutline(outline, place));
    return least;
}

void AwakeRegion::describe(Fields& fields) {
    fields("power", power);
    fields("parent", parent);
    fields("wokenAt", wokenAt);
    fields("awakeParts", awakeParts);
    fields("outline", outline);
    for (const Vec2 corner : outline) requireInRange(corner, "a corner of a region");
    fields("sown", sown);
    fields("natives", natives);
}

Census::Square Census::squareOf(Vec2 place) {
    constexpr double side = 64;
    return {std::llround(std::floor(place.y / side)), std::llround(std::floor(place.x / side))};
}

void Census::PlacedStash::describe(Fields& fields) {
    fields("place", place);
    fields("stash", stash);
    fields("failedAt", failedAt);
}

void Census::describe(Fields& fields) {
    fields("awake", awake);
    fields("pending", pending);
    fields("keepers", keepers);
    fields("hasRegionsToSuspend", hasRegionsToSuspend);
    fields("missing", missing);
    fields("stashes", stashes);
    fields("powers", powers);
}

}  // namespace errant
