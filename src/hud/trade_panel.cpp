#include "hud/choice_row.hpp"
#include "hud/hero_part.hpp"

#include <errant/content/traits.hpp>
#include <errant/hud/trade_panel.hpp>
#include <errant/story/conversation.hpp>
#include <errant/widgets/button.hpp>

#include <fmt/format.h>

namespace errant {
namespace {

constexpr double counterWidth = 262;

const char* termsAt(double attitude) {
    if (attitude >= 0.6) return "A friend's prices";
    if (attitude >= 0.15) return "Kindly prices";
    return attitude > -0.15 ? "A stranger's prices" : "Grudging prices";
}

}  // namespace

TradePanel::TradePanel(World& world, Playground& playground)
    : ColumnLayout({.gap = 8,
                    .padding = 16,
                    .alignment = Alignment::center,
                    .background = theme::panel.withAlpha(0.96),
                    .cornerRadius = 12}),
      world_(world),
      playground_(playground),
      title_(add<Label>("", TextStyle{.size = 19, .color = theme::accent, .font = Font::bold()})),
      terms_(add<Label>("", TextStyle{.size = 13, .color = theme::dimText})) {
    auto& both = add<RowLayout>(LayoutStyle{.gap = 12});
    for (std::size_t side = 0; side < counters_.size(); ++side) {
        Counter& counter = counters_.at(side);
        auto& column =
            both.add<ColumnLayout>(LayoutStyle{.gap = 1, .padding = 8, .background = theme::well});
        counter.heading = &column.add<Label>("", TextStyle{.size = 14, .font = Font::bold()});
        column.add<Morph>().setSize({counterWidth, 4});
        for (std::size_t row = 0; row < rowsShown; ++row) {
            counter.rows.push_back(
                &column.add<hud::ChoiceRow>(counterWidth, [this, side, row](bool isTaken) {
                    side_ = side;
                    picked_ = counters_.at(side).first + row;
                    if (isTaken) deal();
                }));
        }
        counter.more = &column.add<Label>("", TextStyle{.size = 13, .color = theme::dimText});
    }
    add<Button>(playground.text("Done"), [this] { goBack(); });
    setVisible(false);
}

Morph* TradePanel::rowOf(bool isBuying, std::size_t row) const {
    const Counter& counter = counters_.at(isBuying ? 0 : 1);
    return isVisible() && row < rowsShown && counter.rows[row]->isVisible() ? counter.rows[row]
                                                                            : nullptr;
}

void TradePanel::fill(std::size_t side, const std::vector<Ware>& wares, std::int64_t affords) {
    Counter& counter = counters_.at(side);
    counter.stacks.clear();
    for (const Ware& ware : wares) {
        const auto like = std::ranges::find_if(counter.stacks, [&](const auto& stack) {
            return ware.item && stack.first.item && stack.first.price == ware.price &&
                   Labeled::keyOf(*stack.first.item) == Labeled::keyOf(*ware.item);
        });
        if (like != counter.stacks.end()) {
            ++like->second;
        } else {
            counter.stacks.emplace_back(ware, 1);
        }
    }
    const std::size_t count = counter.stacks.size();
    if (side == side_) {
        picked_ = std::min(picked_, std::max(count, 1UZ) - 1);
        counter.first =
            std::clamp(counter.first, std::max(picked_ + 1, rowsShown) - rowsShown, picked_);
    }
    counter.first = std::min(counter.first, std::max(count, rowsShown) - rowsShown);
    for (std::size_t row = 0; row < rowsShown; ++row) {
        const std::size_t index = counter.first + row;
        counter.rows[row]->setVisible(index < count);
        if (index >= count) continue;
        const auto& [ware, number] = counter.stacks[index];
        const std::string name =
            ware.item ? Labeled::of(*ware.item) : ware.fact.heading(*playground_);
        counter.rows[row]->show({.lead = "?",
                                 .thing = ware.item,
                                 .text = number > 1 ? fmt::format("{} ×{}", name, number) : name,
                                 .detail = std::to_string(ware.price),
                                 .isOpen = ware.price <= affords,
                                 .isPicked = side == side_ && index == picked_});
    }
    counter.more->setVisible(count == 0 || count > rowsShown);
    counter.more->setText(playground_->text(count == 0 ? "Nothing" : "Scroll for more"));
}

void TradePanel::step(Seconds /*dt*/) {
    const auto* talk = hud::herosOwn<Conversation>(playground_);
    const auto* merchant =
        Handle(talk != nullptr && talk->isTrading() ? talk->partner() : nullptr).find<Merchant>();
    hud::showWithKeyboard(*this, world_, merchant != nullptr);
    if (merchant == nullptr) {
        side_ = picked_ = 0;
        return;
    }
    const Playground& playground = *playground_;
    const Sprite& hero = talk->sprite();
    const Sprite& seller = merchant->sprite();
    const bool hasPurse = seller.agency().find<Purse>() != nullptr;
    const auto heading = [&](const char* what, const Sprite& payer) {
        return fmt::format("{}   ·   {} {}", playground.text(what), Purse::coinsOf(payer),
                           playground.text("coins"));
    };
    title_.setText(talk->speaker());
    terms_.setText(playground.text(termsAt(Attitude::of(seller, hero))));
    counters_[0].heading->setText(hasPurse ? heading("Theirs", seller) : playground.text("Theirs"));
    counters_[1].heading->setText(heading("Yours", hero));
    fill(0, merchant->waresFor(hero), Purse::coinsOf(hero));
    fill(1, merchant->bidsFor(hero), hasPurse ? Purse::coinsOf(seller) : Purse::most);
}

void TradePanel::deal() {
    const Counter& counter = counters_.at(side_);
    if (Sprite* hero = playground_ ? playground_->hero() : nullptr;
        hero != nullptr && picked_ < counter.stacks.size())
        playground_->post<TradeCommand>(*hero, counter.stacks[picked_].first, side_ == 0);
}

void TradePanel::goBack() {
    if (const auto* talk = hud::herosOwn<Conversation>(playground_))
        playground_->post<AnswerCommand>(*talk, 0);
}

bool TradePanel::wantsEvent(const Event& event) const {
    if (event.kind == EventKind::focusGained) return event.key != Key::tab;
    return event.kind == EventKind::wheel ||
           (event.kind == EventKind::keyDown &&
            hud::meaningOf(event.key, world_.actions()) != hud::PanelKey::none);
}

void TradePanel::handleEvent(const Event& event) {
    using enum hud::PanelKey;
    if (event.kind == EventKind::wheel) {
        Counter& counter = counters_.at(side_);
        picked_ = event.strength > 0 ? std::max(counter.first, 1UZ) - 1 : counter.first + rowsShown;
    }
    switch (event.kind == EventKind::keyDown ? hud::meaningOf(event.key, world_.actions()) : none) {
        case up: picked_ = std::max(picked_, 1UZ) - 1; break;
        case down: ++picked_; break;
        case left: side_ = 0; break;
        case right: side_ = 1; break;
        case choose: deal(); break;
        case leave: goBack(); break;
        case none: break;
    }
}

}  // namespace errant
