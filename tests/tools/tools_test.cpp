#include "tools/workbench.hpp"

#include <errant/combat.hpp>

namespace {

using Grip = tools::Halo::Grip;
using testing::Contains;

class TheTools : public testing::Test {
protected:
    static Playground& cellarIn(World& world) {
        auto& playground = world.add<Playground>(1);
        startIn(playground, cellarContent());
        playground.camera().setCenter({14, 6});
        return playground;
    }

    TheTools() {
        tools.open(true);
        settle();
    }

    void settle() { runTicks(world, 8); }
    void point(EventKind kind, Vec2 pixel, Key key = Key::mouseLeft) {
        world.hand().feed({.kind = kind, .position = pixel, .key = key});
    }
    void press(Vec2 pixel, Key key = Key::mouseLeft) {
        point(EventKind::pointerDown, pixel, key);
        point(EventKind::pointerUp, pixel, key);
        settle();
    }
    void drag(Vec2 from, Vec2 to) {
        point(EventKind::pointerDown, from);
        for (const double share : {0.3, 0.6, 1.0})
            point(EventKind::pointerMove, from + (to - from) * share);
        point(EventKind::pointerUp, to);
        settle();
    }
    void hit(Key key, bool control = false) {
        world.hand().feed({.kind = EventKind::keyDown, .key = key, .control = control});
        world.hand().feed({.kind = EventKind::keyUp, .key = key});
        settle();
    }
    void enter(const std::string& text) {
        world.hand().feed({.kind = EventKind::text, .text = text});
        hit(Key::enter);
    }
    void choose(const std::string& button, const std::string& choice) {
        press(find.button(button));
        enter(choice);
    }
    void play(Tick ticks) {
        hit(Key::space);
        runTicks(world, ticks);
        hit(Key::space);
    }
    [[nodiscard]] Playground& game() const { return tools.playground(); }
    [[nodiscard]] Sprite& goblin() const { return *spritesOf(game(), "Goblin").at(1); }
    void haloGoblin() { press(find.pointAt(goblin().place()) - Vec2{0, 12}); }
    std::uint64_t hash() { return stateHash(game(), contentTypes()); }

