#include <errant/hud/board_panel.hpp>
#include <errant/hud/dialogue_panel.hpp>
#include <errant/hud/journal_panel.hpp>
#include <errant/hud/offer_hint.hpp>
#include <errant/hud/story_interface.hpp>
#include <errant/hud/trade_panel.hpp>
#include <errant/story/approach.hpp>
#include <errant/turns/time_modes.hpp>
#include <errant/turns/timekeeper.hpp>

namespace errant {

void addStoryInterface(World& world, Playground& playground, double bottom) {
    auto& hint = world.add<OfferHint>(world, playground);
    world.add<BoardPanel>(world, playground);
    world.add<Pinned>(Vec2{0.5, 1}, 16 + bottom).add<DialoguePanel>(world, playground);
    world.add<Pinned>(Vec2{0.5, 0.5}).add<TradePanel>(world, playground);
    world.add<Pinned>(Vec2{0.5, 0.3}).add<JournalPanel>(world, playground);

    // The cursor of a game by turns shares the button, and only one of the two responds.
    if (world.actions().keysOf("go").empty()) world.actions().bind("go", {Key::mouseLeft});
    world.actions().onPress("go", [&world, ground = Handle(playground), offers = Handle(hint)] {
        Sprite* hero = ground ? ground->hero() : nullptr;
        if (hero == nullptr || !offers || world.actions().sharesKey("go", "choose") ||
            ground->isAutoplaying() || ground->isPaused())
            return;
        const TimeMode* mode = Timekeeper::modeOf(*hero);
        const Vec2 pointer = world.hand().pointerIn(*ground);
        if ((mode != nullptr && mode->takesOrders()) || !isInRange(pointer)) return;
        Sprite* thing = offers->pointedAt();
        ground->post<ApproachCommand>(
            *hero, thing != nullptr ? Destination(*thing) : Destination(pointer));
    });
}

}  // namespace errant
