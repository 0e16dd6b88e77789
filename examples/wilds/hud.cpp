#include "hud.hpp"

#include "wayfarer.hpp"

using namespace errant;

namespace {

const Wayfarer* wayfarerIn(const Playground& playground) {
    return playground.hero() != nullptr ? playground.hero()->agency().find<Wayfarer>() : nullptr;
}

class CairnMap : public Minimap {
public:
    explicit CairnMap(Playground& playground)
        : Minimap(playground, {.size = {214, 214}, .span = 420}) {}

protected:
    void drawOver(const Canvas& chart) const override {
        if (const Wayfarer* wayfarer = wayfarerIn(playground())) {
            for (const Handle<Sprite>& cairn : wayfarer->cairns) {
                const std::optional<Vec2> place = Destination(cairn).point();
                if (place) chart.circle(*place, 3 / chart.pixelsPerUnit(), Color::hex(0xff8a4a));
            }
        }
        Minimap::drawOver(chart);
    }
};

/// Says what the local power calls the place, and how the walk is going.
class Logbook : public ColumnLayout {
public:
    Logbook(World& world, Playground& playground)
        : ColumnLayout({.gap = 4, .padding = 12, .background = theme::panel}),
          playground_(playground),
          place_(
              add<Label>("", TextStyle{.size = 16, .color = theme::accent, .font = Font::bold()})),
          tally_(add<Label>("", TextStyle{.size = 14})) {
        add<Label>(world.actions().prompt("build") + " builds a cairn",
                   TextStyle{.size = 13, .color = theme::dimText});
        setStepTime(0.1s);
        step({});
    }

    void step(Seconds /*dt*/) final {
        const Wayfarer* wayfarer = wayfarerIn(playground_);
        if (wayfarer == nullptr) return;
        const Vec2 here = wayfarer->sprite().place();
        const Biome* biome = Geography::find<Biome>(playground_, here);
        const int depth = LevelPortal::depthAt(playground_, here);
        place_.setText("In " + (biome != nullptr ? biome->name() : "the wilds") +
                       (depth > 0 ? ", " + std::to_string(depth) + " down" : ""));
        tally_.setText(std::to_string(std::lround(wayfarer->walked)) + " m walked  ·  " +
                       std::to_string(wayfarer->mushrooms) + " picked");
    }

private:
    Playground& playground_;
    Label& place_;
    Label& tally_;
};

}  // namespace

void buildHud(Game& game, World& world, Playground& playground) {
    addPlainInterface(game, world, playground);
    world.actions().bind("build", {Key::space});
    auto& corner =
        world.add<Pinned>(Vec2{1, 0}).add<ColumnLayout>(LayoutStyle{.alignment = Alignment::end});
    corner.add<CairnMap>(playground);
    corner.add<Logbook>(world, playground);
}
