// Scenes of awkward shapes, each beside ten that are a tenth of its size.

#include "bench.hpp"

#include <errant/errant.hpp>
#include <errant/graphics/display_list.hpp>
#include <errant/persistence/history.hpp>

#include <fmt/core.h>

using namespace errant;

namespace {

struct ScaledScene {
    /// A sprite of 0.3 m to each 10 square metres, of `count`.
    Sprite& scatter(Morph& owner, int count) {
        const double reach = std::sqrt(10.0 * count) / 2;
        auto& sprite = owner.add<Sprite>();
        sprite.setShape(small);
        sprite.setPosition({random.between(-reach, reach), random.between(-reach, reach)});
        sprites.push_back(&sprite);
        return sprite;
    }
    void frame() {
        world.tick();
        world.draw(list);
    }

    void setContent(std::string json) {
        playground.setTypes(types);
        playground.setContent(Content::fromText(std::move(json), types));
    }

    TypeRegistry types = standardTypes();
    World world;
    Playground& playground = world.add<Playground>(1);
    Random random{1};
    ConvexPolygon small = ConvexPolygon::regular(6, 0.3);
    std::vector<Sprite*> sprites;
    DisplayList list;
};

struct ScaledCase {
    std::string name;
    int usual;
    void (*build)(ScaledScene& scene, int size);
    void (*work)(ScaledScene& scene, int size);
};

void buildNothing(ScaledScene& /*scene*/, int /*size*/) {}
void drawFrame(ScaledScene& scene, int /*size*/) { scene.frame(); }

void buildWide(ScaledScene& scene, int size) {
    auto& owner = scene.playground.add<Sprite>();
    for (int i = 0; i < size; ++i) scene.scatter(owner, size);
}

void moveWide(ScaledScene& scene, int /*size*/) {
    scene.sprites.front()->owner()->moveBy({0.1, 0});
    scene.frame();
}

void churnWide(ScaledScene& scene, int size) {
    for (int i = 0; i < size; ++i) scene.scatter(scene.playground, size);
    scene.frame();
    for (Sprite*& each : scene.sprites)
        std::swap(each, scene.sprites[scene.random.index(scene.sprites.size())]);
    for (Sprite* each : scene.sprites) each->comeToFront();
    for (Sprite* each : std::exchange(scene.sprites, {})) each->remove();
    scene.frame();
}

constexpr int chains = 40;

void buildDeep(ScaledScene& scene, int depth) {
    for (int chain = 0; chain < chains; ++chain) {
        Morph* owner = &scene.scatter(scene.playground, chains);
        for (int i = 1; i < depth; ++i) {
            owner = &owner->add<Sprite>();
            owner->setPosition({0.05, 0});
        }
    }
}

void moveDeep(ScaledScene& scene, int /*depth*/) {
    for (Sprite* each : scene.sprites)
        each->setHeading((each->heading() + Angle::degrees(1)).wrapped());
    scene.frame();
}

void churnDeep(ScaledScene& scene, int depth) {
    buildDeep(scene, depth);
    for (Sprite* each : std::exchange(scene.sprites, {})) each->remove();
}

// To each light there are two trees and one who wanders and sees.
void buildLights(ScaledScene& scene, int lights) {
    scene.playground.agency().install<Daylight>(0.0);
    for (int i = 0; i < lights; ++i) {
        scene.scatter(scene.playground, 4 * lights).agency().install<LightSource>();
        for (int tree = 0; tree < 2; ++tree)
            scene.scatter(scene.playground, 4 * lights).agency().install<Solid>();
        Agency& seer = scene.scatter(scene.playground, 4 * lights).agency();
        seer.install<Sight>();
        seer.install<Wander>(8.0);
    }
}

void runLights(ScaledScene& scene, int /*lights*/) {
    for (int tick = 0; tick < 12; ++tick) scene.frame();
}

void viewAllLights(ScaledScene& scene, int lights) {
    buildLights(scene, lights);
    scene.playground.camera().setZoom(720 / std::sqrt(40.0 * lights));
}

void buildGiant(ScaledScene& scene, int size) {
    for (int i = 0; i < size; ++i) scene.scatter(scene.playground, size);
    scene.scatter(scene.playground, 1).setShape(ConvexPolygon::regular(8, std::sqrt(10.0 * size)));
}

void moveAmongGiant(ScaledScene& scene, int /*size*/) {
    const Space& space = scene.playground.space();
    for (Sprite* each : scene.sprites) each->moveBy({scene.random.between(-0.1, 0.1), 0});
    for (const Sprite* each : scene.sprites) static_cast<void>(space.overlapping(*each));
    static_cast<void>(space.overlappingPairs());
    scene.frame();
}

// Every template is edited, and there are ten sprites of each.
void reloadAll(ScaledScene& scene, int templates) {
    const int edit = scene.random.integer(0, 0xffffff);
    std::string json;
    for (int i = 0; i < templates; ++i)
        json += fmt::format(
            R"({}{{"Id": "T{}", "Components": [{{"Solid": {{}}}}, {{"Look": {{"wall": {{"color": "#{:06x}"}}}}}}]}})",
            i == 0 ? "[" : ",\n", i, edit);
    scene.setContent(json + "]");
    scene.frame();
}

void buildTemplates(ScaledScene& scene, int templates) {
    reloadAll(scene, templates);
    for (int i = 0; i < 10 * templates; ++i)
        scene.playground.spawn(fmt::format("T{}", i % templates),
                               Vec2::polar(Angle::turns(i * 0.382), 2 * std::sqrt(i)));
}

void buildForest(ScaledScene& scene, int treesInHectare) {
    scene.setContent(fmt::format(
        R"([{{"Id": "You"}}, {{"Id": "Tree", "Components": [{{"Solid": {{}}}}, {{"Shape": {{"radius": 0.2}}}}]}},
            {{"Id": "Forest", "Class": "RegionMap", "Components": [{{"Hero": "You"}}, {{"Subdivision": 32}},
              {{"Biome": {{"spawners": {{"trees": {{"spawn": "Tree", "density": {}, "spacing": 0.5}}}}}}}}]}}])",
        treesInHectare));
    scene.playground.spawn("Forest", {});
}

