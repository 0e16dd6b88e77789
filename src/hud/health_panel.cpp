#include <errant/combat/hit_points.hpp>
#include <errant/hud/health_panel.hpp>
#include <errant/widgets/theme.hpp>
#include "hud/words.hpp"

namespace errant {

HealthPanel::HealthPanel(Playground& playground)
    : ColumnLayout({.gap = 6, .padding = 12, .background = theme::panel}),
      playground_(playground),
      points_(add<Label>("", TextStyle{.size = 15, .font = Font::bold()})),
      bar_(add<ProgressBar>(Vec2{200, 12}, Color::hex(0xe5484d))),
      conditions_(add<Label>("", TextStyle{.size = 13, .color = theme::accent, .wrapWidth = 200})) {
    setVisible(false);
}

void HealthPanel::step(Seconds /*dt*/) {
    if (!playground_) return remove();
    const Sprite* creature = creature_.value_or(Handle(playground_->hero())).get();
    const HitPoints* life = creature != nullptr ? HitPoints::of(*creature) : nullptr;
    const bool wasShown = isVisible();
    setVisible(life != nullptr);
    if (life == nullptr) return;
    hud::setFormatted(points_, "{}   {} / {}", playground_->text("Health"), life->current(),
                      life->maximum());
    bar_.setValue(wasShown ? std::lerp(bar_.value(), life->share(), 0.2) : life->share());
    // Only the bar needs every tick.
    if (wasShown && stage()->now() % 6 != 0) return;
    hud::setFormatted(conditions_, "{}", fmt::join(hud::conditionsOf(*creature), "  ·  "));
    conditions_.setVisible(!conditions_.text().empty());
}

}  // namespace errant
