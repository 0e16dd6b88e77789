#pragma once

#include <errant/combat/effect.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/playground/command.hpp>
#include <errant/story/board_rules.hpp>
#include <errant/turns/pastime.hpp>

namespace errant {

/// The signal that each player's agency gets when a game is over, and then the board's.
struct MatchEnded {
    /// Null after a draw.
    Sprite* winner;
};

/// A table with a board on top, at which two play while the world goes on. The first sits at its
/// south-east corner, and has the light pieces. A game begins when both seats are taken.
class GameBoard : public Sprite {
public:
    using Side = BoardPosition::Side;

    /// What befalls the first player. Their source is the second.
    struct Stakes {
        Effects won{};
        Effects lost{};

        void describe(Fields& fields);
    };

    GameBoard();

    /// At first `Breakthrough`. Throws for null.
    void setRules(std::unique_ptr<BoardRules> rules);
    [[nodiscard]] const BoardRules& rules() const { return *rules_; }
    [[nodiscard]] const BoardPosition& state() const { return state_; }
    [[nodiscard]] bool isUnderWay() const { return isUnderWay_; }
    /// Of the last game; none after a draw.
    [[nodiscard]] Side winner() const { return winner_; }
    [[nodiscard]] Sprite* playerOf(Side side) const;
    /// None for one who has no seat.
    [[nodiscard]] Side sideOf(const Sprite& player) const;

    /// These two are in its own coordinates.
    [[nodiscard]] Vec2 seatOf(Side side) const;
    [[nodiscard]] Rect squareAt(int square) const;

    /// In the first seat that is free. False if there is none.
    bool seat(Sprite& player);
    /// It gives up its seat, and so loses any game under way.
    void leave(const Sprite& player);
    /// For the next game to end.
    void setStakes(Stakes stakes) { stakes_ = std::move(stakes); }
    /// False, with nothing changed, unless it is legal and that player's turn.
    bool play(const Sprite& player, BoardMove move);

    void step(Seconds dt) override;
    void drawOn(Canvas& canvas) const override;
    void describe(Fields& fields) override;

private:
    void finish(Side winner);
    void drawPiece(const Canvas& top, Vec2 middle, Side side) const;

    std::unique_ptr<BoardRules> rules_;
    double boardSize_ = 1.1;
    BoardPosition state_;
    std::array<Handle<Sprite>, 2> players_;
    Stakes stakes_;
    bool isUnderWay_ = false;
    Side winner_ = Side::none;
    std::optional<BoardMove> lastMove_;
    /// Of the last move, or of the end of the last game.
    Tick changedAt_ = 0;
};

/// Takes a seat at a board, and plays. The hero's moves are the player's, unless it autoplays. It
/// leaves if it is interrupted or struck.
class PlayAtBoard : public Pastime {
public:
    struct Options {
        /// How many moves it looks ahead, from 0 to 8.
        int skill = 3;
        /// It succeeds after that many; with 0 it plays for ever.
        int games = 0;
        /// About how long it thinks.
        Seconds thinks{1.2};
    };

    PlayAtBoard() = default;
    PlayAtBoard(GameBoard& board, Options options) : board_(board), options_(options) {}

    [[nodiscard]] GameBoard* board() const { return board_.get(); }
    /// True once it has played its games, and only lingers.
    [[nodiscard]] bool isFinished() const {
        return options_.games > 0 && played_ >= options_.games;
    }
    [[nodiscard]] std::string doing() const override { return "playing a board game"; }

    void attached() override;
    void describe(Fields& fields) override;

private:
    void next() override;
    void activityFailed(const Activity& /*activity*/) override {}
    void interrupted() override { ended(); }
    void ended() override;
    void onEnd(const MatchEnded& end);
    void onHurt(const Hurt& hurt);

    Handle<GameBoard> board_;
    Options options_;
    int played_ = 0;
    bool hasWalked_ = false;
    bool hasThought_ = false;
};

/// The target and the source play one game at the nearest board that is free, within 12 m.
class Challenge : public Effect {
public:
    explicit Challenge(GameBoard::Stakes stakes = {}, int skill = 3)
        : stakes_(std::move(stakes)), skill_(skill) {}

    [[nodiscard]] std::string inWords() const override { return "begins a board game"; }
    void describe(Fields& fields) override;

private:
    void takeHold(const Occasion& occasion) const override;

    GameBoard::Stakes stakes_;
    int skill_;
};

/// For the interface: a move at the board where the player sits, or with none, to resign.
class BoardCommand : public Command {
public:
    BoardCommand() = default;
    BoardCommand(Sprite& player, std::optional<BoardMove> move) : player_(player), move_(move) {}

    void applyTo(Playground& playground) override;
    void describe(Fields& fields) override;

private:
    Handle<Sprite> player_;
    std::optional<BoardMove> move_;
};

}  // namespace errant
