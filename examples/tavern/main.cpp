// The sun has stuck, and the way to free it is different in each run. Death is for good.
// The valley, its people and its scenario are all in assets/tavern.

#include "adventuring.hpp"
#include "hud.hpp"
#include "patronage.hpp"
#include "wayfaring.hpp"

using namespace errant;

int main(int argc, char** argv) {
    Game game("The Tavern");
    game.define<Wayfaring>("Wayfaring");
    game.define<Soaring>("Soaring");
    game.define<Winded>("Winded");
    game.define<Patronage>("Patronage");
    game.define<Adventuring>("Adventuring");
    for (const char* folder : {"meadow", "wilds", "dungeon", "tavern"}) game.addContent(folder);
    game.setInterface(
        [&game](World& world, Playground& playground) { buildHud(game, world, playground); });
    game.setAutoplay([](Sprite& hero) {
        hero.agency().install<Idle>();
        hero.agency().install<Aggression>(7.0);
        hero.agency().install<Adventuring>();
    });
    game.setAutosave(20s);

    return game.run(argc, argv, [](Playground& playground) {
        playground.camera().setZoom(46);
        playground.setGroundColor(Color::hex(0x0a1022));
        playground.sunlight() = {.shadow = {0.62, 0.3}, .shadowStrength = 0.45};
        playground.spawn("Valley", {});
        playground.hero()->agency().install<Wayfaring>();
        for (const Fact& regular : Almanac::survey(playground, "Regular"))
            regular.subject->agency().install<Patronage>();
    });
}
