#include "navigation/oracle.hpp"
#include "support/content.hpp"

#include <fstream>
#include <numeric>

namespace {

class ErrantPath : public testing::Test {
protected:
    Finished ask(const std::string& name, std::string_view map, std::string_view queries,
                 std::vector<std::string> options = {}) {
        writeFile(scratch / name, map);
        writeFile(scratch / "q.txt", queries);
        options.insert(options.begin(),
                       {example("errant"), "path", scratch / name, scratch / "q.txt"});
        return run(options);
    }

    Scratch scratch;
    const std::string grid = "type octile\nheight 3\nwidth 5\nmap\n...@.\n.T.@.\n...@.\n";
};

TEST_F(ErrantPath, PrintsALengthAndCornersOrNoneForEachQuery) {
    const std::string queries =
        "1 0 1 3 extra words\n0.5 0.5 4.5 0.5\n1.5 1.5 0 0\n0 0 -1 0\n2.5 1 2.5 1\n";
    const std::string answers = "3 1 0 1 3\nnone\nnone\nnone\n0 2.5 1 2.5 1\n";
    EXPECT_EQ(ask("a.map", grid, queries).out, answers);
    EXPECT_EQ(
        ask("a.MAP",
            "\xEF\xBB\xBFtype octile\r\nheight 3\r\nwidth 5\r\nmap\r\n...@.\r\n.T.@. \r\n...@.",
            "# café\r\n\r\n" + queries)
            .out,
        answers);
    EXPECT_EQ(ask("a.map", grid, "0.5 0.5 2.5 2.5", {"--radius=0.6"}).out, "none\n");
    EXPECT_EQ(ask("a.obst", "4 3 0 9 0 9 4 3 4\n", "0 0 12 0").out, "16 0 0 3 4 9 4 12 0\n");
}

TEST_F(ErrantPath, TakesAContentMapAndDrawsItsMeshAndPaths) {
    const std::string content = R"([{"Id": "<Wall>", "Components": [{"WallTile": {}}]},
        {"Id": "Room", "Components": [{"PredefinedMap": {"map": ["...#..", "...#..", "...#..", "...#.."],
                                                         "tileMapping": {".": [], "#": "<Wall>"}}}]}])";
    const Finished finished =
        ask("room.json", content, "0 0.5 7 0.5", {"--svg", scratch / "a.svg"});
    EXPECT_THAT(finished.out, testing::EndsWith(" 0 0.5 3 0 4 0 7 0.5\n")) << finished.err;
    EXPECT_THAT(contentsOf(scratch / "a.svg"),
                testing::AllOf(HasSubstr("<polygon"), HasSubstr("<polyline"),
                               testing::Not(HasSubstr("Wall"))));
}

TEST_F(ErrantPath, NamesTheFileLineAndCauseOfBadInputAndPrintsNothing) {
    for (const auto& [finished, message] : {
             std::pair(ask("a.map", grid, "0 0 1 1\n0 0 1"), "q.txt:2: expected gy"),
             {ask("a.map", grid, "0 nan 1 1"), "q.txt:1: expected sy"},
             {ask("a.map", "height 2\nwidth 2\nmap\n..\n.\n", ""), "a.map:5: this row has 1"},
             {ask("a.map", "height 2\nwidth 2\nmap\n.x\n..\n", ""), "a.map:4: unknown character"},
             {ask("a.map", "height 2\nwidth 2\nmap\n..\n", ""), "a.map:4: the map ends after 1"},
             {ask("a.map", "height 99999999\n", ""), "a.map:1: the height must be"},
             {ask("a.obst", "\n3 0 0 1 0 1\n", ""), "a.obst:2: expected the y"},
             {ask("a.obst", "4 0 0 9 0 1 1 0 9\n", ""), "a.obst:1: this obstacle is not convex"},
             {ask("a.png", "", ""), "a.png:1: a map is"},
         }) {
        EXPECT_EQ(finished.status, 1) << message;
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_EQ(finished.out, "");
    }
    EXPECT_EQ(ask("a.map", grid, "", {"--radius=-1"}).status, 2);
}

// Read here without the program's own reader, a square for each blocked cell.
std::vector<oracle::Outline> obstaclesIn(const std::filesystem::path& map) {
    std::vector<oracle::Outline> obstacles;
    std::ifstream file(map);
    for (std::size_t count = 0; map.extension() == ".obst" && file >> count;) {
        oracle::Outline outline(count);
        for (Vec2& corner : outline) file >> corner.x >> corner.y;
        obstacles.push_back(convexHull(outline));
    }
    double y = -4;
    for (std::string row; std::getline(file, row); ++y) {
        // Runs of cells, so that the seams between them are solid.
        for (std::size_t x = row.find_first_of("@T"); y >= 0 && x < row.size();) {
            const std::size_t end = std::min(row.size(), row.find_first_not_of("@T", x));
            obstacles.push_back(
                oracle::box({static_cast<double>(x), y}, {static_cast<double>(end), y + 1}));
            x = row.find_first_of("@T", end);
        }
    }
    return obstacles;
}

class KnownMap : public testing::TestWithParam<const char*> {};

TEST_P(KnownMap, HasLegalPathsThatAreNearlyTheShortestAndNeverShorter) {
    const std::filesystem::path map =
        std::filesystem::path(ERRANT_SOURCE_DIR "/../shared/data/nav") / GetParam();
    if (!std::filesystem::exists(map)) GTEST_SKIP() << "the outside test data is not at " << map;
    const std::string answers = std::filesystem::path(map).replace_extension(".euclid");
    const Finished finished = run({example("errant"), "path", map, answers});
    ASSERT_EQ(finished.status, 0) << finished.err;

    NavChart index;
    oracle::addAll(index, obstaclesIn(map));
    std::ifstream known(answers);
    std::istringstream printed(finished.out);
    std::vector<double> excesses;
    Vec2 from;
    Vec2 to;
    for (double optimum = 0; known >> from.x >> from.y >> to.x >> to.y >> optimum;) {
        std::string line;
        std::getline(printed, line);
        std::istringstream numbers(line);
        double length = 0;
        Vec2 last;
        ASSERT_TRUE(numbers >> length >> last.x >> last.y) << line;
        EXPECT_EQ(last, from);
        double sum = 0;
        for (Vec2 next; numbers >> next.x >> next.y;
             sum += std::exchange(last, next).distanceTo(next)) {
            for (const NavPatch* patch : index.patchesIn(Rect{last, last}.joined(next), {}))
                ASSERT_FALSE(oracle::enters(patch->outline, last, next, 1e-3)) << line;
        }
        EXPECT_EQ(last, to);
        EXPECT_NEAR(sum, length, 1e-6);
        EXPECT_GT(length, optimum - (map.extension() == ".obst" ? 0.05 : 1e-4));
        excesses.push_back(length / optimum - 1);
    }
    ASSERT_GE(excesses.size(), 100);
    EXPECT_LT(std::ranges::max(excesses), 0.1);
    EXPECT_LT(std::reduce(excesses.begin(), excesses.end()) / static_cast<double>(excesses.size()),
              0.006);
}

INSTANTIATE_TEST_SUITE_P(Shared, KnownMap,
                         testing::Values("arena.map", "den312d.map", "brc202d.map", "AR0011SR.map",
                                         "Aurora.map", "16room_000.map", "maze-400-4.map",
                                         "forest5000.obst"));

}  // namespace
