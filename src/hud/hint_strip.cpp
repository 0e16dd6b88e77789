#include "core/blanks.hpp"

#include <errant/hud/hint_strip.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {

HintStrip::HintStrip(World& world, Playground& playground, std::vector<Hint> hints)
    : RowLayout({.padding = 12, .background = Color::hex(0x3a2c14).withAlpha(0.94)}),
      world_(world),
      playground_(playground),
      hints_(std::move(hints)),
      label_(
          add<Label>("", TextStyle{.size = 16, .wrapWidth = 480, .alignment = Alignment::center})),
      lastTick_(playground.now()) {
    setVisible(false);
    setStepTime(0.1s);
}

void HintStrip::step(Seconds /*dt*/) {
    const Sprite* hero = playground_ ? playground_->hero() : nullptr;
    if (hero == nullptr) {
        setVisible(false);
        return label_.setText({});
    }
    std::erase_if(hints_, [&](const Hint& each) {
        return each.lasts <= Seconds() || (each.until && each.until(*hero));
    });
    const Seconds passed =
        toSeconds(playground_->now() - std::exchange(lastTick_, playground_->now()));
    // A panel that has the keyboard says how it is used.
    const auto due = world_.hand().focus() != nullptr
                         ? hints_.end()
                         : std::ranges::find_if(hints_, [&](const Hint& each) {
                               return !each.when || each.when(*hero);
                           });
    setVisible(due != hints_.end());
    if (due == hints_.end()) return label_.setText({});
    due->lasts -= passed;
    label_.setText(fillBlanks(playground_->text(due->text), [&](std::string_view action) {
        return world_.actions().prompt(action);
    }));
}

}  // namespace errant
