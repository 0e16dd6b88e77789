// Thomas Biskup's battle axe, goblin and map for Ultimate ADOM, read from his article where that is
// at hand.
#include "combat/arena.hpp"
#include "support/process.hpp"

namespace {

// Each begins with a line of just "{" before its Id, and ends where its braces close.
std::string templatesIn(const std::string& article) {
    std::string list;
    for (std::size_t at = article.find("{\n\"Id\""); at != std::string::npos;
         at = article.find("{\n\"Id\"", at)) {
        list += list.empty() ? "[" : ",";
        int depth = 0;
        do {
            depth += int{article[at] == '{'} - int{article[at] == '}'};
            list += article[at++];
        } while (depth > 0);
    }
    return list + "]";
}

class PublishedContent : public Arena {
protected:
    void SetUp() override {
        std::string article;
        std::error_code absent;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(
                 ERRANT_SOURCE_DIR "/../shared", absent)) {
            if (entry.path().extension() != ".txt") continue;
            if (const std::string text = contentsOf(entry); text.contains(R"("Id": "BattleAxe")"))
                article = text;
        }
        if (article.empty()) GTEST_SKIP() << "the article is not here";

        std::map<std::string, std::string> files{
            {"article.json", templatesIn(article)},
            {"bases.json", contentsOf(ERRANT_SOURCE_DIR "/tests/combat/vocabulary.json")}};
        const auto read = [&] {
            playground.setContent(
                Content::load({{writeFolder(scratch / "mod", files)}}, contentTypes()));
        };
        // The only faults allowed are templates that the map names, which are then supplied, bare.
        for (const std::string& fault : faultsIn(read)) {
            const std::size_t at = fault.find("unknown template \"");
            ASSERT_TRUE(at != std::string::npos && fault.contains("PredefinedMap")) << fault;
            const std::string id = fault.substr(at + 18, fault.find('"', at + 18) - at - 18);
            files[id + ".json"] = R"({"Id": ")" + id + R"("})";
        }
        read();
    }

    Scratch scratch;
};

TEST_F(PublishedContent, TheBattleAxeDealsItsDiceAndItsIron) {
    Sprite& wielder = addCreature({}, "red");
    Equipment::of(wielder).equip(playground.spawn("BattleAxe", {}));
    Sprite& target = addCreature({1, 0}, "blue", 10'000);
    std::set<int> dealt;
    for (int i = 0; i < 60; ++i) dealt.insert(blow(wielder, target));
    EXPECT_THAT(dealt, ElementsAre(4, 5, 6, 7, 8, 9));
    target.agency().install<Resistances>(std::map<DamageType, double>{{"hacking", 1}});
    EXPECT_EQ(blow(wielder, target), 0);
    EXPECT_THAT((std::array{Inventory::of(wielder).weight(), Inventory::of(wielder).value()}),
                ElementsAre(3500, 15));
}

TEST_F(PublishedContent, GoblinsVaryAsWrittenAndLeaveCorpsesAsOften) {
    std::set<int> lives;
    std::set<Gender> genders;
    int shields = 0;
    for (int i = 0; i < 400; ++i) {
        Sprite& goblin = playground.spawn("Goblin", {9.0 * i, 0});
        lives.insert(HitPoints::of(goblin)->maximum());
        genders.insert(Gendered::of(goblin));
        ASSERT_TRUE(Armament::of(goblin).bearer.isA("Blade"));
        ASSERT_NE(Equipment::of(goblin).in("body"), nullptr);
        shields += Equipment::of(goblin).in("off hand") != nullptr ? 1 : 0;
        HitPoints::of(goblin)->die("a test");
    }
    EXPECT_THAT(lives, ElementsAre(1, 2, 3, 4, 5, 6, 7));
    EXPECT_THAT(genders, ElementsAre(Gender::male, Gender::female));
    EXPECT_NEAR(shields, 100, 30);
    EXPECT_NEAR(static_cast<double>(all<Corpse>().size()), 60, 25);
}

TEST_F(PublishedContent, EachComponentOfTheGoblinChangesSomething) {
    Sprite& goblin = playground.spawn("Goblin", {});
    HitPoints& life = *HitPoints::of(goblin);
    life.setMaximum(100);
    EXPECT_EQ(Speed::of(goblin), 2.5);
    EXPECT_NEAR(Fighter::reachOf(goblin), 0.3 + 0.9 * 0.95, 1e-6);
    EXPECT_THAT(Tip::about(goblin).facts, testing::Contains("clumsy"));
    EXPECT_EQ(Tracking::spanOf(goblin), 2s);

    playground.setHero(addCreature({3, 0}, "green"));
    EXPECT_EQ(life.suffer({140, "poison"}), 70) << "its race spares it half";
    EXPECT_THAT(log(), ElementsAre("The goblin screams!"));
    EXPECT_FALSE(goblin.agency().get<Morale>().breaks()) << "it is lawful";
    runFor(50.1s);
    EXPECT_EQ(life.current(), 31);

    Chronicle::tell(playground, {"{their}", &goblin});
    EXPECT_EQ(log().back(), Gendered::of(goblin) == Gender::male ? "His" : "Her");
}

TEST_F(PublishedContent, OnTheMapThoseThatWaitStandAndThoseInAmbushSpring) {
    playground.spawn("COCDemoParcours", {});
    std::vector<std::pair<Sprite*, Vec2>> goblins;
    for (Sprite* each : spritesOf(playground, "Goblin")) goblins.emplace_back(each, each->place());
    runFor(4s);
    int standing = 0;
    for (const auto& [goblin, start] : goblins) {
        // Those that wait are in the southern hall.
        EXPECT_EQ(goblin->place() == start, start.y > 9);
        standing += start.y > 9 ? 1 : 0;
    }
    EXPECT_GT(standing, 10);

    Sprite& hero = *playground.hero();
    EXPECT_EQ(lostBy(hero), 0);
    hero.teleport({24.5, 4.5});
    expectASaveToHold(30);
    runFor(2s);
    EXPECT_GT(lostBy(hero), 0);
}

}  // namespace
