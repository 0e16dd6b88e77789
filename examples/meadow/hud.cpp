#include "hud.hpp"

#include "gnomes.hpp"
#include "palette.hpp"
#include "party.hpp"

#include <errant/hud/key_strip.hpp>

using namespace errant;

namespace {

constexpr LayoutStyle panelStyle{.gap = 7, .padding = 13, .background = theme::panel};

/// Darkens the edges of the view.
class Dusk : public Morph {
public:
    void drawOn(Canvas& canvas) const override {
        const Vec2 half = owner()->size() / 2;
        const auto corner = [&](int i, double out, double alpha) {
            const Vec2 unit = Vec2::polar(Angle::turns(i / 24.0), out);
            return Canvas::Corner{half + Vec2{unit.x * half.x, unit.y * half.y},
                                  palette::night.withAlpha(alpha)};
        };
        const auto ring = [&](double inner, double innerAlpha, double outer, double outerAlpha) {
            for (int i = 0; i < 24; ++i) {
                canvas.quad({corner(i, inner, innerAlpha), corner(i, outer, outerAlpha),
                             corner(i + 1, outer, outerAlpha), corner(i + 1, inner, innerAlpha)});
            }
        };
        ring(0.6, 0, 1, 0.2);
        ring(1, 0.2, 1.45, 0.62);
    }
};

class LarderPanel : public ColumnLayout {
public:
    explicit LarderPanel(Larder& larder) : ColumnLayout(panelStyle), larder_(larder) {
        add<Label>("The Meadow", TextStyle{.size = 20, .font = Font::bold()});
        count_ = add<Label>("", TextStyle{.size = 14, .color = theme::dimText});
        bar_ = add<ProgressBar>(Vec2{190, 8});
    }

    void step(Seconds /*dt*/) override {
        const int stock = larder_->stock();
        if (std::exchange(counted_, stock) != stock)
            count_->setText("Larder: " + std::to_string(stock) + " of " +
                            std::to_string(Larder::capacity) + " mushrooms");
        bar_->setValue(std::lerp(bar_->value(), 1.0 * stock / Larder::capacity, 0.1));
    }

private:
    Handle<Larder> larder_;
    Handle<Label> count_;
    Handle<ProgressBar> bar_;
    int counted_ = -1;
};

/// Names the keys as they are bound now, on whatever keyboard or gamepad.
std::string keyHints(const Actions& actions, const Playground& playground) {
    const auto key = [&](const char* action) {
        return actions.prompt(action) + " ";
    };
    const auto* mode = playground.agency().find<TimeMode>();
    const std::string steering = key("up") + key("left") + key("down") + key("right");
    std::string hints =
        mode != nullptr && mode->takesOrders()
            ? "Click a cell, or far off to travel   ·   " + key("wait") + "wait   ·   " +
                  key("grid") + "grid"
            : steering + "walk   ·   " + key("stamp") + "stamp   ·   Drag a mushroom";
    for (const std::string& hint :
         {key("next member") + "switch", key("follow") + "follow", key("night") + "night",
          key("save") + "save", key("load") + "load", key("live tools") + "tools"})
        hints += "   ·   " + hint;
    return hints;
}

/// Follows the agent that was last under the pointer, and says what it is doing and why.
class AgentCard : public ColumnLayout {
public:
    AgentCard(World& world, Playground& playground)
        : ColumnLayout(panelStyle), world_(world), playground_(playground) {
        name_ = add<Label>("", TextStyle{.size = 17, .font = Font::bold()});
        for (std::size_t i = 0; const char* level : {"QUEST", "MISSION", "ACTIVITY"}) {
            auto& row = add<RowLayout>(LayoutStyle{.gap = 0});
            auto& heading = row.add<Morph>();
            heading.setSize({72, 14});
            heading
                .add<Label>(level,
                            TextStyle{.size = 11, .color = theme::accent, .font = Font::bold()})
                .setPosition({0, 3});
            lines_.at(i++) = row.add<Label>("", TextStyle{.size = 14, .wrapWidth = 260});
        }
        setVisible(false);
    }

