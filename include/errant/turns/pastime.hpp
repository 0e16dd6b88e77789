#pragma once

#include <errant/behavior/mission.hpp>

namespace errant {

/// A mission that the player attends to by other means than orders, as at a board game. No time
/// mode waits for a character that is on one.
class Pastime : public Mission {};

}  // namespace errant
