#include <errant/core/fields.hpp>
#include <errant/story/board_rules.hpp>

namespace errant {
namespace {

/// Negamax with alpha-beta pruning.
class BoardSearch {
public:
    static constexpr int won = 1'000'000;

    explicit BoardSearch(const BoardRules& rules) : rules_(rules) {}

    [[nodiscard]] bool isSpent() const { return positionsLeft_ < 0; }

    /// For the side that makes the move, given that it is sure of `least` and can have `most`.
    int worthOf(BoardPosition position, BoardMove move, int depth, int least, int most) {
        const BoardPosition::Side mover = position.turn;
        rules_.play(position, move);
        return position.turn == mover ? worthOf(position, depth - 1, least, most)
                                      : -worthOf(position, depth - 1, -most, -least);
    }

private:
    int worthOf(const BoardPosition& position, int depth, int least, int most) {
        --positionsLeft_;
        const std::vector<BoardMove> moves = rules_.movesIn(position);
        if (moves.empty()) {
            const BoardPosition::Side winner = rules_.winnerOf(position);
            if (winner == BoardPosition::Side::none) return 0;
            // It wins as soon as it can, and loses as late.
            return winner == position.turn ? won + depth : -won - depth;
        }
        if (depth == 0 || isSpent())
            return position.turn == BoardPosition::Side::first ? rules_.scoreOf(position)
                                                               : -rules_.scoreOf(position);
        int best = -2 * won;
        for (std::size_t i = 0; i < moves.size() && best < most; ++i)
            best = std::max(best, worthOf(position, moves[i], depth, std::max(least, best), most));
        return best;
    }

    const BoardRules& rules_;
    int positionsLeft_ = 20'000;
};

}  // namespace

BoardMove BoardRules::choose(const BoardPosition& position, int skill, Random& random) const {
    const std::vector<BoardMove> moves = movesIn(position);
    std::vector<BoardMove> best = moves;
    BoardSearch search(*this);
    for (int depth = 1; depth <= std::min(skill, bestSkill); ++depth) {
        std::vector<BoardMove> found;
        int most = -2 * BoardSearch::won;
        for (const BoardMove move : moves) {
            const int worth = search.worthOf(position, move, depth, most - 1, 2 * BoardSearch::won);
            if (worth > most) found.clear();
            if (worth >= most) found.push_back(move);
            most = std::max(most, worth);
        }
        if (search.isSpent()) break;
        best = std::move(found);
    }
    return random.pick(best);
}

void BoardPosition::describe(Fields& fields) {
    if (fields("size", size)) size = std::clamp(size, 0, largestSide);
    fields("squares", squares);
    fields("turn", turn);
}

void BoardMove::describe(Fields& fields) {
    fields("from", from);
    fields("to", to);
}

}  // namespace errant
