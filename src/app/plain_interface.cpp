#include <errant/app/ending_screen.hpp>
#include <errant/app/menus.hpp>
#include <errant/app/plain_interface.hpp>
#include <errant/content/content.hpp>
#include <errant/hud/combat_interface.hpp>
#include <errant/hud/journal_panel.hpp>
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

/// Names the keys as they are bound now, on whatever keyboard or gamepad.
class KeyHints : public Label {
public:
    KeyHints(World& world, const Playground& playground, bool isBrief)
        : Label("", {.size = 14, .color = theme::dimText}),
          world_(world),
          playground_(playground),
          isBrief_(isBrief) {}

    void step(Seconds /*dt*/) override {
        const auto key = [&](const char* action) {
            return world_.actions().prompt(action);
        };
        const Sprite* hero = playground_.hero();
        const TimeMode* mode = hero != nullptr ? Timekeeper::modeOf(*hero) : nullptr;
        const std::string keys =
            fmt::format("{} {} {} {}", key("up"), key("left"), key("down"), key("right"));
        const bool clickWalks = hero != nullptr && hero->agency().find<Journal>() != nullptr &&
                                !world_.actions().sharesKey("go", "choose");
        const char* walks = clickWalks ? " or a click to walk" : " walk";
        std::string moving =
            mode != nullptr && mode->takesOrders()
                ? fmt::format("Click a cell, or {} and Enter   ·   {} wait", keys, key("wait"))
                : keys + (hero != nullptr ? walks : " look about");
        if (hero != nullptr && hero->agency().find<Vitality>() != nullptr)
            moving += fmt::format("   ·   {} attack   ·   {} take", key("attack"), key("take"));
        if (hero != nullptr && hero->agency().find<Journal>() != nullptr)
            moving += fmt::format("   ·   {} journal", key("journal"));
        if (Party::membersIn(playground_).size() > 1)
            moving +=
                fmt::format("   ·   {} switch   ·   {} follow", key("next member"), key("follow"));
        if (isBrief_) {
            const bool isTalking =
                hero != nullptr && hero->agency().find<Conversation>() != nullptr;
            owner()->setVisible(playground_.now() < 20 * ticksPerSecond && !isTalking);
            return setText(
                fmt::format("{}   ·   {} menu", moving, world_.actions().prompt(menuAction)));
        }
        if (!world_.actions().keysOf(Game::toolsAction).empty())
            moving += fmt::format("   ·   {} tools", world_.actions().prompt(Game::toolsAction));
        setText(fmt::format("{}   ·   {} {}   ·   {} save   ·   {} load   ·   Wheel zoom", moving,
                            key("pause"), playground_.isPaused() ? "resume" : "pause", key("save"),
                            key("load")));
    }

private:
    World& world_;
    const Playground& playground_;
    bool isBrief_;
};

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
    world.add<Pinned>(Vec2{0.5, 1})
        .add<RowLayout>(LayoutStyle{.padding = 9, .background = theme::panel})
        .add<KeyHints>(world, playground, hasTitleScreen);
    world.add<TurnCursor>(world, playground);
    const double bottom = hasTitleScreen ? 0 : 44;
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
