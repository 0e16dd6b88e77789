#pragma once

// Dialogue, trade, intel, quests, scenarios, board games and their panels, with all of combat.hpp.
// They are apart so that a game which has a `Journal` or a `Dialogue` of its own need not know of
// these.

#include <errant/app/ending_screen.hpp>
#include <errant/app/menus.hpp>
#include <errant/combat.hpp>
#include <errant/hud/board_panel.hpp>
#include <errant/hud/dialogue_panel.hpp>
#include <errant/hud/hint_strip.hpp>
#include <errant/hud/intel_map.hpp>
#include <errant/hud/journal_panel.hpp>
#include <errant/hud/offer_hint.hpp>
#include <errant/hud/story_interface.hpp>
#include <errant/hud/trade_panel.hpp>
#include <errant/regions/sites.hpp>
#include <errant/story/approach.hpp>
#include <errant/story/company.hpp>
#include <errant/story/conversation.hpp>
#include <errant/story/effects.hpp>
#include <errant/story/game_board.hpp>
#include <errant/story/goals.hpp>
#include <errant/story/intel.hpp>
#include <errant/story/interaction.hpp>
#include <errant/story/notable.hpp>
#include <errant/story/remark.hpp>
#include <errant/story/requirements.hpp>
#include <errant/story/scenario.hpp>
#include <errant/story/seek.hpp>
#include <errant/story/trade.hpp>
