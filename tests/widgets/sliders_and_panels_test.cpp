#include "widgets/at_a_desk.hpp"

namespace {

class Sliders : public AtADesk {
protected:
    Sliders() {
        slider.setRange({.least = -50, .most = 50, .step = 2});
        slider.onChange([this](double value) { values.push_back(value); });
    }

    // Its knob runs from 7 to 107.
    Slider& slider = world.add<Slider>(114.0);
    std::vector<double> values;
};

TEST_F(Sliders, MoveByTheKeysAndTellOnlyOfChanges) {
    press({Key::tab, Key::right, Key::pageUp, Key::left, Key::end, Key::right, Key::pageDown,
           Key::home, Key::left, Key::padRight});
    EXPECT_THAT(values, ElementsAre(2, 12, 10, 50, 40, -50, -48));
}

TEST_F(Sliders, FollowADragInStepsAndWithinTheirRange) {
    mouse(EventKind::pointerDown, {27.6, 10});
    EXPECT_TRUE(slider.isDragged());
    mouse(EventKind::pointerMove, {900, 300});
    mouse(EventKind::pointerUp, {900, 300});
    mouse(EventKind::pointerMove, {50, 10});
    EXPECT_FALSE(slider.isDragged());
    EXPECT_THAT(values, ElementsAre(-30, 50));
}

TEST_F(Sliders, KeepAnyValueWithinTheRangeAndRefuseABadRange) {
    slider.setValue(std::nan(""));
    EXPECT_EQ(slider.value(), -50);
    slider.setRange({.least = 3, .most = 3});
    EXPECT_EQ(slider.value(), 3);
    for (const Slider::Range& bad :
         {Slider::Range{.least = 2}, {.step = -1}, {.most = std::nan("")}})
        EXPECT_THAT(errorOf([&] { slider.setRange(bad); }), HasSubstr("a slider's range"));
    EXPECT_EQ(slider.range().most, 3);
    EXPECT_THAT(values, IsEmpty());
}

TEST_F(Sliders, InAPlaygroundAreSavedEvenAtAnEndThatIsNoWholeStep) {
    auto& dial = addToPlayground<Slider>();
    dial.setRange({.least = 5, .most = 15, .step = 3});
    click(world, pixelOf(dial, {20, 10}));
    press({Key::end});
    world.tick();
    EXPECT_EQ(afterLoading(dial).value(), 15);
    dial.onChange([](double /*value*/) {});
    EXPECT_THAT(whyItCannotBeSaved(), HasSubstr("function cannot be saved"));
}

class TitledPanels : public AtADesk {
protected:
    TitledPanels() { panel.setPosition({100, 100}); }

    Panel& panel = world.add<Panel>("Notes", Vec2{200, 150});
};

TEST_F(TitledPanels, AreMovedByTheTitleAndResizedByTheCorner) {
    drag({150, 110}, {190, 130});
    drag({200, 200}, {260, 260});
    EXPECT_EQ(panel.position(), (Vec2{140, 120}));
    drag({335, 265}, {365, 275});
    EXPECT_EQ(panel.size(), (Vec2{230, 160}));
    drag({365, 275}, {0, 0});
    EXPECT_EQ(panel.size(), (Vec2{140, 60}));
}

TEST_F(TitledPanels, ComeToTheFrontAndAreHiddenByAWholeClickOnTheCross) {
    world.add<Panel>().setPosition({150, 150});
    drag({287, 113}, {200, 113});
    EXPECT_EQ(world.morphAtPoint({200, 200}), &panel);
    click(world, {287, 113});
    EXPECT_FALSE(panel.isVisible());
}

TEST_F(TitledPanels, AreMovedResizedAndHiddenByTheKeysButNotByThoseOfAWidgetWithin) {
    panel.add<Slider>().setPosition(panel.body().min);
    press({Key::tab, Key::right, Key::up});
    press(Key::down, {.shift = true});
    press({Key::tab, Key::down, Key::erase});
    EXPECT_EQ(panel.position(), (Vec2{110, 90}));
    EXPECT_EQ(panel.size(), (Vec2{200, 160}));
    EXPECT_TRUE(panel.isVisible());
    press(Key::tab, {.shift = true});
    press({Key::erase});
    EXPECT_FALSE(panel.isVisible());
}

TEST_F(TitledPanels, KeepTheirTitleWithinReach) {
    drag({150, 110}, {-900, -900});
    EXPECT_EQ(panel.position(), (Vec2{-140, 0}));
    drag({10, 10}, {1200, 600});
    world.resize({400, 300});
    EXPECT_EQ(panel.position(), (Vec2{340, 300 - Panel::titleHeight}));
}

TEST_F(TitledPanels, InAPlaygroundFollowManyMovesInOneTickAndAreSaved) {
    auto& board = addToPlayground<Panel>();
    board.setTitle("Quests");
    board.add<Slider>().setPosition(board.body().min);
    drag(pixelOf(board, {50, 10}), pixelOf(board, {150, 60}));
    world.tick();
    const Panel& later = afterLoading(board);
    EXPECT_THAT(later.position(), isNear({2, 1}));
    EXPECT_EQ(later.title(), "Quests");
    EXPECT_EQ(later.submorphs().size(), 1U);
}

}  // namespace
