#include "support/common.hpp"
#include "support/process.hpp"

namespace {

constexpr Color red = Color::hex(0xff0000);
constexpr Color green = Color::hex(0x00ff00);
constexpr Color blue = Color::hex(0x0000ff);

TEST(Image, SurvivesAFileWithAnOddPath) {
    const Scratch scratch;
    const Image image(2, 1, {red, green.withAlpha(0.5)});
    image.save(scratch / "ß.png");
    EXPECT_THAT(Image::load(scratch / "ß.png").pixels(), ElementsAre(red, green.withAlpha(0.5)));
}

TEST(Image, ThatIsMissingOrDamagedIsAnErrorThatNamesIt) {
    const Scratch scratch;
    EXPECT_THAT(errorOf([] { Image::load("no/such.png"); }),
                HasSubstr("no/such.png: no such file in "));
    Image(64, 64, std::vector(4096, red)).save(scratch / "whole.png");
    writeFile(scratch / "cut.png", contentsOf(scratch / "whole.png").substr(0, 90));
    writeFile(scratch / "text.png", "not a picture");
    EXPECT_THAT(errorOf([&] { Image::load(scratch / "cut.png"); }),
                HasSubstr("cut.png: cannot be read as a PNG"));
    EXPECT_THAT(errorOf([&] { Image::load(scratch / "text.png"); }), HasSubstr("Not a PNG"));
    EXPECT_THAT(errorOf([&] { Font::load(scratch / "text.png"); }),
                HasSubstr("text.png: cannot be read as a TrueType"));
}

class ASheet : public testing::Test {
protected:
    // The colour in the middle of the frame that is drawn.
    Color shown() {
        DisplayList list;
        world.draw(list);
        for (const Batch& batch : list.batches()) {
            if (!batch.isTextured()) continue;
            const auto texel = [&](float Vertex::* axis) {
                return static_cast<std::size_t>(
                    (batch.vertices()[0].*axis + batch.vertices()[2].*axis) / 2);
            };
            return list.atlas().pixels()[texel(&Vertex::v) * Atlas::width + texel(&Vertex::u)];
        }
        return Color::clear();
    }

    World world;
    Stepper& sprite = world.add<Playground>().add<Stepper>();
    LookSheet sheet{.image = Image(3, 1, {red, green, blue}),
                    .frameWidth = 1,
                    .clips = {{.name = "sit"},
                              {.name = "walk", .first = 1},
                              {.name = "bow", .first = 1, .count = 2, .rate = 2, .loops = false}},
                    .upright = false};
};

TEST_F(ASheet, ShowsTheClipPlayedOrElseWalksWhileItMoves) {
    sprite.setLook({sheet});
    EXPECT_EQ(shown(), red);
    sprite.onStep = [&] {
        sprite.moveBy({0.001, 0});
    };
    world.tick();
    EXPECT_EQ(shown(), green);
    sprite.agency().install<PlayingClip>("bow");
    for (const Color expected : {green, blue, blue}) {
        EXPECT_EQ(shown(), expected);
        runTicks(world, 31);
    }
}

TEST_F(ASheet, SwapsItsPalette) {
    sheet.palette = {{red, Color::hex(0x123456)}};
    sprite.setLook({sheet});
    EXPECT_EQ(shown(), Color::hex(0x123456));
}

TEST_F(ASheet, RefusesAClipThatItDoesNotHave) {
    sheet.clips[1].count = 3;
    EXPECT_THAT(errorOf([&] { sprite.setLook({sheet}); }), HasSubstr("has no frame 3"));
}

}  // namespace
