// Sail from island to island, and light the lamp on each dock, as far as the lighthouse.
// The sea and all that is in it are described in assets/archipelago.

#include "hud.hpp"
#include "voyage.hpp"

using namespace errant;

int main(int argc, char** argv) {
    Game game("The Archipelago");
    game.define<Boat>("Boat");
    game.define<Sailing>("Sailing");
    game.define<Voyage>("Voyage");
    game.define<Ashore>("Ashore");
    game.define<Cruise>("Cruise");
    game.addContent("meadow");
    game.addContent("archipelago");
    game.setInterface(
        [&game](World& world, Playground& playground) { buildHud(game, world, playground); });
    game.setAutoplay([](Sprite& hero) { hero.agency().install<Cruise>(); });
    game.setAutosave(60s);
    return game.run(argc, argv, [](Playground& playground) {
        playground.camera().setZoom(26);
        playground.setGroundColor(Color::hex(0x1c5274));
        playground.spawn("Sea", {});
        playground.hero()->agency().install<Voyage>();
    });
}