    Scratch scratch;
    World world;
    Tools& tools =
        world.add<Tools>(world, cellarIn(world), Tools::Options{.folder = scratch / "maps"});
    ToolFinder find{tools};
};

TEST_F(TheTools, AClickGivesAHaloAndAnotherClimbsToTheOwner) {
    haloGoblin();
    EXPECT_EQ(tools.selected(), &goblin());
    haloGoblin();
    EXPECT_EQ(tools.selected(), &game());
    haloGoblin();
    EXPECT_EQ(tools.selected(), &world);
    haloGoblin();
    EXPECT_EQ(tools.selected(), &goblin());
}

TEST_F(TheTools, TheHaloMovesTurnsResizesRecoloursDuplicatesGrabsAndDeletes) {
    haloGoblin();
    drag(find.grip(Grip::move), find.grip(Grip::move) + Vec2{92, 0});
    EXPECT_THAT(goblin().place(), isNear({13.5, 4.5}));
    hit(Key::z, true);
    EXPECT_THAT(goblin().place(), isNear({11.5, 4.5}));
    const Vec2 middle = find.pointAt(goblin().place());
    drag(find.grip(Grip::rotate),
         middle + (find.grip(Grip::rotate) - middle).rotated(Angle::degrees(45)));
    EXPECT_NEAR(goblin().heading().inDegrees(), 135, 1e-6);
    drag(find.grip(Grip::resize), middle + (find.grip(Grip::resize) - middle) * 1.5);
    EXPECT_NEAR(goblin().scale(), 1.5, 1e-6);
    press(find.grip(Grip::recolor));
    enter("gold");
    EXPECT_EQ(goblin().tint().r, 0xff);
    drag(find.grip(Grip::duplicate), find.grip(Grip::duplicate) + Vec2{138, 184});
    ASSERT_EQ(spritesOf(game(), "Goblin").size(), 4);
    auto& twin = dynamic_cast<Sprite&>(*tools.selected());
    EXPECT_THAT(twin.place(), isNear({14.5, 8.5}));
    drag(find.grip(Grip::grab), find.grip(Grip::grab) + Vec2{0, 92});
    EXPECT_EQ(twin.carrier(), game().hero());
    press(find.grip(Grip::remove));
    EXPECT_EQ(spritesOf(game(), "Goblin").size(), 3);
    EXPECT_EQ(tools.selected(), nullptr);
}

TEST_F(TheTools, WidgetsAndTheToolsThemselvesTakeAHalo) {
    auto& label = world.add<Label>("Score");
    label.setPosition({600, 300});
    settle();
    const std::uint64_t before = hash();
    press(find.middleOf(label));
    ASSERT_EQ(tools.selected(), &label);
    press(find.grip(Grip::recolor));
    enter("red");
    EXPECT_EQ(label.style().color, Color::hex(0xd9483b));
    drag(find.grip(Grip::duplicate), find.grip(Grip::duplicate) + Vec2{0, 50});
    EXPECT_EQ(dynamic_cast<Label&>(*tools.selected()).text(), "Score");
    EXPECT_THAT(tools.selected()->position(), isNear({600, 350}));

    Panel& why = find.panel("Why");
    press(find.middleOf(why), Key::mouseMiddle);
    press(find.middleOf(why), Key::mouseMiddle);
    ASSERT_EQ(tools.selected(), &why);
    press(find.grip(Grip::remove));
    EXPECT_FALSE(why.isVisible());
    hit(Key::z, true);
    EXPECT_TRUE(why.isVisible());
    EXPECT_EQ(hash(), before);
    EXPECT_FALSE(tools.editor().hasUnsavedEdits());
}

TEST_F(TheTools, ABadValueIsRefusedInPlaceAndCanBeMended) {
    haloGoblin();
    press(find.row("Inspector", "Speed"));
    press(find.row("Inspector", "value"));
    enter("-2");
    EXPECT_EQ(find.widgetOf<TextField>("Inspector").refusal(), "it must be at least 0");
    hit(Key::a, true);
    enter("2");
    EXPECT_EQ(Speed::of(goblin()), 2);
    EXPECT_THAT(find.rows("Inspector"), Contains("value: 2"));
}

TEST_F(TheTools, WorkByKeyboardAloneFromSearchToALink) {
    hit(Key::f, true);
    enter("wariness");
    ASSERT_NE(tools.selected(), nullptr);
    const Morph& rat = *tools.selected();
    EXPECT_NE(rat.agency().find<Wariness>(), nullptr);
    auto& fields = find.widgetOf<TreeView>("Inspector");
    for (int i = 0; i < 40 && world.hand().focus() != &fields; ++i) hit(Key::tab);
    const auto goDownTo = [&](const std::string& text) {
        for (int i = 0;
             i < 40 && (!fields.selected() || fields.rowAt(*fields.selected()).text != text); ++i)
            hit(Key::down);
    };
    goDownTo("Wariness");
    hit(Key::right);
    goDownTo("threat");
    hit(Key::enter);
    EXPECT_EQ(tools.selected(), game().hero());
    hit(Key::backspace);
    EXPECT_EQ(tools.selected(), &rat);
}

TEST_F(TheTools, ComponentsAreAddedSwappedAndRemovedAndWhyTellsOfIt) {
    haloGoblin();
    play(30);
    const std::string tick = std::to_string(game().now());
    choose("Add", "Hearing");
    EXPECT_NE(goblin().agency().find<Hearing>(), nullptr);
    press(find.button("Remove"));
    EXPECT_EQ(goblin().agency().find<Hearing>(), nullptr);
    press(find.row("Inspector", "Mission"));
    choose("Swap", "Guard");
    EXPECT_THAT(find.rows("Why"), Contains(HasSubstr("Mission: standing guard")));
    EXPECT_THAT(find.rows("Why"), Contains(tick + ": wander was replaced by guard"));
    play(100);
    press(find.row("Why", tick));
    EXPECT_EQ(std::to_string(game().now()), tick);
}

TEST_F(TheTools, DeletingWhatIsInspectedTypedIntoOrCarriedIsSafe) {
    haloGoblin();
    press(find.row("Inspector", "Speed"));
    press(find.row("Inspector", "value"));
    goblin().remove();
    enter("3");
    EXPECT_THAT(find.rows("Inspector"), IsEmpty());

    tools.select(&goblin());
    const Vec2 grip = find.grip(Grip::grab);
    point(EventKind::pointerDown, grip);
    point(EventKind::pointerMove, grip + Vec2{30, 0});
    hit(Key::escape);
    hit(Key::erase);
    point(EventKind::pointerMove, grip + Vec2{60, 0});
    point(EventKind::pointerUp, grip + Vec2{60, 0});
    frameOf(world);
    EXPECT_EQ(spritesOf(game(), "Goblin").size(), 1);
    EXPECT_EQ(world.faultCount(), 0);
}

TEST_F(TheTools, TheTimelineGoesBackAndOnAndBranchesAtAnEdit) {
    play(200);
    const Tick present = game().now();
    const std::uint64_t atPresent = hash();
    haloGoblin();
    press(find.middleOf(find.widgetOf<Slider>("Timeline")));
    ASSERT_TRUE(runUntil(world, [&] { return !tools.history().sought(); }));
    const Tick past = game().now();
    EXPECT_NEAR(static_cast<double>(past), static_cast<double>(present) / 2, 2);
    EXPECT_EQ(tools.selected(), &goblin());
    hit(Key::period);
    EXPECT_EQ(game().now(), past + 1);

    hit(Key::space);
    runTicks(world, 400);
    EXPECT_EQ(game().now(), present);
    EXPECT_EQ(hash(), atPresent);

    hit(Key::comma);
    ASSERT_TRUE(runUntil(world, [&] { return !tools.history().sought(); }));
    hit(Key::erase);
    EXPECT_EQ(tools.history().lastTick(), present - 1);
    tools.close();
    runTicks(world, 10);
    EXPECT_EQ(game().now(), present + 9);
}

TEST_F(TheTools, TheStretchFromTheTickShownIsExportedAsARecording) {
    play(50);
    haloGoblin();
    hit(Key::d, true);
    play(50);
    const std::uint64_t atPresent = hash();
    press(find.button("Export"));
    enter(scratch / "stretch.rec");
    tools.close();
    runTicks(world, 300);
    const Recording recording = Recording::load(scratch / "stretch.rec", contentTypes());
    EXPECT_EQ(stateHash(*recording.stateAt(recording.lastTick()), contentTypes()), atPresent);
}

TEST_F(TheTools, ThingsAreDraggedFromThePaletteAndWallsAreReshapedByTheirKnobs) {
    drag(find.row("Palette", "Crate"), find.pointAt({13, 9}));
    const auto* crate = dynamic_cast<const Sprite*>(tools.selected());
    ASSERT_TRUE(crate != nullptr && crate->isA("Crate"));
    EXPECT_THAT(crate->place(), isNear({13, 9}));

    choose("Wall", "plain");
    drag(find.pointAt({16, 4}), find.pointAt({19, 7}));
    hit(Key::escape);
    const std::size_t count = game().space().spriteCount();
    drag(find.pointAt({17.5, 7}), find.pointAt({17.5, 5}));
    EXPECT_EQ(game().space().spriteCount(), count + 2);
    EXPECT_EQ(tools.editor().undoName(), "reshape");
}

TEST_F(TheTools, EachOverlayDrawsAndChangesNothing) {
    game().agency().install<PlayerView>();
    game().hero()->agency().install<HitPoints>(5);
    tools.editor().drawRegion(Rect{{10, 9}, {13, 12}}.corners());
    play(20);
    const std::uint64_t before = hash();
    for (const char* overlay :
         {"Shapes", "Impacters", "Meshes", "Sight", "Regions", "See through"}) {
        press(find.button("Overlays"));
        hit(Key::escape);
        const std::size_t without = frameOf(world).size();
        choose("Overlays", overlay);
        EXPECT_NE(frameOf(world).size(), without) << overlay;
    }
    EXPECT_EQ(hash(), before);
    point(EventKind::pointerMove, find.pointAt({11, 10}));
    settle();
    EXPECT_NE(shownWithin<Label>(
                  tools, [](Label& each) { return each.text().ends_with("biome bare turf"); }),
              nullptr);
}

TEST_F(TheTools, TheProfilerNamesWhatSteps) {
    for (int i = 0; i < 3; ++i) game().add<Stepper>();
    choose("Panels", "Profiler");
    play(120);
    EXPECT_THAT(find.rows("Profiler"),
                Contains(testing::MatchesRegex(".*Stepper  ×3: [0-9.]+ .+s")));
    EXPECT_THAT(find.rows("Profiler"), Contains(HasSubstr("DeepLoop")));
}

TEST_F(TheTools, AskBeforeUnsavedEditsAreLost) {
    int ends = 0;
    const auto end = [&] {
        tools.askBefore([&] { ++ends; });
        settle();
    };
    end();
    EXPECT_EQ(ends, 1);
    tools.editor().remove(goblin());
    tools.close();
    end();
    enter("go on");
    EXPECT_EQ(ends, 1);
    end();
    enter("save");
    hit(Key::enter);
    EXPECT_EQ(ends, 2);
    EXPECT_TRUE(std::filesystem::exists(scratch / "maps/Cellar edited.json"));
    tools.editor().undo();
    end();
    enter("discard");
    EXPECT_EQ(ends, 3);
}

TEST_F(TheTools, EditsThatCameAfterTheTickShownAreNeitherSavedNorDroppedUnasked) {
    play(20);
    tools.editor().remove(goblin());
    hit(Key::comma);
    ASSERT_TRUE(runUntil(world, [&] { return !tools.history().sought(); }));
    hit(Key::s, true);
    hit(Key::enter);
    EXPECT_TRUE(tools.editor().hasUnsavedEdits());
    press(find.button("Close"));
    enter("present");
    ASSERT_TRUE(runUntil(world, [&] { return !tools.history().sought(); }));
    EXPECT_EQ(spritesOf(game(), "Goblin").size(), 2);
    press(find.button("Close"));
    EXPECT_FALSE(tools.isOpen());
}

TEST_F(TheTools, AnEarlierTemplateIsReplacedOnlyWhenAskedTwice) {
    const std::string path = scratch / "maps/New Goblin.json";
    haloGoblin();
    choose("More", "template");
    hit(Key::enter);
    const std::string first = contentsOf(path);
    tools.editor().scale(goblin(), 2);
    choose("More", "template");
    hit(Key::enter);
    EXPECT_EQ(contentsOf(path), first);
    hit(Key::enter);
    EXPECT_THAT(contentsOf(path), HasSubstr(R"({"Scale": 2})"));
}

TEST_F(TheTools, WhileClosedLeaveThePointerAndTheKeysToTheGame) {
    world.actions().bind("attack", {Key::mouseLeft, Key::space});
    point(EventKind::pointerDown, {640, 360});
    EXPECT_FALSE(world.actions().isHeld("attack"));
    point(EventKind::pointerUp, {640, 360});
    tools.close();
    point(EventKind::pointerDown, {100, 100});
    EXPECT_TRUE(world.actions().isHeld("attack"));
    EXPECT_FALSE(game().isPaused());
}

}  // namespace
