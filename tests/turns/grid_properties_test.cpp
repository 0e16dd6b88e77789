#include "support/property.hpp"

#include <errant/geometry/voronoi.hpp>

namespace {

// A hero among trees and low rocks, by day or by night, with any kind of grid.
struct Thicket {
    explicit Thicket(Random& random) : playground(random.index(1000)) {
        const Vec2 origin = random.chance(0.2) ? Vec2{-3e5, 7e5} : Vec2{};
        hero.setShape(ConvexPolygon::regular(8, 0.3));
        hero.setHeight(1.7);
        hero.setPosition(origin + anyPoint(random, 1));
        playground.setHero(hero);
        if (random.chance(0.3))
            hero.agency().install<Sight>(Sight::Options{.cone = Angle::degrees(200)});
        if (random.chance(0.3)) {
            playground.agency().install<Daylight>(0.0);
            hero.agency().install<LightSource>(4.0);
        }
        const int kind = random.integer(0, 3);
        if (kind == 0) hero.agency().install<SquareGrid>();
        if (kind == 1) hero.agency().install<HexGrid>();
        for (int i = random.integer(5, 40); i > 0; --i) {
            Sprite& solid = addWall(playground, origin + anyPoint(random, 7), {1, 1});
            solid.setShape(anyPolygon(random, 1.3));
            solid.setHeading(Angle::turns(random.unit()));
            solid.setHeight(random.chance(0.7) ? 3 : 0.6);
            if (shapeDistance(solid.placedShape(), hero.place()) < 0.4) {
                solid.remove();
            } else {
                solids.push_back(&solid);
            }
        }
    }

