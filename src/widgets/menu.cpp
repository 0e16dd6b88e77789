#include "widgets/parts.hpp"

#include <errant/morphic/world.hpp>
#include <errant/widgets/menu.hpp>

#include <utf8.h>

namespace errant {
namespace {

constexpr double menuPadding = 8;
constexpr std::size_t mostMenuRows = 16;

}  // namespace

bool hasWords(std::string_view text, std::string_view part) {
    const auto folded = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    };
    return std::ranges::contains_subrange(text, part, {}, folded, folded);
}

Menu::Menu(std::string title, std::vector<Choice> choices, Vec2 corner)
    : title_(std::move(title)), choices_(std::move(choices)), list_(add<ScrollList>()) {
    setPosition(corner);
    double width = title_.size() > 30 ? 300 : 200;
    for (const Choice& each : choices_) {
        const TextLayout line(each.text + each.detail, {.size = widgets::textSize});
        width = std::clamp(line.size().x + 60, width, 480.0);
    }
    const auto rows =
        static_cast<double>(std::clamp<std::size_t>(choices_.size(), 1, mostMenuRows));
    list_->setSize({width, rows * ScrollList::rowHeight});
    list_->onActivate([this](std::size_t row) {
        const std::function<void()> action = choices_[offered_.at(row)].action;
        dismiss();
        if (action) action();
    });
    narrow();
}

void Menu::narrow() {
    offered_.clear();
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        if (hasWords(choices_[i].text + " " + choices_[i].detail, typed_)) offered_.push_back(i);
    }
    // One that begins so is most likely the one meant.
    std::ranges::stable_sort(offered_, {}, [&](std::size_t index) {
        return !hasWords(choices_[index].text.substr(0, typed_.size()), typed_);
    });
    list_->setRows(offered_.size(), [this](std::size_t row) {
        const Choice& choice = choices_[offered_.at(row)];
        return ScrollList::Row{
            .text = choice.text, .detail = choice.detail, .swatch = choice.swatch};
    });
    list_->select(0);
    heading_ = TextLayout(typed_.empty() ? title_ : title_ + "  " + typed_,
                          {.size = widgets::textSize,
                           .color = theme::accent,
                           .font = Font::bold(),
                           .wrapWidth = list_->size().x});
    list_->setPosition({menuPadding, heading_.size().y + 2 * menuPadding});
    setSize(list_->bounds().max + Vec2{menuPadding, menuPadding});
}

void Menu::justAdded() {
    if (const Vec2 room = owner()->size() - size(); owner()->size() != Vec2{})
        setPosition({std::max(0.0, std::min(position().x, room.x)),
                     std::max(0.0, std::min(position().y, room.y))});
    if (auto* world = dynamic_cast<World*>(stage())) {
        formerFocus_ = Handle(world->hand().focus());
        world->hand().setFocus(list_.get());
    }
}

void Menu::dismiss() {
    if (auto* world = dynamic_cast<World*>(stage())) world->hand().setFocus(formerFocus_.get());
    remove();
}

void Menu::drawOn(Canvas& canvas) const {
    canvas.fill(localBounds().grown(5).moved({0, 3}), Color{}.withAlpha(0.35), 11);
    canvas.fill(localBounds(), Color::hex(0x223142), 7);
    canvas.text({menuPadding + 2, menuPadding}, heading_);
}

bool Menu::wantsEvent(const Event& event) const {
    return widgets::isKeyStroke(event) || event.kind == EventKind::text ||
           event.kind == EventKind::pointerDown || event.kind == EventKind::wheel ||
           (event.kind == EventKind::focusGained && event.key != Key::tab);
}

void Menu::handleEvent(const Event& event) {
    if (event.kind == EventKind::pointerDown && !localBounds().contains(event.position))
        return dismiss();
    if (auto* world = dynamic_cast<World*>(stage());
        world != nullptr && event.kind == EventKind::pointerDown)
        world->hand().setFocus(list_.get());
    if (event.kind == EventKind::keyDown && (event.key == Key::escape || event.key == Key::padB))
        return dismiss();
    if (!event.text.empty() && typed_.size() < 60) {
        typed_ += utf8::replace_invalid(event.text);
    } else if (widgets::isKeyStroke(event) && event.key == Key::backspace && !typed_.empty()) {
        auto last = typed_.end();
        utf8::prior(last, typed_.begin());
        typed_.erase(last, typed_.end());
    } else {
        return;
    }
    narrow();
}

void Menu::describe(Fields& fields) {
    Morph::describe(fields);
    if (fields("title", title_)) narrow();
    fields.refuseToSave("a Menu belongs in the interface, and cannot be saved");
}

}  // namespace errant
