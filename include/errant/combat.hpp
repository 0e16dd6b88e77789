#pragma once

// Combat, items, magic and their panels, with all of errant.hpp. They are apart so that a game
// which has a `Weapon` or an `Inventory` of its own need not know of these.

#include <errant/combat/borrowing.hpp>
#include <errant/combat/chronicle.hpp>
#include <errant/combat/conditions.hpp>
#include <errant/combat/death.hpp>
#include <errant/combat/defenses.hpp>
#include <errant/combat/effects.hpp>
#include <errant/combat/equipment.hpp>
#include <errant/combat/explosion.hpp>
#include <errant/combat/fighter.hpp>
#include <errant/combat/hit_points.hpp>
#include <errant/combat/items.hpp>
#include <errant/combat/missile.hpp>
#include <errant/combat/temper.hpp>
#include <errant/errant.hpp>
#include <errant/hud/ability_bar.hpp>
#include <errant/hud/combat_interface.hpp>
#include <errant/hud/health_panel.hpp>
#include <errant/hud/inventory_panel.hpp>
#include <errant/hud/key_strip.hpp>
#include <errant/hud/message_log.hpp>
#include <errant/hud/tooltip.hpp>
#include <errant/magic/local_magic.hpp>
#include <errant/magic/magic_area.hpp>
#include <errant/senses/attention.hpp>
