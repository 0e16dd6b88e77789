#include "widgets/at_a_desk.hpp"

namespace {

Vec2 middleOfRow(World& world, const ScrollList& list, std::size_t row) {
    return list.transformTo(world).apply(list.areaOf(row).center());
}

class ScrollLists : public AtADesk {
protected:
    ScrollLists() {
        list.setRows(1000, [this](std::size_t row) {
            asked.push_back(row);
            return ScrollList::Row{.text = std::to_string(row)};
        });
        list.onSelect([this](std::size_t row) { selections.push_back(row); });
        list.onActivate([this](std::size_t row) { activations.push_back(row); });
    }

    ScrollList& list = world.add<ScrollList>(Vec2{200, 100});
    std::vector<std::size_t> asked;
    std::vector<std::size_t> selections;
    std::vector<std::size_t> activations;
};

TEST_F(ScrollLists, AreWalkedByTheKeysAndKeepTheSelectionInView) {
    press({Key::tab, Key::enter, Key::down, Key::down, Key::pageDown, Key::up, Key::end});
    EXPECT_EQ(list.areaOf(999).max.y, 100);
    press({Key::pageUp, Key::enter, Key::home, Key::padDown, Key::padA});
    EXPECT_THAT(selections, ElementsAre(0, 1, 5, 4, 999, 995, 0, 1));
    EXPECT_THAT(activations, ElementsAre(995, 1));
    EXPECT_EQ(list.areaOf(0).min.y, 0);
}

TEST_F(ScrollLists, ActivateARowOnlyIfTheClickEndsOnIt) {
    click(world, middleOfRow(world, list, 2));
    drag(middleOfRow(world, list, 3), middleOfRow(world, list, 4));
    mouse(EventKind::pointerDown, middleOfRow(world, list, 1));
    world.hand().feed({.kind = EventKind::focusLost});
    EXPECT_THAT(selections, ElementsAre(2, 3, 1));
    EXPECT_THAT(activations, ElementsAre(2));
}

TEST_F(ScrollLists, ScrollByTheWheelAndTheThumbNoFartherThanTheirEnds) {
    for (const double notches : {5.0, -2.0})
        world.hand().feed({.kind = EventKind::wheel, .position = {50, 50}, .strength = notches});
    EXPECT_EQ(list.rowUnder({50, 1}), 6U);
    drag({196, 10}, {196, 600});
    EXPECT_EQ(list.rowUnder({50, 99}), 999U);
    mouse(EventKind::pointerMove, {196, 10});
    EXPECT_EQ(list.rowUnder({50, 99}), 999U);
    EXPECT_THAT(selections, IsEmpty());
}

TEST_F(ScrollLists, AskOnlyForTheRowsInView) {
    list.select(504);
    frameOf(world);
    EXPECT_THAT(asked, ElementsAre(500, 501, 502, 503, 504));
    EXPECT_THAT(selections, IsEmpty());
}

TEST_F(ScrollLists, ThatShrinkLoseASelectionBeyondTheirEnd) {
    list.select(500);
    list.setItems({"one", "two"});
    EXPECT_FALSE(list.selected());
    EXPECT_EQ(list.rowUnder({5, 25}), 1U);
    EXPECT_FALSE(list.rowUnder({5, 45}));
    EXPECT_THAT(errorOf([&] { static_cast<void>(list.rowAt(2)); }), HasSubstr("no such row"));
    list.setItems({});
    press({Key::tab, Key::down, Key::end, Key::enter});
    EXPECT_THAT(selections, IsEmpty());
}

TEST_F(ScrollLists, DrawRowsThatAreVeryLongOrNotValidUtf8) {
    std::string accents = "a";
    while (accents.size() < 3000) accents += "é";
    list.setItems({accents, "caf\xc3", "\xff\n"});
    const Rect drawn = boundsOfColor(frameOf(world), theme::text).value();
    EXPECT_LE(drawn.max.x, 200);
    EXPECT_GT(drawn.max.y, 2 * ScrollList::rowHeight);
}

class TreeViews : public AtADesk {
protected:
    // It has no end: the parts of 1 are 11 and 12, and each odd one has parts.
    TreeViews() {
        tree.setModel(0, {.partsOf =
                              [this](TreeView::Item item) {
                                  if (item == unreadable) throw Error("cannot list that");
                                  return std::vector{item * 10 + 1, item * 10 + 2};
                              },
                          .rowOf =
                              [](TreeView::Item item) {
                                  using enum ScrollList::Row::Fold;
                                  return ScrollList::Row{.text = std::to_string(item),
                                                         .fold = item % 2 == 1 ? closed : none};
                              }});
    }
    [[nodiscard]] std::string shown() const {
        std::string all;
        for (std::size_t row = 0; row < tree.rowCount(); ++row) all += tree.rowAt(row).text + " ";
        return all;
    }

