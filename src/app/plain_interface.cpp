#include <errant/app/plain_interface.hpp>
#include <errant/behavior/mission.hpp>
#include <errant/content/slots.hpp>
#include <errant/content/traits.hpp>
#include <errant/turns/party.hpp>
#include <errant/turns/timekeeper.hpp>
#include <errant/turns/turn_cursor.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/theme.hpp>

#include <fmt/format.h>

namespace errant {
namespace {

/// Says what the content knows of the sprite under the pointer.
class ThingCard : public ColumnLayout {
public:
    explicit ThingCard(World& world)
        : ColumnLayout({.gap = 6, .padding = 13, .background = theme::panel}),
          world_(world),
          name_(add<Label>("", TextStyle{.size = 17, .font = Font::bold()})),
          words_(add<Label>("", TextStyle{.size = 14, .wrapWidth = 280})),
          facts_(add<Label>("", TextStyle{.size = 13, .color = theme::accent, .wrapWidth = 280})) {
        setVisible(false);
    }

    void step(Seconds /*dt*/) override {
        auto* thing = dynamic_cast<Sprite*>(world_.hand().hovered());
        while (thing != nullptr && thing->carrier() != nullptr) thing = thing->carrier();
        setVisible(thing != nullptr && thing->agency().find<Labeled>() != nullptr);
        if (!isVisible()) return;
        name_.setText(Labeled::of(*thing));
        fill(words_, Descriptions::of(*thing, "Long"));
        fill(facts_, factsOf(*thing));
        const Vec2 wanted = world_.hand().pointerIn(world_) + Vec2{26, -size().y - 14};
        const Vec2 room = world_.size() - size();
        setPosition({std::max(8.0, std::min(wanted.x, room.x - 8)),
                     std::max(8.0, std::min(wanted.y, room.y - 8))});
    }

    // The pointer passes through, or the card would hide its own subject.
    [[nodiscard]] Morph* morphAt(Vec2 /*point*/) override { return nullptr; }

private:
    static void fill(Label& label, std::string text) {
        label.setVisible(!text.empty());
        label.setText(std::move(text));
    }

    static std::string factsOf(Sprite& thing) {
        std::vector<std::string> facts;
        // A stream of its own, since the interface must not draw from the game's.
        Random random(thing.id());
        if (const std::int64_t grams = Weight::totalOf(thing, random); grams > 0)
            facts.push_back(grams < 1000
                                ? fmt::format("{} g", grams)
                                : fmt::format("{:.1f} kg", static_cast<double>(grams) / 1000));
        if (const std::int64_t value = MonetaryValue::totalOf(thing, random); value > 0)
            facts.push_back(fmt::format("worth {}", value));
        if (const auto* slots = thing.agency().find<Slots>()) {
            for (const Slots::Entry& slot : slots->entries()) {
                if (const Sprite* held = slots->held(slot.name))
                    facts.push_back(thing.playground().text(slot.name) + ": " + Labeled::of(*held));
            }
        }
        if (const auto* factions = thing.agency().find<Factions>()) {
            for (const std::string& name : factions->names())
                facts.push_back(thing.playground().text(name));
        }
        if (const auto* mission = thing.agency().find<Mission>()) facts.push_back(mission->doing());
        return fmt::format("{}", fmt::join(facts, "  ·  "));
    }

    World& world_;
    Label& name_;
    Label& words_;
    Label& facts_;
};

/// Names the keys as they are bound now, on whatever keyboard or gamepad.
class KeyHints : public Label {
public:
    KeyHints(World& world, const Playground& playground)
        : Label("", {.size = 14, .color = theme::dimText}),
          world_(world),
          playground_(playground) {}

    void step(Seconds /*dt*/) override {
        const auto key = [&](const char* action) {
            return world_.actions().prompt(action);
        };
        const Sprite* hero = playground_.hero();
        const TimeMode* mode = hero != nullptr ? Timekeeper::modeOf(*hero) : nullptr;
        const std::string keys =
            fmt::format("{} {} {} {}", key("up"), key("left"), key("down"), key("right"));
        std::string moving =
            mode != nullptr && mode->takesOrders()
                ? fmt::format("Click a cell, or {} and Enter   ·   {} wait", keys, key("wait"))
                : keys + (hero != nullptr ? " walk" : " look about");
        if (Party::membersIn(playground_).size() > 1)
            moving +=
                fmt::format("   ·   {} switch   ·   {} follow", key("next member"), key("follow"));
        setText(fmt::format("{}   ·   {} {}   ·   {} save   ·   {} load   ·   Wheel zoom", moving,
                            key("pause"), playground_.isPaused() ? "resume" : "pause", key("save"),
                            key("load")));
    }

private:
    World& world_;
    const Playground& playground_;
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
    world.add<Pinned>(Vec2{0, 0})
        .add<RowLayout>(LayoutStyle{.padding = 12, .background = theme::panel})
        .add<Label>(playground.text(game.title()), TextStyle{.size = 20, .font = Font::bold()});
    world.add<Pinned>(Vec2{0.5, 1})
        .add<RowLayout>(LayoutStyle{.padding = 9, .background = theme::panel})
        .add<KeyHints>(world, playground);
    world.add<ThingCard>(world);
    world.add<TurnCursor>(world, playground);
}

}  // namespace errant
