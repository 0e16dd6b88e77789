// What a turn costs in a dense forest: the hero's grid, and its view.

#include "bench.hpp"

#include <errant/errant.hpp>

#include <fmt/core.h>

using namespace errant;

namespace {

constexpr int turnsARun = 20;

constexpr int usualTrees = 10'000;

// Half the side of a forest that has a tree to every 5 square metres.
double reachOf(int trees) { return std::sqrt(5.0 * trees) / 2; }

// A large one has the usual one as its middle, so the hero takes the same walks in each. At night
// the hero has a lantern, and there is a fire to every 50 trees.
class Forest {
public:
    Forest(int trees, bool isNight) {
        const Rect middle = Rect::around({}, reachOf(usualTrees));
        const auto placeFor = [&](int index) {
            for (;;) {
                const Vec2 place = anyPlace(reachOf(index < usualTrees ? usualTrees : trees));
                if (index < usualTrees || !middle.contains(place)) return place;
            }
        };
        for (int i = 0; i < trees; ++i) {
            auto& tree = playground_.add<Sprite>();
            const int sides = random_.integer(5, 8);
            tree.setShape(ConvexPolygon::regular(sides, random_.between(0.2, 0.6)));
            tree.setPosition(placeFor(i));
            tree.setHeight(4);
            tree.agency().install<Solid>();
            if (isNight && i % 50 == 0) {
                auto& fire = playground_.add<Sprite>();
                fire.setPosition(placeFor(i));
                fire.agency().install<LightSource>();
            }
        }
        random_ = Random(2);
        hero_.setShape(ConvexPolygon::regular(8, 0.3));
        playground_.setHero(hero_);
        if (isNight) {
            playground_.agency().install<Daylight>(0.0);
            hero_.agency().install<LightSource>();
        }
    }

    // Each run walks on from somewhere new.
    void moveElsewhere() {
        do {
            hero_.teleport(anyPlace(reachOf(usualTrees) - 40));
        } while (!playground_.space().solidsAround(Rect::around(hero_.place(), 0.8)).empty());
    }

    void takeTurns() {
        for (int turn = 0; turn < turnsARun; ++turn) {
            view_.lookAbout();
            const TurnGrid grid = MoveGrid::of(hero_);
            MoveGrid::ensureIn(hero_).noteTurn(false);
            hero_.teleport(grid.cells[random_.index(grid.cells.size())].site());
            cells_ += grid.cells.size();
            ++turns_;
        }
    }

    [[nodiscard]] std::string inWords() const {
        return fmt::format("{} cells a grid", cells_ / turns_);
    }

private:
    Vec2 anyPlace(double reach) {
        return {random_.between(-reach, reach), random_.between(-reach, reach)};
    }

    Random random_{1};
    Playground playground_;
    Sprite& hero_ = playground_.add<Sprite>();
    PlayerView& view_ = playground_.agency().install<PlayerView>();
    std::size_t cells_ = 0;
    std::size_t turns_ = 0;
};

bench::Side turnsIn(Forest& forest) {
    return {[&] { forest.takeTurns(); }, [&] { forest.moveElsewhere(); }};
}

}  // namespace

void bench::grid(const Report& report) {
    const std::function<void()> tick = crowdTicker(10'000);
    const Side crowd{[&] {
        for (int i = 0; i < turnsARun; ++i) tick();
    }};
    for (const bool isNight : {false, true}) {
        Forest first(usualTrees, isNight);
        Forest usual(usualTrees, isNight);
        Forest large(10 * usualTrees, isNight);
        const std::string when = isNight ? "night" : "day";
        Result result = compare({.name = when + ", 10k trees",
                                 .peer = "crowd",
                                 .goal = 1,
                                 .unit = "turn",
                                 .units = turnsARun},
                                10, turnsIn(first), crowd);
        result.check = first.inWords() + " / a tick of 10k agents";
        report(result);
        result = compare({.name = when + ", 100k trees",
                          .peer = "10k",
                          .goal = 1,
                          .unit = "turn",
                          .units = turnsARun},
                         30, turnsIn(large), turnsIn(usual));
        result.check = large.inWords() + " / " + usual.inWords();
        report(result);
    }
}
