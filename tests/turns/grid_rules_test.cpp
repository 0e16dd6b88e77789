#include "turns/by_turns.hpp"

namespace {

class GridRules : public ByTurns {
protected:
    GridRules() { playground.agency().install<InterruptedTime>(); }

    bool hasRun() { return std::ranges::any_of(MoveGrid::of(hero).cells, &GridCell::isRun); }
    double meanArea() {
        const TurnGrid grid = MoveGrid::of(hero);
        double sum = 0;
        for (const GridCell& cell : grid.cells) sum += cell.outline.area();
        return sum / static_cast<double>(grid.cells.size());
    }
};

// A rule of a game's own: the grid is small, and has nothing to the west.
class Gale : public Responsibility<Gale> {
public:
    void attached() override {
        agency().listen<&Gale::onShaping>(*this);
        agency().listen<&Gale::onMade>(*this);
    }

private:
    void onShaping(const ShapingGrid& shaping) const { shaping.shape.radius = radius_; }
    void onMade(const GridMade& made) const {
        std::erase_if(made.grid.cells,
                      [&](const GridCell& cell) { return cell.site().x < least_; });
    }

    double radius_ = 3;
    double least_ = 0.5;
};

TEST_F(GridRules, AShortMoveIsSlowAndALongOneIsARunThatCannotBeRepeated) {
    const GridCell step = cellNear({1.3, 0});
    const GridCell dash = cellNear({6, 0});
    EXPECT_LT(step.site().length() / step.duration.count(), 2.6);
    EXPECT_GT(dash.site().length() / dash.duration.count(), 3.9);
    ASSERT_TRUE(dash.isRun);
    play(Order::moveTo(dash.site()));
    EXPECT_FALSE(hasRun());
    EXPECT_LT(cellNear({20, 0}).site().distanceTo(hero.place()), 3.5);
    play(Order::wait());
    EXPECT_TRUE(hasRun());
}

TEST_F(GridRules, IsNewEachTurnAndAskingForItChangesNothing) {
    const TypeRegistry types = standardTypes();
    const std::uint64_t hash = stateHash(playground, types);
    const Vec2 site = cellNear({3, 0}).site();
    EXPECT_EQ(cellNear({3, 0}).site(), site);
    EXPECT_EQ(stateHash(playground, types), hash);
    play(Order::wait());
    EXPECT_NE(cellNear({3, 0}).site(), site);
}

TEST_F(GridRules, AStunGivesLargerCellsUntilItWearsOff) {
    const double usual = meanArea();
    hero.agency().install<Stunned>(0.9s);
    EXPECT_GT(meanArea(), 2.5 * usual);
    play(Order::wait());
    play(Order::wait());
    EXPECT_NEAR(meanArea(), usual, 0.2);
}

TEST_F(GridRules, AGameAddsRulesOfItsOwnButCannotTakeTheCharactersCell) {
    playground.agency().install<Gale>();
    const TurnGrid grid = MoveGrid::of(hero);
    EXPECT_EQ(grid.cells[0].site(), Vec2{});
    EXPECT_GT(grid.cells.size(), 3);
    EXPECT_FALSE(Orders::give(hero, Order::moveTo({-2, 0})));
    EXPECT_FALSE(Orders::give(hero, Order::moveTo({4.5, 0})));
}

TEST_F(GridRules, SquaresAndHexagonsLieFixedOnTheGround) {
    hero.setPosition({0.3, 0.4});
    hero.agency().install<SquareGrid>();
    EXPECT_THAT(cellNear({2.4, -1.4}).site(), isNear({2.5, -1.5}));
    EXPECT_NEAR(cellNear({2.4, -1.4}).outline.area(), 1, 1e-6);
    hero.agency().install<HexGrid>();
    const GridCell hexagon = cellNear({2, 1});
    EXPECT_EQ(hexagon.outline.vertices().size(), 6);
    play(Order::moveTo(cellNear({0, -1}).site()));
    EXPECT_THAT(cellNear({2, 1}).site(), isNear(hexagon.site()));
}

TEST_F(GridRules, GroundThatWasSeenLatelyKeepsItsCellsForAWhile) {
    hero.agency().install<Sight>(Sight::Options{.cone = Angle::degrees(120)});
    EXPECT_GT(cellNear({-3, 0}).site().x, -1.5);
    hero.setHeading(Angle::degrees(180));
    play(Order::wait());
    hero.setHeading({});
    EXPECT_LT(cellNear({-3, 0}).site().x, -2);
    for (int turn = 0; turn < 21; ++turn) play(Order::wait());
    EXPECT_GT(cellNear({-3, 0}).site().x, -1.5);
}

TEST_F(GridRules, ACellOffersWhatItHoldsAndADoorOffersToOpen) {
    Sprite& coin = addSprite(playground, {2, 2});
    coin.agency().install<PickUpOffer>();
    Sprite& door = addWall(playground, {-1, 0}, {0.3, 1.5});
    const auto& swing = door.agency().install<SwingDoor>();
    const TurnGrid grid = MoveGrid::of(hero);
    ASSERT_NE(grid.cellOf(coin), nullptr);
    EXPECT_EQ(grid.cellOf(coin)->verb, "pick up");
    play(Order::use(coin));
    EXPECT_EQ(coin.carrier(), &hero);
    EXPECT_EQ(MoveGrid::of(hero).cellOf(coin), nullptr);
    play(Order::use(door));
    EXPECT_TRUE(swing.isOpen());
}

TEST_F(GridRules, WhatIsTooHighIsNotOfferedAndOneThatCannotMoveIsAskedAgain) {
    Sprite& apple = addSprite(playground, {2, 2});
    apple.setElevation(8);
    apple.agency().install<PickUpOffer>();
    EXPECT_EQ(MoveGrid::of(hero).cellOf(apple), nullptr);
    ASSERT_TRUE(Orders::give(hero, Order::travelTo({20, 0})));
    hero.agency().install<Speed>(0.0);
    EXPECT_LT(playOn(), 120);
    EXPECT_FALSE(Orders::give(hero, Order::travelTo({20, 0})));
}

TEST_F(GridRules, ATravelGoesRoundWallsTurnByTurn) {
    addWall(playground, {12, 0}, {1, 14}).setHeight(3);
    playground.agency().install<PlayerView>();
    play(Order::travelTo({30, 1}));
    EXPECT_THAT(hero.place(), isNear({30, 1}, 0.2));
    EXPECT_EQ(hero.agency().get<Orders>().whyStopped(), "");
    EXPECT_TRUE(hasRun());
}

TEST_F(GridRules, ATravelStopsWhenAFoeComesIntoViewAndCanThenGoOn) {
    hero.agency().install<Factions>().oppose("wolves");
    addSprite(playground, {35, 3}, "wolf").agency().install<Factions>().join("wolves");
    play(Order::travelTo({60, 0}));
    EXPECT_NEAR(hero.place().x, 17, 2);
    EXPECT_EQ(hero.agency().get<Orders>().whyStopped(), "the wolf came into view");
    play(Order::travelTo({60, 0}));
    EXPECT_THAT(hero.place(), isNear({60, 0}, 0.2));
}

TEST_F(GridRules, ATravelPlansByWhatThePlayerKnowsAndEndsWhereThereIsNoWay) {
    for (const Vec2 side : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
        addWall(playground, Vec2{40, 0} + side * 6, {6.5, 6.5}).setHeight(3);
    playground.agency().install<PlayerView>();
    EXPECT_THAT(Orders::wayTo(hero, {40, 0}), ElementsAre(Vec2{}, isNear({40, 0}, 0.01)));
    play(Order::travelTo({40, 0}));
    EXPECT_EQ(hero.agency().get<Orders>().whyStopped(), "there is no way on");
    EXPECT_FALSE(Orders::give(hero, Order::travelTo({1e4, 0})));
}

}  // namespace
