#include "tools/workbench.hpp"

#include <errant/regions/biome.hpp>
#include <errant/regions/drawn_region.hpp>

namespace {

constexpr auto editedContent = R"([
    {"Id": "Imp", "Class": "Ogre", "Components": [{"Kit": {"list": [1, 2], "table": {"a": 1}}}, {"Wander": 3}]},
    {"Id": "Stone", "Components": [{"WallTile": {}}]},
    {"Id": "Fern", "Components": [{"Shape": {"radius": 0.2}}]},
    {"Id": "Ferny", "Components": [{"Turf": {}}, {"Biome": {"name": "ferns", "spawners": {"ferns": {"spawn": "Fern", "density": 900}}}}]},
    {"Id": "Room", "Components": [{"PredefinedMap": {"map": ["###", "#  ", "#  "], "tileMapping": {"#": "Stone", " ": []}}}]}
])";

const std::vector<Vec2> ellOutline{{0, 0}, {12, 0}, {12, 4}, {4, 4}, {4, 12}, {0, 12}};

class AnEditor : public testing::Test {
protected:
    [[nodiscard]] FieldAddress kitField(std::vector<std::string> path) const {
        return {imp.id(), "support::Kit", std::move(path)};
    }
    [[nodiscard]] Kit& kit() const { return imp.agency().get<Kit>(); }
    std::uint64_t hash() { return stateHash(playground, contentTypes()); }
    double areaOfAll(std::string_view id) {
        double area = 0;
        for (const Sprite* each : spritesOf(playground, id)) area += each->shape().area();
        return area;
    }

    Ogre& stock() {
        playground.setTypes(contentTypes());
        playground.setContent(contentOf(editedContent));
        return playground.spawn<Ogre>("Imp", {-20, 0});
    }

    Playground playground{1};
    Ogre& imp = stock();
    Editor editor{playground};
};

TEST_F(AnEditor, SetsEveryKindOfFieldOfAGamesOwnTypes) {
    Sprite& other = addSprite(playground, {5, 5});
    for (const auto& [name, typed] :
         std::map<std::string, std::string>{{"count", " -7 "},
                                            {"share", "0.25"},
                                            {"flag", "true"},
                                            {"word", " déjà vu"},
                                            {"dice", "2d6+1"},
                                            {"mood", "veryCross"},
                                            {"turn", "90°"},
                                            {"color", "#FF8800"},
                                            {"span", "2.5"},
                                            {"spot", "3, 4"},
                                            {"drops", "Stone"},
                                            {"goal", "ReachGoal"},
                                            {"timer", "4"},
                                            {"friend", "#" + std::to_string(other.id())}})
        editor.set(kitField({name}), typed);
    editor.set(kitField({"pocket", "coins"}), "9");
    editor.set({imp.id(), "", {"age"}}, "40");
    EXPECT_EQ(kit().count, -7);
    EXPECT_EQ(kit().share, 0.25);
    EXPECT_TRUE(kit().flag);
    EXPECT_EQ(kit().word, " déjà vu");
    EXPECT_EQ(kit().dice.most(), 13);
    EXPECT_EQ(kit().mood, Kit::Mood::veryCross);
    EXPECT_EQ(kit().turn, Angle::degrees(90));
    EXPECT_EQ(kit().color, Color::hex(0xff8800));
    EXPECT_EQ(kit().span, 2.5s);
    EXPECT_EQ(kit().spot, (Vec2{3, 4}));
    EXPECT_EQ(kit().drops.text(), "Stone");
    EXPECT_NE(kit().goal, nullptr);
    EXPECT_EQ(kit().timer, 4);
    EXPECT_EQ(kit().friendly.get(), &other);
    EXPECT_EQ(kit().pocket.coins, 9);
    EXPECT_EQ(imp.age, 40);
}

