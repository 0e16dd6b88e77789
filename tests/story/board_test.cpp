#include "story/stage.hpp"

#include <errant/turns/timekeeper.hpp>

namespace {

using Seat = BoardPosition::Side;

BoardPosition boardOf(std::string_view squares, Seat turn) {
    BoardPosition position{.size = static_cast<int>(std::lround(std::sqrt(squares.size()))),
                           .turn = turn};
    for (const auto [square, letter] : std::views::enumerate(squares)) {
        if (letter != '.')
            position.at(static_cast<int>(square)) = letter == 'o' ? Seat::first : Seat::second;
    }
    return position;
}

std::size_t gamesFrom(const BoardRules& rules, const BoardPosition& position, int depth) {
    if (depth == 0) return 1;
    std::size_t count = 0;
    for (const BoardMove move : rules.movesIn(position)) {
        BoardPosition next = position;
        rules.play(next, move);
        count += gamesFrom(rules, next, depth - 1);
    }
    return count;
}

// The counts for the full boards are well known.
TEST(BoardRules, AllowAsManyOpeningsAsTheRealGamesDo) {
    const Reversi reversi(8);
    const Breakthrough breakthrough(8);
    EXPECT_EQ(gamesFrom(reversi, reversi.opening(), 5), 1396);
    EXPECT_EQ(gamesFrom(breakthrough, breakthrough.opening(), 3), 11132);
}

TEST(BoardRules, LetAPieceTakeOnlyAslantAndPassOverAPlayerWithNoMove) {
    EXPECT_THAT(Breakthrough().movesIn(boardOf("......xx....o............", Seat::first)),
                ElementsAre(BoardMove{12, 6}, BoardMove{12, 8}));
    BoardPosition position = boardOf("ox......ox......", Seat::first);
    Reversi(4).play(position, {2, 2});
    EXPECT_EQ(position.count(Seat::first), 4);
    EXPECT_EQ(position.turn, Seat::first);
}

TEST(BoardRules, AreRefusedIfTheirOpeningIsTooLargeOrHasNoMove) {
    struct Odd : Breakthrough {
        explicit Odd(int side) : size(side) {}
        [[nodiscard]] BoardPosition opening() const override { return {.size = size}; }
        int size;
    };
    GameBoard board;
    EXPECT_THAT(errorOf([&] { board.setRules(create<Odd>(9)); }),
                HasSubstr("Odd must be from 1 to 8 squares a side, not 9"));
    EXPECT_THAT(errorOf([&] { board.setRules(create<Odd>(5)); }), HasSubstr("Odd has no move"));
}

TEST(AnOpponent, TakesAWinAndStopsALoss) {
    Random random(1);
    const Breakthrough rules;
    EXPECT_LT(rules
                  .choose(boardOf("x...."
                                  "..o.."
                                  "...x."
                                  "....o"
                                  ".....",
                                  Seat::first),
                          3, random)
                  .to,
              5);
    EXPECT_EQ(rules.choose(boardOf("x...x"
                                   ".o..."
                                   "....."
                                   "....."
                                   "o....",
                                   Seat::second),
                           2, random),
              (BoardMove{0, 6}));
}

TEST(AnOpponent, PlaysOnlyLegalMovesAndBeatsOneWhoPlaysAtRandom) {
    const Breakthrough breakthrough;
    const Reversi reversi;
    for (const BoardRules* rules :
         std::initializer_list<const BoardRules*>{&breakthrough, &reversi}) {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random(seed);
            const Seat skilled = seed % 2 == 0 ? Seat::first : Seat::second;
            BoardPosition position = rules->opening();
            while (!rules->movesIn(position).empty()) {
                const BoardMove move =
                    rules->choose(position, position.turn == skilled ? 3 : 0, random);
                ASSERT_THAT(rules->movesIn(position), testing::Contains(move)) << seed;
                rules->play(position, move);
            }
            wins += rules->winnerOf(position) == skilled ? 1 : 0;
        }
        EXPECT_GE(wins, 17) << rules->inWords();
    }
}

