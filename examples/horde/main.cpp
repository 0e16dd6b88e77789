// Two armies, 10,000 in all, meet in a narrow pass and fight. Click to send them, and drop
// boulders in their way. The field and the soldiers are in assets/horde.

#include "hud.hpp"
#include "orders.hpp"

using namespace errant;

int main(int argc, char** argv) {
    Game game("The Horde");
    game.define<March>("March");
    game.define<General>("General");
    game.addContent("meadow");
    game.addContent("horde");
    game.setInterface(buildHud);
    return game.run(argc, argv, setUpBattle);
}
