#include "support/common.hpp"

namespace {

constexpr Color crimson = Color::hex(0xdc143c);
constexpr Color gold = Color::hex(0xffd700);

Sprite& addSlice(Playground& playground, Vec2 place, Color color, double height = 0) {
    Sprite& sprite = addSprite(playground, place);
    sprite.setLook(
        {LookSlice{.shape = ConvexPolygon::rectangle({1, 1}), .height = height, .color = color}});
    return sprite;
}

bool isDrawnOver(World& world, Color upper, Color lower) {
    const std::vector<Vertex> frame = frameOf(world);
    const auto first = [&](Color color) {
        return std::ranges::find(frame, color, &Vertex::color);
    };
    return first(lower) < first(upper) && first(upper) != frame.end();
}

class Drawing : public testing::Test {
protected:
    Vec2 drawnAt(Color color, double blend = 1) {
        return boundsOfColor(frameOf(world, blend), color).value().center();
    }

    World world;
    Playground& playground = world.add<Playground>(1U);
};

TEST_F(Drawing, TwoSpritesThatShareAYNeverSwapEvenAfterALoad) {
    for (int i = 0; i < 50; ++i) {
        if (i == 20) addSlice(playground, {0.2, 1}, gold);
        if (i == 30) addSlice(playground, {0, 1}, crimson);
        addSprite(playground, {i % 7 - 3.0, 1}).agency().install<Wander>(6.0);
    }
    const auto watch = [](World& shown) {
        for (int i = 0; i < 40; ++i) {
            runTicks(shown, 5);
            ASSERT_TRUE(isDrawnOver(shown, crimson, gold));
        }
    };
    watch(world);
    const TypeRegistry types = standardTypes();
    World later;
    later.adopt(restoreSnapshot(takeSnapshot(playground, types), types));
    watch(later);
}

TEST_F(Drawing, GoesLayerByLayerAndThenFromNorthToSouth) {
    addSlice(playground, {0, 0.1}, gold);
    Sprite& northern = addSlice(playground, {0, 0}, crimson);
    EXPECT_TRUE(isDrawnOver(world, gold, crimson));
    northern.setElevation(1);
    EXPECT_TRUE(isDrawnOver(world, crimson, gold));
}

TEST_F(Drawing, HeightPushesAThingAwayFromTheCentreInProportion) {
    playground.camera().setTilt(0);
    Sprite& bird = addSlice(playground, {8, -4}, gold);
    const Vec2 grounded = drawnAt(gold);
    EXPECT_THAT(grounded, isNear({960, 200}, 0.01));
    bird.setElevation(2);
    const Vec2 shift = drawnAt(gold) - grounded;
    EXPECT_GT(shift.x, 10);
    EXPECT_NEAR(shift.y, -shift.x / 2, 0.01);
    bird.setElevation(4);
    EXPECT_THAT(drawnAt(gold), isNear(grounded + shift * 2, 0.01));
}

TEST_F(Drawing, AWallThatStartsOnTheBoundaryOfALayerShowsAtEveryHeading) {
    Sprite& pillar = addSprite(playground, {});
    pillar.setCastsShadow(false);
    pillar.setLook({LookWall{.bottom = Canvas::layerHeight, .top = 2, .cap = gold}});
    for (int degrees = 0; degrees < 360; ++degrees) {
        pillar.setHeading(Angle::degrees(degrees));
        // The ground, the cap, and three bands on each of at least three sides.
        ASSERT_GE(frameOf(world).size(), 6 + 18 + 9 * 6) << degrees;
    }
}

class FarPainter : public Sprite {
public:
    void drawOn(Canvas& /*canvas*/) const override {
        ADD_FAILURE() << "drawn though far out of view";
    }
    void paintGround(Canvas& canvas) const override {
        canvas.inPlayground().fill(Rect::around({1, 0}, 1), gold);
    }
};

TEST_F(Drawing, ASpriteOutOfViewIsCulledButStillPaintsTheGroundUnderAll) {
    addSlice(playground, {0, -1}, crimson);
    playground.add<FarPainter>().setPosition({5000, 0});
    EXPECT_THAT(drawnAt(gold), isNear({680, 360}, 0.01));
    EXPECT_TRUE(isDrawnOver(world, crimson, gold));
}

TEST_F(Drawing, AThingWhoseFootIsOutOfViewStillShowsItsTop) {
    addSlice(playground, {0, 11}, gold, 10);
    addSlice(playground, {0, 14}, crimson, 60);
    EXPECT_LT(drawnAt(gold).y, 720);
    EXPECT_LT(drawnAt(crimson).y, 720);
}

TEST_F(Drawing, InterpolatesBetweenTicksButNotATeleport) {
    auto& runner = playground.add<Stepper>();
    runner.setLook({LookSlice{.color = gold}});
    runner.onStep = [&] {
        runner.moveBy({1, 0});
    };
    runTicks(world, 2);
    EXPECT_THAT(drawnAt(gold, 0.25), isNear({690, 360}, 0.01));
    runner.onStep = [&] {
        runner.teleport({-5, 0});
    };
    world.tick();
    EXPECT_THAT(drawnAt(gold, 0.25), isNear({440, 360}, 0.01));
}

TEST_F(Drawing, ACanopyFadesOverTheHeroAndThePointerThenReachesThrough) {
    Sprite& hero = addSlice(playground, {0, 0}, gold);
    Sprite& tree = addSprite(playground, {0, 1});
    tree.setLook({LookSlice{
        .shape = ConvexPolygon::regular(8, 3), .height = 3, .color = crimson, .fades = true}});
    EXPECT_EQ(world.morphAtPoint({640, 360}), &tree);
    playground.setHero(hero);
    EXPECT_EQ(world.morphAtPoint({640, 360}), &hero);
}

TEST_F(Drawing, AtAnySizeAndUiScaleAPointPicksTheSpriteDrawnThere) {
    Sprite& bird = addSlice(playground, {6, 3}, gold);
    bird.setElevation(5);
    world.resize({900, 1000});
    world.setUiScale(1.5);
    const Rect drawn = boundsOfColor(frameOf(world), gold).value();
    const auto pointAt = [&](Vec2 pixel) {
        world.hand().feed({.position = pixel});
        return world.hand().hovered();
    };
    for (const Vec2 corner : drawn.grown(-1).corners()) EXPECT_EQ(pointAt(corner), &bird);
    for (const Vec2 corner : drawn.grown(1).corners()) EXPECT_EQ(pointAt(corner), &playground);
    EXPECT_EQ(pointAt({450 + 6 * 40, 500 + 3 * 40}), &playground) << "its shadow is not the bird";
}

TEST_F(Drawing, ASpriteThatDrawsNothingAboveTheGroundIsPickedByItsShape) {
    Sprite& pen = addSlice(playground, {2, 0}, Color::clear());
    EXPECT_EQ(world.morphAtPoint({720, 360}), &pen);
}

TEST_F(Drawing, AFrameIsAFewBatchesHoweverManySpritesAndChangesNoState) {
    for (int i = 0; i < 2000; ++i) addSprite(playground, {i % 29 - 14.0, i % 17 - 8.0});
    const TypeRegistry types = standardTypes();
    const std::uint64_t before = stateHash(playground, types);
    DisplayList list;
    world.resize({1300, 800});
    world.draw(list);
    EXPECT_LE(std::ranges::count_if(list.batches(),
                                    [](const Batch& batch) { return !batch.vertices().empty(); }),
              5);
    EXPECT_GT(list.triangleCount(), 2000 * 6);
    EXPECT_EQ(stateHash(playground, types), before);
}

TEST_F(Drawing, TheCameraZoomsAboutAPointFollowsAndShakesItselfStill) {
    Sprite& mark = addSlice(playground, {5, 2}, gold);
    Camera& camera = playground.camera();
    const Vec2 before = drawnAt(gold);
    camera.zoomAbout(mark.place(), 1.7);
    EXPECT_THAT(drawnAt(gold), isNear(before, 0.01));
    EXPECT_EQ(camera.zoom(), 68);

    camera.follow(mark);
    runTicks(world, 200);
    camera.shake(0.5);
    world.tick();
    EXPECT_GT(drawnAt(gold).distanceTo({640, 360}), 5);
    runTicks(world, 60);
    EXPECT_THAT(drawnAt(gold), isNear({640, 360}, 0.01));
    camera.panBy({1, 0});
    runTicks(world, 200);
    EXPECT_THAT(drawnAt(gold), isNear({640 - 68, 360}, 0.01));
}

}  // namespace