class AChallenge : public testing::Test, protected StoryStage {
protected:
    AChallenge()
        : StoryStage(R"({"Id": "Table", "Class": "GameBoard", "Components": [{"Solid": {}}]},
            {"Id": "Fox", "BaseTemplates": ["Person"], "Components": [{"Wander": 1},
              {"Interaction": {"do": {"Challenge": {"skill": 0, "won": {"Tell": "map"}, "lost": {"Pay": 5}}}}}]})") {
        run(1);
        use(fox);
        until([&] { return board.isUnderWay(); });
    }

    GameBoard& board = ground.spawn<GameBoard>("Table", {3, 0});
    Sprite& fox = spawn("Fox", {1, -2});
};

TEST_F(AChallenge, IsWonByClicksOnTheBoardWhileLifeGoesOn) {
    const auto& panel = world.add<BoardPanel>(world, ground);
    Sprite& passer = spawn("Person", {0, 9});
    passer.agency().install<Patrol>(std::vector<Vec2>{{40, 9}});
    EXPECT_FALSE(board.play(fox, {5, 10}));
    EXPECT_FALSE(board.play(you, {22, 12}));
    Random chance(1);
    while (board.isUnderWay()) {
        run(150);
        frameOf(world);
        const BoardPosition before = board.state();
        if (!board.isUnderWay()) break;
        const BoardMove move = board.rules().choose(before, 4, chance);
        click(world, panel.pointOf(move.from));
        click(world, panel.pointOf(move.to));
        run(1);
        ASSERT_EQ(board.state().at(move.to), Seat::first);
    }
    EXPECT_TRUE(knows("map"));
    EXPECT_GT(passer.place().x, 20);
    run(400);
    EXPECT_NE(you.agency().find<Steered>(), nullptr);
    EXPECT_NE(fox.agency().find<Wander>(), nullptr);
    EXPECT_FALSE(ground.lens().zoom);
}

TEST_F(AChallenge, ShowsItsRulesClearOfTheHealthPanelInASmallWindow) {
    const auto& health = world.add<Pinned>().add<HealthPanel>(ground);
    const Morph& card = *world.add<BoardPanel>(world, ground).firstSubmorph()->firstSubmorph();
    world.resize({800, 500});
    run(2);
    frameOf(world);
    EXPECT_GT(card.size().x, 200);
    EXPECT_GT(card.bounds().min.x, health.bounds().max.x);
}

TEST_F(AChallenge, IsSavedInTheMiddleAndLostByResigning) {
    ground.post<BoardCommand>(you, BoardMove{22, 17});
    run(10);
    EXPECT_TRUE(goesOnAlikeWhenLoaded());
    ground.post<BoardCommand>(you, std::nullopt);
    run(400);
    EXPECT_EQ(Purse::coinsOf(you), 45);
    EXPECT_FALSE(knows("map"));
    EXPECT_EQ(board.playerOf(Seat::second), nullptr);
}

TEST_F(AChallenge, IsWonIfTheOpponentIsGone) {
    fox.remove();
    run(400);
    EXPECT_TRUE(knows("map"));
    EXPECT_NE(you.agency().find<Steered>(), nullptr);
}

TEST_F(AChallenge, GoesOnWhileTheOpponentIsTalkedToOrChallengedAgain) {
    spawn("Table", {3, -5});
    use(fox);
    fox.agency().install<Dialogue>(Dialogue::Lines{{"start", {.says = "Hush."}}});
    Conversation::begin(spawn("Person", fox.place() + Vec2{1, 0}), fox);
    run(60);
    EXPECT_EQ(board.playerOf(Seat::second), &fox);
    EXPECT_TRUE(board.isUnderWay());
}

TEST_F(AChallenge, IsAwaitedByNoTimeModeUntilItIsOver) {
    ground.agency().install<InterruptedTime>();
    EXPECT_THAT(Timekeeper::awaitedIn(ground), testing::IsEmpty());
    ground.agency().install<AlternatingTurns>();
    EXPECT_THAT(Timekeeper::awaitedIn(ground), testing::IsEmpty());
    ASSERT_TRUE(board.play(you, board.rules().movesIn(board.state()).front()));
    EXPECT_TRUE(until([&] { return board.state().turn == Seat::first; }));
    ground.agency().install<InterruptedTime>();
    BoardCommand(you, std::nullopt).applyTo(ground);
    EXPECT_THAT(Timekeeper::awaitedIn(ground), testing::ElementsAre(&you));
}

}  // namespace
