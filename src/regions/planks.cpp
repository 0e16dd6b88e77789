#include "regions/planks.hpp"

namespace errant {
namespace {

std::vector<LookPart> planksOn(std::span<const Vec2> corners, Color color, bool hasRails,
                               Random random) {
    constexpr double breadth = 0.42;
    std::vector<LookPart> parts;
    const auto paint = [&](std::span<const Vec2> outline, Color own, double feather) {
        if (const std::optional<Seedling> piece = Seedling::covering({}, outline))
            parts.emplace_back(LookGround{.shape = *piece->shape,
                                          .at = piece->place,
                                          .color = own,
                                          .feather = feather,
                                          .layer = GroundLayer::cover});
    };
    const auto left = [&](double share) {
        return lerp(corners[0], corners[3], share);
    };
    const auto right = [&](double share) {
        return lerp(corners[1], corners[2], share);
    };
    paint(corners, color.brightened(0.45), 0);
    const double length = left(0).distanceTo(left(1));
    const int planks = static_cast<int>(length / breadth) + 1;
    for (int i = 0; i < planks; ++i) {
        const double from = (i + 0.07) / planks;
        const double to = (i + 0.93) / planks;
        const Vec2 shift = (right(from) - left(from)).normalized() * random.between(-0.07, 0.07);
        paint(std::array{left(from) + shift, right(from) + shift, right(to) + shift,
                         left(to) + shift},
              color.brightened(random.between(0.85, 1.15)), 0);
    }
    static const ConvexPolygon post = ConvexPolygon::regular(6, 0.12);
    for (const auto& [from, to] : {std::pair(left(0), left(1)), std::pair(right(0), right(1))}) {
        const int posts = static_cast<int>(length / 2) + 1;
        for (int i = 0; i < posts; ++i) {
            const Vec2 at = lerp(from, to, (i + 0.5) / posts);
            parts.emplace_back(LookShadow{.shape = post, .at = at, .top = 0.8});
            parts.emplace_back(LookWall{.shape = post,
                                        .at = at,
                                        .top = hasRails ? 0.85 : 0.45,
                                        .color = color.brightened(0.75)});
        }
        const Vec2 side = (to - from).normalized().perpendicular() * 0.06;
        const std::optional<Seedling> rail =
            Seedling::covering({}, std::array{from - side, to - side, to + side, from + side});
        if (!hasRails || !rail) continue;
        parts.emplace_back(
            LookShadow{.shape = *rail->shape, .at = rail->place, .bottom = 0.6, .top = 0.72});
        parts.emplace_back(LookWall{
            .shape = *rail->shape, .at = rail->place, .bottom = 0.6, .top = 0.72, .color = color});
    }
    return parts;
}

}  // namespace

void layPlanks(Plot& plot, std::span<const Vec2> corners, Color color, bool hasRails) {
    std::optional<Seedling> deck = Seedling::covering(Seedling::plain, corners);
    if (!deck || corners.size() != 4) return;
    std::vector<Vec2> local(corners.begin(), corners.end());
    for (Vec2& corner : local) corner -= deck->place;
    deck->finish = [local, color, hasRails](Sprite& sprite) {
        sprite.setName(hasRails ? "bridge" : "dock");
        sprite.setHeight(0.05);
        sprite.setLook(Look(planksOn(local, color, hasRails, sprite.random())));
    };
    plot.sow(*std::move(deck));
    plot.chart(corners, color.brightened(0.8));
}

}  // namespace errant
