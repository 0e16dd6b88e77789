#include <errant/motion/engines.hpp>
#include <errant/navigation/nav_chart.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

namespace {

std::uint64_t digestOf(std::uint64_t revision, const NavProfile& profile) {
    std::uint64_t digest = 2 * revision + (profile.usesBridges ? 1 : 0);
    for (const double length : {profile.radius, profile.bottom, profile.top})
        digest = Random(digest).bits() ^ std::bit_cast<std::uint64_t>(length);
    return digest;
}

}  // namespace

MoveResult Unswept::resolve(const Sprite& mover, Vec2 offset) {
    constexpr double mostParts = 256;
    constexpr int mostPushes = 4;
    PlacedShape shape = mover.placedShape();
    const Rect bounds = mover.shape().bounds();
    const double longestPart =
        std::min(bounds.size().x, bounds.size().y) * shape.transform.scale() / 4;
    offset = offset.limited(longestPart * mostParts);
    const SpriteList obstacles =
        obstaclesNear(mover, shape.bounds().grown(offset.length() + 4 * longestPart));
    if (obstacles.empty()) return {.offset = offset};

    MoveResult result;
    const auto pushOut = [&] {
        bool wasInside = false;
        for (Sprite* obstacle : obstacles) {
            const Vec2 way = shapesOverlap(shape, obstacle->placedShape())
                                 ? wayOut(shape, obstacle->placedShape())
                                 : Vec2{};
            if (way.length() <= touchingDistance) continue;
            result.obstacle = *obstacle;
            result.normal = way.normalized();
            shape.transform.origin += way;
            wasInside = true;
        }
        return wasInside;
    };
    const int parts = static_cast<int>(offset.length() / longestPart) + 1;
    for (int part = 0; part < parts && !result.wedged; ++part) {
        const Vec2 before =
            std::exchange(shape.transform.origin, shape.transform.origin + offset / parts);
        int pushes = 0;
        while (pushes < mostPushes && pushOut()) ++pushes;
        result.wedged = pushes == mostPushes;
        if (result.wedged) shape.transform.origin = before;
    }
    result.offset = shape.transform.origin - mover.place();
    return result;
}

MoveResult PathFollower::resolve(const Sprite& mover, Vec2 offset) {
    Cartographer& cartographer = Cartographer::of(mover.playground());
    MoveResult result{.offset = offset};
    if (cartographer.hasLooseSolids())
        result = slide(mover, offset, [&](const Sprite& other) {
            return Cartographer::isLoose(other) && heeds(other);
        });

    const Vec2 from = mover.place();
    const Vec2 to = from + result.offset;
    const NavProfile profile = Cartographer::profileOf(mover);
    const std::uint64_t digest = digestOf(cartographer.chart().revision(), profile);
    if (room_.digest == digest &&
        std::max((from - room_.center).lengthSquared(), (to - room_.center).lengthSquared()) <
            room_.radiusSquared)
        return result;

    NavMesh& mesh = cartographer.meshFor(profile);
    const std::optional<MeshMove> move = mesh.slide(from, to, &hint_);
    if (!move) return findMesh(mover, offset, mesh);
    room_ = {move->end, move->room * move->room, digest};
    if (move->normal == Vec2{}) return result;
    result.offset = move->end - from;
    if (!result.obstacle) result.normal = move->normal;
    return result;
}

// It is nearer to a wall than its circle allows, or something has been put down on it.
MoveResult PathFollower::findMesh(const Sprite& mover, Vec2 offset, NavMesh& mesh) {
    constexpr double farthest = 32;
    constexpr double drift = 0.02;
    const std::optional<Vec2> free = mesh.nearestFree(mover.place(), farthest);
    const Vec2 outwards = free ? (*free - mover.place()).normalized() : Vec2{};
    const Vec2 wanted = offset + outwards * (drift - std::min(0.0, offset.dot(outwards)));
    MoveResult result = slide(mover, wanted, [&](const Sprite& other) {
        return !Cartographer::isLoose(other) || heeds(other);
    });
    if (result.wedged && free) result = {.offset = *free + outwards * 1e-3 - mover.place()};
    return result;
}

MoveResult AssistedDriving::resolve(const Sprite& mover, Vec2 offset) {
    constexpr double longestStride = 1;
    constexpr std::int64_t work = 100;
    const MoveResult plain = Sliding::resolve(mover, offset);
    const double stride = offset.length();
    if (!plain.obstacle || stride == 0 || stride > longestStride ||
        plain.offset.dot(offset) > 0.7 * stride * stride || Cartographer::isLoose(*plain.obstacle))
        return plain;

    const Vec2 ahead = offset / stride;
    const NavProfile profile = Cartographer::profileOf(mover);
    const double reach = 1 + 2 * profile.radius;
    const Vec2 place = mover.place();
    NavMesh& mesh = Cartographer::of(mover.playground()).meshFor(profile);
    const NavPath path = mesh.findPath(place, place + ahead * reach, {.workLimit = work});
    const double gain = (path.points.back() - place).dot(ahead);
    if (path.status == PathStatus::partial || gain < 0.6 * reach || path.length() > 1.6 * gain)
        return plain;

    // For the point of the path that is one stride along.
    Vec2 aim = place;
    for (std::size_t i = 1; i < path.points.size() && aim.distanceTo(place) < stride; ++i) {
        const bool isStepOut = i == 1 && !mesh.roomAt(place) && path.points.size() > 2;
        aim = isStepOut ? place : path.points[i];
    }
    const MoveResult helped = Sliding::resolve(mover, (aim - place).limited(stride));
    return helped.offset.length() > plain.offset.length() || helped.offset.length() > stride / 2
               ? helped
               : plain;
}

}  // namespace errant
