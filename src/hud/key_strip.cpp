#include <errant/hud/key_strip.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/theme.hpp>

#include <algorithm>

namespace errant {

KeyStrip::KeyStrip(std::string text)
    : plate_(add<RowLayout>(LayoutStyle{.padding = 9, .background = theme::panel})),
      label_(plate_.add<Label>(
          std::move(text),
          TextStyle{.size = 14, .color = theme::dimText, .alignment = Alignment::center})) {
    plate_.setVisible(!label_.text().empty());
    setStepping(false);
}

KeyStrip::KeyStrip(std::function<std::string()> words) : KeyStrip(std::string()) {
    words_ = std::move(words);
    setStepping(bool{words_});
}

void KeyStrip::step(Seconds /*dt*/) {
    setStepTime(0.1s);
    if (words_) label_.setText(words_());
    plate_.setVisible(!label_.text().empty());
}

void KeyStrip::ownerResized() {
    TextStyle style = label_.style();
    style.wrapWidth = std::max(1.0, owner()->size().x - 50);
    label_.setStyle(std::move(style));
    requestLayout();
}

void KeyStrip::layOut() {
    // That of the panels above it, which `Pinned` gives them.
    constexpr double usualMargin = 16;
    constexpr double leastMargin = 4;
    // A second line goes into the margin.
    const double margin = std::clamp(clearance + usualMargin - leastMargin - plate_.size().y,
                                     leastMargin, usualMargin);
    const Vec2 spare = owner()->size() - plate_.size();
    plate_.setPosition({spare.x / 2, spare.y - margin});
}

}  // namespace errant