void leapThroughForest(ScaledScene& scene, int /*treesInHectare*/) {
    Sprite& hero = *scene.playground.hero();
    hero.teleport(hero.place() + Vec2{500, 0});
    RegionMap::at(scene.playground, hero.place())->populate();
    scene.world.tick();
}

void buildWanderers(ScaledScene& scene, int size) {
    scene.playground.setTypes(scene.types);
    for (int i = 0; i < size; ++i)
        scene.scatter(scene.playground, size).agency().install<Wander>(8.0);
}

void playAndRewind(ScaledScene& scene, int /*size*/) {
    History history(scene.playground);
    for (int tick = 0; tick < 30; ++tick) scene.world.tick();
    static_cast<void>(history.rewindTo(history.lastTick() - 1));
}

}  // namespace

void bench::scale(const Report& report) {
    const std::array cases{
        ScaledCase{"wide, moved", 10'000, buildWide, moveWide},
        ScaledCase{"wide, made and removed", 10'000, buildNothing, churnWide},
        ScaledCase{"wide, still", 10'000, buildWide, drawFrame},
        ScaledCase{"deep, turned", 25, buildDeep, moveDeep},
        ScaledCase{"deep, made and removed", 25, buildNothing, churnDeep},
        ScaledCase{"lights", 500, buildLights, runLights},
        ScaledCase{"lights, all in view", 500, viewAllLights, runLights},
        ScaledCase{"a giant among", 10'000, buildGiant, moveAmongGiant},
        ScaledCase{"templates reloaded", 200, buildTemplates, reloadAll},
        ScaledCase{"regions woken, trees a hectare", 200, buildForest, leapThroughForest},
        ScaledCase{"played and rewound", 1000, buildWanderers, playAndRewind}};
    for (const ScaledCase& each : cases) {
        ScaledScene large;
        ScaledScene usual;
        each.build(large, 10 * each.usual);
        each.build(usual, each.usual);
        // From one size to ten times that, the cost of each part may grow by 2.5.
        report(compare({.name = fmt::format("{}, {}", each.name, 10 * each.usual),
                        .peer = "10 small",
                        .goal = 0.4,
                        .unit = "round"},
                       3, {[&] { each.work(large, 10 * each.usual); }}, {[&] {
                           for (int i = 0; i < 10; ++i) each.work(usual, each.usual);
                       }}));
        if (large.world.faultCount() > 0) throw Error(each.name + " had a fault");
    }
}
