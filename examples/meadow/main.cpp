// A meadow at dusk. Gnomes stock their larder, flee from you, and then go back to work.
// It can be played in real time or by turns, by day or by night.
// How things look, and where most of them stand, is in assets/meadow.

#include "creatures.hpp"
#include "gnomes.hpp"
#include "ground.hpp"
#include "hud.hpp"
#include "landscape.hpp"
#include "party.hpp"

using namespace errant;

namespace {

void setUp(Playground& playground) {
    playground.spawn<Hero>("Traveller", {0, 0.6}, {.heading = Angle::degrees(80)});
    playground.camera().setZoom(42);
    auto& larder = playground.spawn<Larder>("Larder", {6.8, 0.9});
    larder.agency().install<Stock>();
    layGround(playground);
    playground.spawn("Meadow", {});
    for (Sprite* each : playground.space().inRadius({}, 100)) giveInstincts(*each);
    growWoods(playground);

    for (int i = 0; const char* name : {"Odo", "Bramble", "Pim", "Tansy", "Wick", "Nettle"}) {
        auto& gnome = playground.spawn<Gnome>(
            "Gnome", larder.position() + Vec2::polar(Angle::turns(i++ / 6.0), 1.7));
        gnome.setName(name);
        gnome.agency().install<Housekeeping>(larder);
    }
    playground.add<Mycelium>();
    gatherParty(playground);
    for (int i = 0; i < 30; ++i) Mycelium::sprout(playground);
}

}  // namespace

int main(int argc, char** argv) {
    Game game("The Meadow");
    game.define<Hero>("Hero");
    game.define<Gnome>("Gnome");
    game.define<Larder>("Larder");
    game.define<Mushroom>("Mushroom");
    game.define<Mycelium>("Mycelium");
    game.define<Lawn>("Lawn");
    game.define<Pond>("Pond");
    game.define<Clearing>("Clearing");
    game.define<Trail>("Trail");
    game.define<Housekeeping>("Housekeeping");
    game.define<Soar>("Soar");
    game.define<Graze>("Graze");
    game.define<Prowl>("Prowl");
    game.define<Nibble>("Nibble");
    game.define<Stock>("Stock");
    game.addContent("meadow");
    game.setInterface(
        [&game](World& world, Playground& playground) { buildHud(game, world, playground); });
    game.setAutosave(60s);
    return game.run(argc, argv, setUp);
}
