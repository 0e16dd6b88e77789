#include "support/content.hpp"
#include "support/property.hpp"

namespace {

std::string mapWith(const std::string& fields) {
    return R"([{"Id": "Map", "Components": [{"PredefinedMap": {)" + fields + R"(}}]},
        {"Id": "Wall", "Components": [{"WallTile": {}}]}, {"Id": "Floor", "Components": [{"GroundTile": {}}]},
        {"Id": "Rug", "BaseTemplates": ["Floor"]}, {"Id": "You", "Components": [{"Player": {}}]},
        {"Id": "Item", "Abstract": true}, {"Id": "A", "BaseTemplates": ["Item"]}, {"Id": "B", "BaseTemplates": ["Item"]},
        {"Id": "C", "BaseTemplates": ["Item"], "Components": [{"MinimumLevel": 5}]}, {"Id": "AnyItem", "Components": [{"SpawnTable": "Item"}]},
        {"Id": "Orc", "Components": [{"Wander": 3}, {"Factions": "Orcs"}]},
        {"Id": "Hound", "Components": [{"Follow": "hero"}, {"Kit": {"friend": "Orc"}}]}])";
}

std::string idsOf(const std::vector<Sprite*>& sprites) {
    std::string ids;
    for (const Sprite* each : sprites) ids += each->templateId();
    return ids;
}

TEST(Maps, MergeAnyWallsIntoRectanglesThatCoverExactlyTheirCells) {
    forAllSeeds(60, [](Random& random) {
        const auto width = static_cast<std::size_t>(random.integer(1, 14));
        std::vector<std::string> rows(static_cast<std::size_t>(random.integer(1, 14)),
                                      std::string(width, '.'));
        const double density = random.unit();
        for (std::string& row : rows)
            std::ranges::generate(row, [&] { return random.chance(density) ? '#' : '.'; });
        Stocked playground(
            mapWith(R"("cellSize": 2, "tileMapping": {"#": "Wall", ".": []}, "map": )" +
                    nlohmann::json(rows).dump()));
        playground.spawn("Map", {10, 20});
        for (std::size_t y = 0; y < rows.size(); ++y) {
            for (std::size_t x = 0; x < width; ++x) {
                const Vec2 center{11 + 2 * static_cast<double>(x), 21 + 2 * static_cast<double>(y)};
                RC_ASSERT(playground.space().solidsAround(Rect::around(center, 0.9)).size() ==
                          (rows[y][x] == '#' ? 1U : 0U));
            }
        }
    });
}

