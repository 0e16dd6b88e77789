#include "hud.hpp"

#include "saga.hpp"

using namespace errant;

namespace {

/// Names the level, and says what the place does to magic.
class Whereabouts : public RowLayout {
public:
    explicit Whereabouts(Playground& playground)
        : RowLayout({.gap = 14,
                     .padding = 12,
                     .alignment = Alignment::center,
                     .background = theme::panel}),
          playground_(playground),
          level_(add<Label>("", TextStyle{.size = 19, .font = Font::bold()})),
          magic_(add<Label>("", TextStyle{.size = 14, .color = Color::hex(0xc9a8ff)})) {
        setStepTime(0.1s);
    }

    void step(Seconds /*dt*/) override {
        if (playground_.hero() == nullptr) return;
        const Vec2 here = playground_.hero()->place();
        const Biome* biome = Geography::find<Biome>(playground_, here);
        level_.setText(std::to_string(1 + LevelPortal::depthAt(playground_, here)) + "  ·  " +
                       (biome != nullptr ? biome->name() : ""));
        const LocalMagic::Mood mood = LocalMagic::moodAt(playground_, here);
        magic_.setVisible(mood != LocalMagic::Mood::normal);
        magic_.setText("This place " + std::string(enumName(mood)) + " magic");
    }

private:
    Playground& playground_;
    Label& level_;
    Label& magic_;
};

/// Shows how the run has ended. An autoplayed one then stops.
class Ending : public ColumnLayout {
public:
    Ending(Game& game, Playground& playground)
        : ColumnLayout({.gap = 12,
                        .padding = 30,
                        .alignment = Alignment::center,
                        .background = theme::panel.withAlpha(0.95)}),
          game_(game),
          playground_(playground) {
        setVisible(false);
    }

    void step(Seconds /*dt*/) override {
        const Saga& saga = playground_.agency().get<Saga>();
        if (saga.outcome == Saga::Outcome::open) return;
        setStepping(false);
        game_.endAutosave();
        logInfo("the run is over: " + saga.inWords());
        setAlarm("show", 1s);
    }

    void onAlarm(std::string_view name) override {
        if (name == "quit") return game_.quit();
        const Saga& saga = playground_.agency().get<Saga>();
        const bool hasWon = saga.outcome == Saga::Outcome::won;
        add<Label>(hasWon ? "The crown is yours" : "You have died",
                   TextStyle{.size = 34,
                             .color = hasWon ? theme::accent : Color::hex(0xff8f7d),
                             .font = Font::bold()});
        if (!hasWon) add<Label>("You were " + saga.inWords() + ".", TextStyle{.size = 17});
        add<Label>(std::to_string(saga.kills) + " slain  ·  worth " + std::to_string(saga.worth) +
                       "  ·  seed " + std::to_string(playground_.seed()),
                   TextStyle{.size = 14, .color = theme::dimText});
        auto& buttons = add<RowLayout>(LayoutStyle{.gap = 12});
        buttons.add<Button>("Go down again", [this] { game_.startAnew(); });
        buttons.add<Button>("Quit", [this] { game_.quit(); });
        setVisible(true);
        if (playground_.isAutoplaying()) setAlarm("quit", 2s);
    }

private:
    Game& game_;
    Playground& playground_;
};

/// Offers the run that was left unfinished, until a move is made in this one.
class Unfinished : public Pinned {
public:
    Unfinished(Game& game, Playground& playground) : Pinned({0.5, 0}), playground_(playground) {
        add<Button>("Continue the last run",
                    [&game] { game.load(std::string(Game::autosaveSlot)); });
    }

    void step(Seconds /*dt*/) override {
        if (playground_.now() > 1) remove();
    }

private:
    Playground& playground_;
};

}  // namespace

void buildHud(Game& game, World& world, Playground& playground) {
    for (const double factor : {1.12, 1 / 1.12}) {
        const char* action = factor > 1 ? "zoom in" : "zoom out";
        world.actions().bind(action, {factor > 1 ? Key::wheelUp : Key::wheelDown});
        world.actions().onPress(action, [&playground, factor] {
            playground.camera().setZoom(
                std::clamp(playground.camera().zoom() * factor, 18.0, 110.0));
        });
    }
    world.add<TurnCursor>(world, playground);
    world.add<Pinned>(Vec2{0, 0}).add<Whereabouts>(playground);
    addCombatInterface(world, playground, 54, KeyStrip::clearance);
    const auto key = [&](const char* action) {
        return world.actions().prompt(action);
    };
    world.add<KeyStrip>("Click to move, attack or take   ·   " + key("wait") + " wait   ·   " +
                        key("attack") + " swing   ·   " + key("take") + " take   ·   " +
                        key("ability 1") +
                        " blink   ·   Right-click an item to use it, or drag it");
    if (playground.now() == 0 && game.slots().has(Game::autosaveSlot))
        world.add<Unfinished>(game, playground);
    world.add<Pinned>(Vec2{0.5, 0.35}).add<Ending>(game, playground);
    world.add<Tooltip>(world);
}
