#include "hud.hpp"

#include "orders.hpp"

using namespace errant;

namespace {

/// Counts each army, and how many of it are fighting.
class Muster : public ColumnLayout {
public:
    explicit Muster(Playground& playground)
        : ColumnLayout({.gap = 6, .padding = 13, .background = theme::panel}),
          playground_(playground) {
        add<Label>("The Horde", TextStyle{.size = 20, .font = Font::bold()});
        red_ = add<Label>("", TextStyle{.size = 14, .color = Color::hex(0xff8f7d)});
        blue_ = add<Label>("", TextStyle{.size = 14, .color = Color::hex(0x8fbcff)});
        setStepTime(0.5s);
        step({});
    }

    void step(Seconds /*dt*/) final {
        red_->setText(report("Redcoat"));
        blue_->setText(report("Bluecoat"));
    }

private:
    [[nodiscard]] std::string report(const std::string& soldier) const {
        int all = 0;
        int fighting = 0;
        for (const Morph* each : playground_.submorphs()) {
            const auto* sprite = dynamic_cast<const Sprite*>(each);
            if (sprite == nullptr || sprite->templateId() != soldier) continue;
            ++all;
            fighting += sprite->agency().find<Fight>() != nullptr ? 1 : 0;
        }
        return std::to_string(all) + " " + soldier + "s, " + std::to_string(fighting) + " fighting";
    }

    Playground& playground_;
    Handle<Label> red_;
    Handle<Label> blue_;
};

class Scout : public Morph {
public:
    explicit Scout(Playground& playground) : playground_(playground) {}

    void step(Seconds dt) override {
        Camera& camera = playground_.camera();
        const Vec2 direction = playground_.controls().direction();
        if (direction != Vec2{}) camera.panBy(direction * (700 / camera.zoom() * dt.count()));
    }

private:
    Playground& playground_;
};

}  // namespace

void buildHud(World& world, Playground& playground) {
    Actions& actions = world.actions();
    actions.bind("send red", {Key::mouseLeft});
    actions.bind("send blue", {Key::mouseRight});
    actions.bind("drop", {Key::space, Key::mouseMiddle});
    for (const double factor : {1.12, 1 / 1.12}) {
        const char* action = factor > 1 ? "zoom in" : "zoom out";
        actions.bind(action, {factor > 1 ? Key::wheelUp : Key::wheelDown});
        actions.onPress(action, [&world, &playground, factor] {
            Camera& camera = playground.camera();
            camera.zoomAbout(world.hand().pointerIn(playground),
                             std::clamp(camera.zoom() * factor, 5.0, 80.0) / camera.zoom());
        });
    }
    world.add<Scout>(playground);
    world.add<Pinned>(Vec2{0, 0}).add<Muster>(playground);
    world.add<KeyStrip>(
        "Left click sends red   ·   Right click sends blue   ·   Space drops a boulder   ·   "
        "Arrows look about   ·   Wheel zooms   ·   F3 shows paths");
}
