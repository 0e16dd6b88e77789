#include "support/common.hpp"

namespace {

TEST(Tree, InOneStepASpriteMayRemoveItselfASiblingAndItsOwner) {
    Playground playground;
    auto& before = playground.add<Stepper>();
    auto& owner = playground.add<Stepper>();
    auto& culprit = owner.add<Stepper>();
    auto& sibling = owner.add<Stepper>();
    auto& bystander = owner.add<Stepper>();
    auto& after = playground.add<Stepper>();
    const std::array<Handle<Morph>, 4> gone{owner, culprit, sibling, bystander};
    sibling.onStep = bystander.onStep = [] {
        ADD_FAILURE() << "stepped after removal";
    };
    culprit.onStep = [&] {
        culprit.remove();
        sibling.remove();
        culprit.owner()->remove();
        for (const Handle<Morph>& handle : gone) EXPECT_EQ(handle.get(), nullptr);
        // It is still whole, and can finish what it was doing.
        culprit.moveBy({1, 0});
        culprit.add<Stepper>().onStep = [] {
            ADD_FAILURE() << "stepped within a removed owner";
        };
        EXPECT_EQ(culprit.playground().space().spriteCount(), 2);
    };
    runTicks(playground, 2);
    EXPECT_EQ(before.steps, 2);
    EXPECT_EQ(after.steps, 2);
    EXPECT_EQ(playground.morphCount(), 2);
    EXPECT_EQ(playground.faultCount(), 0);
}

TEST(Tree, DestructionWaitsForTheEndOfTheTick) {
    Playground playground;
    auto token = std::make_shared<int>();
    auto& victim = playground.add<Stepper>();
    victim.onStep = [&victim, token] {
        victim.remove();
    };
    playground.add<Stepper>().onStep = [&] {
        EXPECT_EQ(token.use_count(), 2);
    };
    playground.tick();
    EXPECT_EQ(token.use_count(), 1);
}

TEST(Tree, AMorphAddedInATickFirstStepsInTheNext) {
    Playground playground;
    auto& parent = playground.add<Stepper>();
    Stepper* child = nullptr;
    parent.onStep = [&] {
        if (child == nullptr) child = &playground.add<Stepper>();
    };
    playground.tick();
    EXPECT_EQ(child->steps, 0);
    playground.tick();
    EXPECT_EQ(child->steps, 1);
}

TEST(Tree, ReparentingAndReorderingInATickSkipNoOne) {
    Playground playground;
    auto& first = playground.add<Stepper>();
    auto& second = playground.add<Stepper>();
    auto& third = playground.add<Stepper>();
    second.onStep = [&] {
        third.adopt(first);
        third.goBehind();
        second.comeToFront();
    };
    runTicks(playground, 3);
    EXPECT_THAT((std::array{first.steps, second.steps, third.steps}), testing::Each(3));
    EXPECT_THAT(playground.submorphs(), ElementsAre(&third, &second));
}

TEST(Tree, ReparentingKeepsAMorphWhereItIsSeen) {
    Playground playground;
    Sprite& cart = addSprite(playground, {10, 0});
    cart.setHeading(Angle::degrees(90));
    cart.setScale(2);
    Sprite& crate = addSprite(playground, {10, 4});
    cart.adopt(crate);
    EXPECT_THAT(crate.position(), isNear({2, 0}));
    EXPECT_THAT(crate.placement().apply({1, 0}), isNear({11, 4}));

    cart.moveBy({100, 0});
    EXPECT_THAT(playground.space().inRadius({110, 4}, 0.1), ElementsAre(&crate));
}

TEST(Tree, AMorphTakesItsAlarmsToAnotherPlayground) {
    World world;
    auto& old = world.add<Playground>();
    runTicks(world, 100);
    auto& fresh = world.add<Playground>();
    auto& traveller = old.add<Stepper>();
    traveller.setStepTime(10 * tickLength);
    runTicks(world, 4);
    fresh.adopt(traveller);
    runTicks(world, 5);
    EXPECT_EQ(traveller.steps, 0);
    world.tick();
    EXPECT_EQ(traveller.steps, 1);
    EXPECT_EQ(old.space().spriteCount(), 0);
    EXPECT_EQ(&traveller.playground(), &fresh);
}

TEST(Tree, RefusesACycleAndTooMuchDepthAndStaysAsItWas) {
    Playground playground;
    auto& top = playground.add<Morph>();
    Morph* bottom = &top;
    for (int depth = 1; depth < Morph::maxDepth; ++depth) bottom = &bottom->add<Morph>();
    EXPECT_THAT(errorOf([&] { bottom->adopt(top); }), HasSubstr("its own descendants"));
    EXPECT_THAT(errorOf([&] { top.adopt(top); }), HasSubstr("to itself"));
    EXPECT_THAT(errorOf([&] { bottom->add<Morph>(); }), HasSubstr("more than 256 deep"));
    EXPECT_THAT(errorOf([&] { top.add<Playground>(); }), HasSubstr("cannot hold another"));
    EXPECT_EQ(top.owner(), &playground);

    const TypeRegistry types = standardTypes();
    EXPECT_EQ(restoreSnapshot(takeSnapshot(playground, types), types)->morphCount(),
              Morph::maxDepth);
}

TEST(Tree, RefusesAPlaceThatIsNotANumber) {
    Playground playground;
    Sprite& sprite = addSprite(playground, {1, 2});
    EXPECT_THAT(errorOf([&] { sprite.setPosition({std::nan(""), 0}); }), HasSubstr("NaN"));
    EXPECT_THAT(errorOf([&] { sprite.setPosition({0, 1e300}); }), HasSubstr("more than 1e9"));
    EXPECT_THAT(errorOf([&] { sprite.setHeading(Angle::radians(std::nan(""))); }),
                HasSubstr("heading"));
    EXPECT_THAT(errorOf([&] { sprite.setScale(0); }), HasSubstr("scale"));
    EXPECT_EQ(sprite.position(), (Vec2{1, 2}));
}

TEST(Tree, HitTestingFindsTheFrontmostVisibleMorphThroughTransforms) {
    World world;
    auto& back = world.add<Morph>();
    back.setSize({100, 100});
    auto& front = world.add<Morph>();
    front.setSize({40, 10});
    front.setPose({50, 50}, Angle::degrees(90));
    EXPECT_EQ(world.morphAtPoint({45, 80}), &front);
    EXPECT_EQ(world.morphAtPoint({80, 55}), &back);
    front.goBehind();
    EXPECT_EQ(world.morphAtPoint({45, 80}), &back);
    back.setVisible(false);
    EXPECT_EQ(world.morphAtPoint({45, 80}), &front);
    EXPECT_THAT(front.bounds().min, isNear({40, 50}));
}

}  // namespace
