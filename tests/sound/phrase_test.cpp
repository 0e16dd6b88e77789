#include "support/clip.hpp"

namespace {

std::vector<int> pitchesOf(const Phrase& phrase, const Tonality& tonality = {}) {
    std::vector<int> pitches;
    for (const Phrase::Note& note : phrase.notes()) pitches.push_back(note.pitch.in(tonality));
    return pitches;
}

TEST(APhrase, HasNotesThatKeepTheirOctave) {
    EXPECT_THAT(pitchesOf("c a4 f#3 g bb2 b B♭5 | cb4"),
                ElementsAre(60, 69, 54, 55, 46, 47, 82, 59));
}

TEST(APhrase, HasDegreesOfItsOwnScaleOrElseOfTheOneItIsPlayedIn) {
    EXPECT_THAT(pitchesOf("1 3 8 9 3b 4# 5' 5_"), ElementsAre(60, 64, 72, 74, 63, 66, 79, 55));
    EXPECT_THAT(pitchesOf("3 scale=major 3 key=c2 3 scale=0,1,7 3 4", {"a", "minor"}),
                ElementsAre(60, 61, 40, 43, 48));
}

TEST(APhrase, HasLengthsRestsChordsSlidesAndAccents) {
    const Phrase phrase("c:2 r:1/2\n\ttempo=60 c+e!:1.5 c~g:1? r\u00a0r");
    ASSERT_EQ(phrase.notes().size(), 4);
    const auto summaryOf = [&](std::size_t index) {
        const Phrase::Note& note = phrase.notes()[index];
        return std::array{note.start.count(), note.length.count(), note.strength};
    };
    EXPECT_THAT(summaryOf(0), ElementsAre(0, 1, 1));
    EXPECT_THAT(summaryOf(1), ElementsAre(1.25, 1.5, 1.5));
    EXPECT_THAT(summaryOf(2), ElementsAre(1.25, 1.5, 1.5));
    EXPECT_THAT(summaryOf(3), ElementsAre(2.75, 1, 0.5));
    EXPECT_EQ(phrase.notes()[3].slide->in({}), 67);
    EXPECT_EQ(phrase.length(), 5.75s);
}

TEST(APhrase, ThatIsWrongNamesTheWordAndTheCause) {
    for (const auto& each : std::vector<std::pair<std::string, std::string>>{
             {"c4 h4", R"(word 2 of the phrase, "h4": expected a note from a to g)"},
             {"c4e4", R"("e4" does not belong)"},
             {"c4/8", "a length as in c4:1/2"},
             {"0", "a degree is a whole number from 1"},
             {"c:0", "a length is from"},
             {"c:1/0", "a length is from"},
             {"c~", "expected a note"},
             {"tempo=fast", "a tempo is from"},
             {"speed=3", "the settings are"},
             {"scale=dorain", "is no scale: write major, minor, dorian"},
             {"scale=0,4,2", "rising semitones"},
             {"key=x", "is no key"},
             {"c:1000 c:1000", "the limit is 600 s"},
             {std::string(70'000, ' '), "the limit is 65536 bytes"}})
        EXPECT_THAT(errorOf([&] { return Phrase(each.first); }), HasSubstr(each.second));
    std::string many = "tempo=9000";
    for (int i = 0; i < 4097; ++i) many += " c";
    EXPECT_THAT(errorOf([&] { return Phrase(many); }), HasSubstr("the limit is 4096"));
}

}  // namespace
