#include "support/property.hpp"

namespace {

class Eyes : public testing::Test {
protected:
    Eyes() { viewer.agency().install<Sight>(); }

    Sprite& addBlock(Vec2 center, Vec2 size, double height) {
        Sprite& block = addWall(playground, center, size);
        block.setHeight(height);
        return block;
    }
    [[nodiscard]] bool sees() const { return Sight::sees(viewer, other); }

    Playground playground;
    Sprite& viewer = addSprite(playground, {});
    Sprite& other = addSprite(playground, {8, 0});
};

TEST(Sight, IsMutualAndAgreesWithARayAtEverySolid) {
    int seen = 0;
    int hidden = 0;
    forAllSeeds(30, [&](Random& random) {
        Playground playground;
        std::vector<Sprite*> walls;
        for (int i = 0; i < 20; ++i) {
            walls.push_back(&addWall(playground, anyPoint(random, 7), {1, 1}));
            walls.back()->setShape(anyPolygon(random, 1.5));
            walls.back()->setHeading(Angle::turns(random.unit()));
            walls.back()->setHeight(random.chance(0.7) ? 2 : 0.5);
        }
        Sprite& first = addSprite(playground, {});
        Sprite& second = addSprite(playground, {});
        for (int i = 0; i < 60; ++i) {
            first.setPosition(anyPoint(random, 7));
            second.setPosition(anyPoint(random, 7));
            const bool isOpen = std::ranges::none_of(walls, [&](const Sprite* wall) {
                return wall->height() > 1 &&
                       (castRay(wall->placedShape(), first.place(), second.place()) ||
                        shapeDistance(wall->placedShape(), first.place()) == 0);
            });
            RC_ASSERT(Sight::sees(first, second) == isOpen);
            RC_ASSERT(Sight::sees(second, first) == isOpen);
            RC_ASSERT(Sight::viewOf(first).contains(second.place()) == isOpen);
            ++(isOpen ? seen : hidden);
        }
    });
    EXPECT_GT(std::min(seen, hidden), 300);
}

TEST(Sight, DoesNotLeakWhereWallsMeetAtACorner) {
    forAllSeeds(60, [](Random& random) {
        Playground playground;
        const Vec2 joint = random.chance(0.5) ? Vec2{} : anyPoint(random, 1e5);
        const Angle turn = Angle::turns(random.chance(0.5) ? 0 : random.unit());
        const auto at = [&](Vec2 local) {
            return joint + Vec2::polar(turn, local.x) + Vec2::polar(turn, local.y).perpendicular();
        };
        for (const double side : {-1, 1})
            addWall(playground, at({side, -side}), {2, 2}).setHeading(turn);
        const Vec2 way = random.chance(0.5) ? Vec2{1, 1} : Vec2{random.unit(), random.unit()};
        Sprite& first = addSprite(playground, at(way * 3));
        Sprite& second = addSprite(playground, at(way * -2));
        RC_ASSERT(!Sight::sees(first, second) && !Sight::sees(second, first));
        RC_ASSERT(!Sight::viewOf(first).contains(second.place()));
    });
}

TEST_F(Eyes, SeeOverALowWallButNotWhatHidesUnderIt) {
    viewer.setHeight(1.8);
    other.setHeight(1.8);
    addBlock({7, 0}, {0.5, 4}, 1);
    EXPECT_TRUE(sees());
    EXPECT_TRUE(Sight::viewOf(viewer).contains({12, 0}));
    other.setHeight(0.5);
    EXPECT_FALSE(sees());
    viewer.setElevation(9);
    EXPECT_TRUE(sees());
}

TEST_F(Eyes, SeeUnderAnArchThroughGlassAndPastCreaturesButNotThroughSmoke) {
    addBlock({2, 0}, {1, 4}, 1).setElevation(2);
    addBlock({3, 0}, {0.1, 4}, 3).agency().install<Opacity>(false);
    addBlock({4, 0}, {1, 1}, 3).agency().install<Factions>();
    EXPECT_TRUE(sees());
    Sprite& smoke = addSprite(playground, {6, 0});
    smoke.agency().install<Opacity>();
    EXPECT_FALSE(sees());
    smoke.agency().remove<Opacity>();
    EXPECT_TRUE(sees());
}

TEST_F(Eyes, KeepToTheirRangeAndConeButSenseWhatIsJustBehind) {
    viewer.agency().install<Sight>(Sight::Options{.range = 9, .cone = Angle::degrees(90)});
    for (const auto& [place, isSeen] : {std::pair{Vec2{8, 0}, true},
                                        {{9.1, 0}, false},
                                        {{5, 4.9}, true},
                                        {{5, 5.1}, false},
                                        {{-1, 0}, true},
                                        {{-2, 0}, false}}) {
        other.setPosition(place);
        EXPECT_EQ(sees(), isSeen) << place.x << ", " << place.y;
        EXPECT_EQ(Sight::viewOf(viewer).contains(place), isSeen) << place.x << ", " << place.y;
    }
    viewer.setHeading(Angle::degrees(180));
    EXPECT_TRUE(sees());
    EXPECT_THAT(errorOf([] { Sight({.range = 201}); }), HasSubstr("a range of Sight"));
}

TEST_F(Eyes, AtNightSeeOnlyWhatIsLitOrVeryNear) {
    playground.agency().install<Daylight>(0.0);
    EXPECT_FALSE(sees());
    EXPECT_TRUE(Sight::viewOf(viewer).contains({1.5, 0}));
    Sprite& lamp = addSprite(playground, {8, 4});
    lamp.agency().install<LightSource>(5.0);
    EXPECT_TRUE(sees());
    EXPECT_FALSE(Sight::sees(other, viewer));

    Sprite& screen = addBlock({8, 2}, {1, 0.2}, 2);
    EXPECT_FALSE(sees());
    EXPECT_FALSE(Sight::viewOf(viewer).contains(other.place()));
    screen.remove();
    EXPECT_TRUE(Sight::viewOf(viewer).contains(other.place()));
    lamp.moveBy({0, 2});
    EXPECT_FALSE(sees());
}

TEST_F(Eyes, AtNightSeeAWallOnlyIfTheSideThatFacesThemIsLit) {
    playground.agency().install<Daylight>(0.0);
    const std::vector<Vec2> wall = addBlock({6, 0}, {1, 40}, 3).placedShape().corners();
    other.agency().install<LightSource>(3.0);
    EXPECT_FALSE(Sight::viewOf(viewer).touches(wall));
    other.setPosition({4, 7});
    EXPECT_TRUE(Sight::viewOf(viewer).touches(wall));
    EXPECT_TRUE(Sight::viewOf(viewer).touches(ConvexPolygon::regular(4, 90).vertices()));
}

TEST(Daylight, OnASpriteIsRefusedAndNotKept) {
    Playground playground;
    Sprite& viewer = addSprite(playground, {});
    EXPECT_THAT(errorOf([&] { viewer.agency().install<Daylight>(); }), HasSubstr("playground"));
    EXPECT_EQ(viewer.agency().find<Daylight>(), nullptr);
}

}  // namespace