TEST_F(AnEditor, RefusesABadValueWithTheReasonAndChangesNothing) {
    const std::uint64_t before = hash();
    const auto refusal = [&](const FieldAddress& field, const char* typed) {
        return errorOf([&] { editor.set(field, typed); });
    };
    EXPECT_EQ(refusal(kitField({"count"}), "2.5"), "\"2.5\" is not a whole number");
    EXPECT_EQ(refusal(kitField({"small"}), "256"), "256 does not fit this field");
    EXPECT_EQ(refusal(kitField({"small"}), "-1"), "-1 does not fit this field");
    EXPECT_EQ(refusal(kitField({"share"}), "1.5"), "it must be at most 1");
    EXPECT_EQ(refusal(kitField({"span"}), "nan"), "it must be a finite number");
    EXPECT_EQ(refusal(kitField({"spot"}), "1"), "expected 2 values, not 1");
    EXPECT_EQ(refusal(kitField({"drops"}), "Ston"), "there is no template \"Ston\"");
    EXPECT_EQ(refusal(kitField({"nonesuch"}), "1"), "there is no \"nonesuch\" now");
    EXPECT_THAT(refusal(kitField({"mood"}), "glum"), HasSubstr("calm veryCross"));
    EXPECT_THAT(refusal(kitField({"mood"}), "7"), HasSubstr("calm veryCross"));
    EXPECT_THAT(refusal(kitField({"color"}), "red"), HasSubstr("not a colour"));
    EXPECT_THAT(refusal(kitField({"goal"}), "Speed"), HasSubstr("not a kind of"));
    EXPECT_THAT(refusal(kitField({"friend"}), "#999"), HasSubstr("no morph #999"));
    EXPECT_THAT(refusal(kitField({"friend"}), "#1"), HasSubstr("cannot lead to a Playground"));
    EXPECT_THAT(refusal({imp.id(), "", {"scale"}}, "0"), HasSubstr("from 1e-6"));
    EXPECT_THAT(refusal({imp.id(), "", {"id"}}, "77"), HasSubstr("not changed"));
    EXPECT_THAT(refusal({imp.id(), "", {"shape", "0"}}, "-0.1, 0"), HasSubstr("vertex"));
    EXPECT_EQ(hash(), before);
    EXPECT_FALSE(editor.hasUnsavedEdits());
}

TEST_F(AnEditor, RefusesAnEditThatBreaksARequirement) {
    imp.agency().install<Patrol>(std::vector<Vec2>{{1, 1}});
    EXPECT_THAT(errorOf([&] { editor.erase({imp.id(), "Mission", {"stops", "0"}}); }),
                HasSubstr("at least one stop"));
    editor.append({imp.id(), "Mission", {"stops"}});
    editor.erase({imp.id(), "Mission", {"stops", "0"}});
}

TEST_F(AnEditor, AddsAndRemovesItemsAndOptionalValues) {
    editor.append(kitField({"list"}));
    editor.erase(kitField({"list", "0"}));
    EXPECT_THAT(kit().list, ElementsAre(2, 2));
    editor.append(kitField({"table"}));
    EXPECT_EQ(kit().table.size(), 2);
    editor.append(kitField({"pocket", "inner"}));
    EXPECT_EQ(kit().pocket.inner.at(0).lining, "wool");
    editor.set(kitField({"spot"}), "");
    EXPECT_EQ(kit().spot, Vec2{});
    editor.erase(kitField({"spot"}));
    EXPECT_EQ(kit().spot, std::nullopt);
    EXPECT_THAT(errorOf([&] { editor.erase(kitField({"count"})); }),
                HasSubstr("must have a value"));
}