    void step(Seconds dt) override {
        auto* pointed = dynamic_cast<Sprite*>(world_.hand().hovered());
        if (pointed != nullptr && pointed->carrier() != nullptr) pointed = pointed->carrier();
        lingering_ -= dt;
        if (pointed != nullptr && pointed->agency().find<Activity>() != nullptr) {
            agent_ = *pointed;
            lingering_ = 2.5s;
        } else if (playground_.isWaiting()) {
            lingering_ = {};  // It must not hang over the grid.
        }
        setVisible(agent_ && lingering_ > 0s);
        if (!isVisible()) return;

        name_->setText(agent_->name());
        const std::array<Task*, 3> tasks{agent_.find<Quest>(), agent_.find<Mission>(),
                                         agent_.find<Activity>()};
        for (std::size_t i = 0; i < tasks.size(); ++i) {
            lines_.at(i)->owner()->setVisible(tasks.at(i) != nullptr);
            if (tasks.at(i) != nullptr) lines_.at(i)->setText(tasks.at(i)->explain());
        }
        const Vec2 wanted =
            playground_.transformTo(world_).apply(agent_->place()) + Vec2{34, -size().y - 20};
        const Vec2 room = world_.size() - size();
        setPosition({std::max(8.0, std::min(wanted.x, room.x - 8)),
                     std::max(8.0, std::min(wanted.y, room.y - 8))});
    }

    // The pointer passes through, or the card would hide its own subject.
    [[nodiscard]] Morph* morphAt(Vec2 /*point*/) override { return nullptr; }

private:
    World& world_;
    Playground& playground_;
    Handle<Sprite> agent_;
    Seconds lingering_{};
    Handle<Label> name_;
    std::array<Handle<Label>, 3> lines_;
};

void bindActions(World& world, Playground& playground) {
    Actions& actions = world.actions();
    actions.bind("stamp", {Key::space, Key::padRightTrigger});
    actions.bind("pause", {Key::p, Key::padStart});
    actions.bind("zoom in", {Key::wheelUp, Key::padRightBumper});
    actions.bind("zoom out", {Key::wheelDown, Key::padLeftBumper});
    for (const double factor : {1.12, 1 / 1.12}) {
        actions.onPress(factor > 1 ? "zoom in" : "zoom out", [&world, &playground, factor] {
            Camera& camera = playground.camera();
            const double zoom = std::clamp(camera.zoom() * factor, 26.0, 130.0);
            camera.zoomAbout(world.hand().pointerIn(playground), zoom / camera.zoom());
        });
    }
}

void addButtons(World& world, Playground& playground) {
    auto& row = world.add<Pinned>(Vec2{1, 0}).add<RowLayout>();
    const auto togglePause = [&row, &playground] {
        playground.setPaused(!playground.isPaused());
        static_cast<Button*>(row.firstSubmorph())
            ->label()
            .setText(playground.isPaused() ? "Resume" : "Pause");
    };
    row.add<Button>("Pause", togglePause);
    world.actions().onPress("pause", togglePause);
    row.add<Button>("Text size", [&world] {
        world.setUiScale(world.uiScale() < 1.5 ? world.uiScale() + 0.25 : 1);
    });
}

}  // namespace

void buildHud(Game& game, World& world, Playground& playground) {
    world.actions().bind("save", {Key::f5});
    world.actions().bind("load", {Key::f9});
    world.actions().onPress("save", [&game] { game.save("quick"); });
    world.actions().onPress("load", [&game] { game.load("quick"); });
    bindActions(world, playground);
    world.add<Dusk>();
    for (Morph* morph : playground.submorphs()) {
        if (auto* larder = dynamic_cast<Larder*>(morph))
            world.add<Pinned>(Vec2{0, 0}).add<LarderPanel>(*larder);
    }
    addButtons(world, playground);
    world.add<KeyStrip>([&world, &playground] { return keyHints(world.actions(), playground); });
    world.add<AgentCard>(world, playground);
    addPartyHud(world, playground);
}
