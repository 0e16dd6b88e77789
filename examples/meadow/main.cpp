// A meadow at dusk. Gnomes stock their larder, flee from you, and then go back to work.

#include "creatures.hpp"
#include "gnomes.hpp"
#include "ground.hpp"
#include "hud.hpp"
#include "landscape.hpp"
#include "palette.hpp"

using namespace errant;

namespace {

void setUp(Playground& playground) {
    auto& hero = playground.add<Hero>();
    hero.setPose({0, 0.6}, Angle::degrees(80));
    playground.setHero(hero);
    playground.camera().setZoom(42);

    auto& larder = playground.add<Larder>();
    larder.setPosition({6.8, 0.9});
    buildLandscape(playground);

    const std::array coats{palette::blue, palette::autumn, palette::violet,
                           palette::pine.brightened(1.5)};
    for (std::size_t i = 0;
         const char* name : {"Odo", "Bramble", "Pim", "Tansy", "Wick", "Nettle"}) {
        auto& gnome = playground.add<Gnome>(name, coats.at(i % coats.size()), larder, hero);
        gnome.setPosition(larder.position() +
                          Vec2::polar(Angle::turns(static_cast<double>(i++) / 6), 1.7));
    }
    playground.add<Mycelium>();
    for (int i = 0; i < 30; ++i) Mycelium::sprout(playground);

    Random& random = playground.random();
    for (int i = 0; i < 5; ++i)
        addBird(playground, {0, 2.5}, 3.6 + 0.6 * i, Angle::degrees(110 - 22 * i));
    addRabbit(playground, {3.5, 5.6}, palette::earth.brightened(1.15));
    addRabbit(playground, {5.5, 6.2}, palette::cream);
    addRabbit(playground, {-10, 3.4}, palette::stone.brightened(1.2));
    for (int i = 0; i < 40; ++i)
        addFirefly(playground, Vec2::polar(Angle::turns(i / 40.0), random.between(7, 18)));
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
    game.setInterface(
        [&game](World& world, Playground& playground) { buildHud(game, world, playground); });
    game.setAutosave(60s);
    return game.run(argc, argv, setUp);
}
