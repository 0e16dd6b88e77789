#pragma once

#include <errant/morphic/world.hpp>
#include <errant/turns/orders.hpp>

namespace errant {

class Label;

/// The player's side of turns, as a morph for the world. It paints the grid of whoever is awaited,
/// shows the way to the cell under the pointer, posts the orders, and says why a travel stopped.
/// The plain interface has one.
///
/// It binds these actions, unless the game has bound them or their keys:
/// "choose" (left click, Enter, pad A), "move only" (right click, pad X), "wait" (full stop, pad
/// B), "next member" (Tab, pad Y) and "follow" (F, pad Back). The directions pick a cell.
class TurnCursor : public Morph {
public:
    TurnCursor(World& world, Playground& playground);

    /// Whose grid it shows; null while no one is awaited.
    [[nodiscard]] Sprite* subject() const { return subject_.get(); }
    [[nodiscard]] const TurnGrid& grid() const { return grid_; }
    /// Null if the pointer is off the grid.
    [[nodiscard]] const GridCell* picked() const;
    /// What it says of that: "Run · 0.9 s".
    [[nodiscard]] const std::string& caption() const;

    void step(Seconds dt) override;
    void drawOn(Canvas& canvas) const override;
    void paintGround(Canvas& canvas) const override;
    [[nodiscard]] Morph* morphAt(Vec2 /*point*/) override { return nullptr; }

private:
    void bindActions();
    void followTheTurn();
    void followThePointer();
    void followTheKeys(Seconds dt);
    void show(Label& label, std::string words, Vec2 ground, double below);
    void showCaptions();
    [[nodiscard]] std::string describePick() const;
    void choose(bool takesOffer);
    void order(const Order& order);
    void changeParty(bool toNext);

    World& world_;
    Handle<Playground> playground_;
    Label* label_;
    Label* warning_;

    Handle<Sprite> subject_;
    TurnGrid grid_;
    Tick madeAt_ = -1;
    std::optional<std::size_t> picked_;
    /// For a point beyond the grid.
    std::optional<Vec2> farGoal_;
    std::vector<Vec2> farWay_;

    Vec2 pointer_;
    bool isByKeys_ = false;
    Seconds repeatIn_{};
    /// Presses since the last step, so that a quick tap is not missed.
    Vec2 tapped_;
    Seconds shownFor_{};
};

}  // namespace errant
