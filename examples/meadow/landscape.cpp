#include "landscape.hpp"

#include "ground.hpp"
#include "looks.hpp"
#include "palette.hpp"

using namespace errant;

namespace {

constexpr double meadowRadius = 34;

Sprite& addSolid(Playground& playground, const char* name, Vec2 place, const ConvexPolygon& shape,
                 const Look& look) {
    auto& solid = playground.add<Sprite>();
    solid.setName(name);
    solid.setShape(shape);
    solid.setPosition(place);
    solid.setLook(look);
    solid.setHeight(look.top());
    solid.agency().install<Solid>();
    return solid;
}

void addWall(Playground& playground, Vec2 from, Vec2 to, std::initializer_list<double> heights) {
    const double length = from.distanceTo(to);
    addSolid(playground, "wall", lerp(from, to, 0.5), ConvexPolygon::rectangle({length, 0.7}),
             looks::ruinedWall(length, heights))
        .setHeading((to - from).angle());
}

void addRock(Playground& playground, Vec2 place, double radius) {
    const ConvexPolygon base = looks::blob(playground.random(), radius, 7);
    addSolid(playground, "rock", place, base, looks::rock(playground.random(), base));
}

void buildRuin(Playground& playground, Vec2 at) {
    playground.add<Clearing>(Vec2{3.9, 2.6}, true).setPosition(at);
    addWall(playground, at + Vec2{-3.6, -2.4}, at + Vec2{3, -2.4}, {3.5, 4, 3.5, 2.5, 3, 1.5});
    addWall(playground, at + Vec2{-3.25, -2.05}, at + Vec2{-3.25, 1.25}, {3, 2, 1});
    addWall(playground, at + Vec2{-2.4, 2.7}, at + Vec2{-0.2, 2.7}, {1, 0.5});
    for (const auto& [offset, height] :
         {std::pair(Vec2{3.6, -0.4}, 3.0), std::pair(Vec2{3.6, 2.5}, 1.4)}) {
        addSolid(playground, "pillar", at + offset, ConvexPolygon::rectangle({0.95, 0.95}),
                 looks::pillar(height));
    }
    addSolid(playground, "campfire", at + Vec2{0, 0.2}, ConvexPolygon::regular(8, 0.68),
             looks::campfire())
        .setCastsShadow(false);
    addRock(playground, at + Vec2{0.7, 3}, 0.3);
    addRock(playground, at + Vec2{4.4, -2.2}, 0.4);
}

void buildVillage(Playground& playground, Vec2 at) {
    playground.add<Clearing>(Vec2{3.2, 2.4}).setPosition(at);
    const ConvexPolygon stalk = ConvexPolygon::regular(12, 1);
    addSolid(playground, "house", at + Vec2{-1.2, -3}, stalk, looks::toadstoolHouse(palette::red));
    addSolid(playground, "house", at + Vec2{2.6, -1.5}, stalk,
             looks::toadstoolHouse(palette::autumn))
        .setScale(0.8);
}

void growWoods(Playground& playground) {
    Random& random = playground.random();
    const std::array trees{looks::oak(random, palette::leaf),
                           looks::oak(random, palette::leaf.mixed(palette::sunnyGrass, 0.5)),
                           looks::oak(random, palette::autumn),
                           looks::pine(random),
                           looks::pine(random),
                           looks::pine(random)};
    const std::array bushes{looks::bush(random), looks::bush(random), looks::bush(random)};
    const ConvexPolygon trunk = ConvexPolygon::regular(10, 0.42);

    // A few by hand, to frame the first view.
    addSolid(playground, "tree", {1.2, -3.9}, trunk, trees[2]);
    addSolid(playground, "tree", {-12.4, 6.2}, trunk, trees[0]);
    addSolid(playground, "tree", {11.6, 7.8}, trunk, trees[1]);
    addSolid(playground, "tree", {13.4, -2.5}, trunk, trees[3]);
    addSolid(playground, "tree", {-13.2, -2.6}, trunk, trees[4]);

    for (int i = 0; i < 3000; ++i) {
        const Vec2 spot = Vec2{random.between(-1, 1), random.between(-1, 1)} * (meadowRadius + 14);
        const double wildness = Vec2{spot.x / 1.3, spot.y * 0.95}.length();
        const bool isTree = wildness > 12 && random.chance(0.2 + wildness / 50);
        if (spot.length() < 3 || !playground.space().inRadius(spot, isTree ? 2.7 : 2.4).empty())
            continue;
        if (isTree) {
            addSolid(playground, "tree", spot, trunk, random.pick(trees))
                .setScale(random.between(0.85, 1.25));
        } else if (random.chance(0.3)) {
            addSolid(playground, "bush", spot, ConvexPolygon::regular(10, 0.7),
                     random.pick(bushes));
        } else if (random.chance(0.2)) {
            addRock(playground, spot, random.between(0.3, 0.8));
        }
    }

    // A thicket that closes the meadow in.
    constexpr int thicketBushes = 110;
    for (int i = 0; i < thicketBushes; ++i) {
        const Vec2 spot = Vec2::polar(Angle::turns(1.0 * i / thicketBushes),
                                      meadowRadius + random.between(-0.4, 0.4));
        addSolid(playground, "thicket", spot, ConvexPolygon::regular(10, 0.7), random.pick(bushes))
            .setScale(1.7);
    }
}

}  // namespace

void buildLandscape(Playground& playground) {
    playground.setGroundColor(Color::clear());  // The lawn covers it all.
    playground.sunlight() = {.shadow = {0.62, 0.3}, .shadowStrength = 0.4};
    playground.add<Lawn>(playground.seed());
    playground.add<Pond>().setPosition({-5.2, 5.2});
    buildRuin(playground, {-6.4, -2.2});
    buildVillage(playground, {7.2, 0.2});
    growWoods(playground);
}