TEST_F(AnEditor, UndoesAndRedoesEachChangeExactly) {
    playground.spawn("Room", {});
    Sprite& wall = *spritesOf(playground, "Stone").front();
    const std::vector<std::function<void()>> changes{
        [&] { editor.set(kitField({"turn"}), "33.3"); },
        [&] { editor.install(imp, "Sight"), editor.set({imp.id(), "Sight", {"range"}}, "4"); },
        [&] { editor.move(wall, {9, 9}); },
        [&] { editor.turn(imp, Angle::degrees(10)), editor.scale(imp, 1.7); },
        [&] { editor.recolor(wall, Color::hex(0xff0000)); },
        [&] { editor.regroup(imp, wall); },
        [&] { editor.reshape(wall, std::vector<Vec2>{{8, 8}, {11, 8}, {9, 12}}); }};
    // Sight brings a memory with it, which stays.
    imp.agency().install<SenseMemory>();
    std::vector<std::uint64_t> hashes{hash()};
    for (const auto& change : changes) {
        editor.beginGesture();
        change();
        editor.endGesture();
        EXPECT_NE(hash(), hashes.back());
        hashes.push_back(hash());
    }
    // Regrouping leaves it in front, so the order is compared only from there on.
    editor.undo();
    EXPECT_EQ(hash(), hashes[6]);
    editor.undo();
    EXPECT_EQ(imp.owner(), &playground);
    EXPECT_EQ(imp.position(), (Vec2{-20, 0}));
    imp.goBehind();
    for (std::size_t i = 5; i > 0; --i) {
        EXPECT_EQ(hash(), hashes[i]) << i;
        editor.undo();
    }
    EXPECT_EQ(hash(), hashes[0]);
    EXPECT_FALSE(editor.hasUnsavedEdits());
    while (!editor.redoName().empty()) editor.redo();
    EXPECT_EQ(hash(), hashes.back());
    EXPECT_TRUE(editor.hasUnsavedEdits());
}

TEST_F(AnEditor, SwapsAndRemovesComponentsThatTheirSpriteStillRefersTo) {
    editor.install(imp, "Flee");
    EXPECT_NE(imp.agency().find<Flee>(), nullptr);
    editor.undo();
    EXPECT_NE(imp.agency().find<Wander>(), nullptr);
    editor.uninstall(imp, "Speed");
    runTicks(playground, 3);
    imp.speed.set(2);  // which ASan would catch, had it been destroyed
    EXPECT_EQ(Speed::of(imp), Speed::usual);
    const auto loaded = restoreSnapshot(takeSnapshot(playground, contentTypes()), contentTypes());
    auto& twin = dynamic_cast<Ogre&>(*loaded->morphWithId(imp.id()));
    twin.speed.set(2);
    Editor(*loaded).install(twin, "Speed");
    EXPECT_EQ(twin.agency().find<Speed>(), &twin.speed);
    editor.undo();
    EXPECT_EQ(Speed::of(imp), 9);
    EXPECT_EQ(imp.agency().find<Speed>(), &imp.speed);
    editor.install(imp, "Speed");
    EXPECT_EQ(Speed::of(imp), Speed::usual);
    editor.uninstall(imp, "Speed");
    editor.undo();
    EXPECT_EQ(imp.agency().find<Speed>(), &imp.speed);
    EXPECT_THAT(errorOf([&] { editor.install(imp, "Sprite"); }), HasSubstr("not a kind of"));
    EXPECT_THAT(errorOf([&] { editor.install(imp, "Daylight"); }), HasSubstr("playground"));
    EXPECT_EQ(imp.agency().find<Daylight>(), nullptr);
}

TEST_F(AnEditor, BringsBackWhatWasDeletedWithTheLinksToIt) {
    Sprite& hero = addSprite(playground, {1, 2});
    playground.setHero(hero);
    kit().friendly = imp.rival = hero;
    const EntityId id = hero.id();
    editor.remove(hero);
    runTicks(playground, 5);
    EXPECT_EQ(playground.hero(), nullptr);
    editor.undo();
    ASSERT_NE(playground.hero(), nullptr);
    EXPECT_EQ(playground.hero()->id(), id);
    EXPECT_EQ(kit().friendly.get(), playground.hero());
    EXPECT_EQ(imp.rival.get(), playground.hero());
}

TEST_F(AnEditor, DeletesFromAPlaygroundThatCannotBeSaved) {
    playground.add<Button>("Go", [] {});
    editor.remove(imp);
    EXPECT_EQ(editor.undoName(), "delete");
}

TEST_F(AnEditor, ForgetsAStepWhoseMorphHasGone) {
    editor.move(imp, {1, 1});
    imp.remove();
    EXPECT_EQ(errorOf([&] { editor.undo(); }), "cannot undo move: that morph is no longer there");
    EXPECT_EQ(editor.undoName(), "");
}

