#pragma once

#include <errant/hud/inventory_panel.hpp>
#include <errant/morphic/world.hpp>
#include <errant/playground/playground.hpp>

namespace errant {

/// Adds a `HealthPanel`, a `MessageLog`, an `InventoryPanel` and an `AbilityBar`, each of which
/// shows only when it has something to. It binds these actions, unless the game has bound them or
/// their keys: "attack" (Space), towards the pointer; "take" (E), the nearest offer within reach;
/// and "send" (R), the hero's servants to the pointer. It leaves `top` and `bottom` points free at
/// those edges.
InventoryPanel& addCombatInterface(World& world, Playground& playground, double top = 0,
                                   double bottom = 0);

}  // namespace errant
