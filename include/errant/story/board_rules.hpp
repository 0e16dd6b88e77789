#pragma once

#include <errant/core/described.hpp>
#include <errant/core/random.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace errant {

/// The state of a game for two. Squares are numbered in rows, from the second player's side.
struct BoardPosition {
    static constexpr int largestSide = 8;
    enum class Side : std::uint8_t { none, first, second };

    int size = 0;
    /// Whose piece is on each.
    std::array<Side, std::size_t{largestSide} * largestSide> squares{};
    Side turn = Side::first;

    static constexpr Side opponentOf(Side side) {
        return side == Side::first ? Side::second : Side::first;
    }
    [[nodiscard]] bool has(int column, int row) const {
        return column >= 0 && row >= 0 && column < size && row < size;
    }
    [[nodiscard]] Side& at(int square) { return squares.at(static_cast<std::size_t>(square)); }
    [[nodiscard]] Side at(int square) const { return squares.at(static_cast<std::size_t>(square)); }
    [[nodiscard]] int count(Side side) const {
        return static_cast<int>(std::ranges::count(squares, side));
    }

    void describe(Fields& fields);
};

struct BoardMove {
    /// For a piece that is placed, the same as `to`.
    int from = 0;
    int to = 0;

    bool operator==(const BoardMove&) const = default;
    void describe(Fields& fields);
};

/// The rules of a board game. Override these, and an opponent can play it. It keeps no state.
class BoardRules : public Described {
public:
    static constexpr int bestSkill = 8;

    [[nodiscard]] virtual BoardPosition opening() const = 0;
    /// Those of the side whose turn it is. With none, the game is over.
    [[nodiscard]] virtual std::vector<BoardMove> movesIn(const BoardPosition& position) const = 0;
    /// It also says whose turn is next.
    virtual void play(BoardPosition& position, BoardMove move) const = 0;
    /// Of a game that is over; none for a draw.
    [[nodiscard]] virtual BoardPosition::Side winnerOf(const BoardPosition& position) const = 0;
    /// How well the first player stands, within 100,000 of 0.
    [[nodiscard]] virtual int scoreOf(const BoardPosition& position) const = 0;
    /// The rules for the player, as a key for `Playground::text`.
    [[nodiscard]] virtual std::string inWords() const = 0;

    /// One of the best, looking `skill` moves ahead or as far as 20,000 positions allow. With a
    /// skill of 0 it is any. Throws if the game is over.
    [[nodiscard]] BoardMove choose(const BoardPosition& position, int skill, Random& random) const;
};

/// A piece steps forward, straight or aslant, and takes only aslant. The first across wins.
class Breakthrough : public BoardRules {
public:
    /// Throws unless it is from 5 to 8.
    explicit Breakthrough(int size = 5);

    [[nodiscard]] BoardPosition opening() const override;
    [[nodiscard]] std::vector<BoardMove> movesIn(const BoardPosition& position) const override;
    void play(BoardPosition& position, BoardMove move) const override;
    [[nodiscard]] BoardPosition::Side winnerOf(const BoardPosition& position) const override;
    [[nodiscard]] int scoreOf(const BoardPosition& position) const override;
    [[nodiscard]] std::string inWords() const override;
    void describe(Fields& fields) override;

private:
    int size_;
};

/// A piece that is placed turns those that it outflanks. The most pieces win.
class Reversi : public BoardRules {
public:
    /// Throws unless it is 4, 6 or 8.
    explicit Reversi(int size = 6);

    [[nodiscard]] BoardPosition opening() const override;
    [[nodiscard]] std::vector<BoardMove> movesIn(const BoardPosition& position) const override;
    void play(BoardPosition& position, BoardMove move) const override;
    [[nodiscard]] BoardPosition::Side winnerOf(const BoardPosition& position) const override;
    [[nodiscard]] int scoreOf(const BoardPosition& position) const override;
    [[nodiscard]] std::string inWords() const override;
    void describe(Fields& fields) override;

private:
    int size_;
};

}  // namespace errant
