#pragma once

#include <errant/playground/playground.hpp>

namespace errant::hud {

/// Null if there is no playground, no hero, or no such component.
template <IsComponent C>
C* herosOwn(const Handle<Playground>& playground) {
    const Sprite* hero = playground ? playground->hero() : nullptr;
    return hero != nullptr ? hero->agency().find<C>() : nullptr;
}

}  // namespace errant::hud
