#include <errant/core/fields.hpp>
#include <errant/story/board_rules.hpp>

namespace errant {
namespace {

using BoardSide = BoardPosition::Side;

constexpr FieldRange breakthroughSizes{.least = 5, .most = BoardPosition::largestSide};

BoardSide whoIsAcross(const BoardPosition& position) {
    for (int column = 0; column < position.size; ++column) {
        if (position.at(column) == BoardSide::first) return BoardSide::first;
        if (position.at(position.size * (position.size - 1) + column) == BoardSide::second)
            return BoardSide::second;
    }
    return BoardSide::none;
}

/// Calls `visit` on each square that a piece placed there would turn.
template <class Visit>
void forEachOutflanked(const BoardPosition& position, int square, const Visit& visit) {
    const int size = position.size;
    for (int way = 0; way < 9; ++way) {
        const int across = way % 3 - 1;
        const int down = way / 3 - 1;
        const auto sideAt = [&](int steps) {
            const int column = square % size + across * steps;
            const int row = square / size + down * steps;
            return position.has(column, row) ? position.at(row * size + column) : BoardSide::none;
        };
        int steps = 1;
        while (sideAt(steps) == BoardPosition::opponentOf(position.turn)) ++steps;
        if (sideAt(steps) != position.turn) continue;
        while (--steps > 0) visit(square + steps * (down * size + across));
    }
}

bool isReversiSize(int size) { return size == 4 || size == 6 || size == 8; }

}  // namespace

Breakthrough::Breakthrough(int size)
    : size_(static_cast<int>(breakthroughSizes.check(size, "the size of Breakthrough"))) {}

BoardPosition Breakthrough::opening() const {
    BoardPosition position{.size = size_};
    // The smallest board has room for one row each, and a piece before each corner.
    for (int i = 0; i < 2 * size_; ++i) {
        if (size_ == 5 && i > size_ && i < 2 * size_ - 1) continue;
        position.at(i) = BoardSide::second;
        position.at(size_ * size_ - 1 - i) = BoardSide::first;
    }
    return position;
}

std::vector<BoardMove> Breakthrough::movesIn(const BoardPosition& position) const {
    std::vector<BoardMove> moves;
    if (whoIsAcross(position) != BoardSide::none) return moves;
    const int size = position.size;
    for (int from = 0; from < size * size; ++from) {
        if (position.at(from) != position.turn) continue;
        const int row = from / size + (position.turn == BoardSide::first ? -1 : 1);
        for (int column = from % size - 1; column <= from % size + 1; ++column) {
            if (!position.has(column, row)) continue;
            const BoardSide there = position.at(row * size + column);
            if (there == BoardSide::none || (there != position.turn && column != from % size))
                moves.push_back({from, row * size + column});
        }
    }
    return moves;
}

void Breakthrough::play(BoardPosition& position, BoardMove move) const {
    position.at(move.to) = std::exchange(position.at(move.from), BoardSide::none);
    position.turn = BoardPosition::opponentOf(position.turn);
}

BoardSide Breakthrough::winnerOf(const BoardPosition& position) const {
    const BoardSide across = whoIsAcross(position);
    return across != BoardSide::none ? across : BoardPosition::opponentOf(position.turn);
}

int Breakthrough::scoreOf(const BoardPosition& position) const {
    int score = 0;
    for (int square = 0; square < position.size * position.size; ++square) {
        const BoardSide side = position.at(square);
        const int advance = side == BoardSide::first ? position.size - 1 - square / position.size
                                                     : square / position.size;
        // One on the home row guards it.
        const int worth = 20 + (advance == 0 ? 3 : advance);
        if (side != BoardSide::none) score += side == BoardSide::first ? worth : -worth;
    }
    return score;
}

std::string Breakthrough::inWords() const {
    return "Step a piece forward, straight or aslant. It takes only aslant. The first to reach the "
           "far row wins.";
}

void Breakthrough::describe(Fields& fields) {
    if (fields("size", size_, breakthroughSizes))
        size_ = std::clamp(size_, 5, BoardPosition::largestSide);
}

Reversi::Reversi(int size) : size_(size) {
    if (!isReversiSize(size)) throw Error("the size of Reversi is 4, 6 or 8");
}

BoardPosition Reversi::opening() const {
    const int size = isReversiSize(size_) ? size_ : 6;
    BoardPosition position{.size = size};
    const int middle = (size + 1) * (size / 2 - 1);
    position.at(middle) = position.at(middle + size + 1) = BoardSide::second;
    position.at(middle + 1) = position.at(middle + size) = BoardSide::first;
    return position;
}

std::vector<BoardMove> Reversi::movesIn(const BoardPosition& position) const {
    std::vector<BoardMove> moves;
    for (int square = 0; square < position.size * position.size; ++square) {
        bool turnsAny = false;
        if (position.at(square) == BoardSide::none)
            forEachOutflanked(position, square, [&](int /*turned*/) { turnsAny = true; });
        if (turnsAny) moves.push_back({square, square});
    }
    return moves;
}

void Reversi::play(BoardPosition& position, BoardMove move) const {
    const BoardPosition before = position;
    forEachOutflanked(before, move.to, [&](int turned) { position.at(turned) = before.turn; });
    position.at(move.to) = before.turn;
    position.turn = BoardPosition::opponentOf(before.turn);
    if (movesIn(position).empty()) position.turn = before.turn;
}

BoardSide Reversi::winnerOf(const BoardPosition& position) const {
    const int lead = position.count(BoardSide::first) - position.count(BoardSide::second);
    if (lead == 0) return BoardSide::none;
    return lead > 0 ? BoardSide::first : BoardSide::second;
}

int Reversi::scoreOf(const BoardPosition& position) const {
    const int size = position.size;
    const auto fromEdge = [&](int index) {
        return std::min(index, size - 1 - index);
    };
    int score = 0;
    for (int square = 0; square < size * size; ++square) {
        if (position.at(square) == BoardSide::none) continue;
        // A corner can never be turned, and the squares beside it give it away.
        const int fromCorner = std::max(fromEdge(square % size), fromEdge(square / size));
        const int elsewhere = fromCorner == 1 ? -4 : 1;
        const int worth = fromCorner == 0 ? 25 : elsewhere;
        score += position.at(square) == BoardSide::first ? worth : -worth;
    }
    return score;
}

std::string Reversi::inWords() const {
    return "Place a piece so that it outflanks a line of theirs, and they turn. The most pieces "
           "win.";
}

void Reversi::describe(Fields& fields) {
    fields("size", size_);
    fields.require(isReversiSize(size_), "the size of Reversi is 4, 6 or 8");
}

}  // namespace errant
