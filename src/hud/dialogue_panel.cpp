#include "hud/choice_row.hpp"
#include "hud/hero_part.hpp"

#include <errant/hud/dialogue_panel.hpp>
#include <errant/story/conversation.hpp>

namespace errant {

DialoguePanel::DialoguePanel(World& world, Playground& playground, double width)
    : ColumnLayout({.gap = 9,
                    .padding = 16,
                    .background = theme::panel.withAlpha(0.95),
                    .cornerRadius = 12}),
      world_(world),
      playground_(playground),
      width_(width),
      speaker_(add<Label>("", TextStyle{.size = 17, .color = theme::accent, .font = Font::bold()})),
      says_(add<Label>("", TextStyle{.size = 17, .wrapWidth = width})),
      list_(add<ColumnLayout>(LayoutStyle{.gap = 1})) {
    setVisible(false);
}

Morph* DialoguePanel::rowOf(std::size_t answer) const {
    return isVisible() && answer < count_ ? rows_[answer] : nullptr;
}

void DialoguePanel::answer(std::optional<std::size_t> index) {
    if (const auto* talk = hud::herosOwn<Conversation>(playground_))
        playground_->post<AnswerCommand>(*talk, index);
}

void DialoguePanel::step(Seconds /*dt*/) {
    const auto* talk = hud::herosOwn<Conversation>(playground_);
    hud::showWithKeyboard(*this, world_, talk != nullptr && !talk->isTrading());
    if (!isVisible()) return says_.setText({});
    const std::vector<Conversation::Answer> answers = talk->answers();
    count_ = answers.size();
    if (std::string says = talk->says(); says != says_.text()) {
        says_.setText(std::move(says));
        picked_ = static_cast<std::size_t>(
            std::ranges::find_if(answers, &Conversation::Answer::isOpen) - answers.begin());
    }
    picked_ = std::min(picked_, count_ - 1);
    speaker_.setText(talk->speaker());
    for (std::size_t i = rows_.size(); i < count_; ++i) {
        rows_.push_back(&list_.add<hud::ChoiceRow>(width_, [this, i](bool isTaken) {
            picked_ = i;
            if (isTaken) answer(i);
        }));
    }
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        rows_[i]->setVisible(i < count_);
        if (i < count_)
            rows_[i]->show({.lead = std::to_string(i + 1),
                            .text = answers[i].text,
                            .isOpen = answers[i].isOpen,
                            .isPicked = i == picked_});
    }
}

bool DialoguePanel::wantsEvent(const Event& event) const {
    if (event.kind == EventKind::focusGained) return event.key != Key::tab;
    return event.kind == EventKind::keyDown &&
           ((event.key >= Key::num1 && event.key <= Key::num9) ||
            hud::meaningOf(event.key, world_.actions()) != hud::PanelKey::none);
}

void DialoguePanel::handleEvent(const Event& event) {
    if (event.kind != EventKind::keyDown || count_ == 0) return;
    switch (hud::meaningOf(event.key, world_.actions())) {
        case hud::PanelKey::up: picked_ = (picked_ + count_ - 1) % count_; break;
        case hud::PanelKey::down: picked_ = (picked_ + 1) % count_; break;
        case hud::PanelKey::choose: answer(picked_); break;
        case hud::PanelKey::leave: answer(std::nullopt); break;
        case hud::PanelKey::none:
            answer(std::size_t{std::to_underlying(event.key)} - std::to_underlying(Key::num1));
            break;
        default: break;
    }
}

}  // namespace errant
