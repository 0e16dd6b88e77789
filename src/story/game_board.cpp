#include <errant/graphics/canvas.hpp>
#include <errant/playground/playground.hpp>
#include <errant/story/game_board.hpp>
#include "story/occasion.hpp"

#include <fmt/core.h>

namespace errant {
namespace {

BoardPosition openingOf(const BoardRules& rules) {
    const BoardPosition opening = rules.opening();
    if (opening.size < 1 || opening.size > BoardPosition::largestSide)
        throw Error(fmt::format("the opening of {} must be from 1 to {} squares a side, not {}",
                                cppName(typeid(rules)), BoardPosition::largestSide, opening.size));
    if (rules.movesIn(opening).empty())
        throw Error(fmt::format("the opening of {} has no move", cppName(typeid(rules))));
    return opening;
}

}  // namespace

void GameBoard::Stakes::describe(Fields& fields) {
    fields("won", won);
    fields("lost", lost);
}

GameBoard::GameBoard() {
    setShape(ConvexPolygon::rectangle({1.3, 1.3}));
    setHeight(0.7);
    setRules(create<Breakthrough>());
    setStepTime(0.25s);
}

void GameBoard::setRules(std::unique_ptr<BoardRules> rules) {
    if (!rules) throw Error("a GameBoard needs rules");
    state_ = openingOf(*rules);
    rules_ = std::move(rules);
    lastMove_.reset();
}

Sprite* GameBoard::playerOf(Side side) const {
    return side == Side::none ? nullptr : players_[side == Side::first ? 0 : 1].get();
}

GameBoard::Side GameBoard::sideOf(const Sprite& player) const {
    if (players_[0].get() == &player) return Side::first;
    return players_[1].get() == &player ? Side::second : Side::none;
}

Vec2 GameBoard::seatOf(Side side) const {
    const Rect table = shape().bounds();
    // The first stands aside, so as not to hide the board from the camera.
    return side == Side::first ? Vec2{table.max.x + 0.62, table.max.y} : Vec2{0, table.min.y - 0.5};
}

Rect GameBoard::squareAt(int square) const {
    const int size = std::max(1, state_.size);
    const int row = square / size;
    const double side = boardSize_ / size;
    return Rect::sized(Vec2{square % size - size / 2.0, row - size / 2.0} * side, {side, side});
}

bool GameBoard::seat(Sprite& player) {
    if (sideOf(player) != Side::none) return true;
    auto* const free = std::ranges::find_if(players_, &Handle<Sprite>::isGone);
    if (free == players_.end() || isUnderWay_) return false;
    *free = player;
    return true;
}

void GameBoard::leave(const Sprite& player) {
    const Side side = sideOf(player);
    if (side == Side::none) return;
    if (isUnderWay_) finish(BoardPosition::opponentOf(side));
    stakes_ = {};
    players_[side == Side::first ? 0 : 1] = {};
}

bool GameBoard::play(const Sprite& player, BoardMove move) {
    if (!isUnderWay_ || sideOf(player) != state_.turn ||
        !std::ranges::contains(rules_->movesIn(state_), move))
        return false;
    playground().cue({state_.at(move.to) != Side::none ? "capture" : "piece", this});
    rules_->play(state_, move);
    lastMove_ = move;
    changedAt_ = playground().now();
    if (rules_->movesIn(state_).empty()) finish(rules_->winnerOf(state_));
    return true;
}

void GameBoard::finish(Side winner) {
    const Deferral deferral;
    isUnderWay_ = false;
    winner_ = winner;
    changedAt_ = playground().now();
    const std::array<Handle<Sprite>, 2> players = players_;
    const MatchEnded ended{playerOf(winner)};
    if (const Stakes stakes = std::exchange(stakes_, {}); players[0] && winner != Side::none)
        (winner == Side::first ? stakes.won : stakes.lost)
            .apply(story::occasionOf(players[1], *players[0]));
    for (const Handle<Sprite>& each : players) {
        if (each) each->agency().emit(ended);
    }
    agency().emit(ended);
}

void GameBoard::step(Seconds /*dt*/) {
    // So that the last position is seen.
    constexpr double pause = 3;
    if (isUnderWay_) {
        if (players_[0].isGone() || players_[1].isGone())
            finish(players_[0] ? Side::first : Side::second);
    } else if (players_[0] && players_[1] &&
               (!lastMove_ ||
                toSeconds(playground().now()) - toSeconds(changedAt_) > Seconds(pause))) {
        state_ = openingOf(*rules_);
        lastMove_.reset();
        isUnderWay_ = true;
    }
}

void GameBoard::drawPiece(const Canvas& top, Vec2 middle, Side side) const {
    static const ConvexPolygon disc = ConvexPolygon::regular(14, 0.36);
    const Color color = Color::hex(side == Side::first ? 0xfff3d6 : 0xb8352c);
    const Canvas at = top.at(middle).scaled(squareAt(0).size().x);
    at.spot({0.08, 0.1}, 0.55, Color::hex(0x100a08).withAlpha(0.6));
    at.fill(disc, color.brightened(0.6));
    at.at({0, -0.12}).fillShaded(disc, color, 0.6);
}

void GameBoard::drawOn(Canvas& canvas) const {
    constexpr double slide = 0.25;
    Sprite::drawOn(canvas);
    const Canvas top = canvas.raised(height() + 0.01);
    top.fill(Rect::around({}, boardSize_ / 2 + 0.03), Color::hex(0x2c1c16));
    const int squares = state_.size * state_.size;
    for (int square = 0; square < squares; ++square) {
        const Color wood = Color::hex(
            (square / state_.size + square % state_.size) % 2 == 0 ? 0xb98f5c : 0x6b4630);
        const bool wasLast = lastMove_ && (square == lastMove_->to || square == lastMove_->from);
        top.fill(squareAt(square), wasLast ? wood.mixed(Color::hex(0xffd866), 0.35) : wood);
    }
    const double progress =
        std::clamp((canvas.scene().time - toSeconds(changedAt_).count()) / slide, 0.0, 1.0);
    for (int square = 0; square < squares; ++square) {
        if (state_.at(square) == Side::none) continue;
        const int from = lastMove_ && square == lastMove_->to ? lastMove_->from : square;
        drawPiece(
            top,
            lerp(squareAt(from).center(), squareAt(square).center(), ease(Easing::inOut, progress)),
            state_.at(square));
    }
}

void GameBoard::describe(Fields& fields) {
    Sprite::describe(fields);
    if (fields("rules", rules_)) setRules(rules_ ? std::move(rules_) : create<Breakthrough>());
    fields("boardSize", boardSize_, {.least = 0.1, .most = 100});
    fields.internal("state", state_);
    fields.internal("players", players_);
    fields.internal("stakes", stakes_);
    fields.internal("isUnderWay", isUnderWay_);
    fields.internal("winner", winner_);
    fields.internal("lastMove", lastMove_);
    fields.internal("changedAt", changedAt_);
}

}  // namespace errant
