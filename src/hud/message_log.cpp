#include <errant/hud/message_log.hpp>
#include <errant/turns/time_modes.hpp>
#include <errant/turns/timekeeper.hpp>
#include <errant/widgets/theme.hpp>

namespace errant {

namespace {

Color colorOfTone(News::Tone tone) {
    switch (tone) {
        case News::Tone::good: return Color::hex(0xa8e6a0);
        case News::Tone::bad: return Color::hex(0xff8f7d);
        case News::Tone::notable: return theme::accent;
        default: return theme::text;
    }
}

}  // namespace

MessageLog::MessageLog(Playground& playground, const Options& options)
    : ColumnLayout({.gap = 3, .padding = 10, .background = theme::panel}),
      playground_(playground),
      worded_(options.lines) {
    for (std::size_t i = 0; i < options.lines; ++i)
        labels_.push_back(&add<Label>("", TextStyle{.size = 14, .wrapWidth = options.width}));
    setVisible(false);
    setStepTime(50ms);
}

std::vector<std::string> MessageLog::lines() const {
    std::vector<std::string> shown;
    for (const Label* each : labels_) {
        if (isVisible() && each->isVisible()) shown.push_back(each->text());
    }
    return shown;
}

void MessageLog::step(Seconds dt) {
    if (!playground_) return remove();
    const auto* chronicle = playground_->agency().find<Chronicle>();
    setVisible(chronicle != nullptr);
    if (chronicle == nullptr) return;
    const std::deque<Chronicle::Entry>& entries = chronicle->entries();
    scrolled_ = std::min(scrolled_, entries.size() - std::min(entries.size(), labels_.size()));
    // By turns the player reads at leisure. In real time old lines would only cover the view.
    const TimeMode* mode = Timekeeper::modeOf(*playground_);
    const bool keepsOld =
        scrolled_ > 0 || playground_->isPaused() || (mode != nullptr && mode->takesOrders());
    const Tick oldest = keepsOld ? 0 : playground_->now() - 12 * ticksPerSecond;
    setVisible(!entries.empty() && entries.back().at >= oldest);
    // The language or the content may have changed.
    sinceAllWorded_ += dt;
    const bool wordsAll = sinceAllWorded_ >= 1s;
    if (wordsAll) sinceAllWorded_ = {};
    for (std::size_t back = 1; back <= labels_.size(); ++back) {
        Label& label = *labels_[labels_.size() - back];
        label.setVisible(back + scrolled_ <= entries.size() &&
                         entries[entries.size() - back - scrolled_].at >= oldest);
        if (!label.isVisible()) continue;
        const Chronicle::Entry& entry = entries[entries.size() - back - scrolled_];
        if (Chronicle::Entry& worded = worded_[back - 1]; wordsAll || worded != entry) {
            worded = entry;
            label.setText(chronicle->inWords(entry));
        }
        const bool isFresh = scrolled_ > 0 || entry.at > playground_->now() - 2 * ticksPerSecond;
        TextStyle style = label.style();
        style.color = colorOfTone(entry.tone).withAlpha(isFresh ? 1 : 0.6);
        if (style.color != label.style().color) label.setStyle(std::move(style));
    }
}

bool MessageLog::wantsEvent(const Event& event) const {
    return event.kind == EventKind::wheel || event.kind == EventKind::pointerEnter;
}

void MessageLog::handleEvent(const Event& event) {
    if (event.kind == EventKind::pointerLeave) scrolled_ = 0;
    if (event.kind == EventKind::wheel)
        scrolled_ = event.strength > 0 ? scrolled_ + 1 : std::max<std::size_t>(scrolled_, 1) - 1;
}

}  // namespace errant
