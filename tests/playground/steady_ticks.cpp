// A program of its own, since it counts every use of the heap.

#include <errant/errant.hpp>

#include <gtest/gtest.h>

#include <cstdlib>

namespace {

std::size_t heapCalls = 0;

}  // namespace

void* operator new(std::size_t size) {
    ++heapCalls;
    return std::malloc(size + 1);
}
void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }

namespace {

using namespace errant;

TEST(ASteadyTick, OfAgentsWhoSeeAndWalkByLamplightLeavesTheHeapAlone) {
    Playground playground(1);
    playground.agency().install<Cartographer>();
    playground.agency().install<Daylight>(0.1);
    playground.agency().install<PlayerView>();
    const auto addAt = [&](Vec2 place) -> Agency& {
        auto& sprite = playground.add<Sprite>();
        sprite.setPosition(place);
        return sprite.agency();
    };
    for (int i = 0; i < 20; ++i) {
        const double y = 4.0 * i;
        addAt({0, y}).install<Solid>();
        addAt({2, y + 2}).install<LightSource>();
        Agency& walker = addAt({-6, y});
        walker.install<Sight>();
        walker.install<SenseMemory>();
        walker.install<CrowdMember>();
        walker.install<Patrol>(std::vector<Vec2>{{6, y}, {-6, y}});
    }
    auto& hero = playground.add<Sprite>();
    hero.setPosition({-9, 40});
    playground.setHero(hero);

    for (int tick = 0; tick < 3000; ++tick) playground.tick();
    ASSERT_GT(heapCalls, 0);
    heapCalls = 0;
    for (int tick = 0; tick < 1500; ++tick) playground.tick();
    EXPECT_EQ(heapCalls, 0);
    EXPECT_EQ(playground.faultCount(), 0);
}

}  // namespace
