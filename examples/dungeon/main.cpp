// Five levels down by torchlight, to take the Goblin King's crown. Death is for good.
// The creatures, items, spells and levels are all in assets/dungeon.
#include "delving.hpp"
#include "hud.hpp"
#include "saga.hpp"

using namespace errant;

int main(int argc, char** argv) {
    Game game("The Dungeon");
    game.define<Saga>("Saga");
    game.define<Delving>("Delving");
    game.addContent("dungeon");
    game.setInterface(
        [&game](World& world, Playground& playground) { buildHud(game, world, playground); });
    game.setAutoplay([](Sprite& hero) { hero.agency().install<Delving>(); });
    game.setAutosave(5s);
    return game.run(argc, argv, [](Playground& playground) {
        playground.camera().setZoom(52);
        playground.setGroundColor(Color::hex(0x0a1022));
        playground.sunlight() = {.shadow = {0.25, 0.35}, .shadowStrength = 0.6};
        playground.agency().install<Daylight>(0.0);
        playground.spawn<RegionMap>("Depth1", {}).populate();
        playground.agency().install<PlayerView>();
        playground.agency().install<InterruptedTime>();
        playground.agency().install<Saga>();
        Chronicle::tell(playground, {.text = "The Goblin King's crown lies five levels down.",
                                     .tone = News::Tone::notable});
    });
}
