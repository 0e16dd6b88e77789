#include "tools/workbench.hpp"

#include <errant/regions/biome.hpp>

namespace {

class ASavedMap : public testing::Test {
protected:
    ASavedMap() { startIn(playground, cellarContent()); }

    std::vector<std::string> save(Playground& from) { return saveMap(from, path, "Title"); }
    Playground& reopen() {
        Playground& opened = *reopened.emplace_back(create<Playground>(99));
        startIn(opened, cellarContent({scratch / "maps"}));
        return opened;
    }
    static Sprite& nearestTo(Playground& within, Vec2 place, std::string_view base) {
        return *within.space().nearest(place, 99,
                                       [&](const Sprite& each) { return each.isA(base); });
    }

    Scratch scratch;
    std::string path = scratch / "maps/Keep.json";
    Playground playground{1};
    Editor editor{playground};
    Sprite& goblin() { return nearestTo(playground, {11.5, 4.5}, "Goblin"); }
    std::vector<std::unique_ptr<Playground>> reopened;
};

TEST_F(ASavedMap, OpensWithItsWallsThingsAndTweaks) {
    editor.set({goblin().id(), "Speed", {"value"}}, "3.25");
    editor.install(goblin(), "Follow");
    editor.set({goblin().id(), "Mission", {"leader"}}, "hero");
    editor.uninstall(goblin(), "Weight");
    editor.set({goblin().id(), "", {"name"}}, "Grük \"the\nquick\"");
    editor.set({goblin().id(), "", {"look", "parts", "1", "color"}}, "#123456");
    editor.turn(editor.drawWall(std::vector<Vec2>{{12, 12}, {14, 12.25}, {13, 14}}),
                Angle::degrees(30));
    editor.regroup(editor.spawn("Torch", {11.5, 4.75}), goblin());
    EXPECT_THAT(save(playground), IsEmpty());

    Playground& opened = reopen();
    const Sprite& twin = nearestTo(opened, {11.5, 4.5}, "Goblin");
    EXPECT_EQ(Speed::of(twin), 3.25);
    EXPECT_NE(twin.agency().find<Follow>(), nullptr);
    EXPECT_EQ(twin.agency().find<Weight>(), nullptr);
    EXPECT_EQ(twin.name(), "Grük \"the\nquick\"");
    EXPECT_THAT(stateAsJson(opened, contentTypes()), HasSubstr("#123456"));
    EXPECT_EQ(nearestTo(opened, {11.5, 4.75}, "Torch").carrier(), &twin);
    EXPECT_THAT(opened.hero()->place(), isNear({14.5, 10.5}));
    for (int y = 0; y < 72; ++y) {
        for (int x = 0; x < 140; ++x) {
            const Vec2 place = Vec2{x + 0.37, y + 0.41} / 4;
            const auto isWalled = [&](const Playground& within) {
                return std::ranges::any_of(
                    within.space().inRadius(place, 0),
                    [](const Sprite* each) { return each->agency().find<WallTile>() != nullptr; });
            };
            ASSERT_EQ(isWalled(opened), isWalled(playground)) << x << ", " << y;
        }
    }
}

TEST_F(ASavedMap, KeepsWhatSpritesHoldFromSaveToSave) {
    Sprite& weapon = *goblin().agency().get<Slots>().entries().front().held;
    editor.set({weapon.id(), "", {"name"}}, "Biter");
    editor.remove(*nearestTo(playground, {17.5, 4.5}, "Goblin").firstSubmorph());
    Sprite& torch = editor.spawn("Torch", {11.5, 4.75});
    editor.regroup(torch, goblin());
    editor.set({torch.id(), "", {"elevation"}}, "1.25");
    EXPECT_THAT(save(playground), IsEmpty());
    const std::string first = contentsOf(path);
    EXPECT_THAT(save(reopen()), IsEmpty());
    EXPECT_EQ(contentsOf(path), first);

    Playground& opened = reopen();
    const Sprite& twin = nearestTo(opened, {11.5, 4.5}, "Goblin");
    ASSERT_EQ(twin.submorphs().size(), 2);
    EXPECT_EQ(twin.firstSubmorph()->name(), "Biter");
    EXPECT_EQ(nearestTo(opened, {11.5, 4.75}, "Torch").elevation(), 1.25);
    EXPECT_THAT(nearestTo(opened, {17.5, 4.5}, "Goblin").submorphs(), IsEmpty());
}

TEST_F(ASavedMap, HasRowsOfCharactersAndOneLineThatChangesForEachEdit) {
    save(playground);
    const std::string first = contentsOf(path);
    EXPECT_THAT(first, HasSubstr("\"###..########vvv##########..#######\",\n"));
    Playground& opened = reopen();
    save(opened);
    EXPECT_EQ(contentsOf(path), first);

    Editor(opened).move(nearestTo(opened, {3.5, 10.5}, "Crate"), {4, 9.25});
    save(opened);
    std::string expected = first;
    EXPECT_EQ(contentsOf(path), expected.replace(first.find("[3.5, 10.5]"), 11, "[4, 9.25]"));
}

TEST_F(ASavedMap, HasNothingThatOnlyComesOfPlaying) {
    const auto templates = [&] {
        save(playground);
        const std::string text = contentsOf(path);
        return std::ranges::count(text, '\n');
    };
    const auto atFirst = templates();
    runTicks(playground, 600);
    EXPECT_EQ(templates(), atFirst) << contentsOf(path);
}

TEST_F(ASavedMap, KeepsThePlaygroundsRulesAndLightFromSaveToSave) {
    save(playground);
    EXPECT_THAT(contentsOf(path), HasSubstr(R"({"Manifest": {"map": "Keep"}})"));
    editor.install(playground, "PlayerView");
    editor.install(playground, "InterruptedTime");
    editor.set({playground.id(), "", {"sunlight", "shadowStrength"}}, "0.9");
    EXPECT_THAT(save(playground), IsEmpty());
    save(reopen());
    Playground& opened = reopen();
    EXPECT_NE(opened.agency().find<PlayerView>(), nullptr);
    EXPECT_NE(opened.agency().find<InterruptedTime>(), nullptr);
    EXPECT_EQ(opened.sunlight().shadowStrength, 0.9);
}

TEST_F(ASavedMap, LeavesOutOnlyTheRuleThatContentRefuses) {
    struct Undefined : Responsibility<Undefined> {};
    playground.agency().install<Undefined>();
    editor.install(playground, "InterruptedTime");
    EXPECT_THAT(save(playground), testing::ElementsAre(HasSubstr("Undefined")));
    EXPECT_NE(reopen().agency().find<InterruptedTime>(), nullptr);
}

TEST_F(ASavedMap, SaysWhatContentCannotHold) {
    editor.install(goblin(), "Patrol");
    playground.add<Label>("hello");
    playground.add<Stepper>();
    EXPECT_THAT(save(playground), testing::UnorderedElementsAre(
                                      HasSubstr("Goblin: its Patrol (Patrol: a Patrol needs"),
                                      HasSubstr("Label: it is not a sprite"),
                                      HasSubstr("Stepper: its class is not defined")));
    EXPECT_EQ(spritesOf(reopen(), "Goblin").size(), 3);
}

TEST_F(ASavedMap, OpensThoughTheHeroWasRiding) {
    Riding::mount(*playground.hero(), editor.spawn("Rat", {15, 11}));
    runTicks(playground, 2);
    EXPECT_THAT(save(playground), IsEmpty());
    Playground& opened = reopen();
    EXPECT_THAT(opened.hero()->place(), isNear(playground.hero()->place(), 1e-3));
    EXPECT_EQ(Speed::of(*opened.hero()), 4.2);
    EXPECT_EQ(opened.hero()->elevation(), 0);
    runTicks(opened, 2);
    EXPECT_EQ(opened.faultCount(), 0);
}

TEST_F(ASavedMap, NeverTakesThePlaceOfWhatAPersonWrote) {
    writeFolder(scratch / "maps", {{"Keep.json", "[] // mine"}});
    EXPECT_THAT(errorOf([&] { save(playground); }), HasSubstr("is not a map from the editor"));
    EXPECT_EQ(contentsOf(path), "[] // mine");
    EXPECT_THAT(errorOf([&] { saveMap(playground, scratch / "Goblin.json", "T"); }),
                HasSubstr("has a \"Goblin\" already"));
    EXPECT_THAT(errorOf([&] { saveMap(playground, scratch / "Keep.txt", "T"); }),
                HasSubstr(".json"));
    EXPECT_FALSE(std::filesystem::exists(scratch / "Goblin.json"));
}

TEST_F(ASavedMap, IsStillTheEditorsAfterATextEditorHasSavedIt) {
    save(playground);
    EXPECT_THAT(errorOf([&] { saveTemplate(goblin(), path); }), HasSubstr("is not a template"));
    std::string resaved = "\xEF\xBB\xBF";
    for (const char letter : contentsOf(path))
        resaved += letter == '\n' ? "\r\n" : std::string(1, letter);
    writeFile(path, resaved);
    EXPECT_THAT(save(reopen()), IsEmpty());
}

TEST_F(ASavedMap, IsTheOneThatTheGameStartsInOrSaysWhyNot) {
    save(playground);
    EXPECT_THAT(saveMap(reopen(), scratch / "maps/Tower.json", "T"),
                ElementsAre(HasSubstr("--map \"Tower\"")));
    EXPECT_EQ(cellarContent({scratch / "maps"})->manifest()->map.text(), "Keep");

    Playground& opened = reopen();
    Editor(opened).remove(nearestTo(opened, {}, "Crate"));
    saveMap(opened, scratch / "maps/Tower.json", "T");
    const auto cratesIn = [&](const std::string& map) {
        const std::string errant = ERRANT_BIN_DIR "/errant";
        const std::string cellar = ERRANT_SOURCE_DIR "/assets/cellar";
        const Finished played =
            run({errant, "play", cellar, "--mods", scratch / "maps", "--map", map, "--headless",
                 "--seed", "1", "--ticks", "0", "--dump", scratch / "dump.json"});
        const std::string dump = played.status == 0 ? contentsOf(scratch / "dump.json") : "";
        std::size_t count = 0;
        for (auto at = dump.find("\"Crate\""); at != std::string::npos;
             at = dump.find("\"Crate\"", at + 1))
            ++count;
        return played.status == 0 ? std::to_string(count) : played.err;
    };
    EXPECT_EQ(cratesIn("Keep"), "4");
    EXPECT_EQ(cratesIn("Tower"), "3");
    EXPECT_THAT(cratesIn("Towr"), HasSubstr("Towr"));
}

class NeedsAFriend : public Responsibility<NeedsAFriend> {
public:
    explicit NeedsAFriend(Handle<Sprite> other = {}) : other_(other) {}

