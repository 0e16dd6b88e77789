#include "regions/ways.hpp"

#include <errant/behavior/missions.hpp>
#include <errant/motion/cartographer.hpp>
#include <errant/motion/journey.hpp>

namespace errant {

void prepareWays(Playground& playground, Census& census, double near) {
    auto* cartographer = playground.agency().find<Cartographer>();
    if (cartographer == nullptr || census.awake.empty()) return;
    const auto prepareFor = [&](Sprite& traveller, Vec2 center, double range) {
        const auto* engine = traveller.agency().find<CollisionEngine>();
        return (engine == nullptr || engine->meetsObstacles()) &&
               cartographer->meshFor(CollisionEngine::bodyOf(traveller))
                   .prepareOne(center, std::min(near, range));
    };
    Sprite* hero = playground.hero();
    if (hero != nullptr && hero->agency().find<Journey>() != nullptr &&
        prepareFor(*hero, hero->place(), near))
        return;

    constexpr int regionsEachTick = 12;
    for (int i = 0; i < regionsEachTick; ++i) {
        auto region = census.awake.upper_bound(census.lastPrepared);
        if (region == census.awake.end()) region = census.awake.begin();
        for (const Native& native : region->second.natives) {
            const auto* wander = native.morph.find<Wander>();
            if (wander != nullptr &&
                prepareFor(wander->sprite(), wander->sprite().place(), wander->radius()))
                return;
        }
        census.lastPrepared = region->first;
    }
}

}  // namespace errant
