#include "widgets/at_a_desk.hpp"

namespace {

class TextFields : public AtADesk {
protected:
    TextFields() { press({Key::tab}); }

    TextField& field = world.add<TextField>(200.0);
};

TEST_F(TextFields, AreEditedByLettersAndNotByBytes) {
    type("Zoë→𝄞!");
    press({Key::left, Key::backspace, Key::left, Key::left, Key::erase});
    type("é");
    EXPECT_EQ(field.text(), "Zoé→!");
}

TEST_F(TextFields, SelectWithShiftAndGoByWordsWithControl) {
    type("one, żółw three");
    press(Key::left, {.control = true});
    press(Key::left, {.shift = true, .control = true});
    EXPECT_EQ(field.selectedText(), "żółw ");
    press({Key::left});
    press(Key::home, {.shift = true});
    EXPECT_EQ(field.selectedText(), "one, ");
    type("a ");
    press(Key::erase, {.control = true});
    EXPECT_EQ(field.text(), "a  three");
    press({Key::end});
    press(Key::backspace, {.control = true});
    EXPECT_EQ(field.text(), "a  ");
}

TEST_F(TextFields, TakeTheCaretFromAClickAndTheSelectionFromADrag) {
    press({Key::escape});
    field.setText("middle");
    click(world, {190, 12});
    type(">");
    click(world, {1, 12});
    type("<");
    EXPECT_EQ(field.text(), "<middle>");
    drag({190, 12}, {-40, 90});
    EXPECT_EQ(field.selectedText(), "<middle>");
}

TEST_F(TextFields, ScrollToKeepTheCaretInView) {
    type(std::string(200, 'm'));
    click(world, {100, 12});
    type("|");
    EXPECT_THAT(field.text().find('|'), testing::AllOf(testing::Gt(180U), testing::Lt(200U)));
}

TEST_F(TextFields, CopyCutAndPasteThroughTheWorldsClipboard) {
    type("Zoë");
    press(Key::a, {.control = true});
    press(Key::c, {.control = true});
    EXPECT_EQ(world.clipboard().read(), "Zoë");
    press({Key::right});
    press(Key::x, {.control = true});
    press(Key::v, {.control = true});
    EXPECT_EQ(field.text(), "ZoëZoë");
    press(Key::left, {.shift = true});
    press(Key::x, {.control = true});
    EXPECT_EQ(world.clipboard().read(), "ë");
    world.clipboard().write("\r\ntwo\tlines");
    press(Key::v, {.control = true});
    EXPECT_EQ(field.text(), "ZoëZo two lines");
}

TEST_F(TextFields, MendInvalidUtf8AndHoldOnlySoManyLetters) {
    field.setText("a\xff, caf\xc3");
    EXPECT_EQ(field.text(), "a\uFFFD, caf\uFFFD");
    std::string arrows;
    while (arrows.size() < 30'000) arrows += "→";
    field.setText(arrows);
    press({Key::end});
    type("x");
    EXPECT_EQ(field.text(), arrows.substr(0, 3 * TextField::mostLetters));
}

TEST_F(TextFields, TellOfAChangeOnlyWhenThePlayerMakesOne) {
    std::vector<std::string> changes;
    field.onChange([&](const std::string& text) { changes.push_back(text); });
    field.setText("a");
    press({Key::end, Key::erase});
    type("b");
    press({Key::home, Key::backspace, Key::erase});
    EXPECT_THAT(changes, ElementsAre("ab", "b"));
}

TEST_F(TextFields, ShowWhatACommitThrewUntilTheTextChanges) {
    std::string accepted;
    field.onCommit([&](const std::string& text) {
        if (text != "12") throw Error("that is no number");
        accepted = text;
    });
    type("12x");
    press({Key::enter, Key::left, Key::right});
    EXPECT_EQ(field.refusal(), "that is no number");
    EXPECT_EQ(field.text(), "12x");
    EXPECT_GT(boundsOfColor(frameOf(world), theme::refusal).value().max.y, field.size().y + 5);
    press({Key::backspace});
    EXPECT_FALSE(boundsOfColor(frameOf(world), theme::refusal));
    press({Key::enter});
    EXPECT_EQ(accepted, "12");
}

TEST_F(TextFields, KeepTheKeysFromTheGameUntilEscape) {
    int jumps = 0;
    world.actions().bind("jump", {Key::j});
    world.actions().onPress("jump", [&] { ++jumps; });
    press({Key::j, Key::escape, Key::j});
    EXPECT_EQ(jumps, 1);
}

TEST_F(TextFields, InAPlaygroundAreSavedWithTheirSelectionAndHaveNoClipboard) {
    auto& sign = addToPlayground<TextField>();
    world.clipboard().write("from outside");
    click(world, pixelOf(sign, {20, 12}));
    type("Zoë");
    press(Key::v, {.control = true});
    press(Key::left, {.shift = true});
    world.tick();
    const TextField& later = afterLoading(sign);
    EXPECT_EQ(later.text(), "Zoë");
    EXPECT_EQ(later.selectedText(), "ë");
    sign.onCommit([](const std::string& /*text*/) {});
    EXPECT_THAT(whyItCannotBeSaved(), HasSubstr("function cannot be saved"));
}

class HeldKeys : public TextFields {
protected:
    void hold(Key key, std::string text) {
        keyDown(key);
        type(std::move(text));
    }
    std::string textAfterASecond() {
        runTicks(world, ticksPerSecond);
        return field.text();
    }
};

TEST_F(HeldKeys, RepeatAfterADelayUntilTheyAreReleased) {
    hold(Key::e, "é");
    runTicks(world, 20);
    EXPECT_EQ(field.text(), "é");
    const std::string typed = textAfterASecond();
    EXPECT_THAT(typed, testing::StartsWith("éééééééé"));
    keyUp(Key::e);
    EXPECT_EQ(textAfterASecond(), typed);
    keyDown(Key::backspace);
    textAfterASecond();
    EXPECT_EQ(textAfterASecond(), "");
}

TEST_F(HeldKeys, GoOnRepeatingWhenAnEarlierOneIsReleased) {
    hold(Key::a, "a");
    hold(Key::b, "b");
    keyUp(Key::a);
    EXPECT_THAT(textAfterASecond(), testing::StartsWith("abbbb"));
}

TEST_F(HeldKeys, StopRepeatingWhenTheWindowOrTheWidgetLosesTheFocus) {
    const auto& next = world.add<TextField>();
    hold(Key::a, "a");
    world.hand().feed({.kind = EventKind::focusLost});
    EXPECT_EQ(textAfterASecond(), "a");
    hold(Key::b, "b");
    keyDown(Key::tab);
    EXPECT_EQ(textAfterASecond(), "ab");
    EXPECT_EQ(world.hand().focus(), &next);
    EXPECT_EQ(next.text(), "");
}

TEST_F(HeldKeys, DoNotRepeatACommit) {
    int commits = 0;
    field.onCommit([&](const std::string& /*text*/) { ++commits; });
    keyDown(Key::enter);
    textAfterASecond();
    EXPECT_EQ(commits, 1);
}

}  // namespace
