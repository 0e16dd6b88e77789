#include "hud.hpp"

#include "voyage.hpp"

#include <errant/hud/key_strip.hpp>

using namespace errant;

namespace {

constexpr double closest = 80;
constexpr double usualZoom = 26;

/// Glides the view between the deck and the whole sea, and charts the routes as it draws back.
class Spyglass : public Morph {
public:
    Spyglass(Playground& playground, const Voyage& voyage)
        : playground_(playground), voyage_(voyage), goal_(playground.camera().zoom()) {
        for (const Island& island : voyage.chart().islands) sea_ = sea_.joined(island.center);
        playground.lendGroundTo(*this);
    }

    void zoomBy(double factor) { goal_ = std::clamp(goal_ * factor, farthest(), closest); }
    void toggleChart() { goal_ = goal_ > 3 * farthest() ? farthest() : usualZoom; }

    void step(Seconds /*dt*/) override {
        Camera& camera = playground_.camera();
        camera.setZoom(camera.zoom() * std::pow(goal_ / camera.zoom(), 0.08));
        const double share = std::pow(std::min(1.0, farthest() / camera.zoom()), 2);
        camera.setCenter(lerp(voyage_.sprite().place(), sea_.center(), share));
    }

    void paintGround(Canvas& canvas) const override {
        const double point = 1 / canvas.pixelsPerUnit();
        const Canvas ink = canvas.faded(std::clamp(6 * point - 0.8, 0.0, 1.0));
        const IslandSea::Chart& chart = voyage_.chart();
        for (const SeaRoute& route : chart.routes) {
            const Island& from = chart.islands[route.from];
            const Island& to = chart.islands[route.to];
            const Color color =
                voyage_.lit.contains(route.from) ? theme::accent : theme::text.withAlpha(0.4);
            for (int i = 0; i < 20; ++i) {
                const Vec2 dot = lerp(from.center, to.center, i / 20.0);
                if (std::min(from.distanceTo(dot), to.distanceTo(dot)) > 6)
                    ink.circle(dot, 1.6 * point, color);
            }
        }
        for (const Island& island : chart.islands)
            ink.line(island.dock, voyage_.sea().berthOf(island), 2.2,
                     voyage_.sea().options().dockColor);
        for (const std::size_t island : voyage_.lit)
            ink.glow(chart.islands[island].dock, 16 * point, theme::accent);
        ink.at(chart.islands.back().center)
            .scaled(point)
            .outline(ConvexPolygon::regular(4, 9), 3, Color::hex(0xe8503c));
        const Canvas marker = ink.overlay()
                                  .at(voyage_.boat->place())
                                  .turned(voyage_.boat->heading())
                                  .scaled(2.6 * point);
        marker.fillSoft(voyage_.boat->shape(), theme::panel, 1.2);
        marker.fill(voyage_.boat->shape(), theme::text);
    }

private:
    [[nodiscard]] double farthest() const {
        const Vec2 room = playground_.size();
        return std::max(0.05,
                        std::min(room.x / (sea_.size().x + 160), room.y / (sea_.size().y + 230)));
    }

    Playground& playground_;
    const Voyage& voyage_;
    Rect sea_;
    double goal_;
};

class ShipsLog : public ColumnLayout {
public:
    ShipsLog(World& world, const Voyage& voyage)
        : ColumnLayout({.gap = 5, .padding = 13, .background = theme::panel}),
          world_(world),
          voyage_(voyage) {
        add<Label>("The Archipelago", TextStyle{.size = 20, .font = Font::bold()});
        tally_ = add<Label>("", TextStyle{.size = 14});
        advice_ = add<Label>("", TextStyle{.size = 14, .color = theme::accent});
        setStepTime(0.1s);
        step({});
    }

    void step(Seconds /*dt*/) final {
        tally_->setText(std::to_string(voyage_.lit.size()) + " of " +
                        std::to_string(voyage_.chart().islands.size()) + " lamps lit  ·  " +
                        std::to_string(voyage_.coins) + " coins");
        advice_->setText(advice());
    }

private:
    [[nodiscard]] std::string advice() const {
        const std::string key = world_.actions().prompt("dock");
        const bool isOver = voyage_.lit.contains(voyage_.chart().islands.size() - 1);
        if (voyage_.dockInReach()) return key + " to dock";
        if (voyage_.canCastOff())
            return (isOver ? "The lighthouse is reached!  " : "") + key + " to cast off";
        if (voyage_.mooredAt) return "Look about ashore";
        return isOver ? "Light the other lamps" : "Sail north, to the lighthouse";
    }

    World& world_;
    const Voyage& voyage_;
    Handle<Label> tally_;
    Handle<Label> advice_;
};

}  // namespace

void buildHud(Game& game, World& world, Playground& playground) {
    const auto& voyage = Handle(playground.hero())->agency().get<Voyage>();
    auto& spyglass = world.add<Spyglass>(playground, voyage);
    Actions& actions = world.actions();
    const auto on = [&](const char* action, Key key, std::function<void()> response) {
        actions.bind(action, {key});
        actions.onPress(action, std::move(response));
    };
    actions.bind("dock", {Key::e, Key::space});
    on("chart", Key::m, [&spyglass] { spyglass.toggleChart(); });
    on("zoom in", Key::wheelUp, [&spyglass] { spyglass.zoomBy(1.3); });
    on("zoom out", Key::wheelDown, [&spyglass] { spyglass.zoomBy(1 / 1.3); });
    on("save", Key::f5, [&game] { game.save("quick"); });
    on("load", Key::f9, [&game] { game.load("quick"); });

    world.add<Pinned>(Vec2{0, 0}).add<ShipsLog>(world, voyage);
    world.add<KeyStrip>(
        "W A S D steer   ·   E dock   ·   M the whole sea   ·   Wheel zoom   ·   F5 save   ·   "
        "F9 load");
}