    std::optional<TreeView::Item> unreadable;
    TreeView& tree = world.add<TreeView>();
};

TEST_F(TreeViews, OpenAndGoInByRightAndGoOutAndCloseByLeft) {
    press({Key::tab, Key::down, Key::right, Key::right, Key::right});
    EXPECT_EQ(shown(), "1 11 111 112 12 2 ");
    EXPECT_EQ(tree.selectedItem(), 11U);
    press({Key::down, Key::down, Key::right, Key::left});
    EXPECT_EQ(tree.selectedItem(), 11U);
    press({Key::left, Key::left, Key::left, Key::left});
    EXPECT_EQ(shown(), "1 2 ");
    EXPECT_EQ(tree.selectedItem(), 1U);
}

TEST_F(TreeViews, FoldByAClickOnTheArrowAndKeepTheSameItemSelected) {
    click(world, middleOfRow(world, tree, 1));
    click(world, {10, 10});
    EXPECT_EQ(shown(), "1 11 12 2 ");
    EXPECT_EQ(tree.selected(), 3U);
    EXPECT_EQ(tree.rowAt(0).fold, ScrollList::Row::Fold::open);
    click(world, middleOfRow(world, tree, 1));
    EXPECT_FALSE(tree.isOpen(11));
    click(world, {10, 10});
    EXPECT_EQ(shown(), "1 2 ");
    EXPECT_FALSE(tree.selectedItem());
    EXPECT_FALSE(tree.rowOf(11));
}

TEST_F(TreeViews, KeepTheirRowsIfTheModelThrows) {
    tree.setOpen(1, true);
    unreadable = 1;
    EXPECT_EQ(errorOf([&] { tree.refresh(); }), "cannot list that");
    EXPECT_EQ(shown(), "1 11 12 2 ");
    EXPECT_THAT(errorOf([&] { tree.setModel(0, {}); }), HasSubstr("needs partsOf and rowOf"));
}

class Menus : public AtADesk {
protected:
    Handle<Menu> open(Vec2 corner = {300, 200}) {
        std::vector<Menu::Choice> choices;
        for (const char* name : {"Old forest", "Marsh", "Forge", "Café"})
            choices.push_back({.text = name, .action = [this, name] { chosen += name; }});
        choices[1].detail = "wet";
        return world.add<Menu>("Go where?", std::move(choices), corner);
    }

    std::string chosen;
    TextField& field = world.add<TextField>();
};

TEST_F(Menus, TakeAChoiceByTheKeysAndGiveTheFocusBack) {
    press({Key::tab});
    const Handle<Menu> menu = open();
    press({Key::tab, Key::down, Key::enter});
    EXPECT_EQ(chosen, "Marsh");
    EXPECT_FALSE(menu);
    EXPECT_EQ(world.hand().focus(), &field);
}

TEST_F(Menus, TakeAChoiceByAClickAndStayOpenAtOneOnTheirTitle) {
    const Handle<Menu> menu = open();
    click(world, {320, 210});
    ASSERT_TRUE(menu);
    EXPECT_EQ(world.hand().focus(), &menu->list());
    click(world, middleOfRow(world, menu->list(), 2));
    EXPECT_EQ(chosen, "Forge");
    EXPECT_FALSE(menu);
}

TEST_F(Menus, AreDismissedByEscapeOrByAClickElsewhereThatReachesNothingElse) {
    Handle<Menu> menu = open();
    press({Key::escape});
    EXPECT_FALSE(menu);
    menu = open();
    click(world, {5, 5});
    EXPECT_FALSE(menu);
    EXPECT_EQ(world.hand().focus(), nullptr);
    EXPECT_EQ(chosen, "");
}

TEST_F(Menus, AreNarrowedByTypingWithThoseThatBeginSoFirst) {
    const ScrollList& list = open()->list();
    type("FOR");
    ASSERT_EQ(list.rowCount(), 2U);
    EXPECT_EQ(list.rowAt(0).text, "Forge");
    type("é");
    press({Key::enter});
    EXPECT_EQ(list.rowCount(), 0U);
    press({Key::backspace});
    EXPECT_EQ(list.rowCount(), 2U);
    keyDown(Key::backspace);
    runTicks(world, ticksPerSecond);
    keyUp(Key::backspace);
    EXPECT_EQ(list.rowCount(), 4U);
    type("wet");
    press({Key::enter});
    EXPECT_EQ(chosen, "Marsh");
}

TEST_F(Menus, AreNotNarrowedByTheKeyThatOpenedThem) {
    Handle<Menu> menu;
    world.actions().bind("go", {Key::g});
    world.actions().onPress("go", [&] { menu = open(); });
    keyDown(Key::g);
    type("g");
    runTicks(world, ticksPerSecond);
    EXPECT_EQ(menu->list().rowCount(), 4U);
    keyDown(Key::m);
    type("m");
    EXPECT_EQ(menu->list().rowCount(), 1U);
}

TEST_F(Menus, OpenWithinTheWorld) {
    EXPECT_THAT(open({1270, 710})->bounds().max, isNear(world.size()));
    EXPECT_THAT(open({-50, -50})->position(), isNear({}));
}

using ListsInAPlayground = AtADesk;

TEST_F(ListsInAPlayground, AreSavedWithTheirItemsSelectionAndScrollButNoFunction) {
    auto& list = addToPlayground<ScrollList>();
    list.setItems(std::vector<std::string>(30, "Zoë"));
    click(world, middleOfRow(world, list, 1));
    press({Key::end});
    world.tick();
    const ScrollList& later = afterLoading(list);
    EXPECT_EQ(later.selected(), 29U);
    EXPECT_EQ(later.rowAt(29).text, "Zoë");
    EXPECT_EQ(later.areaOf(29).max.y, later.size().y);
    list.onSelect([](std::size_t /*row*/) {});
    EXPECT_THAT(whyItCannotBeSaved(), HasSubstr("function cannot be saved"));
}

TEST_F(ListsInAPlayground, ThatAreTreesAreSavedUntilTheyHaveAModel) {
    auto& tree = addToPlayground<TreeView>();
    tree.setSize({90, 70});
    EXPECT_EQ(afterLoading(tree).size(), (Vec2{90, 70}));
    tree.setModel(0,
                  {.partsOf = [](TreeView::Item /*item*/) { return std::vector<TreeView::Item>(); },
                   .rowOf = [](TreeView::Item /*item*/) { return ScrollList::Row(); }});
    EXPECT_THAT(whyItCannotBeSaved(), HasSubstr("function cannot be saved"));
}

}  // namespace