    void installed() override { other_->setName("friend"); }
    void describe(Fields& fields) override { fields.internal("other", other_); }

private:
    Handle<Sprite> other_;
};

TEST(AComponentThatContentCouldNotInstall, IsLeftOutOfASavedMap) {
    const Scratch scratch;
    TypeRegistry types = standardTypes();
    types.define<NeedsAFriend>("NeedsAFriend");
    Playground playground;
    playground.setTypes(types);
    Sprite& sprite = addSprite(playground, {}, "Ann");
    sprite.agency().install<NeedsAFriend>(addSprite(playground, {2, 0}));
    EXPECT_THAT(saveMap(playground, scratch / "Two.json", "T"),
                ElementsAre(HasSubstr("NeedsAFriend (a handle")));
    EXPECT_THAT(contentsOf(scratch / "Two.json"), HasSubstr("Ann"));
}

TEST(AGameWithNoContent, IsSavedAsAWholeGame) {
    const Scratch scratch;
    Playground playground;
    playground.setTypes(contentTypes());
    auto& ogre = playground.add<Ogre>();
    ogre.age = 31;
    ogre.speed.set(4);
    ogre.agency().install<Kit>().table = {{"b", 2}};
    ogre.agency().get<Kit>().turn = Angle::degrees(45);
    playground.setHero(ogre);
    Editor(playground).drawRegion(Rect{{5, 5}, {15, 15}}.corners());
    EXPECT_THAT(saveMap(playground, scratch / "Lair.json", "Ogres"), IsEmpty());

    const auto content = Content::load({{scratch / "Lair.json"}}, contentTypes());
    Playground opened;
    startIn(opened, content);
    opened.tick();
    const auto& twin = dynamic_cast<const Ogre&>(*opened.hero());
    EXPECT_EQ(content->manifest()->title, "Ogres");
    EXPECT_EQ(twin.age, 31);
    EXPECT_EQ(Speed::of(twin), 4);
    EXPECT_EQ(twin.agency().get<Kit>().table.at("b"), 2);
    EXPECT_EQ(twin.agency().get<Kit>().turn, Angle::degrees(45));
    EXPECT_EQ(LocalPower::at(opened, {9, 9})->answer<Biome>()->name(), "bare turf");
}

TEST(ATweakedActor, BecomesATemplateThatStillLeavesTheRestToChance) {
    const Scratch scratch;
    const std::string folder =
        writeFolder(scratch / "game", {{"imps.json", R"([{"Id": "Imp", "Components": [
        {"Speed": {"value": 4, "unit": 0.5}}, {"Kit": {"count": "=1d1000", "word": "hi"}}]}])"}});
    Playground playground;
    playground.setTypes(contentTypes());
    playground.setContent(Content::load({{folder}}, contentTypes()));
    Sprite& imp = playground.spawn("Imp", {});
    Editor editor(playground);
    editor.set({imp.id(), "Speed", {"value"}}, "5");
    editor.set({imp.id(), "support::Kit", {"word"}}, "boo");
    editor.scale(imp, 2);
    EXPECT_THAT(saveTemplate(imp, folder + "/Big imp.json"), IsEmpty());