TEST_F(AnEditor, DrawsAConcaveWallAsConvexPartsThatPathsGoRound) {
    playground.agency().install<Cartographer>();
    const auto way = [&] {
        return Cartographer::of(playground)
            .meshFor(NavProfile{.radius = 0.1})
            .findPath({2, -2}, {8, 8})
            .length();
    };
    const double straight = way();
    editor.drawWall(ellOutline, "Stone");
    EXPECT_EQ(spritesOf(playground, "Stone").size(), 2);
    EXPECT_NEAR(areaOfAll("Stone"), 80, 1e-9);
    EXPECT_GT(way(), straight + 5);
    editor.undo();
    EXPECT_NEAR(way(), straight, 1e-6);
    EXPECT_THAT(
        errorOf([&] { editor.drawWall(std::vector<Vec2>{{0, 0}, {2, 2}, {2, 0}, {0, 2}}); }),
        HasSubstr("cross"));
}

TEST_F(AnEditor, SplitsAWallThatIsReshapedToBeConcave) {
    Sprite& wall = editor.drawWall(Rect{{0, 0}, {12, 12}}.corners(), "Stone");
    editor.turn(wall, Angle::degrees(90));
    editor.reshape(wall, ellOutline);
    EXPECT_NEAR(areaOfAll("Stone"), 80, 1e-9);
    EXPECT_THAT(playground.space().inRadius({8, 8}, 1), IsEmpty());
    EXPECT_EQ(playground.space().inRadius({10, 2}, 1).size(), 1);
    editor.undo();
    EXPECT_NEAR(areaOfAll("Stone"), 144, 1e-9);
}

TEST_F(AnEditor, GrowsABiomeInADrawnRegionAndTakesItBack) {
    Sprite& bare = editor.drawRegion(Rect{{0, 0}, {20, 20}}.corners());
    EXPECT_THAT(spritesOf(playground, "Fern"), IsEmpty());
    Sprite& region = editor.assignBiome(bare, "Ferny");
    EXPECT_EQ(LocalPower::at(playground, {5, 5})->answer<Biome>()->name(), "ferns");
    editor.move(region, {110, 10});
    EXPECT_GT(spritesOf(playground, "Fern").size(), 10);
    for (const Sprite* fern : spritesOf(playground, "Fern")) EXPECT_GE(fern->place().x, 100);
    editor.remove(region);
    EXPECT_THAT(spritesOf(playground, "Fern"), IsEmpty());
    editor.undo();
    EXPECT_GT(spritesOf(playground, "Fern").size(), 10);
    EXPECT_THAT(errorOf([&] { editor.drawRegion(Rect{{0, 0}, {500, 20}}.corners()); }),
                HasSubstr("400 m"));
}

TEST_F(AnEditor, LeavesRecordingsAndSavesRight) {
    const Scratch scratch;
    {
        const SaveVerifier verifier(playground, contentTypes());
        const Recorder recorder(playground, scratch / "edits.rec", contentTypes());
        const std::vector<std::function<void()>> changes{
            [&] { editor.set({imp.id(), "Speed", {"value"}}, "3"); },
            [&] { errorOf([&] { editor.set(kitField({"small"}), "999"); }); },
            [&] { editor.drawWall(ellOutline); },
            [&] { editor.drawRegion(Rect{{20, 0}, {40, 20}}.corners(), "Ferny"); },
            [&] { editor.remove(editor.duplicate(imp)); },
            [&] { editor.undo(); },
            [&] { editor.install(editor.spawn("Imp", {0, -9}), "Flee"); },
            [&] { editor.undo(), editor.undo(), editor.redo(); }};
        for (const auto& change : changes) {
            change();
            runTicks(playground, 20);
        }
    }
    const Recording recording = Recording::load(scratch / "edits.rec", contentTypes());
    EXPECT_EQ(stateHash(*recording.stateAt(playground.now()), contentTypes()), hash());
}

}  // namespace
