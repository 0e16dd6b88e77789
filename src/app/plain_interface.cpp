#include <errant/app/ending_screen.hpp>
#include <errant/app/menus.hpp>
#include <errant/app/plain_interface.hpp>
#include <errant/content/content.hpp>
#include <errant/hud/combat_interface.hpp>
#include <errant/hud/journal_panel.hpp>
#include <errant/hud/key_strip.hpp>
#include <errant/hud/story_interface.hpp>
#include <errant/hud/tooltip.hpp>
#include <errant/playground/vitality.hpp>
#include <errant/regions/region_map.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/journal.hpp>
#include <errant/turns/party.hpp>
#include <errant/turns/timekeeper.hpp>
#include <errant/turns/turn_cursor.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/theme.hpp>

#include <fmt/format.h>

namespace errant {
namespace {

/// Names the keys that play, as they are bound now, on whatever keyboard or gamepad.
std::string keysOfPlay(const Actions& actions, const Playground& playground) {
    const auto key = [&](const char* action) {
        return actions.prompt(action);
    };
    const Sprite* hero = playground.hero();
    const TimeMode* mode = hero != nullptr ? Timekeeper::modeOf(*hero) : nullptr;
    const bool hasJournal = hero != nullptr && hero->agency().find<Journal>() != nullptr;
    const std::string keys =
        fmt::format("{} {} {} {}", key("up"), key("left"), key("down"), key("right"));
    const char* walks =
        hasJournal && !actions.sharesKey("go", "choose") ? " or a click to walk" : " walk";
    std::string words =
        mode != nullptr && mode->takesOrders()
            ? fmt::format("Click a cell, or {} and Enter   ·   {} wait", keys, key("wait"))
            : keys + (hero != nullptr ? walks : " look about");
    if (hero != nullptr && hero->agency().find<Vitality>() != nullptr)
        words += fmt::format("   ·   {} attack   ·   {} take", key("attack"), key("take"));
    if (hasJournal) words += fmt::format("   ·   {} journal", key("journal"));
    if (Party::membersIn(playground).size() > 1)
        words += fmt::format("   ·   {} switch   ·   {} follow", key("next member"), key("follow"));
    return words;
}

/// For a game that has menus: nothing after its first moments, or during a talk.
std::string briefKeyHints(const Actions& actions, const Playground& playground) {
    const Sprite* hero = playground.hero();
    if (playground.now() >= 20 * ticksPerSecond ||
        (hero != nullptr && hero->agency().find<Conversation>() != nullptr))
        return {};
    return fmt::format("{}   ·   {} menu", keysOfPlay(actions, playground),
                       actions.prompt(menuAction));
}

std::string fullKeyHints(const Actions& actions, const Playground& playground) {
    std::string words = keysOfPlay(actions, playground);
    if (!actions.keysOf(Game::toolsAction).empty())
        words += fmt::format("   ·   {} tools", actions.prompt(Game::toolsAction));
    return fmt::format("{}   ·   {} {}   ·   {} save   ·   {} load   ·   Wheel zoom", words,
                       actions.prompt("pause"), playground.isPaused() ? "resume" : "pause",
                       actions.prompt("save"), actions.prompt("load"));
}

/// With no hero, the keys that would steer one move the camera.
class Sightseer : public Morph {
public:
    explicit Sightseer(Playground& playground) : playground_(playground) {}

    void step(Seconds dt) override {
        Camera& camera = playground_.camera();
        const Vec2 direction = playground_.controls().direction();
        if (playground_.hero() == nullptr && direction != Vec2{})
            camera.panBy(direction * (600 / camera.zoom() * dt.count()));
    }

private:
    Playground& playground_;
};

}  // namespace

void addPlainInterface(Game& game, World& world, Playground& playground) {
    Actions& actions = world.actions();
    const auto on = [&](const char* action, Key key, std::function<void()> response) {
        actions.bind(action, {key});
        actions.onPress(action, std::move(response));
    };
    const auto zoom = [&world, &playground](double factor) {
        Camera& camera = playground.camera();
        camera.zoomAbout(world.hand().pointerIn(playground),
                         std::clamp(camera.zoom() * factor, 8.0, 160.0) / camera.zoom());
    };
    on("save", Key::f5, [&game] { game.save("quick"); });
    on("load", Key::f9, [&game] { game.load("quick"); });
    on("pause", Key::p, [&playground] { playground.setPaused(!playground.isPaused()); });
    on("zoom in", Key::wheelUp, [zoom] { zoom(1.12); });
    on("zoom out", Key::wheelDown, [zoom] { zoom(1 / 1.12); });

    world.add<Sightseer>(playground);
    // One that has a title screen needs no plate, and names its keys only at the start.
    const auto* content = dynamic_cast<const Content*>(playground.content().get());
    const bool hasTitleScreen =
        content != nullptr && content->manifest().value_or(Manifest()).subtitle;
    if (!hasTitleScreen) {
        world.add<Pinned>(Vec2{0, 0})
            .add<RowLayout>(LayoutStyle{.padding = 12, .background = theme::panel})
            .add<Label>(playground.text(game.title()), TextStyle{.size = 20, .font = Font::bold()});
    }
    world.add<KeyStrip>([&actions, &playground, hasTitleScreen] {
        return hasTitleScreen ? briefKeyHints(actions, playground)
                              : fullKeyHints(actions, playground);
    });
    world.add<TurnCursor>(world, playground);
    const double bottom = hasTitleScreen ? 0 : KeyStrip::clearance;
    addCombatInterface(world, playground, hasTitleScreen ? 0 : 58, bottom);
    const bool hasMinimap = std::ranges::any_of(playground.submorphs(), [](const Morph* each) {
        return detail::isKindOf<RegionMap>(*each);
    });
    world.add<Pinned>(Vec2{1, hasMinimap ? 0.45 : 0}).add<QuestTracker>(playground);
    addStoryInterface(world, playground, bottom);
    addEndingScreen(game, world, playground);
    world.add<Tooltip>(world);
}

}  // namespace errant
