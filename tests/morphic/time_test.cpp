#include "support/common.hpp"

namespace {

class Sleeper : public Morph {
public:
    void onAlarm(std::string_view name) override {
        rang.emplace_back(std::string(name), stage()->now());
    }
    void describe(Fields& fields) override {
        Morph::describe(fields);
        fields("glow", glow);
    }

    std::vector<std::pair<std::string, Tick>> rang;
    Color glow{0, 0, 0, 55};
};

class ShyStepper : public Sprite {
public:
    int steps = 0;

private:
    void step(Seconds dt) override {
        Sprite::step(dt);
        ++steps;
    }
};

TEST(Time, AnOverrideStepsEvenIfPrivateOrCallingItsBaseOrMadeByHand) {
    Playground playground;
    const auto& added = playground.add<ShyStepper>();
    const auto& adopted =
        static_cast<ShyStepper&>(playground.adopt(std::make_unique<ShyStepper>()));
    runTicks(playground, 5);
    EXPECT_EQ(added.steps, 5);
    EXPECT_EQ(adopted.steps, 5);
}

TEST(Time, AStepTimeSlowsTheMorphButNotItsAgency) {
    Playground playground;
    auto& slow = playground.add<Stepper>();
    slow.setStepTime(500ms);
    const PlayingClip& clip = slow.agency().install<PlayingClip>();
    runTicks(playground, 90);
    EXPECT_EQ(slow.steps, 3);
    EXPECT_EQ(slow.lastDt, 500ms);
    EXPECT_EQ(clip.elapsed(), 1500ms);
    slow.setStepping(false);
    runTicks(playground, 90);
    EXPECT_EQ(slow.steps, 3);
}

TEST(Time, AlarmsRingOnceInOrderAndCanBeMovedOrCancelled) {
    Playground playground;
    runTicks(playground, 100);
    auto& sleeper = playground.add<Sleeper>();
    sleeper.setAlarm("moved", 100ms);
    sleeper.setAlarm("cancelled", 200ms);
    sleeper.setAlarm("b", 1s);
    sleeper.setAlarm("a", 1s);
    sleeper.setAlarm("moved", 2s);
    sleeper.setAlarm("soon", 0s);
    sleeper.cancelAlarm("cancelled");
    runTicks(playground, 300);
    using testing::Pair;
    EXPECT_THAT(sleeper.rang,
                ElementsAre(Pair("soon", 101), Pair("b", 160), Pair("a", 160), Pair("moved", 220)));
    EXPECT_THAT(errorOf([&] { sleeper.setAlarm("never", -1s); }), HasSubstr("not -1"));
}

TEST(Time, ATweenChangesAnyDescribedFieldAndLandsExactly) {
    Playground playground;
    auto& morph = playground.add<Sleeper>();
    morph.tween("position", Vec2{0.3, 8}, 1s, Easing::linear);
    morph.tween("glow", Color{200, 100, 0, 255}, 1s, Easing::in);
    runTicks(playground, 30);
    EXPECT_THAT(morph.position(), isNear({0.15, 4}));
    EXPECT_EQ(morph.glow, (Color{50, 25, 0, 105}));
    runTicks(playground, 30);
    EXPECT_EQ(morph.position(), (Vec2{0.3, 8}));
    morph.setPosition({});
    playground.tick();
    EXPECT_EQ(morph.position(), Vec2{});
    EXPECT_THAT(errorOf([&] { morph.tween("glwo", 1.0, 1s); }), HasSubstr("no such field"));
    EXPECT_THAT(errorOf([&] { morph.tween("position", 1.0, 1s); }), HasSubstr("not a number"));
}

TEST(Time, ATweenDoesWhatItsAuthorMeant) {
    Playground playground;
    Sprite& sprite = addSprite(playground, {});
    sprite.setHeading(Angle::degrees(170));
    sprite.setTint(Color::hex(0xff8000));
    sprite.tween("heading", Angle::degrees(-170), 1s);
    sprite.tween("tint", Color::clear(), 1s);
    sprite.tween("scale", 0.0, 1s, Easing::overshoot);
    sprite.tween("height", 0.0, 1s, Easing::overshoot);
    auto& label = playground.add<Label>("-3", TextStyle{.color = Color::hex(0xff0000)});
    label.tween("color", Color::clear(), 1s);
    runTicks(playground, 30);
    EXPECT_NEAR(sprite.heading().cos(), -1, 1e-9);
    EXPECT_EQ(sprite.tint(), (Color{255, 128, 0, 128}));
    EXPECT_EQ(label.style().color, (Color{255, 0, 0, 128}));
    runTicks(playground, 30);
    EXPECT_EQ(sprite.height(), 0);
    EXPECT_EQ(playground.faultCount(), 0);
    EXPECT_THAT(errorOf([&] { sprite.tween("id", 9.0, 1s); }), HasSubstr("cannot tween"));
}

TEST(Time, WidgetsRunOnWhileThePlaygroundIsPaused) {
    World world;
    auto& playground = world.add<Playground>();
    const auto& inside = playground.add<Stepper>();
    auto& bar = world.add<ProgressBar>();
    bar.tween("value", 1.0, 1s);
    playground.setPaused(true);
    runTicks(world, 60);
    EXPECT_EQ(inside.steps, 0);
    EXPECT_EQ(bar.value(), 1);
}

class BadPainter : public Stepper {
public:
    void drawOn(Canvas& /*canvas*/) const override {
        throw 42;
    }  // NOLINT(misc-throw-by-value-catch-by-reference)
};

TEST(Time, AMorphThatThrowsIsStoppedAndDrawnAsAnErrorAndTheRestGoOn) {
    World world;
    auto& playground = world.add<Playground>();
    auto& thrower = playground.add<Stepper>();
    thrower.onStep = [] {
        throw std::runtime_error("out of cheese");
    };
    auto& painter = playground.add<BadPainter>();
    painter.setPosition({5, 0});
    const auto& sound = playground.add<Stepper>();
    testing::internal::CaptureStderr();
    for (int i = 0; i < 3; ++i) {
        world.tick();
        frameOf(world);
    }
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                HasSubstr("Stepper (id 2) is stopped: out of cheese"));
    EXPECT_THAT((std::array{thrower.steps, painter.steps, sound.steps}), ElementsAre(1, 1, 3));
    EXPECT_EQ(thrower.fault(), "out of cheese");
    EXPECT_EQ(world.faultCount(), 2);
    EXPECT_THAT(boundsOfColor(frameOf(world), Color::hex(0xd0262c)).value().size(),
                isNear({240, 40}, 0.01));
}

}  // namespace
