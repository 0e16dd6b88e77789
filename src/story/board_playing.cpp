#include <errant/behavior/activities.hpp>
#include <errant/motion/riding.hpp>
#include <errant/playground/playground.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/game_board.hpp>
#include <errant/story/remark.hpp>

namespace errant {
namespace {

constexpr FieldRange boardSkills{.least = 0, .most = BoardRules::bestSkill};

}  // namespace

void PlayAtBoard::attached() {
    agency().listen<&PlayAtBoard::onEnd>(*this);
    agency().listen<&PlayAtBoard::onHurt>(*this);
}

void PlayAtBoard::onEnd(const MatchEnded& /*end*/) { played_ += played_ < options_.games ? 1 : 0; }

void PlayAtBoard::onHurt(const Hurt& hurt) {
    if (&hurt.victim == &sprite() && hurt.damage.isBlow) fail("it was struck");
}

void PlayAtBoard::ended() {
    hasWalked_ = false;
    if (board_) board_->leave(sprite());
}

void PlayAtBoard::next() {
    Sprite& own = sprite();
    if (board_.isGone()) return fail("there is no board");
    if (isFinished()) {
        // It lingers over the last position.
        return std::exchange(hasWalked_, false) ? start<Wait>(1.5s) : succeed();
    }
    if (!board_ || !board_->seat(own)) return start<Wait>(1s);
    const GameBoard::Side side = board_->sideOf(own);
    if (!std::exchange(hasWalked_, true))
        return travel(board_->placement().apply(board_->seatOf(side)), {.within = 0.1});
    own.setHeading((board_->place() - own.place()).angle());
    const bool hasOpponent = board_->playerOf(BoardPosition::opponentOf(side)) != nullptr;
    if (options_.games > 0 && !hasOpponent && !board_->isUnderWay() && !suspended().empty())
        return fail("no one came to play");
    const bool isSteered = &own == playground().hero() && !playground().isAutoplaying();
    if (isSteered || !board_->isUnderWay() || board_->state().turn != side)
        return start<Wait>(0.2s);
    if (!std::exchange(hasThought_, !hasThought_))
        return start<Wait>(options_.thinks * random().between(0.5, 1.5));
    board_->play(own, board_->rules().choose(board_->state(), options_.skill, random()));
}

void PlayAtBoard::describe(Fields& fields) {
    fields("board", board_);
    fields("skill", options_.skill, boardSkills);
    fields("games", options_.games, {.least = 0});
    fields("thinks", options_.thinks, {.least = 0, .most = 3600});
    Mission::describe(fields);
    fields.internal("played", played_);
    fields.internal("hasWalked", hasWalked_);
    fields.internal("hasThought", hasThought_);
}

void Challenge::takeHold(const Occasion& occasion) const {
    constexpr double farthest = 12;
    Sprite* challenger = occasion.target;
    Sprite* opponent = occasion.source;
    if (challenger == nullptr || opponent == nullptr || opponent->isRemoved() ||
        challenger == opponent)
        return;
    auto* board = static_cast<GameBoard*>(
        occasion.playground.space().nearest(opponent->place(), farthest, [](const Sprite& each) {
            const auto* table = dynamic_cast<const GameBoard*>(&each);
            return table != nullptr && table->playerOf(GameBoard::Side::first) == nullptr &&
                   table->playerOf(GameBoard::Side::second) == nullptr;
        }));
    const bool isEngaged = opponent->agency().find<Pastime>() != nullptr;
    if (board == nullptr || isEngaged) {
        opponent->agency().install<Remark>(isEngaged ? "After this game."
                                                     : "There is no board free.");
        return;
    }
    Riding::dismount(*challenger);
    challenger->agency().remove<Conversation>();
    opponent->agency().remove<Attending>();
    interrupt<PlayAtBoard>(*challenger, *board, PlayAtBoard::Options{.skill = 4, .games = 1});
    interrupt<PlayAtBoard>(*opponent, *board, PlayAtBoard::Options{.skill = skill_, .games = 1});
    board->seat(*challenger);
    board->seat(*opponent);
    board->setStakes(stakes_);
}

void Challenge::describe(Fields& fields) {
    stakes_.describe(fields);
    fields("skill", skill_, boardSkills);
    Effect::describe(fields);
}

void BoardCommand::applyTo(Playground& /*playground*/) {
    auto* playing = player_.find<PlayAtBoard>();
    if (playing == nullptr) return;
    if (!move_) return playing->fail("it resigned");
    if (GameBoard* board = playing->board()) board->play(*player_, *move_);
}

void BoardCommand::describe(Fields& fields) {
    fields("player", player_);
    fields("move", move_);
}

}  // namespace errant
