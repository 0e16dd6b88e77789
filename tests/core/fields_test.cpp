#include "support/common.hpp"

#include <nlohmann/json.hpp>

#include <deque>
#include <set>

namespace {

enum class Mood : std::uint8_t { calm = 0, cross = 5 };
enum Unscoped { north, south };  // NOLINT(performance-enum-size)

struct Purse {
    int coins = 0;
    void describe(Fields& fields) { fields("coins", coins); }
};

class Everything : public Sprite {
public:
    void describe(Fields& fields) override {
        Sprite::describe(fields);
        fields("flag", flag);
        fields("small", small);
        fields("big", big);
        fields("ratio", ratio);
        fields("name", nickname);
        fields("mood", mood);
        fields("way", way);
        fields("span", span);
        fields("maybe", maybe);
        fields("lost", lost);
        fields("purse", purse);
        fields("bits", bits);
        fields("path", path);
        fields("tags", tags);
        fields("prices", prices);
        fields("triple", triple);
        fields("couple", couple);
        fields.cosmetic("sparkle", sparkle);
    }

    bool flag = false;
    std::int8_t small = 0;
    std::uint64_t big = 0;
    float ratio = 0;
    std::string nickname;
    Mood mood = Mood::calm;
    Unscoped way = north;
    Seconds span{};
    std::optional<Color> maybe;
    std::optional<Handle<Sprite>> lost;
    std::unique_ptr<Purse> purse;
    std::vector<bool> bits;
    std::deque<Vec2> path;
    std::set<std::string> tags;
    std::map<std::string, Purse> prices;
    std::array<int, 3> triple{};
    std::pair<int, Angle> couple;
    int sparkle = 0;
};

const std::vector<std::function<void(Everything&)>> changes{
    [](Everything& e) { e.flag = true; },
    [](Everything& e) { e.small = -100; },
    [](Everything& e) { e.big = ~std::uint64_t{0}; },
    [](Everything& e) { e.ratio = 0.1F; },
    [](Everything& e) { e.nickname = "St\xc3\xa9phane \"\n\xff"; },
    [](Everything& e) { e.mood = Mood::cross; },
    [](Everything& e) { e.way = south; },
    [](Everything& e) { e.span = 1500ms; },
    [](Everything& e) { e.maybe = Color::hex(0x0a0b0c); },
    [](Everything& e) { e.purse = std::make_unique<Purse>(Purse{7}); },
    [](Everything& e) { e.lost = Handle<Sprite>(); },
    [](Everything& e) { e.bits = {true, false}; },
    [](Everything& e) { e.path = {{0.1, 1e9}}; },
    [](Everything& e) { e.tags = {"a", "b"}; },
    [](Everything& e) { e.prices["egg"].coins = 2; },
    [](Everything& e) { e.triple[2] = 3; },
    [](Everything& e) { e.couple.second = Angle::degrees(3); },
    [](Everything& e) { e.setName("the morph's own"); },
    [](Everything& e) { e.setAlarm("ring", 1s); },
    [](Everything& e) { e.agency().install<Speed>(2.0); },
    [](Everything& e) { e.add<Morph>(); },
};

class DescribedFields : public testing::Test {
protected:
    DescribedFields() { types.define<Everything>("Everything"); }

    TypeRegistry types = standardTypes();
    Playground playground;
    Everything& subject = playground.add<Everything>();
};

TEST_F(DescribedFields, EachChangesTheHashAndSurvivesALoad) {
    std::set<std::uint64_t> hashes{stateHash(playground, types)};
    for (const auto& change : changes) {
        change(subject);
        const std::uint64_t hash = stateHash(playground, types);
        EXPECT_TRUE(hashes.insert(hash).second) << "change " << hashes.size();
        EXPECT_EQ(stateHash(*restoreSnapshot(takeSnapshot(playground, types), types), types), hash);
    }
}

TEST_F(DescribedFields, ACosmeticOneIsKeptButNotHashed) {
    const std::uint64_t before = stateHash(playground, types);
    subject.sparkle = 9;
    playground.cosmeticRandom().bits();
    playground.camera().setZoom(3);
    EXPECT_EQ(stateHash(playground, types), before);
    const auto loaded = restoreSnapshot(takeSnapshot(playground, types), types);
    EXPECT_EQ(dynamic_cast<Everything&>(*loaded->firstSubmorph()).sparkle, 9);
}

TEST_F(DescribedFields, TheDumpIsJsonWithNamesForClassesAndEnums) {
    for (const auto& change : changes) change(subject);
    subject.ratio = std::numeric_limits<float>::quiet_NaN();
    const nlohmann::json dumped =
        nlohmann::json::parse(stateAsJson(playground, types))["root"]["submorphs"][0];
    EXPECT_EQ(dumped["class"], "Everything");
    EXPECT_EQ(dumped["mood"], "cross");
    EXPECT_EQ(dumped["way"], "south");
    EXPECT_EQ(dumped["maybe"], "#0a0b0cff");
    EXPECT_EQ(dumped["ratio"], "nan");
    EXPECT_EQ(dumped["name"], "Stéphane \"\n\uFFFD");
    EXPECT_EQ(dumped["base.name"], "the morph's own");
    EXPECT_EQ(dumped["components"][0]["value"], 2);
}

TEST_F(DescribedFields, EqualLooksHashAlikeWhetherSharedOrNot) {
    const auto make = [] {
        return Look{LookSlice{.height = 2}};
    };
    Sprite& other = addSprite(playground, {});
    subject.setLook(make());
    other.setLook(make());
    const std::uint64_t apart = stateHash(playground, types);
    other.setLook(subject.look());
    EXPECT_EQ(stateHash(playground, types), apart);
    other.setLook(Look{LookSlice{.height = 3}});
    EXPECT_NE(stateHash(playground, types), apart);
}

TEST(TypeRegistry, RefusesToGiveOneNameTwoMeanings) {
    TypeRegistry types = standardTypes();
    EXPECT_THAT(errorOf([&] { types.define<Everything>("Sprite"); }),
                HasSubstr("errant::Sprite has that name"));
    EXPECT_THAT(errorOf([&] { types.define<Sprite>("Thing"); }),
                HasSubstr("already defined as \"Sprite\""));
    EXPECT_NO_THROW(types.define<Sprite>("Sprite"));
}

}  // namespace
