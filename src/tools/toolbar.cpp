#include "tools/toolbar.hpp"

#include "tools/browser.hpp"
#include "tools/desk.hpp"
#include "tools/inspector.hpp"
#include "tools/palette.hpp"
#include "tools/profiler.hpp"
#include "tools/prompts.hpp"
#include "tools/timeline.hpp"
#include "tools/why_panel.hpp"

#include <errant/regions/biome.hpp>

#include <fmt/core.h>

namespace errant::tools {

Toolbar::Toolbar(Workshop& workshop)
    : workshop_(workshop),
      brushes_{&addBrush("Select", Brush::Kind::select), &addBrush("Wall", Brush::Kind::wall),
               &addBrush("Region", Brush::Kind::region)},
      undo_(add<ToolButton>(workshop, "Undo", [this] { workshop_.editor().undo(); })),
      redo_(add<ToolButton>(workshop, "Redo", [this] { workshop_.editor().redo(); })),
      overlays_(add<ToolButton>(workshop, "Overlays", [this] { offerOverlays(); })),
      panels_(add<ToolButton>(workshop, "Panels", [this] { offerPanels(); })),
      save_(add<ToolButton>(workshop, "Save map", [this] { askToSaveMap(workshop_); })),
      close_(add<ToolButton>(workshop, "Close", [this] { workshop_.root().toggle(); })),
      place_(add<Label>("", TextStyle{.size = toolTextSize, .color = theme::dimText})) {}

ToolButton& Toolbar::addBrush(std::string text, Brush::Kind kind) {
    return add<ToolButton>(workshop_, std::move(text), [this, kind] {
        if (kind == Brush::Kind::select) return workshop_.setBrush({});
        offerTemplates(
            workshop_, kind,
            [this, kind](const std::string& id) { workshop_.setBrush({kind, id}); },
            brushes_.at(static_cast<std::size_t>(kind) - 1));
    });
}

void Toolbar::offerOverlays() {
    std::vector<Menu::Choice> choices;
    for (std::size_t i = 0; i < overlayNames.size(); ++i) {
        const auto overlay = static_cast<Overlay>(i);
        choices.push_back({std::string(overlayNames.at(i)),
                           [this, overlay] { workshop_.toggle(overlay); },
                           workshop_.shows(overlay) ? "on" : ""});
    }
    workshop_.offer("Overlays", std::move(choices), &overlays_);
}

void Toolbar::offerPanels() {
    std::vector<ToolPanel*> panels;
    for (Morph* each : workshop_.root().submorphs()) {
        if (auto* panel = dynamic_cast<ToolPanel*>(each)) panels.push_back(panel);
    }
    std::ranges::sort(panels, {}, &Morph::id);
    std::vector<Menu::Choice> choices;
    choices.reserve(panels.size() + 1);
    for (ToolPanel* panel : panels) {
        choices.push_back({panel->name(),
                           [panel] {
                               panel->setVisible(!panel->isVisible());
                               panel->comeToFront();
                           },
                           panel->isVisible() ? "on" : ""});
    }
    choices.push_back({"Put them back in place", [this] { arrangePanels(); }});
    workshop_.offer("Panels", std::move(choices), &panels_);
}

void Toolbar::arrangePanels() {
    constexpr double gap = 4;
    const Vec2 size = workshop_.root().size();
    const auto put = [](Morph& morph, const Rect& area) {
        morph.setHeading({});
        morph.setScale(1);
        fit(morph, area);
    };
    const Rect room{{gap, height + 2}, size - Vec2{gap, gap}};
    const double left = room.min.x + std::clamp(size.x * 0.17, 150.0, 280.0);
    const double right = room.max.x - std::clamp(size.x * 0.26, 240.0, 420.0);
    const double split = room.min.y + room.size().y * 0.6;
    workshop_.setClearArea({{left, height}, {right, room.max.y - 96 - 28}});
    put(workshop_.part<Desk>(), {{}, size});
    put(*this, {{}, {size.x, height}});
    put(workshop_.part<Browser>(), {room.min, {left, split}});
    put(workshop_.part<Palette>(), {{room.min.x, split + gap}, {left, room.max.y}});
    put(workshop_.part<Inspector>(), {{right, room.min.y}, {room.max.x, split}});
    put(workshop_.part<WhyPanel>(), {{right, split + gap}, room.max});
    put(workshop_.part<Timeline>(), {{left + gap, room.max.y - 96}, {right - gap, room.max.y}});
    put(workshop_.part<Profiler>(), Rect::sized({left + gap, room.min.y}, {310, 320}));
}

std::string Toolbar::whereabouts() const {
    const Playground& playground = workshop_.playground();
    const Vec2 place = keptInRange(workshop_.world().hand().pointerIn(playground));
    std::string text = fmt::format("{:.1f}, {:.1f}", place.x, place.y);
    const LocalPower* power = LocalPower::at(playground, place);
    if (power == nullptr) return text;
    text += fmt::format("   ·   power {} #{}", workshop_.titleOf(*power), power->id());
    if (const Biome* biome = power->answer<Biome>())
        text +=
            "   ·   biome " + (biome->name().empty() ? workshop_.classOf(*biome) : biome->name());
    return text;
}

void Toolbar::refresh() {
    const Brush::Kind kind = workshop_.brush().kind;
    brushes_[0]->setLit(kind == Brush::Kind::select);
    brushes_[1]->setLit(kind == Brush::Kind::wall);
    brushes_[2]->setLit(kind == Brush::Kind::region);
    const Editor& editor = workshop_.editor();
    undo_.setEnabled(!editor.undoName().empty());
    redo_.setEnabled(!editor.redoName().empty());
    save_.setLit(editor.hasUnsavedEdits());
    place_.setText(whereabouts());
}

void Toolbar::layOut() {
    constexpr Vec2 space{14, 0};
    Vec2 corner = lineUp({brushes_[0], brushes_[1], brushes_[2]}, {8, 5.5});
    corner = lineUp({&undo_, &redo_}, corner + space);
    corner = lineUp({&overlays_, &panels_}, corner + space);
    corner = lineUp({&save_}, corner + space);
    lineUp({&place_}, corner + space + Vec2{0, 6});
    lineUp({&close_}, {size().x - close_.size().x - 8, 5.5});
}

void Toolbar::drawOn(Canvas& canvas) const {
    canvas.fill(localBounds().moved({0, 1}), theme::control);
    canvas.fill(localBounds(), barColor);
}

}  // namespace errant::tools