    Playground playground;
    Sprite& hero = addSprite(playground, {});
    std::vector<Sprite*> solids;
};

double sharedArea(std::span<const Vec2> first, std::span<const Vec2> second) {
    std::vector<Vec2> part(first.begin(), first.end());
    for (Vec2 last = second.back(); const Vec2 corner : second)
        part = clipOutline(part, corner, (std::exchange(last, corner) - corner).perpendicular());
    return outlineArea(part);
}

void requireValid(const TurnGrid& grid, const Sprite& hero) {
    RC_ASSERT(grid.cells.at(0).site() == hero.place());
    for (const GridCell& cell : grid.cells) {
        const std::span<const Vec2> corners = cell.outline.vertices();
        RC_ASSERT(std::abs(sharedArea(corners, corners) - outlineArea(corners)) < 1e-6);
        RC_ASSERT(outlineArea(corners) > 0);
        RC_ASSERT(grid.cellAt(cell.site(), 0.01) == &cell);
        for (const GridCell* other = grid.cells.data(); other != &cell; ++other)
            RC_ASSERT(sharedArea(corners, other->outline.vertices()) < 1e-6);
    }
}

bool areAlike(const TurnGrid& first, const TurnGrid& second) {
    const auto meet = [](Vec2 one, Vec2 other) {
        return one.distanceTo(other) < 1e-6;
    };
    return std::ranges::equal(
        first.cells, second.cells, [&](const GridCell& one, const GridCell& other) {
            return std::ranges::is_permutation(one.outline.vertices(), other.outline.vertices(),
                                               meet) &&
                   std::ranges::equal(one.route, other.route, meet) &&
                   one.duration == other.duration && one.verb == other.verb;
        });
}

TEST(AnyGrid, HasConvexCellsThatAreSeenAndFreeAndDoNotOverlap) {
    std::size_t cells = 0;
    forAllSeeds(60, [&](Random& random) {
        Thicket scene(random);
        const TurnGrid grid = MoveGrid::of(scene.hero);
        requireValid(grid, scene.hero);
        const GroundView view = Sight::viewOf(scene.hero);
        for (const GridCell& cell : std::span(grid.cells).subspan(1)) {
            for (const Vec2 corner : cell.outline.vertices())
                RC_ASSERT(view.contains(corner + (cell.site() - corner).limited(0.02)));
            for (const Sprite* solid : scene.solids)
                RC_ASSERT(sharedArea(cell.outline.vertices(), solid->placedShape().corners()) <
                          1e-6);
        }
        cells += grid.cells.size();
    });
    EXPECT_GT(cells, 60 * 20);
}

TEST(AnyGrid, HasOnlyCellsThatAreReachedInTheTimeThatItSays) {
    forAllSeeds(25, [](Random& random) {
        Thicket scene(random);
        Sprite& hero = scene.hero;
        const TurnGrid grid = MoveGrid::of(hero);
        scene.playground.agency().install<InterruptedTime>();
        const TypeRegistry types = standardTypes();
        const std::string save = packSave(scene.playground, types);
        for (const GridCell& cell : std::span(grid.cells).subspan(1)) {
            const auto twin = unpackSave(save, types);
            RC_ASSERT(Orders::give(*twin->hero(), Order::moveTo(cell.site())));
            runUntil(*twin, [&] { return twin->isWaiting(); });
            RC_ASSERT(twin->hero()->place().distanceTo(cell.site()) < 0.02);
            RC_ASSERT(twin->now() == toTicks(cell.duration));
        }
    });
}

TEST(AnyGrid, StaysAsItWasWhenSomethingUnseenComesMovesOrGoes) {
    int changes = 0;
    forAllSeeds(60, [&](Random& random) {
        Thicket scene(random);
        const TurnGrid before = MoveGrid::of(scene.hero);
        const GroundView view = Sight::viewOf(scene.hero);
        const auto isUnseen = [&](const Sprite& sprite) {
            return !view.touches(sprite.placedShape().corners()) &&
                   shapeDistance(sprite.placedShape(), scene.hero.place()) > 0.4;
        };
        for (Sprite* solid : scene.solids) {
            if (isUnseen(*solid) && random.chance(0.5)) solid->remove();
        }
        for (int i = 0; i < 4; ++i) {
            Sprite& thing = addWall(scene.playground, {}, {0.4, 0.4});
            thing.setHeight(random.between(0.3, 3));
            thing.agency().install<Offer>();
            if (i % 2 == 0) thing.agency().remove<Solid>();
            for (int tries = 0; tries < 8; ++tries) {
                thing.setPosition(scene.hero.place() + anyPoint(random, 5));
                if (!isUnseen(thing)) continue;
                RC_ASSERT(areAlike(MoveGrid::of(scene.hero), before));
                ++changes;
            }
            if (!isUnseen(thing)) thing.remove();
        }
    });
    EXPECT_GT(changes, 300);
}

// A game's own grid, which is as awkward as it can be.
class PatternGrid : public MoveGrid {
public:
    PatternGrid(int pattern, bool relaxes) : MoveGrid(5, 1), pattern_(pattern), relaxes_(relaxes) {}

private:
    [[nodiscard]] std::vector<Vec2> sitesAbout(Vec2 center, double /*reach*/, double /*cellSize*/,
                                               Random& /*random*/) const override {
        std::vector<Vec2> sites;
        for (int i = 0; i < 12 && pattern_ < 4; ++i) {
            const std::array choices{Vec2{}, Vec2{2.0 * (i % 2), 0}, Vec2{i - 6.0, 0},
                                     Vec2::polar(Angle::turns(i / 12.0), 2)};
            sites.push_back(center + choices.at(static_cast<std::size_t>(pattern_)));
        }
        return sites;
    }
    [[nodiscard]] bool isRelaxed() const override { return relaxes_; }

    int pattern_;
    bool relaxes_;
};

TEST(AnyGrid, IsValidForDuplicateCollinearCocircularOrNoSites) {
    forAllSeeds(60, [](Random& random) {
        Thicket scene(random);
        const int pattern = random.integer(0, 4);
        scene.hero.agency().install<PatternGrid>(pattern, random.chance(0.5));
        requireValid(MoveGrid::of(scene.hero), scene.hero);
    });
}

TEST(AnyGrid, OfACharacterThatIsBoxedInWalledUpOrBlindIsItsOwnCell) {
    forAllSeeds(30, [](Random& random) {
        Thicket scene(random);
        const Vec2 here = scene.hero.place();
        const double room = random.between(0, 0.36);
        if (random.chance(0.2)) {
            scene.hero.agency().install<Sight>(Sight::Options{.range = 0});
        } else {
            for (const Vec2 side : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                addWall(scene.playground, here + side * (room + 0.95), {2, 2}).setHeight(3);
        }
        const TurnGrid grid = MoveGrid::of(scene.hero);
        requireValid(grid, scene.hero);
        RC_ASSERT(grid.cells.size() == 1U);
        RC_ASSERT(Orders::give(scene.hero, Order::moveTo(here)));
    });
}

}  // namespace
