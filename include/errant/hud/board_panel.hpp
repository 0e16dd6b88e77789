#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>
#include <errant/story/game_board.hpp>
#include <errant/widgets/label.hpp>
#include <errant/widgets/layout.hpp>

namespace errant {

/// While the hero sits at a `GameBoard`, this draws the view in, shows the rules and the moves that
/// are open, and takes the pointer and the keys. A click or Enter picks a piece and then a square,
/// the directions move the cursor, and Escape twice resigns. Add it to the world.
class BoardPanel : public Morph {
public:
    BoardPanel(World& world, Playground& playground);

    /// Where the middle of a square was last drawn, in the world's points.
    [[nodiscard]] Vec2 pointOf(int square) const {
        return points_.at(static_cast<std::size_t>(square));
    }

    void step(Seconds dt) override;
    void paintGround(Canvas& canvas) const override;
    [[nodiscard]] bool wantsEvent(const Event& event) const override;
    void handleEvent(const Event& event) override;

private:
    [[nodiscard]] GameBoard* board() const;
    /// None unless it is the hero's turn.
    [[nodiscard]] std::vector<BoardMove> openMoves() const;
    [[nodiscard]] const char* status() const;
    void ownerResized() override;
    void drawViewIn(Seconds dt);
    bool pointAt(Vec2 point);
    void takeSquare();

    World& world_;
    Handle<Playground> playground_;
    Label* status_;
    Label* rules_;
    Label* hint_;
    mutable std::vector<Vec2> points_;
    int cursor_ = 0;
    std::optional<int> lifted_;
    bool isOwnTurn_ = false;
    bool isResigning_ = false;
    /// From 0, the usual view, to 1, that of the board which is at `focus_`.
    double closeness_ = 0;
    Vec2 focus_;
    double boardSize_ = 1;
};

}  // namespace errant
