#include "landscape.hpp"

#include "ground.hpp"

using namespace errant;

namespace {

constexpr double meadowRadius = 34;

}  // namespace

void layGround(Playground& playground) {
    playground.setGroundColor(Color::clear());  // The lawn covers it all.
    playground.sunlight() = {.shadow = {0.62, 0.3}, .shadowStrength = 0.4};
    playground.add<Lawn>(playground.seed());
    playground.add<Pond>().setPosition({-5.2, 5.2});
    playground.add<Clearing>(Vec2{3.9, 2.6}, true).setPosition({-6.4, -2.2});
    playground.add<Clearing>(Vec2{3.2, 2.4}).setPosition({7.2, 0.2});
}

void growWoods(Playground& playground) {
    Random& random = playground.random();
    for (int i = 0; i < 3000; ++i) {
        const Vec2 spot = Vec2{random.between(-1, 1), random.between(-1, 1)} * (meadowRadius + 14);
        const double wildness = Vec2{spot.x / 1.3, spot.y * 0.95}.length();
        const bool isTree = wildness > 12 && random.chance(0.2 + wildness / 50);
        const auto isInTheWay = [](const Sprite& other) {
            return other.elevation() == 0;
        };
        if (spot.length() < 3 ||
            playground.space().nearest(spot, isTree ? 2.7 : 2.4, isInTheWay) != nullptr)
            continue;
        if (isTree) {
            playground.trySpawn("AnyTree", spot, {.scale = random.between(0.85, 1.25)});
        } else if (random.chance(0.3)) {
            playground.trySpawn("Bush", spot);
        } else if (random.chance(0.2)) {
            playground.trySpawn("AnyRock", spot, {.scale = random.between(0.55, 1.45)});
        }
    }

    // A thicket that closes the meadow in.
    constexpr int thicketBushes = 110;
    for (int i = 0; i < thicketBushes; ++i) {
        const Vec2 spot = Vec2::polar(Angle::turns(1.0 * i / thicketBushes),
                                      meadowRadius + random.between(-0.4, 0.4));
        playground.spawn("Bush", spot, {.scale = 1.7}).setName("thicket");
    }
}