TEST(Maps, ARoomIsAFewSpritesAndItsWallsDoNotDrawWhereTheyMeet) {
    Stocked playground(mapWith(
        R"("map": ["#####", "#.é.#", "#...#", "#####"], "tileMapping": {"#": "Wall", ".": "Floor", "é": ["Floor", "Rug"]})"));
    playground.spawn("Map", {});
    const std::vector<Sprite*> walls = spritesOf(playground, "Wall");
    ASSERT_EQ(walls.size(), 4);
    EXPECT_EQ(idsOf(spritesOf(playground, "Floor")), "FloorRug");
    EXPECT_EQ(spritesOf(playground, "Rug")[0]->agency().get<GroundTile>().style().layer,
              GroundLayer::marks);
    // The top wall's south side is cut in three, of which the ends meet the side walls.
    const auto& top = std::get<LookWall>(walls[0]->look().parts()[1]);
    EXPECT_EQ(top.shape.vertices().size(), 6);
    EXPECT_EQ(top.hiddenSides, 0b10100U);
}

TEST(Maps, DealSequencesInReadingOrderWrappingRound) {
    const auto dealt = [](const std::string& rows, const std::string& strict) {
        return mapWith(
            R"("map": )" + rows +
            R"(, "tileMapping": {".": [], "$": ["Floor", {"entity": {"SequentialEntities": ["A", "B", "C"], "strict": )" +
            strict + "}}]}");
    };
    Stocked playground(dealt(R"([".$$", "$.$", "$.."])", "true"));
    playground.spawn("Map", {});
    const std::vector<Sprite*> items = spritesOf(playground, "Item");
    EXPECT_EQ(idsOf(items), "ABCAB");
    EXPECT_EQ(items[2]->place(), (Vec2{0.5, 1.5}));
    EXPECT_THAT(faultsOf(dealt(R"(["$."])", "false")), IsEmpty());
    EXPECT_THAT(faultsOf(dealt(R"(["$."])", "true")),
                ElementsAre(HasSubstr(R"(leaves "B" and "C")")));
}

TEST(Maps, GiveGoalsAndFactionsAndLinkToWhatIsPlacedLater) {
    Stocked playground(mapWith(
        R"("map": ["h.w...p.o...@"], "tileMapping": {".": [], "@": "You", "h": "Hound", "o": "Orc",
        "w": {"entity": "Orc", "goal": "Wait", "factions": "Guards"},
        "p": {"entity": "Orc", "goal": {"Patrol": {"stops": [[0, 4]], "relative": true}}, "components": [{"Speed": 4}, {"Height": 2}]}})"));
    playground.spawn("Map", {});
    runTicks(playground, 600);
    const std::vector<Sprite*> orcs = spritesOf(playground, "Orc");
    const Sprite& hound = *spritesOf(playground, "Hound")[0];
    EXPECT_EQ(orcs[0]->place(), (Vec2{2.5, 0.5}));
    EXPECT_THAT(orcs[0]->agency().get<Factions>().names(), ElementsAre("Orcs", "Guards"));
    EXPECT_THAT(orcs[1]->place(), isNear({6.5, 4.5}, 0.1));
    EXPECT_EQ(std::pair(Speed::of(*orcs[1]), orcs[1]->height()), std::pair(4.0, 2.0));
    EXPECT_NE(orcs[2]->place(), (Vec2{8.5, 0.5}));
    EXPECT_TRUE(Factions::areAllies(*orcs[0], *orcs[2]));
    EXPECT_FALSE(Factions::areAllies(*orcs[0], hound));
    EXPECT_EQ(hound.agency().get<Kit>().friendly.get(), orcs[0]);
    EXPECT_LT(hound.place().distanceTo(playground.hero()->place()), 3);
}

TEST(Maps, PlaceFreelyInGroupsWithTheirOwnOrigins) {
    Stocked playground(mapWith(
        R"("groups": {"camp": {"at": [10, 0], "heading": 90, "place": [{"entity": "A", "at": [1, 0]}],
        "groups": {"hut": {"at": [0, 2], "place": {"entity": "Wall", "polygon": [[3, 0], [5, 0], [5, 2], [3, 2]]}}}}})"));
    playground.spawn("Map", {100, 100});
    EXPECT_THAT(spritesOf(playground, "A")[0]->place(), isNear({110, 101}));
    EXPECT_EQ(spritesOf(playground, "A")[0]->heading(), Angle::degrees(90));
    const Rect hut = spritesOf(playground, "Wall")[0]->bounds();
    EXPECT_THAT(hut.min, isNear({106, 103}));
    EXPECT_THAT(hut.max, isNear({108, 105}));
}

TEST(Maps, ScatterOnFreeGroundAndChooseAnewForEachCellAtTheirLevel) {
    Stocked playground(mapWith(
        R"("level": 4, "map": ["??????????????????????????????"], "tileMapping": {"?": {"OneOf": ["AnyItem", ""]}},
        "place": [{"entity": "Wall", "at": [0, 50], "polygon": {"size": [4, 40]}}, {"entity": "Orc", "at": [0, 50], "count": 200, "beyond": 3, "within": 8}])"));
    playground.spawn("Map", {});
    EXPECT_THAT(
        idsOf(spritesOf(playground, "Item")),
        testing::AllOf(HasSubstr("A"), HasSubstr("B"), testing::MatchesRegex("[AB]{8,22}")));
    EXPECT_EQ(spritesOf(playground, "Orc").size(), 200);
    for (const Sprite* orc : spritesOf(playground, "Orc")) {
        EXPECT_GT(std::abs(orc->place().x), 2.5);
        EXPECT_NEAR(orc->place().distanceTo({0, 50}), 5.5, 2.5);
    }
}

TEST(Maps, ReportRaggedRowsUnmappedCharactersAndThemselves) {
    EXPECT_THAT(
        faultsOf(
            mapWith("\"map\": [\n\"###\",\n\"#?\",\n\"#?#\"],\n\"tileMapping\": {\"#\": \"Wall\", "
                    "\"ab\": \"Wal\",\n\"g\": {\"entity\": \"Orc\", \"goal\": \"Wiat\"}}")),
        ElementsAre(
            "text.json:3: PredefinedMap.map: ragged rows: row 2 has 2 characters, where others "
            "have 3",
            HasSubstr(
                R"(text.json:3: PredefinedMap.map: unmapped character "?" in row 2, column 2)"),
            HasSubstr(R"(text.json:5: PredefinedMap.tileMapping: "ab" is not one character)"),
            HasSubstr(
                R"(text.json:5: PredefinedMap: unknown template "Wal"; did you mean "Wall"?)"),
            HasSubstr(R"(text.json:6: unknown component "Wiat"; did you mean "Wait"?)")));
    EXPECT_THAT(faultsOf(mapWith(R"("place": "Map")")),
                ElementsAre(HasSubstr("containment cycle: Map -> Map")));
    EXPECT_THAT(faultsOf(mapWith(R"("tileMapping": {".": []}, "map": [")" + std::string(4097, '.') +
                                 "\"]")),
                ElementsAre(HasSubstr("4096 cells a side")));
}

TEST(Maps, AThousandCellsASideLoadAndRun) {
    std::vector<std::string> rows(1000, "#" + std::string(998, '.') + "#");
    for (std::size_t y = 0; y < rows.size(); y += 37) rows[y] = std::string(1000, '#');
    rows[500][500] = 'o';
    Stocked playground(
        mapWith(R"("tileMapping": {"#": "Wall", ".": "Floor", "o": ["Floor", "Orc"]}, "map": )" +
                nlohmann::json(rows).dump()));
    playground.spawn("Map", {});
    runTicks(playground, 120);
    EXPECT_LT(playground.morphCount(), 400);
    EXPECT_NE(spritesOf(playground, "Orc")[0]->place(), (Vec2{500.5, 500.5}));
}

}  // namespace
