#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>
#include <errant/story/trade.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>

#include <array>

namespace errant {

namespace hud {
class ChoiceRow;
}

/// While the hero trades: the merchant's wares beside its own, with like items in one row. A click
/// deals, as do the arrows with Enter, and Escape goes back.
class TradePanel : public ColumnLayout {
public:
    static constexpr std::size_t rowsShown = 9;

    TradePanel(World& world, Playground& playground);

    /// A row that shows, counted from the top; or null.
    [[nodiscard]] Morph* rowOf(bool isBuying, std::size_t row) const;

    void step(Seconds dt) override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

private:
    struct Counter {
        Label* heading = nullptr;
        Label* more = nullptr;
        std::vector<hud::ChoiceRow*> rows{};
        /// Each with how many there are.
        std::vector<std::pair<Ware, int>> stacks{};
        std::size_t first = 0;
    };

    void fill(std::size_t side, const std::vector<Ware>& wares, std::int64_t affords);
    void deal();
    void goBack();

    World& world_;
    Handle<Playground> playground_;
    Label& title_;
    Label& terms_;
    /// What is for sale, and what the hero could sell.
    std::array<Counter, 2> counters_;
    std::size_t side_ = 0;
    std::size_t picked_ = 0;
};

}  // namespace errant
