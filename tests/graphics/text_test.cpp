#include "support/common.hpp"

namespace {

double widthOf(std::string_view text) { return TextLayout(text).size().x; }

TEST(Text, EachLetterIsAGlyphOrAPlaceholderOfTheRightWidth) {
    const TextLayout layout("Stéphane Ω Я 东");
    ASSERT_EQ(layout.letters().size(), 11);
    for (std::size_t i = 0; i < 10; ++i) EXPECT_NE(layout.letters()[i].glyph, 0) << i;
    EXPECT_EQ(layout.letters()[10].glyph, 0);
    EXPECT_EQ(widthOf("Stéphane"), widthOf("Stephane"));
    EXPECT_GT(widthOf("东"), 4);
    EXPECT_NEAR(layout.size().x, layout.letters()[10].pen.x + widthOf("东"), 1e-9);

    // Every one of them, the placeholder too, puts ink on the screen.
    World world;
    world.add<Label>("Stéphane Ω Я 东").setPosition({10, 10});
    const std::vector<Vertex> frame = frameOf(world);
    ASSERT_EQ(frame.size(), 11 * 6);
    for (std::size_t i = 0; i < frame.size(); i += 6) EXPECT_GT(frame[i + 2].y - frame[i].y, 5);
}

TEST(Text, InvalidUtf8ShowsPlaceholdersAndKeepsTheRest) {
    const TextLayout layout("a\xff\xc3(b\xe2\x82");
    ASSERT_EQ(layout.letters().size(), 6);
    EXPECT_EQ(layout.letters()[4].glyph, Font().glyph(U'b'));
    EXPECT_EQ(layout.size().x, widthOf("a\uFFFD\uFFFD(b\uFFFD"));
}

TEST(Text, WrapsAtSpacesAndInsideAWordThatIsTooLong) {
    const TextStyle style{.wrapWidth = widthOf("one two") + 1};
    EXPECT_EQ(TextLayout("one two one two one", style).lineCount(), 3);
    EXPECT_EQ(TextLayout("one two one", style).size().x, widthOf("one two"));
    const TextLayout run(std::string(40, 'm'), style);
    EXPECT_LE(run.size().x, style.wrapWidth);
    EXPECT_EQ(run.letters().size(), 40);
    EXPECT_EQ(TextLayout("abc", {.wrapWidth = 0.1}).lineCount(), 3);
    EXPECT_EQ(TextLayout("\xef\xbb\xbfone\r\n\r\ntwo").size(), TextLayout("one\n\ntwo").size());
}

TEST(Text, AlignsShortLinesWithinTheLongest) {
    const TextLayout layout("mmmm\ni", {.alignment = Alignment::end});
    EXPECT_NEAR(layout.letters()[0].pen.x, 0, 1e-9);
    EXPECT_NEAR(layout.letters()[4].pen.x + widthOf("i"), layout.size().x, 1e-9);
}

TEST(Atlas, StartsAfreshAfterAFrameThatFilledIt) {
    Atlas atlas;
    const std::vector<Color> pixels(std::size_t{3000} * 3000);
    const Atlas::Region region{.width = 3000, .height = 3000};
    EXPECT_NE(atlas.add({1, 1}, region, pixels), nullptr);
    EXPECT_EQ(atlas.add({2, 2}, region, pixels), nullptr);
    atlas.beginFrame();
    EXPECT_NE(atlas.add({2, 2}, region, pixels), nullptr);
    EXPECT_EQ(atlas.find({1, 1}), nullptr);
}

}  // namespace
