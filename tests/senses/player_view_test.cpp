#include "support/common.hpp"

namespace {

class ThePlayersView : public testing::Test {
protected:
    ThePlayersView() {
        playground.setHero(hero);
        addWall(playground, {3, 0}, {0.5, 6}).setHeight(2);
        rat.agency().install<Factions>();
    }

    Sprite& addMarked(Vec2 place) {
        Sprite& sprite = addSprite(playground, place);
        sprite.setLook({LookSlice{.shape = ConvexPolygon::regular(4, 0.3), .height = 0.1}});
        return sprite;
    }
    bool isPicked(const Sprite& sprite) {
        frameOf(world);
        return world.morphAt(playground.transformTo(world).apply(sprite.place())) == &sprite;
    }
    /// How opaque the shade is there, from 0 to 255. Nothing else is bluer than it is green.
    int shadeNear(Vec2 ground) {
        const Vec2 pixel = playground.transformTo(world).apply(ground);
        const std::vector<Vertex> frame = frameOf(world);
        int shade = 0;
        for (std::size_t i = 0; i + 2 < frame.size(); i += 3) {
            std::vector<Vec2> corners;
            for (const Vertex& each : std::span(frame).subspan(i, 3))
                corners.push_back({double{each.x}, double{each.y}});
            if (frame[i].color.b > frame[i].color.g && Transform{}.bounds(corners).contains(pixel))
                shade = std::max<int>(shade, frame[i].color.a);
        }
        return shade;
    }

    World world;
    Playground& playground = world.add<Playground>();
    Sprite& hero = addSprite(playground, {});
    Sprite& coin = addMarked({6, 1});
    Sprite& rat = addMarked({6, -1});
};

TEST_F(ThePlayersView, GoesFromUnknownToVisibleToRememberedWithNoCreatures) {
    const auto& view = playground.agency().install<PlayerView>();
    const auto lookFrom = [&](Vec2 place) {
        hero.teleport(place);
        runTicks(world, 60);
    };
    lookFrom({});
    EXPECT_EQ(view.stateAt({6, 0}), ViewState::unknown);
    EXPECT_FALSE(isPicked(coin));
    EXPECT_EQ(shadeNear({7, 0}), 255);

    lookFrom({4.5, 0});
    EXPECT_EQ(view.stateAt({6, 0}), ViewState::visible);
    EXPECT_TRUE(isPicked(coin));
    EXPECT_TRUE(isPicked(rat));
    EXPECT_EQ(shadeNear({7, 0}), 0);

    lookFrom({});
    EXPECT_EQ(view.stateAt({6, 0}), ViewState::remembered);
    EXPECT_TRUE(isPicked(coin));
    EXPECT_FALSE(isPicked(rat));
    EXPECT_THAT(shadeNear({7, 0}), testing::AllOf(testing::Gt(50), testing::Lt(200)));
}

TEST_F(ThePlayersView, DrawsTheSameFrameWhereverAnUnseenCreatureIs) {
    playground.agency().install<PlayerView>().reveal({}, 20);
    const auto cornersWithRatAt = [&](Vec2 place) {
        rat.teleport(place);
        return frameOf(world).size();
    };
    EXPECT_EQ(cornersWithRatAt({6, 0}), cornersWithRatAt({600, 0}));
    EXPECT_GT(cornersWithRatAt({-6, 0}), cornersWithRatAt({600, 0}));
}

TEST_F(ThePlayersView, IsThatOfTheWholeParty) {
    const auto& view = playground.agency().install<PlayerView>();
    Party::of(playground).add(addSprite(playground, {8, 0}));
    world.tick();
    EXPECT_TRUE(view.shows(rat));
}

TEST_F(ThePlayersView, AtNightALightThrowsAShadowBehindAWall) {
    playground.agency().install<Daylight>(0.0);
    const int night = shadeNear({4.5, 0});
    hero.agency().install<LightSource>(9.0, Color::hex(0x0000ff));
    EXPECT_GT(night, 150);
    EXPECT_EQ(shadeNear({4.5, 0}), night);
    EXPECT_LT(shadeNear({-4.5, 0}), night / 2);
}

}  // namespace
