#include "regions/land.hpp"

namespace {

constexpr std::uint64_t manySeeds = 1000;

// True if the start reaches the goal and every other open square. It shares nothing with
// `reachedFrom`.
bool joins(const FloorPlan& floor, const LevelEnds& ends) {
    std::string text = floor.text();
    const auto across = static_cast<std::size_t>(floor.width()) + 1;
    const auto indexOf = [&](Vec2 point) {
        return static_cast<std::size_t>(point.y) * across + static_cast<std::size_t>(point.x);
    };
    char* const squares = text.data();
    for (std::vector<std::size_t> open{indexOf(ends.start)}; !open.empty();) {
        const std::size_t at = open.back();
        open.pop_back();
        if (squares[at] != '.') continue;
        squares[at] = 'o';
        open.insert(open.end(), {at - 1, at + 1, at - across, at + across});
    }
    return ends.start != ends.goal && squares[indexOf(ends.goal)] == 'o' && !text.contains('.');
}

TEST(Rooms, AreAsManyAndAsLargeAsAskedAndJoinStartToGoalOnAThousandSeeds) {
    for (std::uint64_t seed = 0; seed < manySeeds; ++seed) {
        Random random(seed);
        RoomOptions options{.width = random.integer(12, 50),
                            .height = random.integer(12, 36),
                            .smallest = random.integer(2, 5)};
        options.largest = options.smallest + random.integer(0, 6);
        options.tunnelWidth = random.integer(1, options.smallest);
        const int most = ((options.width - 1) / (options.smallest + 1)) *
                         ((options.height - 1) / (options.smallest + 1));
        options.rooms = seed % 10 == 0 ? most : random.integer(1, std::min(most, 20));
        const RoomLayout layout = layRooms(options, seed);
        ASSERT_EQ(std::ssize(layout.rooms), options.rooms) << seed;
        ASSERT_TRUE(joins(layout.floor, endsOf(layout))) << seed << "\n" << layout.floor.text();
        const Rect within = Rect{{}, {1.0 * options.width, 1.0 * options.height}}.grown(-1);
        for (const Rect& room : layout.rooms) {
            const Vec2 size = room.size();
            ASSERT_TRUE(std::min(size.x, size.y) >= options.smallest &&
                        std::max(size.x, size.y) <= options.largest)
                << seed;
            ASSERT_TRUE(within.contains(room.min) && within.contains(room.max)) << seed;
            ASSERT_EQ(std::ranges::count_if(layout.rooms,
                                            [&](const Rect& other) { return other.touches(room); }),
                      1)
                << seed;
        }
    }
}

TEST(Caverns, JoinStartToGoalOnAThousandSeeds) {
    for (std::uint64_t seed = 0; seed < manySeeds; ++seed) {
        Random random(seed);
        const FloorPlan floor = digCavern({.width = random.integer(8, 60),
                                           .height = random.integer(8, 40),
                                           .rock = random.between(0.3, 0.6),
                                           .smoothing = random.integer(0, 6)},
                                          seed);
        ASSERT_TRUE(joins(floor, endsOf(floor))) << seed << "\n" << floor.text();
    }
}

TEST(Caverns, CanBeAThousandSquaresASide) {
    const FloorPlan floor = digCavern({.width = 1000, .height = 1000}, 1);
    const LevelEnds ends = endsOf(floor);
    EXPECT_TRUE(joins(floor, ends));
    EXPECT_GT(ends.start.distanceTo(ends.goal), 700);
}

TEST(Generators, FollowFromTheirSeeds) {
    EXPECT_EQ(layRooms({}, 1).floor, layRooms({}, 1).floor);
    EXPECT_NE(layRooms({}, 1).floor, layRooms({}, 2).floor);
    EXPECT_EQ(digCavern({}, 1), digCavern({}, 1));
    EXPECT_NE(digCavern({}, 1), digCavern({}, 2));
    EXPECT_EQ(layIslands({}, 1), layIslands({}, 1));
    EXPECT_NE(layIslands({}, 1), layIslands({}, 2));
}

TEST(Rooms, AreStockedByWeightNeverInAWallOrOnEachOther) {
    const RoomStock stock{.table = {{{"Goblin", 4}, {"Hobgoblin", 1}}}, .most = 5, .radius = 0.6};
    const Rect room{{2, 3}, {8, 8}};
    std::map<TemplateId, double> kinds;
    std::set<std::size_t> counts;
    Random random(1);
    for (int i = 0; i < 1000; ++i) {
        std::vector<StockedThing> things;
        stockRoom(room, stock, things, random);
        counts.insert(things.size());
        for (const StockedThing& thing : things) {
            ++kinds[thing.id];
            ASSERT_TRUE(room.grown(-0.6).contains(thing.place));
            for (const StockedThing& other : things)
                ASSERT_TRUE(&other == &thing || other.place.distanceTo(thing.place) >= 1.2);
        }
    }
    EXPECT_THAT(counts, ElementsAre(0, 1, 2, 3, 4, 5));
    EXPECT_NEAR(kinds["Goblin"] / kinds["Hobgoblin"], 4, 0.5);
}

double leastGapBetween(const Island& first, const Island& second) {
    double least = 1e9;
    for (const Lobe& lobe : first.lobes)
        least = std::min(least, second.distanceTo(lobe.center) - lobe.radius);
    return least;
}

void expectWholeWithAnOutermostDock(const Island& island, double largest) {
    for (const Lobe& lobe : island.lobes) {
        const double reach = lobe.center.distanceTo(island.center) + lobe.radius;
        EXPECT_LE(reach, std::min(largest, island.dock.distanceTo(island.center)) + 1e-6);
        EXPECT_TRUE(std::ranges::any_of(island.lobes.data(), &lobe,
                                        [&](const Lobe& earlier) {
                                            return earlier.center.distanceTo(lobe.center) <
                                                   earlier.radius + lobe.radius;
                                        }) ||
                    &lobe == island.lobes.data());
    }
    EXPECT_NEAR(island.distanceTo(island.dock + Vec2::polar(island.seaward)), 1, 1e-6);
}

// Since no two islands are nearer than the gap, and each dock faces open water, each route can be
// sailed.
TEST(Archipelagos, WidenAndCloseAndJoinTheFirstIslandToTheLastOnAThousandSeeds) {
    for (std::uint64_t seed = 0; seed < manySeeds && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        ArchipelagoOptions options{.rings = random.integer(2, 8),
                                   .smallest = random.between(2, 30),
                                   .gap = random.between(1, 60)};
        options.islands =
            random.integer(options.rings, ((options.rings + 1) / 2) * (options.rings / 2 + 1));
        const std::vector<Island> islands = layIslands(options, seed);
        ASSERT_EQ(std::ssize(islands), options.islands);
        std::vector<int> onRing(static_cast<std::size_t>(options.rings));
        for (const Island& island : islands) {
            ++onRing.at(static_cast<std::size_t>(island.ring));
            expectWholeWithAnOutermostDock(island, options.largest);
            for (const Island& other : std::span(islands.data(), &island))
                EXPECT_GE(leastGapBetween(island, other), options.gap);
        }
        const auto widest = std::ranges::max_element(onRing);
        EXPECT_TRUE(onRing.front() == 1 && onRing.back() == 1 &&
                    std::ranges::is_sorted(onRing.begin(), widest) &&
                    std::ranges::is_sorted(widest, onRing.end(), std::greater<>()));

        const std::vector<SeaRoute> routes = chartRoutes(islands, seed);
        std::set<std::size_t> reached{0};
        std::set<std::size_t> leadOn{islands.size() - 1};
        for (std::size_t i = 0; i < routes.size(); ++i) {
            if (reached.contains(routes[i].from)) reached.insert(routes[i].to);
            if (const SeaRoute& back = routes[routes.size() - 1 - i]; leadOn.contains(back.to))
                leadOn.insert(back.from);
        }
        EXPECT_EQ(reached.size() + leadOn.size(), 2 * islands.size());
    }
}

TEST(Archipelagos, GetTheirRolesApartFromTheirLayout) {
    const IslandRoles roles{
        .first = "Home", .last = "Goal", .others = {{{"Shop", 1}, {"Never", 0}}}};
    EXPECT_THAT(roles.assign(layIslands({.islands = 4, .rings = 3}, 1), 1),
                ElementsAre(TemplateId("Home"), TemplateId("Shop"), TemplateId("Shop"),
                            TemplateId("Goal")));
}

TEST(Generators, RefuseWhatCannotBeMetAndNameIt) {
    EXPECT_EQ(
        errorOf([] { layRooms({.rooms = 1'000'000'000}, 1); }),
        R"(no more than 77 rooms fit a "width" of 60 and a "height" of 40 when "smallest" is 4, but "rooms" is 1000000000)");
    EXPECT_EQ(errorOf([] { layIslands({.islands = 17}, 1); }),
              R"(7 "rings" hold from 7 to 16 islands, but "islands" is 17)");
    EXPECT_THAT(errorOf([] { layRooms({.smallest = 9, .largest = 4}, 1); }),
                HasSubstr(R"("smallest" and "largest")"));
    EXPECT_THAT(errorOf([] { digCavern({.width = 100'000}, 1); }),
                HasSubstr(R"("width" and "height")"));
    EXPECT_THAT(errorOf([] { digCavern({.rock = std::nan("")}, 1); }), HasSubstr(R"("rock")"));

    for (
        const auto& [component, cause] : std::map<std::string, std::string>{
            {R"({"Dungeon": {"rooms": 500}})", R"("rooms" is 500)"},
            {R"({"Archipelago": {"islands": 99}})", R"("islands" is 99)"},
            {R"({"Village": {"houses": 99}})", R"("houses" must be from 0 to 10)"},
            {R"({"Rivers": {"spacing": 50}})", R"(need a "spacing" from 134)"},
            {R"({"Far": 31})", R"("Far" from 4 more)"},
            {R"({"Biome": {"spawners": {"trees": {"spawn": "Tree", "density": 5000, "spacing": 4}}}})",
             R"("density" must be from 0 to 375)"}})
        EXPECT_THAT(faultsOf(landWith(worldOf(component))),
                    ElementsAre(testing::AllOf(HasSubstr("text.json:"), HasSubstr(cause))));
}

}  // namespace
