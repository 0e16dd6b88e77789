// What an endless world costs: the wilds, walked for 100 km, and the generators at two sizes.

#include "bench.hpp"
#include "wilds/wayfarer.hpp"

#include <fmt/core.h>
#include <malloc.h>

#include <chrono>
#include <numeric>

using namespace errant;

namespace {

constexpr double wholeWay = 100'000;
constexpr std::size_t legs = 10;

double megabytesInUse() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

struct Leg {
    std::size_t firstTick = 0;
    std::size_t endTick = 0;
    std::size_t mostMorphs = 0;
    /// More than before the walk, on average. Caches make it rise and fall.
    double megabytes = 0;
    std::size_t storedBytes = 0;
};

// In one leg, half way, the walker builds a cairn every ten seconds, so that something is stored.
// The same seed gives the same ticks, so each keeps the least time that it has taken in any walk.
// That leaves out the pauses of the machine, and none of the game's.
std::vector<Leg> walkOnce(std::vector<float>& nanoseconds) {
    const double before = megabytesInUse();
    TypeRegistry types = standardTypes();
    types.define<Wayfarer>("Wayfarer");
    types.define<Trek>("Trek");
    const auto content = Content::load(
        {{ERRANT_SOURCE_DIR "/assets/meadow"}, {ERRANT_SOURCE_DIR "/assets/wilds"}}, types);
    Playground playground(1);
    playground.setTypes(types);
    playground.setContent(content);
    Cartographer::of(playground);
    auto& map = playground.spawn<RegionMap>("Wilds", {});
    Sprite& hero = *playground.hero();
    playground.setAutoplaying(true);
    hero.agency().install<Wayfarer>();
    hero.agency().install<Trek>();
    // No tick of the walk, but the start of the game.
    map.populate();

    std::vector<Leg> done;
    for (std::size_t tick = 0; done.size() < legs;) {
        Leg leg{.firstTick = tick};
        int samples = 0;
        for (; hero.place().x < wholeWay * static_cast<double>(done.size() + 1) / legs ||
               LevelPortal::depthAt(playground, hero.place()) > 0;
             ++tick) {
            if (tick == nanoseconds.size())
                throw Error(fmt::format("the walker is stuck at {:.0f} m", hero.place().x));
            const auto start = std::chrono::steady_clock::now();
            playground.tick();
            const std::chrono::duration<float, std::nano> taken =
                std::chrono::steady_clock::now() - start;
            nanoseconds[tick] = std::min(nanoseconds[tick], taken.count());
            if (done.size() == legs / 2 && tick % 600 == 0) playground.spawn("Cairn", hero.place());
            if (tick % 600 != 0) continue;
            leg.mostMorphs = std::max(leg.mostMorphs, playground.morphCount());
            leg.megabytes += megabytesInUse() - before;
            ++samples;
        }
        leg.endTick = tick;
        leg.megabytes /= samples;
        leg.storedBytes = map.tally().storedBytes;
        done.push_back(leg);
    }
    if (playground.faultCount() > 0) throw Error("a morph failed in the walk");
    return done;
}

}  // namespace

void bench::walk(const Report& report) {
    std::vector<float> nanoseconds(2'500'000, std::numeric_limits<float>::infinity());
    const std::vector<Leg> done = walkOnce(nanoseconds);
    walkOnce(nanoseconds);
    const auto meanOf = [&](const Leg& leg) {
        const auto ticks = std::span(nanoseconds).first(leg.endTick).subspan(leg.firstTick);
        return std::accumulate(ticks.begin(), ticks.end(), 0.0) / static_cast<double>(ticks.size());
    };
    const Leg& first = done.front();
    const Leg& last = done.back();
    std::string memory;
    for (const Leg& leg : done) memory += fmt::format(" {:.1f}", leg.megabytes);
    report({.name = "the last 10 km",
            .peer = "first",
            .goal = 1,
            .unit = "tick",
            .oursNs = meanOf(last),
            .peerNs = meanOf(first),
            .check = fmt::format("at most {} / {} morphs; MB in each 10 km:{}; {} bytes stored, of "
                                 "which {} before the {} cairns",
                                 last.mostMorphs, first.mostMorphs, memory, last.storedBytes,
                                 done[legs / 2 - 1].storedBytes,
                                 (done[legs / 2].endTick - done[legs / 2].firstTick) / 600)});

    const Result crowd = compare({}, 20, {crowdTicker(10'000)}, {});
    report({.name = "the worst tick of 100 km",
            .peer = "crowd",
            .goal = 1,
            .unit = "tick",
            .oursNs = double{std::ranges::max(std::span(nanoseconds).first(last.endTick))},
            .peerNs = crowd.oursNs,
            .check = fmt::format("{} ticks, at most {} morphs / a tick of 10k agents", last.endTick,
                                 std::ranges::max(done, {}, &Leg::mostMorphs).mostMorphs)});
}

void bench::generate(const Report& report) {
    // The large one once, against one of a tenth its size ten times.
    const auto scale = [&](const std::string& name, const std::function<void(int tenths)>& make) {
        report(compare({.name = name, .peer = "tenths", .goal = 1, .unit = "level"}, 5,
                       {[&] { make(10); }}, {[&] {
                           for (int i = 0; i < 10; ++i) make(1);
                       }}));
    };
    std::uint64_t seed = 0;
    scale("cavern, 1000x1000",
          [&](int tenths) { endsOf(digCavern({.width = 1000, .height = 100 * tenths}, ++seed)); });
    scale("5,000 rooms, 1000x1000", [&](int tenths) {
        endsOf(layRooms({.width = 1000, .height = 100 * tenths, .rooms = 500 * tenths}, ++seed));
    });
    scale("scatter, 100k points", [&](int tenths) {
        Random random(++seed);
        poissonScatter(Rect{{}, {1000, 100.0 * tenths}}.corners(),
                       {.spacing = 2, .count = 10'000 * tenths}, random);
    });
}