    playground.setContent(Content::load({{folder}}, contentTypes()));
    const Sprite& one = playground.spawn("Big imp", {});
    const Sprite& other = playground.spawn("Big imp", {});
    EXPECT_TRUE(one.isA("Imp"));
    EXPECT_EQ(Speed::of(one), 5);
    EXPECT_EQ(one.scale(), 2);
    EXPECT_EQ(one.agency().get<Kit>().word, "boo");
    EXPECT_NE(one.agency().get<Kit>().count, other.agency().get<Kit>().count);
}

TEST(AGeneratedMap, IsSavedWithWhatWasPutOnItFarFromTheHero) {
    const Scratch scratch;
    Stocked playground(R"([{"Id": "Fern", "Components": [{"Height": 0.3}]},
        {"Id": "You", "Components": [{"Player": {}}]},
        {"Id": "Land", "Class": "RegionMap", "Components": [{"Hero": "You"},
            {"Biome": {"spawners": {"ferns": {"spawn": "Fern", "density": 30}}}}]}])");
    playground.spawn<RegionMap>("Land", {}).populate();
    Editor(playground).drawWall(Rect{{20, 0}, {22, 9}}.corners());
    playground.hero()->teleport({900, 0});
    runTicks(playground, 200);
    EXPECT_THAT(saveMap(playground, scratch / "Far.json", "T"), ElementsAre(HasSubstr("--seed 1")));
    EXPECT_THAT(contentsOf(scratch / "Far.json"), HasSubstr(R"({"size": [2, 9]})"));
    EXPECT_THAT(contentsOf(scratch / "Far.json"), testing::Not(HasSubstr("Fern")));
}

}  // namespace
