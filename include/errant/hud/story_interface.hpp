#pragma once

#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

/// Adds an `OfferHint`, a `BoardPanel`, a `DialoguePanel`, a `TradePanel` and a `JournalPanel`,
/// each of which shows only when it has something to. In real time it also has the action "go" (a
/// left click) send the hero to the pointer, and take the offer of what is there, unless the game
/// has another use for that button. It leaves `bottom` points free at that edge. The key for "take"
/// comes with `addCombatInterface`.
void addStoryInterface(World& world, Playground& playground, double bottom = 0);

}  // namespace errant
