#pragma once

// All of Errant, bar the window and the display list, which `Game` looks after.

#include <errant/app/game.hpp>
#include <errant/app/plain_interface.hpp>
#include <errant/behavior/goals.hpp>
#include <errant/behavior/missions.hpp>
#include <errant/behavior/wariness.hpp>
#include <errant/content/slots.hpp>
#include <errant/content/tiles.hpp>
#include <errant/content/traits.hpp>
#include <errant/core/files.hpp>
#include <errant/core/log.hpp>
#include <errant/core/state.hpp>
#include <errant/motion/crowd.hpp>
#include <errant/motion/footing.hpp>
#include <errant/motion/journey.hpp>
#include <errant/motion/projectiles.hpp>
#include <errant/motion/responses.hpp>
#include <errant/motion/riding.hpp>
#include <errant/persistence/recorder.hpp>
#include <errant/persistence/recording.hpp>
#include <errant/persistence/save_file.hpp>
#include <errant/persistence/save_verifier.hpp>
#include <errant/playground/components.hpp>
#include <errant/widgets/button.hpp>
#include <errant/widgets/layout.hpp>
#include <errant/widgets/progress_bar.hpp>
#include <errant/widgets/theme.hpp>
