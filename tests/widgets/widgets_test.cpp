#include "support/common.hpp"

namespace {

TEST(Button, IsPressedByAWholeClickOrByTheKeyboard) {
    World world;
    int presses = 0;
    auto& button = world.add<Button>("Go", [&] { ++presses; });
    click(world, {5, 5});
    EXPECT_EQ(presses, 1);

    world.hand().feed({.kind = EventKind::pointerDown, .position = {5, 5}, .key = Key::mouseLeft});
    world.hand().feed({.kind = EventKind::pointerUp, .position = {500, 5}, .key = Key::mouseLeft});
    world.hand().feed({.kind = EventKind::pointerDown, .position = {5, 5}, .key = Key::mouseLeft});
    world.hand().feed({.kind = EventKind::focusLost});
    tap(world, Key::space);
    EXPECT_EQ(presses, 1);

    tap(world, Key::tab);
    tap(world, Key::enter);
    EXPECT_EQ(presses, 2);
    button.setEnabled(false);
    click(world, {5, 5});
    EXPECT_EQ(presses, 2);
}

TEST(Button, MayRemoveItsOwnPanel) {
    World world;
    auto& panel = world.add<ColumnLayout>();
    const Handle<Button> button = panel.add<Button>("Close", [&] { panel.remove(); });
    click(world, {5, 5});
    world.tick();
    EXPECT_FALSE(button);
    EXPECT_THAT(frameOf(world), IsEmpty());
}

TEST(Layout, NestedRowsAndColumnsFollowTheirContents) {
    World world;
    auto& column = world.add<ColumnLayout>(
        LayoutStyle{.gap = 5, .padding = 10, .alignment = Alignment::center});
    auto& row = column.add<RowLayout>(LayoutStyle{.gap = 2});
    auto& first = row.add<ProgressBar>(Vec2{30, 10});
    const auto& second = row.add<ProgressBar>(Vec2{20, 14});
    const auto& last = column.add<ProgressBar>(Vec2{12, 6});
    world.tick();
    EXPECT_EQ(second.position(), (Vec2{32, 0}));
    EXPECT_EQ(last.position(), (Vec2{30, 29}));
    EXPECT_EQ(column.size(), (Vec2{72, 45}));
    first.setVisible(false);
    world.tick();
    EXPECT_EQ(column.size(), (Vec2{40, 45}));
}

TEST(Layout, APinnedWidgetKeepsItsCornerAtAnySizeAndScale) {
    World world;
    auto& bar = world.add<Pinned>(Vec2{1, 1}, 10).add<ProgressBar>(Vec2{100, 20});
    bar.setValue(7);
    world.resize({900, 600});
    world.setUiScale(1.5);
    const Rect drawn = boundsOfColor(frameOf(world), theme::accent).value();
    EXPECT_THAT(drawn.max, isNear({885, 585}, 0.01));
    EXPECT_THAT(drawn.size(), isNear({150, 30}, 0.01));
    bar.setValue(0.5);
    EXPECT_NEAR(boundsOfColor(frameOf(world), theme::accent).value().size().x, 75, 0.01);
}

TEST(Label, OnASpriteIsDrawnAndSavedWithIt) {
    World world;
    auto& playground = world.add<Playground>();
    addSprite(playground, {2, 2})
        .add<RowLayout>()
        .add<Label>("Odo", TextStyle{.size = 0.4, .color = theme::accent, .font = Font::bold()});
    world.tick();
    EXPECT_TRUE(boundsOfColor(frameOf(world), theme::accent));
    const TypeRegistry types = standardTypes();
    World later;
    later.adopt(restoreSnapshot(takeSnapshot(playground, types), types));
    EXPECT_EQ(frameOf(later), frameOf(world));
}

}  // namespace
