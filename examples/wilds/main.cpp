// An endless walk through fields, forest, rivers and villages, with crypts and caves below.
// The whole land is described in assets/wilds.

#include "hud.hpp"
#include "wayfarer.hpp"

using namespace errant;

int main(int argc, char** argv) {
    Game game("The Wilds");
    game.define<Wayfarer>("Wayfarer");
    game.define<Trek>("Trek");
    game.addContent("meadow");
    game.addContent("wilds");
    game.setInterface(
        [&game](World& world, Playground& playground) { buildHud(game, world, playground); });
    game.setAutoplay([](Sprite& hero) { hero.agency().install<Trek>(); });
    game.setAutosave(60s);
    return game.run(argc, argv, [](Playground& playground) {
        playground.camera().setZoom(30);
        playground.setGroundColor(Color::clear());  // The map covers it all.
        playground.sunlight() = {.shadow = {0.62, 0.3}, .shadowStrength = 0.38};
        playground.spawn("Wilds", {});
        playground.hero()->agency().install<Wayfarer>();
    });
}
